"""The settings of a study."""

import calendar
import datetime
import itertools
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    model_validator,
)


def listed(value: Any) -> Any:
    return [value] if isinstance(value, str | int | Path) else value


def comma_listed(value: Any) -> Any:
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


def date_range(value: Any) -> Any:
    """A year or a month stands for its first day as a start, and for its last day as an end."""
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("write a period as [start, end], such as [1949, 1989-11-09]")
    start, end = (re.fullmatch(r"(\d{4})(?:-(\d\d))?(?:-(\d\d))?", str(bound)) for bound in value)
    if not start or not end:
        raise ValueError("write a date as 1989, 1989-11 or 1989-11-09")
    year, month = int(end[1]), int(end[2] or 12)
    last_day = int(end[3] or calendar.monthrange(year, month)[1])
    return datetime.date(*(int(part or 1) for part in start.groups())), datetime.date(year, month, last_day)


def ascending[Range: tuple[Any, Any]](bounds: Range) -> Range:
    if bounds[0] > bounds[1]:
        raise ValueError("the start comes after the end")
    return bounds


BLANK = (None, "", "null", "~")
LANGUAGE_CODE = r"[a-z]{2,3}(-[a-z0-9]+)?"


def language_code(text: str) -> str:
    if not re.fullmatch(LANGUAGE_CODE, text.lower()):
        raise ValueError("write a language as its code, such as de")
    return text.lower()


type Language = Annotated[str, AfterValidator(language_code)]
type Paths = Annotated[tuple[Path, ...], BeforeValidator(listed)]
type Values = Annotated[tuple[str, ...], BeforeValidator(listed)]
type Dates = Annotated[
    tuple[datetime.date, datetime.date], BeforeValidator(date_range), AfterValidator(ascending)
]
type Years = Annotated[tuple[int, int], BeforeValidator(comma_listed), AfterValidator(ascending)]


