"""Runs shards of work on a Ray Data actor pool. A shard is done once its file exists."""

import functools
import pickle
import secrets
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa

from chronolens.errors import UserError
from chronolens.pipeline import cluster
from chronolens.progress import progress
from chronolens.store.files import PARTIAL, write_table

GIB = 1 << 30
ATTEMPTS = 3
THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS")

type Worker[Job] = Callable[[Job], pa.Table]


class ShardWriter:
    def __init__(self, make_worker: Callable[[], Worker[Any]], token: str) -> None:
        # Made on first use, because Ray would retry a constructor that meets a user's mistake.
        self.worker = functools.cache(make_worker)
        self.token = token

    def __call__(self, shard: dict[str, Any]) -> dict[str, str]:
        path = Path(shard["path"])
        # Ray replays the task of a dead actor without limit, so attempts are tallied where they outlive it.
        tally = path.with_name(f".{path.name}.{self.token}{PARTIAL}")
        with tally.open("a") as marks:
            marks.write("|")
        try:
            if tally.stat().st_size > ATTEMPTS:
                raise UserError(
                    f"A worker died {ATTEMPTS} times on {path.name}, most likely for lack of memory. "
                    "Free some, and run the same command to resume."
                )
            write_table(self.worker()(pickle.loads(shard["job"])), path)
        except UserError as error:
            return {"error": str(error)}
        finally:
            tally.unlink()
        return {"error": ""}


def pool_shape(resources: Mapping[str, float], memory: float, gpu: bool) -> tuple[int, int, int]:
    """The most actors that fit, and the CPUs and GPUs of each."""
    cpus, fitting = int(resources["CPU"]), max(1, int(resources["memory"] // memory))
    if gpu and resources.get("GPU"):
        return min(int(resources["GPU"]), cpus, fitting), 1, 1
    return min(cpus, fitting), max(1, cpus // fitting), 0  # cores that memory leaves idle become threads


def complete[Job](
    title: str,
    jobs: Mapping[Path, Job],
    make_worker: Callable[[], Worker[Job]],
    memory: float = GIB,
    gpu: bool = False,
) -> list[Path]:
    """Writes each missing file from its job. `memory` is what one actor needs, and caps the pool."""
    pending = [
        {"path": str(path), "job": pickle.dumps(job)} for path, job in jobs.items() if not path.exists()
    ]
    if not pending:
        return list(jobs)
    cluster.connect()
    import ray
    import ray.data

    cluster.hush("ray.data")
    context = ray.data.DataContext.get_current()
    context.enable_progress_bars = context.print_on_execution_start = False
    actors, threads, gpus = pool_shape(ray.cluster_resources(), memory, gpu)
    threads = min(threads, int(cluster.largest_node()["CPU"]))
    # Shard lists need no read task, so actors may hold every CPU without a deadlock.
    done = ray.data.from_items(pending, override_num_blocks=len(pending)).map(
        ShardWriter,
        fn_constructor_args=(make_worker, secrets.token_hex(4)),
        compute=ray.data.ActorPoolStrategy(size=min(actors, len(pending)), max_tasks_in_flight_per_actor=1),
        num_cpus=threads,
        num_gpus=gpus,
        runtime_env={"env_vars": dict.fromkeys(THREAD_LIMITS, str(threads))},
    )
    with progress(title, len(jobs)) as advance_to:
        advance_to(finished := len(jobs) - len(pending))
        for batch in done.iter_batches(batch_size=None, prefetch_batches=0):
            for error in batch["error"]:
                if error:
                    raise UserError(error)
                advance_to(finished := finished + 1)
    return list(jobs)
