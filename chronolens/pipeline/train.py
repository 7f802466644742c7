"""Trains each backbone's cross-lingual crosscoder, all in one Ray Train job."""

import tempfile
import threading
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from chronolens.crosscoder.model import MAX_FVU, MIN_DISTINCT_SENTENCES, Crosscoder
from chronolens.crosscoder.tuples import draw_tuples
from chronolens.pipeline import cluster
from chronolens.pipeline.stage import Output, Stage
from chronolens.progress import progress
from chronolens.store.files import PARTIAL, committed, write_table
from chronolens.store.run import Run

CHECKPOINT_EVERY = 100

RECONSTRUCTION = pa.schema(
    {
        **dict.fromkeys(("backbone", "lang"), pa.string()),
        **dict.fromkeys(("n_tuples", "n_train", "n_test", "n_inactive"), pa.int64()),
        **dict.fromkeys(("fvu", "l0"), pa.float64()),
        "usable": pa.bool_(),
    }
)


def train_all(config: dict[str, Any]) -> None:
    """Runs in the Train worker."""
    import torch

    from chronolens.backbones.hardware import best_device, compute_dtype
    from chronolens.crosscoder.training import Plan, Trainer

    torch.set_num_threads(config["threads"])
    run, folder, device = Run(config["run"]), config["folder"], best_device()
    plan = Plan(**run.study.crosscoder.model_dump(exclude={"tuples"}), seed=run.study.seed)
    for index, backbone in enumerate(run.study.backbones):
        vectors = {lang: run.vectors(backbone.model, lang)[seen] for lang, seen in config["seen"].items()}
        trainer = Trainer(vectors, config["tuples"], plan, device, compute_dtype(backbone.precision, device))
        checkpoint = folder / f"checkpoint.{config['key']}.{index}.safetensors"
        if checkpoint.exists():
            trainer.resume(checkpoint)
        while trainer.done < plan.steps:
            trainer.step()
            config["counter"].write_text(str(index * plan.steps + trainer.done))
            if trainer.done % CHECKPOINT_EVERY == 0:
                with committed(checkpoint) as path:
                    trainer.save(path)
        with committed(folder / f"crosscoder.{index}.safetensors") as path:
            trainer.crosscoder().save(path)


def fit(config: dict[str, Any], steps: int) -> None:
    cluster.connect()
    import ray.train

    # TorchTrainer would open a rendezvous port on every interface, which one worker has no use for.
    from ray.train.v2.api.data_parallel_trainer import DataParallelTrainer

    cluster.hush("ray.train")
    node = cluster.largest_node()
    threads = int(min(node["CPU"], 16))
    finished = threading.Event()
    with (
        tempfile.TemporaryDirectory(PARTIAL, dir=config["folder"]) as scratch,
        progress("train", steps) as advance_to,
    ):
        counter = Path(scratch, "steps")
        counter.touch()

        def watch() -> None:
            while not finished.wait(1):
                if done := counter.read_text():
                    advance_to(int(done))

        watcher = threading.Thread(target=watch)
        watcher.start()
        try:
            DataParallelTrainer(
                train_all,
                train_loop_config=config | {"threads": threads, "counter": counter},
                scaling_config=ray.train.ScalingConfig(
                    use_gpu="GPU" in node, resources_per_worker={"CPU": threads}
                ),
                run_config=ray.train.RunConfig(
                    name=config["key"],
                    storage_path=scratch,
                    failure_config=ray.train.FailureConfig(max_failures=2),
                ),
            ).fit()
        finally:
            finished.set()
            watcher.join()


def work(run: Run, folder: Path, key: str) -> Output:
    study = run.study
    seen, bands, frames = {}, [], []
    for lang in run.languages:
        seen[lang] = np.array(run.sentences(lang)["split"]) == "train"
        strata = run.general("strata", lang).filter(seen[lang])
        bands.append(np.array(strata["length_band"]))
        frames.append(np.array(strata["frame"], str))
    tuples = draw_tuples(bands, frames, study.crosscoder.tuples, study.seed)
    config = {"run": run.path, "folder": folder, "key": key, "seen": seen, "tuples": tuples}
    fit(config, study.crosscoder.steps * len(study.backbones))

    files = [folder / f"crosscoder.{index}.safetensors" for index in range(len(study.backbones))]
    rows = []
    for backbone, file in zip(study.backbones, files, strict=True):
        for drawn, (lang, condition) in zip(tuples.T, Crosscoder.load(file).items(), strict=True):
            vectors = run.vectors(backbone.model, lang)
            active, unseen, distinct = (
                condition.encode(vectors) > 0,
                vectors[~seen[lang]],
                len(np.unique(drawn)),
            )
            fvu = condition.fvu(unseen)
            rows.append(
                {"backbone": backbone.model, "lang": lang, "n_tuples": len(tuples), "n_train": distinct}
                | {"n_test": len(unseen), "n_inactive": (~active.any(axis=0)).sum()}
                | {"fvu": fvu, "l0": active.sum(axis=1).mean()}
                | {"usable": fvu is not None and fvu <= MAX_FVU and distinct >= MIN_DISTINCT_SENTENCES}
            )
    files.append(write_table(pa.Table.from_pylist(rows, RECONSTRUCTION), folder / "reconstruction.parquet"))
    fvus = ", ".join(f"{row['lang']} {row['fvu']:.2f}" for row in rows if row["fvu"] is not None)
    return Output(files, f"unexplained variance on unseen sittings: {fvus or 'none to test on'}")


STAGE = Stage(
    "train",
    ("sample/sentences.general.*", "parse/strata.general.*", "encode/vectors.general.*"),
    ("crosscoder/*.py",),
    lambda study: (study.crosscoder, study.seed, [b.model for b in study.backbones]),
    work,
)
