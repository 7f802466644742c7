"""Encodes or labels one file, outside any run."""

import gzip
import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from chronolens.backbones.arrow import vector_column
from chronolens.crosscoder.model import Floats
from chronolens.errors import UserError
from chronolens.linguistics.pack import load_pack
from chronolens.linguistics.parser import Parser, ensure_models, models_folder
from chronolens.linguistics.tasks import annotate
from chronolens.linguistics.trees import Tree, read_conllu
from chronolens.progress import progress
from chronolens.store.files import write_table
from chronolens.study import LANGUAGE_CODE, Study
from chronolens.study_file import StudyLike, load_study

if TYPE_CHECKING:
    from chronolens.backbones.backbone import Backbone

SENTENCES_AT_ONCE = 1024
MAX_PARSED_WORDS = 2000


def read_text(path: Path) -> str:
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
            text: str = file.read()
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (OSError, EOFError) as error:
        raise UserError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error
    if "\0" in text:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8.")
    return text


def read_trees(path: Path) -> Iterator[Tree]:
    return read_conllu(read_text(path), str(path))


def lines_of(text: str, path: Path) -> list[str]:
    """Blank lines are skipped. The rest are tidied as a corpus's sentences are, so that they encode alike."""
    lines = [
        unicodedata.normalize("NFC", " ".join(line.split())) for line in text.split("\n") if line.strip()
    ]
    if not lines:
        raise UserError(f"{path} holds no sentence. Write one a line.")
    return lines


def encode_texts(backbone: Backbone, texts: Sequence[str], title: str = "encode") -> Floats:
    vectors = np.empty((len(texts), backbone.width), np.float32)
    by_length = np.argsort([len(text) for text in texts], kind="stable")
    with progress(title, len(texts)) as advance_to:
        for start in range(0, len(texts), SENTENCES_AT_ONCE):
            rows = by_length[start : start + SENTENCES_AT_ONCE].tolist()
            vectors[rows] = backbone.encode([texts[row] for row in rows])
            advance_to(start + len(rows))
    return vectors


def encode_file(file: str | Path, out: str | Path, model: str, layer: int, precision: str = "auto") -> Path:
    """One sentence a line in; Parquet with the columns `text` and `vector` out, before any standardisation."""
    texts, out = lines_of(read_text(Path(file)), Path(file)), Path(out)
    if out.suffix != ".parquet" or out.is_dir():
        raise UserError(f"--out {out}: name a file that ends in .parquet.")
    if out.exists() and not is_encoded(out):
        raise UserError(
            f"{out} exists and holds something other than encoded sentences. Choose another --out."
        )
    from chronolens.backbones.backbone import Backbone  # torch takes seconds to import

    vectors = encode_texts(Backbone(model, layer, precision=precision), texts)
    return write_table(pa.table({"text": texts, "vector": vector_column(vectors)}), out)


def is_encoded(path: Path) -> bool:
    try:
        return bool(pq.read_schema(path).names == ["text", "vector"])
    except pa.ArrowException:
        return False


def label_file(
    file: str | Path, lang: str, study: StudyLike = None
) -> Iterator[dict[str, str | float | None]]:
    """A row for each tree of a CoNLL-U file, or each line of a text file. `study` gives the packs and the parser."""
    path, settings = Path(file), load_study(study)
    if not re.fullmatch(LANGUAGE_CODE, lang := lang.lower()):
        raise UserError(f"--lang {lang}: give one language as its code, such as de.")
    pack, text = load_pack(lang, *settings.packs.get(lang, ())), read_text(path)
    is_conllu = {".conllu", ".conll"} & set(path.suffixes) or re.search(
        r"^1(\t[^\t\n]*){9}$", text, re.MULTILINE
    )
    for tree in (
        read_conllu(text, str(path)) if is_conllu else parse_lines(lines_of(text, path), lang, settings)
    ):
        yield {"text": tree.text} | annotate(tree, pack)


def parse_lines(lines: Sequence[str], lang: str, study: Study) -> Iterator[Tree]:
    for line in lines:
        if len(line.split()) > MAX_PARSED_WORDS:
            raise UserError(
                f"The line {line[:40]!r}… has over {MAX_PARSED_WORDS:,} words. Write one sentence a line."
            )
    ensure_models(lang, study.parser.dir)
    parser = Parser(models_folder(study.parser.dir))
    for batch in itertools.batched(lines, SENTENCES_AT_ONCE, strict=False):
        yield from read_conllu("".join(parser.parse(batch, lang)))
