"""The record of a run: its settings, and what each finished stage read and wrote."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, StringConstraints, ValidationError
from pydantic_core import from_json

from chronolens.errors import UserError
from chronolens.store.files import committed, digest
from chronolens.study import Study

NAME = "manifest.json"
FORMAT_VERSION = 1
ORDER = ("sample", "parse", "encode", "train", "attribute", "measure", "validate", "report")

# A run from someone else must not point outside itself.
type FileName = Annotated[str, StringConstraints(pattern=r"^([a-z]+/)?\w[\w.-]*$")]


class StageRecord(BaseModel):
    settings: str
    """The digest of the stage's own settings."""
    reads: tuple[str, ...]
    inputs: str
    """The digest of the files that matched `reads`."""
    files: dict[FileName, str]
    notes: dict[str, Any]
    versions: dict[str, str]
    seconds: float
    settings_hold: bool = True
    current: bool = True
    """False while a setting or an input differs. Its files are kept, but no table shows them."""


class Manifest(BaseModel):
    format: Literal["chronolens-run"] = "chronolens-run"
    format_version: int = FORMAT_VERSION
    study: Study
    stages: dict[str, StageRecord] = {}

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            stored = from_json((folder / NAME).read_bytes())
        except OSError, ValueError:
            stored = None
        if not isinstance(stored, dict) or stored.get("format") != "chronolens-run":
            raise UserError(f"{folder} is not a ChronoLens run: it has no {NAME} of ours.")
        if stored.get("format_version") != FORMAT_VERSION:
            raise UserError(f"{folder} was written by a newer ChronoLens. Upgrade to open it.")
        try:
            return cls.model_validate(stored)
        except ValidationError as error:
            raise UserError(
                f"{folder / NAME} is damaged at {'.'.join(map(str, error.errors()[0]['loc']))}."
            ) from error

    def save(self, folder: Path) -> None:
        with committed(folder / NAME) as path:
            path.write_text(self.model_dump_json(indent=1), encoding="utf-8")

    def files(self, *patterns: str) -> dict[str, str]:
        """The current files that match, with their digests."""
        return {
            name: content
            for stage in filter(self.is_current, ORDER)
            for name, content in self.stages[stage].files.items()
            if any(fnmatchcase(name, pattern) for pattern in patterns)
        }

    def inputs(self, reads: tuple[str, ...]) -> str:
        return digest(sorted(self.files(*reads).items()))

    def refresh(self, folder: Path, settings: Mapping[str, str] | None = None) -> None:
        """Marks which records still hold. `settings` are the digests of the stages' settings, if those are new."""
        for name in ORDER:
            if record := self.stages.get(name):
                if settings and name in settings:
                    record.settings_hold = record.settings == settings[name]
                record.current = (
                    record.settings_hold
                    and record.inputs == self.inputs(record.reads)
                    and all((folder / file).exists() for file in record.files)
                )

    def versions(self) -> list[str]:
        """Of the libraries behind the current stages. One upgraded between them appears twice."""
        current = [stage for stage in self.stages.values() if stage.current]
        return sorted(
            {f"{library} {version}" for stage in current for library, version in stage.versions.items()}
        )

    def is_current(self, stage: str) -> bool:
        return stage in self.stages and self.stages[stage].current

    def status(self) -> str:
        """A line for each stage."""
        lines = []
        for name in ORDER:
            if record := self.stages.get(name):
                state = (
                    f"done in {record.seconds:.0f} s: {record.notes['summary']}"
                    if record.current
                    else "stale"
                )
                lines.append(f"{name:<9} {state}")
            elif name != "validate":  # no study needs it
                lines.append(f"{name:<9} pending")
        return "\n".join(lines)
