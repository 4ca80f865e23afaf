"""Settings for idiom detection."""

from phrasense.config.base import Section


class Idioms(Section):
    pass