class Settings(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        use_attribute_docstrings=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
    )

    @model_validator(mode="before")
    @classmethod
    def blank_means_default(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {
            name: value for name, value in given.items() if name not in cls.model_fields or value not in BLANK
        }


class Sample(Settings):
    per_cell: int = Field(default=500, ge=25, le=100_000)
    """Sentences per language and period."""
    per_concept: int = Field(default=400, ge=25, le=100_000)
    """Sentences per concept, language and period, with `analyses: [concepts]`."""
    min_words: int = Field(default=3, ge=1)
    """Shorter sentences are dropped. Words are counted between spaces."""
    max_words: int = Field(default=300, ge=1, le=2000)
    """Longer sentences are dropped: most are lists and tables."""
    drop_chair: bool = True
    """Drop turns whose `speaker_role` is `presidency`."""
    prefer_parliament: bool = True
    """Keep only the `doc_type` `parliamentary_speech` in a language that has it."""


class Parser(Settings):
    enabled: bool = True
    """Without the parser, only level `all` is measured, unless the records bring their own trees."""
    dir: Path | None = None
    """Stanza's models. By default `STANZA_RESOURCES_DIR`, then Stanza's cache, filled from its hub."""


class Backbone(Settings):
    model: str = Field(default="FacebookAI/xlm-roberta-base", min_length=1)
    """A model's name on Hugging Face, or its folder."""
    layer: int = Field(default=6, ge=0)
    """The residual stream after this many blocks; 0 is the embeddings."""
    revision: str | None = None
    """A commit, branch or tag of the model. The manifest records the commit used."""
    precision: Literal["auto", "fp32", "bf16"] = "auto"
    """`auto` is bf16 where the hardware has it."""


class Crosscoder(Settings):
    recipe: Literal["aligned", "paper"] = "aligned"
    """`paper` trains and assigns levels as the paper prints it, which leaves features unaligned."""
    steps: int = Field(default=300, ge=1)
    """Training steps."""
    batch_size: int = Field(default=256, ge=2, le=65_536)
    """Tuples a step."""
    tuples: int = Field(default=20_000, ge=100, le=10_000_000)
    """Tuples to draw, each with one sentence per language."""
    learning_rate: float = Field(default=1e-3, gt=0, le=0.1)
    """AdamW's; it falls to zero over the last fifth of the steps."""
    expansion: int = Field(default=2, ge=1, le=64)
    """Features per dimension of the backbone."""
    active_fraction: float = Field(default=0.1, gt=0, le=0.5)
    """The share of features active on a sentence, on average."""


class Study(Settings):
    corpus: Paths = ()
    """Parquet files, or folders of them."""
    languages: Annotated[tuple[Language, ...], BeforeValidator(comma_listed)] = ()
    """Language codes; all in the corpus if empty."""
    where: dict[str, Values] | str | None = None
    """Records to keep: values by field, as `{house: Sejm}`, or an SQL condition, as `year >= 1950`."""
    period_years: int = Field(default=10, ge=1, le=1000)
    """The length of a period. Periods start at multiples of it."""
    periods: dict[str, Dates] = {}
    """Named date ranges, both ends included, in place of `period_years`: `{bonn: [1949, 1990-10-02]}`."""
    reference: int | str | None = Field(default=None, union_mode="left_to_right")
    """The period to measure from, by first year or name. By default a language's first usable one."""
    window: Years | None = None
    """First and last period for comparing languages. By default, as far as all have a usable cell."""
    analyses: Annotated[tuple[Literal["concepts"], ...], BeforeValidator(comma_listed)] = ()
    """Costly extras. `concepts` samples, parses and encodes sentences about each concept."""
    packs: dict[Language, Paths] = {}
    """YAML files that extend a language's pack, or bring a new one: `{fr: french.yaml}`."""
    seed: int = Field(default=0, ge=0, lt=2**32)
    """Decides the sample, the split, training and every resampling."""
    sample: Sample = Sample()
    parser: Parser = Parser()
    backbones: tuple[Backbone, ...] = Field(default=(Backbone(),), min_length=1)
    crosscoder: Crosscoder = Crosscoder()

    @model_validator(mode="after")
    def consistent(self) -> Self:
        for (name, first), (other, second) in itertools.pairwise(
            sorted(self.periods.items(), key=lambda p: p[1])
        ):
            if first[1] >= second[0]:
                raise ValueError(f"periods: {name} and {other} overlap; both ends of a range are included")
            if first[0].year == second[0].year:
                raise ValueError(
                    f"periods: {name} and {other} start in one year, and tables know a period by that"
                )
        if isinstance(self.reference, str) and self.reference not in self.periods:
            raise ValueError(f"reference: {self.reference!r} is neither a year nor a name in `periods`")
        if len({backbone.model for backbone in self.backbones}) < len(self.backbones):
            raise ValueError("backbones: a model is listed twice; use one run for each of its layers")
        if self.sample.min_words > self.sample.max_words:
            raise ValueError("sample.min_words is above sample.max_words")
        return self

    @property
    def reference_period(self) -> int | None:
        return self.periods[self.reference][0].year if isinstance(self.reference, str) else self.reference

    def period_name(self, period: int) -> str:
        if self.periods:
            return next(name for name, (start, _) in self.periods.items() if start.year == period)
        return {1: f"{period}", 10: f"{period}s"}.get(
            self.period_years, f"{period}–{period + self.period_years - 1}"
        )

    def anchored(self, folder: Path) -> Self:
        """With every path absolute, read from `folder`."""

        def absolute(path: Path) -> Path:
            return (folder / path.expanduser()).resolve()

        # Stored with the run, so that a shell without the variable does not resume it with other models.
        models = self.parser.dir or (
            (named := os.environ.get("STANZA_RESOURCES_DIR")) and Path(named).absolute()
        )
        return self.model_copy(
            update={
                "corpus": tuple(map(absolute, self.corpus)),
                "packs": {lang: tuple(map(absolute, files)) for lang, files in self.packs.items()},
                "parser": self.parser.model_copy(update={"dir": absolute(models) if models else None}),
                "backbones": tuple(
                    backbone.model_copy(update={"model": str(local)})
                    if (local := absolute(Path(backbone.model))).is_dir()
                    else backbone
                    for backbone in self.backbones
                ),
            }
        )
