"""A trained crosscoder: one encoder, decoder, threshold and standardisation per condition."""

import json
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save_file

type Floats = NDArray[np.float32]

MAX_FVU = 0.5
MIN_DISTINCT_SENTENCES = 250


def standardisation(vectors: Floats) -> tuple[Floats, np.float32]:
    """The mean, and the one scale that gives a dimension unit variance on average."""
    mean = vectors.mean(axis=0, dtype=np.float64)
    return mean.astype(np.float32), np.float32(np.sqrt(vectors.var(axis=0, dtype=np.float64).mean()) or 1)


@dataclass(frozen=True)
class Condition:
    mean: Floats  # [width]
    scale: Floats  # []
    w_enc: Floats  # [features, width]
    b_enc: Floats  # [features]
    w_dec: Floats  # [features, width]
    b_dec: Floats  # [width]
    threshold: Floats  # []

    def standardise(self, vectors: Floats) -> Floats:
        return (vectors - self.mean) / self.scale

    def preactivations(self, vectors: Floats) -> Floats:
        values: Floats = self.standardise(vectors) @ self.w_enc.T + self.b_enc
        return values

    def encode(self, vectors: Floats) -> Floats:
        """[sentences, features]. A fixed threshold stands in for BatchTopK, so a code ignores its batch."""
        activations = self.preactivations(vectors)
        activations[activations <= self.threshold] = 0
        return activations

    def fvu(self, vectors: Floats) -> float | None:
        """The fraction of variance that reconstruction leaves unexplained."""
        if len(vectors) < 2:
            return None
        target = self.standardise(vectors)
        error = target - (self.encode(vectors) @ self.w_dec + self.b_dec)
        return float(np.square(error, dtype=np.float64).mean() / target.var(axis=0, dtype=np.float64).mean())


class Crosscoder(dict[str, Condition]):
    """Conditions by name. They share the feature index; with only one, this is a sparse autoencoder."""

    def save(self, path: Path) -> None:
        tensors = {
            f"{name}/{field}": np.array(value, np.float32, order="C")
            for name, condition in self.items()
            for field, value in vars(condition).items()
        }
        save_file(tensors, path, metadata={"conditions": json.dumps(list(self))})

    @classmethod
    def load(cls, path: Path) -> Self:
        with safe_open(path, "np") as file:
            return cls(
                (name, Condition(*(file.get_tensor(f"{name}/{field.name}") for field in fields(Condition))))
                for name in json.loads(file.metadata()["conditions"])
            )
