"""What a query takes from the study: a run's topic models, when one is asked for."""

from phrasense.idioms.model import Judge, Material
from phrasense.study.idioms.catalogue import MODELS
from phrasense.study.idioms.corrections import Corrected
from phrasense.study.idioms.models.compositional_lda import CompositionalLDA

__all__ = ["MODELS", "corrected", "sense_model"]


def corrected(judge: Judge, material: Material) -> Judge:
    return Corrected(judge, material.labels, material.seed) if material.labels else judge


def sense_model(material: Material) -> CompositionalLDA:
    return CompositionalLDA(MODELS["compositional_lda"], material, means_only=True)
