"""What all sections of the config share."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _empty_means_default(cls, given: Any) -> Any:
        """YAML reads a key with nothing under it as null."""
        if not isinstance(given, dict):
            return given
        return {k: v for k, v in given.items() if v is not None or k not in cls.model_fields}


def _existing_file(path: str) -> str:
    file = Path(path).expanduser()
    if not file.is_file():
        raise ValueError(f"there is no file {file.absolute()}")
    return str(file)


def _not_a_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("a number is needed")
    return value


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _lower_case(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


ONE_OR_MORE = BeforeValidator(_as_list)
ANY_CASE = BeforeValidator(_lower_case)
File = Annotated[str, AfterValidator(_existing_file)]
Count = Annotated[int, BeforeValidator(_not_a_boolean), Field(ge=1)]
# It becomes part of file names.
Name = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=60)]
