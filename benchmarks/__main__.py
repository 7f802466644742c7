"""Runs the benchmarks named, or all of them, on one thread."""

import importlib
import sys

import torch
import transformers
from threadpoolctl import threadpool_limits

NAMES = ("encoding", "crosscoder", "sampling", "labelling")

names, sys.argv = sys.argv[1:] or NAMES, sys.argv[:1]
torch.set_num_threads(1)
transformers.logging.set_verbosity_error()
with threadpool_limits(1):
    for name in names:
        importlib.import_module(f"benchmarks.{name}").main()
