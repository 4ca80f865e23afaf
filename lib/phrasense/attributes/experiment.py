"""Every model by name, built from an experiment's stored tables, for scoring and for queries."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pyarrow as pa

from phrasense.artifacts import Row
from phrasense.attributes.evidence.embeddings import Embeddings
from phrasense.attributes.evidence.vectors import COMPOSITIONS, WordVectors
from phrasense.attributes.model_names import TRAINED
from phrasense.attributes.models import lookup_models
from phrasense.attributes.models.distributional import Distributional
from phrasense.attributes.models.encoder import EncoderModel, kernel_ridge
from phrasense.attributes.scores import Model, Scores
from phrasense.english.base_forms import lemmatised
from phrasense.schemas import attributes as tables


@dataclass
class StoredExperiment:
    """The tables of results/attributes/GOLD/SUBSET, each read when it is first needed."""

    results: Path
    gold: str
    subset: str
    encoder: str | None = None

    @property
    def folder(self) -> Path:
        return self.results / "attributes" / self.gold / self.subset

    @cached_property
    def attributes(self) -> list[Row]:
        return tables.ATTRIBUTES.rows(self.folder / "attributes.parquet")

    @cached_property
    def names(self) -> list[str]:
        return [attribute["name"] for attribute in self.attributes]

    @cached_property
    def phrases(self) -> list[Row]:
        return tables.GOLD_PHRASES.rows(self.folder / "phrases.parquet")

    @cached_property
    def base_forms(self) -> pa.Table:
        return tables.BASE_FORMS.read(self.results / "lexicon" / "base_forms.parquet")

    @cached_property
    def phrase_lemmas(self) -> list[Row]:
        """The gold phrases, read as a query would read them."""
        return lemmatised(self.phrases, self.base_forms)

    def paper_model(self, setting: Row) -> Model:
        """`setting` has the model and the composition, and for Controlled LDA topics and seed."""
        run = "{topics}-{seed}".format(**setting) if setting["topics"] else ""
        table = tables.VECTORS.read(self.folder / setting["model"] / run / "vectors.parquet")
        vectors, compose = WordVectors(table, len(self.names)), COMPOSITIONS[setting["composition"]]

        def model(adjectives: Sequence[str], nouns: Sequence[str]) -> Scores:
            words = vectors.of("adjective", adjectives), vectors.of("noun", nouns)
            return Scores(compose(*words), *words)

        return model

    def model(self, name: str, training: Sequence[Row]) -> Model:
        """A model that isn't the paper's. Only the TRAINED ones look at `training`."""
        match name:
            case "distributional":
                return self._corpus
            case "distributional_no_spelling":
                return self._distributional(name, spelling=False)
            case "distributional_no_noun":
                return lambda *words: Scores.without_noun(self._corpus(*words).adjective)
            case "lexicon":
                links = self.results / "lexicon" / "adjective_links.parquet"
                return lookup_models.lexicon(
                    tables.ADJECTIVE_LINKS.rows(links), self._corpus, self.names
                )
            case "spelling":
                return lookup_models.spelling(self.attributes)
            case "commonest_label":
                return lookup_models.commonest_label(training, self.names)
            case "kernel_ridge":
                return kernel_ridge(self._embeddings, self.attributes, training)
        return EncoderModel(
            self._embeddings,
            None if name == "encoder_no_corpus" else self._corpus,
            self.attributes,
            training if name in TRAINED else [],
            use_noun=name != "encoder_no_noun",
        )

    @cached_property
    def _corpus(self) -> Distributional:
        return self._distributional("distributional", spelling=True)

    def _distributional(self, name: str, spelling: bool) -> Distributional:
        space = self.results / "attributes" / "word_space.parquet"
        return Distributional(
            tables.WORD_SPACE.read(space, ["word", "vector"]),
            tables.PROFILES.read(self.folder / name / "profiles.parquet"),
            self.attributes,
            spelling,
        )

    @cached_property
    def _embeddings(self) -> Embeddings:
        assert self.encoder
        return Embeddings(tables.EMBEDDINGS.read(self.folder / "embeddings.parquet"), self.encoder)
