"""The spaCy component: `nlp.add_pipe("phrasense")`.

spaCy imports this module whenever it makes any pipeline, so it imports nothing slow itself.
"""

from collections.abc import Callable

from spacy.language import Language
from spacy.tokens import Doc, Span

_SETTINGS = {"directory": None, "phrases": None, "lexicon": True, "inventory": None}


@Language.factory("phrasense", default_config=_SETTINGS, assigns=["doc.spans"])
def make_component(
    nlp: Language,
    name: str,
    directory: str | None,
    phrases: str | None,
    lexicon: bool,
    inventory: str | None,
) -> Callable[[Doc], Doc]:
    return Component(directory, phrases, lexicon, inventory)


def _finding_of(span: Span) -> object:
    """spaCy would keep a plain extension by the span's place, which two findings may share."""
    return span.doc.user_data.get(f"phrasense {span.id_}")


class Component:
    """Fills `doc.spans["attributes"]` and `doc.spans["idioms"]`, and each span's `_.phrasense`.

    It reads `doc.text` as the command does, so it needs no other component and answers the same.
    """

    def __init__(
        self, directory: str | None, phrases: str | None, lexicon: bool, inventory: str | None
    ) -> None:
        from phrasense.annotation.annotator import Annotator

        self._annotator = Annotator(
            directory, phrases=phrases, lexicon=lexicon, inventory=inventory
        )
        Span.set_extension("phrasense", getter=_finding_of, force=True)

    def __call__(self, doc: Doc) -> Doc:
        from phrasense.annotation.findings import IdiomFinding

        doc.spans["attributes"], doc.spans["idioms"] = [], []
        for number, found in enumerate(self._annotator.annotate(doc.text)):
            if isinstance(found, IdiomFinding):
                label = "idiomatic" if found.is_idiomatic else "literal"
            else:
                label = found.attribute or "none"
            # An adjective has a span for each of its nouns, and only their ids tell them apart.
            span = doc.char_span(
                found.start, found.end, label, span_id=str(number), alignment_mode="expand"
            )
            doc.user_data[f"phrasense {span.id_}"] = found.as_dict()
            doc.spans[f"{found.kind}s"].append(span)
        return doc
