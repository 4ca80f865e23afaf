"""The whole config: presets, defaults, and errors that name the key."""

import difflib
from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

import yaml
from pydantic import BaseModel, Field, ValidationError

from phrasense.errors import PhrasenseError
from phrasense.files.locations import RESOURCES
from phrasense.run.config.annotation import AnnotationSettings
from phrasense.run.config.attributes import AttributeSettings
from phrasense.run.config.base import ANY_CASE, ONE_OR_MORE, File, Section
from phrasense.run.config.corpus import Corpus
from phrasense.run.config.encoder import Encoder
from phrasense.run.config.idioms import IdiomSettings
from phrasense.run.config.parser import Parser

# These settings change no result. They are left out so that changing them reruns nothing.
UNRECORDED: dict[str, Any] = {"parser": {"device", "threads"}, "annotation": True}


class Config(Section):
    preset: Annotated[Literal["pukwac", "ukwac", "bnc"] | None, ANY_CASE] = Field(
        None, description="Settings for one of the papers' corpora; your own keys override them."
    )
    seed: int = Field(0, ge=0, lt=2**31, description="The seed of every sampler.")
    systems: Annotated[list[File], ONE_OR_MORE] = Field(
        [], description="Your own systems: tables of predictions, and Python files with a model."
    )
    corpus: Corpus = Corpus()
    parser: Parser = Parser()
    encoder: Encoder = Encoder()
    attributes: AttributeSettings = AttributeSettings()
    idioms: IdiomSettings = IdiomSettings()
    annotation: AnnotationSettings = AnnotationSettings()


def load_config(given: Mapping[str, Any]) -> Config:
    config = _validate(dict(given))
    if config.preset is None:
        return config
    if config.corpus.paths == Corpus().paths:
        raise PhrasenseError(f"The preset {config.preset} needs corpus.paths: where your copy is.")
    preset = yaml.safe_load((RESOURCES / "presets" / f"{config.preset}.yaml").read_bytes())
    own = config.model_dump(exclude_unset=True)
    return _validate(own | {name: keys | own.get(name, {}) for name, keys in preset.items()})


def _validate(given: dict[str, Any]) -> Config:
    try:
        return Config.model_validate(given)
    except ValidationError as error:
        problems = "".join(f"\n  {_describe(problem)}" for problem in error.errors())
        raise PhrasenseError(f"The config can't be used:{problems}") from None


def _describe(problem: Mapping[str, Any]) -> str:
    key = ".".join(map(str, problem["loc"]))
    if problem["type"] == "extra_forbidden":
        known = _keys_at(problem["loc"][:-1])
        close = difflib.get_close_matches(str(problem["loc"][-1]).lower(), known, n=1)
        fix = f"Did you mean {close[0]}?" if close else f"The keys here are {', '.join(known)}."
        return f"{key}: no such key. {fix}"
    if problem["type"] == "model_type":
        return f"{key}: needs keys under it ({', '.join(_keys_at(problem['loc']))})"
    message = problem["msg"].removeprefix("Value error, ")
    return f"{key}: {message} (it is {problem['input']!r:.200})"


def _keys_at(location: tuple[str, ...]) -> list[str]:
    section: Any = Config
    for key in location:
        is_model = isinstance(section, type) and issubclass(section, BaseModel)
        section = section.model_fields[key].annotation if is_model else get_args(section)[-1]
    return list(getattr(section, "model_fields", ()))
