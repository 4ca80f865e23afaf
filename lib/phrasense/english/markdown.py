"""The parts of a text that are not prose: Markdown's code and front matter, and addresses."""

import re

_FRONT_MATTER = re.compile(
    r"\A\ufeff?(---|\+\+\+)[ \t]*\r?\n(?=(?:#.*\n)*[\w-]+ ?[:=])(?:.*\n){1,200}?(?:\1|\.\.\.)\s*?$",
    re.MULTILINE,
)
# Tildes also serve as rules and ornaments, so only a closed fence of three or four counts.
_FENCED = re.compile(
    r"^[ \t>]*+(?:(`{3,}+)[^`\n]*+\n(?s:.*?)(?:^[ \t>]*+\1`*+[ \t\r]*+$|\Z)"
    r"|(~{3,4}+)(?!~)[ \w+#-]*+\r?\n(?:.*\n){0,1000}?[ \t>]*+\2[ \t\r]*+$)",
    re.MULTILINE,
)
# Prose may be indented too, so a line must also look like code.
_INDENTED = re.compile(
    r"^(?: {4}|\t)[ \t]*+(?:(?:\$|>>>) [a-z].*|(?:[\w.\[\]]++ ){1,3}[-+:]?= .*"
    r"|.{0,120}(?: \{|\w\((?!s\))[^()\n]*+\)[;:]?))\r?$",
    re.MULTILINE,
)
# Each of these stands in a sentence as one name would.
OPAQUE = re.compile(
    r"(?<![\w`])(`{1,3})(?![\s`])[^`\n]{1,200}(?<!\s)\1(?![\w`])"
    r"|(?<=\])\([^\s()]*[./#][^\s()]*\)"
    r"|\b(?:https?://|www\.)\S*[\w/]|(?<![\w.+-])[\w.+-]{1,64}+@[\w-]+\.[\w.-]*\w"
)
_VISIBLE = re.compile(r"\S")


def without_code(text: str, opens_document: bool = True) -> str:
    """Blanks stand in for it, so that all else keeps its place."""
    if opens_document:
        text = _FRONT_MATTER.sub(_blank, text)
    if "```" in text or "~~~" in text:
        text = _FENCED.sub(_blank, text)
    return _INDENTED.sub(_blank, text)


def _blank(code: re.Match[str]) -> str:
    return _VISIBLE.sub(" ", code[0])
