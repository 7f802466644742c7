"""Reads a study from YAML and `--set`, and says what is wrong with it."""

import difflib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from chronolens.errors import UserError
from chronolens.plain_yaml import parse_yaml
from chronolens.study import Settings, Study

type StudyLike = Study | Mapping[str, Any] | str | Path | None


def load_study(study: StudyLike = None, corpus: Sequence[Path] = (), changes: Sequence[str] = ()) -> Study:
    """Paths in a study file are read from its folder; `corpus` and `changes` (`key=value`) from the current one."""
    folder = Path.cwd()
    if isinstance(study, str | Path):
        folder, study = Path(study).resolve().parent, read_settings(Path(study))
    settings = validated(study or {}).anchored(folder).model_dump(mode="json") if study else {}
    if corpus:
        settings["corpus"] = list(corpus)
    for change in changes:
        apply(settings, change)
    return validated(settings).anchored(Path.cwd())


def read_settings(path: Path) -> Mapping[str, Any]:
    try:
        settings = parse_yaml(path.read_bytes(), path) or {}
    except OSError as error:
        raise UserError(
            f"Cannot read the study {path}: {error.strerror}. A corpus goes after --corpus."
        ) from error
    if not isinstance(settings, dict):
        raise UserError(f"{path} must hold settings, one `name: value` a line.")
    return settings


def apply(settings: dict[str, Any], change: str) -> None:
    key, equals, text = (part.strip() for part in change.partition("="))
    if not equals:
        raise UserError(f"--set {change}: write it as key=value, such as sample.per_cell=500.")
    # Only a list or a mapping is YAML: in SQL or a path, `#` and `:` are text.
    value = parse_yaml(text, f"--set {key}") if text.startswith(("[", "{")) else text
    settings.setdefault("backbones", [{}])
    *parents, last = (
        int(part) if part.isdecimal() and key.startswith("backbones") else part for part in key.split(".")
    )
    try:
        node: Any = settings
        for parent in parents:
            if isinstance(node, dict) and node.get(parent) is None:
                node[parent] = {}
            node = node[parent]
        node[last] = value
    except (IndexError, TypeError) as error:
        raise UserError(
            f"--set {key}: no such place in the study. Lists count from 0, as in backbones.0.layer."
        ) from error


def validated(settings: Study | Mapping[str, Any]) -> Study:
    try:
        return Study.model_validate(settings)
    except ValidationError as error:
        first = error.errors()[0]
        name = ".".join(str(part) for part in first["loc"] if "[" not in str(part) and part != "int")
        message = first["msg"].removeprefix("Value error, ")
        if first["type"] == "extra_forbidden":
            close = difflib.get_close_matches(name, dict(described(Study)), n=1, cutoff=0.5)
            raise UserError(
                f"Unknown setting {name}. "
                + (f"Did you mean {close[0]}?" if close else "See docs/settings.md.")
            ) from error
        raise UserError(
            f"Setting {name}: {message} (got {first['input']!r})." if name else f"Setting {message}."
        ) from error


def described(section: type[Settings], prefix: str = "") -> Iterator[tuple[str, FieldInfo]]:
    """Every setting, by the name that `--set` takes."""
    for name, field in section.model_fields.items():
        listed, *_ = get_args(field.annotation) or [None]
        for kind, path in ((field.annotation, f"{name}."), (listed, f"{name}.0.")):
            if isinstance(kind, type) and issubclass(kind, Settings):
                yield from described(kind, prefix + path)
                break
        else:
            yield prefix + name, field
