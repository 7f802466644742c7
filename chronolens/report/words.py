"""Names and numbers as a reader sees them."""

from collections.abc import Sequence

from chronolens.change.history import Row

LANGUAGES = {"en": "English", "de": "German", "it": "Italian", "pl": "Polish", "tr": "Turkish"}
DASH = "–"


def language(code: str) -> str:
    return LANGUAGES.get(code, code)


def listing(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def number(value: float | None, form: str = ".2f") -> str:
    if value is None:
        return DASH
    return format(value, form.replace(".", "z.") if "." in form else form).replace("-", "−")


def interval(row: Row, form: str = ".2f") -> str:
    return DASH if row["low"] is None else f"{number(row['low'], form)} to {number(row['high'], form)}"


def cautions(row: Row) -> str:
    """To follow a number inside its brackets."""
    return f"; cautions: {', '.join(row['flags']).replace('_', ' ')}" if row["flags"] else ""
