"""A run folder, opened for reading."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.dataset as ds

from chronolens.backbones.arrow import vector_matrix
from chronolens.crosscoder.model import Crosscoder, Floats
from chronolens.errors import UserError
from chronolens.store.manifest import Manifest
from chronolens.store.sql import select

if TYPE_CHECKING:
    from chronolens.backbones.backbone import Backbone

GENERAL = pc.field("concept").is_null()


class Run:
    """A table is stored as `<stage>/<table>.parquet`, or in parts as `<stage>/<table>.<part>.parquet`."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).expanduser().resolve()
        self.manifest = Manifest.load(self.path)
        self.study = self.manifest.study
        self._backbones: dict[str, Backbone] = {}

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"

    @property
    def report(self) -> Path:
        return self._files("report.html")[0]

    @property
    def tables(self) -> list[str]:
        return sorted({Path(name).name.split(".")[0] for name in self.manifest.files("*.parquet")})

    def table(self, name: str, where: pc.Expression | None = None) -> pa.Table:
        if name not in self.tables:
            raise UserError(f"{self.path} has no table {name!r}. So far it has: {', '.join(self.tables)}.")
        return self._dataset(name).to_table(filter=where)

    def sql(self, query: str) -> pa.Table:
        return select(query, {name: self._dataset(name) for name in self.tables})

    def general(self, table: str, lang: str, where: pc.Expression | None = None) -> pa.Table:
        """One language's rows of a table that has a row or more a sentence, without the concept sample."""
        parts = ds.dataset(self._files(f"*/{table}.general.{lang}.*"))
        return parts.to_table(filter=where).sort_by("sentence_id")

    def sentences(self, lang: str) -> pa.Table:
        return self.general("sentences", lang)

    @property
    def languages(self) -> list[str]:
        return list(self.manifest.stages["sample"].notes["sentences"])

    def vectors(self, backbone: str, lang: str) -> Floats:
        """[sentences, width], in the order of `sentences(lang)`."""
        return vector_matrix(self.general("vectors", lang, pc.field("backbone") == backbone)["vector"])

    def labels(self, lang: str) -> dict[str, np.ndarray]:
        """By task, in the order of `sentences(lang)`; empty where a sentence has none."""
        if not self.manifest.files(f"parse/labels.general.{lang}.*"):
            return {}
        labels = self.general("labels", lang)
        return {
            task: np.array(labels.filter(pc.field("task") == task)["label"].fill_null("").to_pylist())
            for task in sorted(labels["task"].unique().to_pylist())
        }

    def crosscoder(self, backbone: str | None = None) -> Crosscoder:
        return Crosscoder.load(self._files(f"train/crosscoder.{self._index(backbone)}.safetensors")[0])

    def backbone(self, name: str | None = None) -> Backbone:
        """The model at the revision and precision that encoded the sample."""
        from chronolens.backbones.backbone import Backbone  # torch takes seconds to import

        chosen = self.study.backbones[self._index(name)]
        if chosen.model not in self._backbones:
            revision = self.manifest.stages["encode"].notes["revisions"][chosen.model]
            self._backbones[chosen.model] = Backbone(chosen.model, chosen.layer, revision, chosen.precision)
        return self._backbones[chosen.model]

    def activations(self, texts: Sequence[str] | str, lang: str, backbone: str | None = None) -> Floats:
        """[texts, features] for new sentences, with the run's own standardisation and threshold."""
        crosscoder = self.crosscoder(backbone)
        if lang not in crosscoder:
            raise UserError(f"The run has no language {lang!r}. It has {', '.join(crosscoder)}.")
        return crosscoder[lang].encode(
            self.backbone(backbone).encode([texts] if isinstance(texts, str) else texts)
        )

    def write_audit(self, path: str | Path, per_stratum: int = 2, tasks: Sequence[str] = ()) -> int:
        """Writes a spreadsheet of labels for someone to check. Returns its number of rows."""
        from chronolens.linguistics.audit import write_audit  # openpyxl is slow to import

        sentences, labels = self.table("sentences", GENERAL), self.table("labels")
        return write_audit(sentences, labels, Path(path), per_stratum, self.study.seed, tasks)

    def score_audit(self, path: str | Path) -> pa.Table:
        """The labels' accuracy by language and task, from a checked spreadsheet."""
        from chronolens.linguistics.audit import score_audit

        return score_audit(Path(path), self.table("sentences", GENERAL), self.table("labels"))

    def _index(self, backbone: str | None) -> int:
        names = [each.model for each in self.study.backbones]
        if backbone not in (None, *names):
            raise UserError(f"The run has no backbone {backbone!r}. It has {', '.join(names)}.")
        return names.index(backbone) if backbone else 0

    def _dataset(self, table: str) -> ds.Dataset:
        return ds.dataset(self._files(f"*/{table}.parquet", f"*/{table}.*.parquet"))

    def _files(self, *patterns: str) -> list[Path]:
        paths = [self.path / name for name in self.manifest.files(*patterns)]
        if not paths or not all(path.exists() for path in paths):
            raise UserError(
                f"{self.path} lacks {patterns[0]}. Finish the run with the `chronolens run` that began it."
            )
        return paths
