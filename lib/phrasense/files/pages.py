"""Web pages that are one file each, with their style, script and data inside.

A page's template lies under resources/ and extends pages/base.html.
"""

from pathlib import Path
from typing import Any

import jinja2

from phrasense.files.locations import RESOURCES
from phrasense.files.output import output_file

# A probability of yes or no that lies nearer than this to a half is shown as unsure.
_DOUBT = 0.2


def is_unsure(chance: float) -> bool:
    return abs(chance - 0.5) < _DOUBT


def templates() -> jinja2.Environment:
    """The templates under resources/. Every value that they print is escaped."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(RESOURCES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    # A browser cannot read NaN as JSON, so it is refused here. Dates and decimals become text.
    environment.policies["json.dumps_kwargs"] = {
        "separators": (",", ":"),
        "allow_nan": False,
        "default": str,
    }
    return environment


def write_page(path: Path, template: str, title: str, **values: Any) -> None:
    """Fill a template, writing as it goes. Scripts read `data={NAME: …}` as `dataOf(NAME)`."""
    parts = templates().get_template(template).generate(title=title, **values)
    with output_file(path) as whole, whole.open("w", encoding="utf-8", errors="replace") as file:
        file.writelines(parts)
