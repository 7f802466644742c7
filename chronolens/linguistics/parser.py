"""Dependency trees from Stanza."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from chronolens.errors import UserError

PROCESSORS = "tokenize,pos,lemma,depparse"  # Stanza adds mwt where a language has it
WORDS_A_BATCH = 1500


class ParserUnavailable(UserError):
    pass


def models_folder(folder: Path | None) -> Path:
    if folder:
        return folder
    from stanza.resources.common import DEFAULT_MODEL_DIR

    return Path(DEFAULT_MODEL_DIR)


def load_pipeline(lang: str, folder: Path, download: bool = False) -> Any:
    import stanza  # with torch, it takes seconds

    from chronolens.linguistics.spanning import best_tree

    stanza.models.depparse.model.chuliu_edmonds_one_root = best_tree
    return stanza.Pipeline(
        lang,
        dir=str(folder),
        processors=PROCESSORS,
        download_method="reuse_resources" if download else None,
        tokenize_no_ssplit=True,
        use_gpu=False,
        verbose=False,
        # The parser scores every pair of words, so a long sentence must not pad a batch of short ones.
        depparse_batch_size=WORDS_A_BATCH,
        depparse_min_length_to_batch_separately=150,
    )


def ensure_models(lang: str, folder: Path | None) -> None:
    """Downloads what is missing, but only into Stanza's own folder."""
    where = models_folder(folder)
    may_download = where.resolve() == models_folder(None).resolve()
    for download in (False, True) if may_download else (False,):
        try:
            load_pipeline(lang, where, download)
        except Exception as error:  # Stanza and its two HTTP clients share no base class
            failure = error
        else:
            return
    raise ParserUnavailable(
        f"Stanza's models for {lang!r} are not in {where}"
        f"{' and could not be downloaded' * may_download} ({type(failure).__name__}).\n"
        "Set parser.dir to a folder that has them, or measure level `all` only with --set parser.enabled=false."
    ) from failure


class Parser:
    """Holds one language's models at a time: the published ones take a gigabyte each."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lang: str | None = None
        self.pipeline: Any = None

    def parse(self, texts: Sequence[str], lang: str) -> list[str]:
        """One CoNLL-U block for each text, which is taken to be one sentence."""
        if lang != self.lang:
            self.pipeline = None
            self.pipeline, self.lang = load_pipeline(lang, self.folder), lang
        blocks = []
        for text, document in zip(
            texts, self.pipeline.bulk_process([" ".join(t.split()) for t in texts]), strict=True
        ):
            (sentence,) = document.sentences
            words = (line for line in f"{sentence:C-o}".split("\n") if not line.startswith("#"))
            blocks.append("\n".join([f"# text = {' '.join(text.split())}", *words, "\n"]))
        return blocks
