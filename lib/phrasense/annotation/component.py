"""The spaCy component: `nlp.add_pipe("phrasense")`.

spaCy imports this module whenever it makes any pipeline, so it imports nothing slow itself.
"""

from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

_NAME = "phrasense"
_SETTINGS = {
    **dict.fromkeys(["directory", "phrases", "inventory"]),
    **{"lexicon": True, "phrasal_verbs": False, "min_confidence": 0},
}


@Language.factory(_NAME, default_config=_SETTINGS, assigns=["doc.spans"])
def make_component(
    nlp: Language,
    name: str,
    directory: str | None,
    phrases: str | None,
    inventory: str | None,
    lexicon: bool,
    phrasal_verbs: bool,
    min_confidence: float,
) -> "Component":
    given = (directory, phrases, inventory, lexicon, phrasal_verbs, min_confidence)
    return Component(dict(zip(_SETTINGS, given, strict=True)))


class Component:
    """Fills `doc.spans["attributes"]` and `doc.spans["idioms"]`, and each span's `_.phrasense`.

    It reads `doc.text` as the command does, so it needs no other component and answers the same.
    """

    def __init__(self, settings: dict[str, Any]) -> None:
        from phrasense.annotation.annotator import Annotator

        self._settings, self._annotator = settings, Annotator(**settings)

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        """Another process loads the models anew."""
        return Component, (self._settings,)

    def __call__(self, doc: Doc) -> Doc:
        from phrasense.annotation.findings import IdiomFinding

        doc.spans["attributes"], doc.spans["idioms"] = [], []
        kept: dict[tuple[Any, ...], list[dict[str, Any]]] = {}
        for found in self._annotator.annotate(doc.text):
            if isinstance(found, IdiomFinding):
                label = "idiomatic" if found.is_idiomatic else "literal"
            else:
                label = found.attribute or "none"
            span = doc.char_span(found.start, found.end, label, alignment_mode="expand")
            # An adjective has a span for each of its nouns. `to_json` keeps `kb_id`, but no `id`.
            here = kept.setdefault(_key(span), [])
            span.kb_id_ = str(len(here))
            here.append(found.as_dict())
            doc.spans[f"{found.kind}s"].append(span)
        doc.user_data.update(kept)
        return doc


def _key(span: Span) -> tuple[Any, ...]:
    """Where spaCy keeps a span's extension, and so where `from_docs` and `to_json` look for it."""
    return ("._.", _NAME, span.start_char, span.end_char)


def _finding_of(span: Span) -> dict[str, Any] | None:
    """With its place in the document, which may have been joined to others since."""
    here = dict(enumerate(span.doc.user_data.get(_key(span), ())))
    if not span.kb_id_.isdecimal() or not (found := here.get(int(span.kb_id_))):
        return None
    start = span.start_char + max(span.text.find(found["text"]), 0)
    return found | {"start": start, "end": start + len(found["text"])}


def _findings_of(doc: Doc) -> list[dict[str, Any]]:
    spans = [*doc.spans.get("idioms", ()), *doc.spans.get("attributes", ())]
    return sorted(filter(None, map(_finding_of, spans)), key=lambda found: found["start"])


Span.set_extension(_NAME, getter=_finding_of, force=True)
Doc.set_extension(_NAME, getter=_findings_of, force=True)
