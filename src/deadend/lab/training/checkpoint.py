"""Where a training that was stopped is taken up."""

import io
import json
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from deadend.base.errors import at
from deadend.base.files.disk import explained, write_atomically
from deadend.lab.training.model import Floats


class Checkpoint(NamedTuple):
    subject: str  # a hash of the cards, the rules and the lesson that it began with
    seed: int
    games: int
    done: float  # the share of the learning
    weights: list[Floats]


def write_checkpoint(path: Path, checkpoint: Checkpoint) -> None:
    packed = io.BytesIO()
    np.savez(packed, json.dumps(checkpoint[:-1]), *checkpoint.weights)
    with at(str(path)), explained("file.unwritable"):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, packed.getvalue())


def read_checkpoint(path: Path, subject: str, like: list[Floats]) -> Checkpoint | None:
    """Returns the checkpoint if it is of this subject, with weights `like` these. Any other is of no use to anyone."""
    try:
        with path.open("rb") as file, np.load(file) as stored:
            header, *weights = stored.values()
        found, seed, games, done = json.loads(str(header))
        fits = found == subject and [(it.shape, it.dtype) for it in weights] == [(it.shape, it.dtype) for it in like]
        return Checkpoint(subject, int(seed), int(games), float(done), weights) if fits else None
    except (OSError, ValueError, TypeError, EOFError, BadZipFile):
        return None
