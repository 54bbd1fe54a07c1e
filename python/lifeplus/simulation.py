"""Advancing a position."""

import json
from typing import Literal

from . import _native
from ._support import Acts, Watcher, count, maybe_whole, schedule
from .errors import InvalidError
from .position import Position, as_position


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
    start = as_position(position)
    reached, goal = start.generation, start.generation + count("generations", generations)
    legs: list[tuple[str, str | None]] = []
    for generation, act in schedule(acts):
        if not start.generation <= generation <= goal:
            raise InvalidError(f"act {act!r} at generation {generation}: the run is from {start.generation} to {goal}")
        legs.append((str(generation - reached), act))
        reached = generation
    request = {
        "legs": [*legs, (str(goal - reached), None)],
        "engine": engine,
        "threads": maybe_whole("threads", threads, least=1),
        "memory": maybe_whole("memory", memory),
    }
    return Position._of(_native.run(start._pattern, json.dumps(request), progress))
