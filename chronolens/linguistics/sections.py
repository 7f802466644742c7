"""The building blocks of a language pack."""

from pydantic import BaseModel, ConfigDict


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Stems(Section):
    stems: tuple[str, ...] = ()
    """Matched at the start of a word. A stem may hold spaces; one that ends in `$` is a whole word."""
    exclude: tuple[str, ...] = ()
    """Written like stems: words that a stem would catch by mistake."""
