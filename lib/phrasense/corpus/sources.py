"""From the config's paths to sources: the files, or bundles of small files, that one job reads."""

import glob
import hashlib
import logging
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from phrasense.errors import PhrasenseError
from phrasense.files.downloads import PROSE_CORPORA, nltk_folder
from phrasense.files.output import is_own_output

logger = logging.getLogger(__name__)
NLTK_PREFIX = "nltk:"
# A job for each of thousands of small files would spend its time starting the parser.
MOST_FILES_UNBUNDLED = 50
LARGEST_BUNDLED_BYTES = 32_000_000
_CLUTTER = re.compile(
    r"\.[^.].*|~\$.*|#.*#|.*~|.*\.(?:bak|backup|old|orig|swp|tmp|crdownload|lnk)|e?h?thumbs\.db"
    r"|desktop\.ini|icon\r|__MACOSX|__pycache__|\$RECYCLE\.BIN|.*:Zone\.Identifier",
    re.IGNORECASE,
)


def find_sources(entries: Sequence[str]) -> dict[str, list[str]]:
    """Each source's name and files. Sources are sorted by name."""
    sources: dict[str, list[str]] = defaultdict(list)
    seen: set[Path] = set()
    for entry in entries:
        if entry == "nltk" or entry.startswith(NLTK_PREFIX):
            sources.update({f"nltk-{name}": [NLTK_PREFIX + name] for name in _nltk_names(entry)})
            continue
        files = {file.resolve(): file for file in _files(entry)}
        for real, file in files.items():
            if real not in seen:
                small = file.stat().st_size <= LARGEST_BUNDLED_BYTES
                bundled = small and len(files) > MOST_FILES_UNBUNDLED
                sources[source_name(file.parent if bundled else file)].append(str(file))
        seen.update(files)
    return {name: sorted(files) for name, files in sorted(_with_few_small(sources).items())}


def _with_few_small(sources: dict[str, list[str]]) -> dict[str, list[str]]:
    """Many small folders share sources, by their names, so that a new one disturbs only one."""
    sizes = {
        name: sum(map(os.path.getsize, files))
        for name, files in sources.items()
        if not files[0].startswith(NLTK_PREFIX)
    }
    small = [name for name, size in sizes.items() if size <= LARGEST_BUNDLED_BYTES // 4]
    if len(small) > MOST_FILES_UNBUNDLED:
        bundles = (
            2 ** (1 + sum(map(sizes.__getitem__, small)) // LARGEST_BUNDLED_BYTES).bit_length()
        )
        for name in small:
            bundle = int(name.rpartition("-")[2], 16) % bundles
            sources.setdefault(f"bundle-{bundle}", []).extend(sources.pop(name))
    return sources


def _nltk_names(entry: str) -> Sequence[str]:
    if entry == "nltk":
        return PROSE_CORPORA
    name = entry.removeprefix(NLTK_PREFIX)
    if name not in PROSE_CORPORA:
        raise PhrasenseError(f"corpus.paths: {entry} is not one of {', '.join(PROSE_CORPORA)}.")
    return [name]


def passed_over(entries: Sequence[str]) -> list[Path]:
    """The hidden, backup and system files that the entries' folders and globs hold."""
    entries = [entry for entry in entries if entry != "nltk" and not entry.startswith(NLTK_PREFIX)]
    return sorted({file for entry in entries for file, clutter in _listed(entry) if clutter})


def _listed(entry: str) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it is clutter. A file that is named outright never is."""
    pattern = os.path.expanduser(entry)
    named = os.path.exists(pattern)
    for match in map(Path, [pattern] if named else glob.glob(pattern, recursive=True)):
        below = glob.glob("**", root_dir=match, recursive=True, include_hidden=True)
        matched_clutter = not named and (_is_clutter(match.name) or "__MACOSX" in match.parts)
        for name in map(Path, below if match.is_dir() else [""]):
            if (match / name).is_file():
                yield match / name, matched_clutter or any(map(_is_clutter, name.parts))


def _is_clutter(name: str) -> bool:
    return bool(_CLUTTER.fullmatch(name))


def files_named(entry: str) -> list[Path]:
    """The file that an entry names, or those of a folder or glob. Backup files are counted.

    `nltk:gutenberg/austen-emma.txt` is a file of one of NLTK's corpora.
    """
    if entry.startswith(NLTK_PREFIX):
        corpus, _, file = entry.partition("/")
        entry = str(nltk_folder(_nltk_names(corpus)[0]) / file)
    if os.path.exists(entry) and not os.path.isdir(entry):
        return [Path(entry)]
    listed = dict(_listed(entry))
    if not (files := sorted(file for file, clutter in listed.items() if not clutter)):
        cause = "holds no files" if os.path.isdir(entry) else "is not a file"
        raise PhrasenseError(f"{entry[:200]} {cause}. Check the path. To give text, pipe it in.")
    if skipped := len(listed) - len(files):
        logger.warning(f"{entry}: {skipped:,} hidden, backup or system files are left out")
    own = set(filter(is_own_output, files))
    if len(own) == len(files):
        raise PhrasenseError(f"{entry} holds only phrasense's output. Name a file to read it.")
    for output in sorted(own):
        logger.warning(f"{output}: left out, as it is phrasense's own output")
    return [file for file in files if file not in own]


def _files(entry: str) -> list[Path]:
    files = sorted(file for file, clutter in _listed(entry) if not clutter)
    if not files:
        cause = "holds no files" if os.path.exists(os.path.expanduser(entry)) else "matches nothing"
        raise PhrasenseError(
            f"corpus.paths: {entry} {cause}. A relative path starts from {Path.cwd()}."
        )
    # A file inside the working folder keeps its name, and its shards, if that folder moves.
    here = Path.cwd()
    absolute = [Path(os.path.abspath(file)) for file in files]
    return [file.relative_to(here) if file.is_relative_to(here) else file for file in absolute]


def source_name(path: Path) -> str:
    stem = re.sub(r"[^A-Za-z0-9_-]+", "_", path.name.partition(".")[0])[:40] or "corpus"
    return f"{stem}-{hashlib.sha256(os.fsencode(path)).hexdigest()[:8]}"
