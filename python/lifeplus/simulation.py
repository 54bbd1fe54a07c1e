"""Advancing a position."""

from typing import Literal

import numpy as np

from . import _native
from ._support import Acts, Columns, Watcher, count, maybe_whole, schedule, whole
from .errors import InvalidError, LimitError
from .position import Position, as_position

MOST_HISTORY_STEPS = 10_000_000
COUNTS = ("white", "black", "white_reserve", "black_reserve")


def run(
    position: Position | str,
    generations: int = 1,
    *,
    acts: Acts = (),
    engine: Literal["auto", "reference", "dense", "tiles", "hashlife"] = "auto",
    threads: int | None = None,
    memory: int | None = None,
    progress: Watcher | None = None,
) -> Position:
    """The position so many generations later.

    `acts` pairs generation numbers with acts in notation; those of one generation keep their order.
    `memory` is the bytes that the plane's engines may use.
    """
    start, length, elapsed = as_position(position), count("generations", generations), 0
    legs: list[tuple[str, str | None]] = []
    for generation, act in schedule(acts):
        first, goal = start.generation, start.generation + length
        if not first <= generation <= goal:
            raise InvalidError(f"act {act!r} at generation {generation}: the run is from {first} to {goal}")
        legs.append((str(generation - first - elapsed), act))
        elapsed = generation - first
    legs.append((str(length - elapsed), None))
    options = (engine, maybe_whole("threads", threads, least=1), maybe_whole("memory", memory))
    return Position._of(_native.run(start._pattern, legs, options, progress))


def history(
    position: Position | str,
    generations: int,
    every: int = 1,
    *,
    frames: bool = False,
    counts_only: bool = False,
    progress: Watcher | None = None,
) -> Columns:
    """A run as arrays, with a row at the start, after `every` so many generations, and at the end.

    The arrays are `generation`, `white`, `black`, `white_reserve` and `black_reserve`; that one generation's `births`
    and `deaths`; and `mixing`, the share of neighbouring pairs that differ in colour, which is NaN without any pairs.
    `counts_only` leaves out the last three, which on the plane need every counter to be listed.
    `frames` adds the boards as one array like `to_numpy`'s; on the plane each shows the box around all of them.
    """
    start = as_position(position)
    generations, every = whole("generations", generations, bits=63), whole("every", every, least=1, bits=63)
    steps = -(-generations // every)
    if steps > MOST_HISTORY_STEPS:
        raise LimitError(f"a history has at most {MOST_HISTORY_STEPS:,} steps, not {steps:,}; give a greater `every`")
    if (start.generation + generations).bit_length() > 63:
        raise LimitError("the last generation is past the 2^63 of an array; use run")
    numbers, pictures = _native.history(start._pattern, (generations, every), (not counts_only, bool(frames)), progress)
    *counts, births, deaths, pairs, mixed_pairs = np.frombuffer(numbers, dtype=np.int64).reshape(steps + 1, -1).T
    elapsed = np.append(np.arange(steps, dtype=np.int64) * every, generations)
    columns: Columns = {"generation": start.generation + elapsed, **dict(zip(COUNTS, counts, strict=True))}
    if not counts_only:
        mixing = np.divide(mixed_pairs, pairs, out=np.full(steps + 1, np.nan), where=pairs > 0)
        columns.update(births=births, deaths=deaths, mixing=mixing)
    if pictures:
        squares, height, width = pictures
        columns["frames"] = np.frombuffer(squares, dtype=np.uint8).reshape(-1, height, width)
    return columns
