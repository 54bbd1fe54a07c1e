"""Playing a stack of boards to their ends."""

from __future__ import annotations

import hashlib
import io
import os
import zipfile
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _cluster, _native
from ._support import BoardNames, Border, Columns, FilePath, Watcher, board_names, maybe_whole, write_whole
from .errors import InvalidError
from .position import BLACK, EMPTY, WHITE, Position

if TYPE_CHECKING:
    from distributed import Client

COLUMNS = ("generations", "white", "black", "white_reserve", "black_reserve", "winner")
CHECKPOINT_VERSION = 1
# Dask warns of a task with more than ten million bytes.
MOST_SQUARES_IN_A_TASK = 8_000_000


def outcomes(
    boards: ArrayLike,
    *,
    border: Border | None = None,
    rule: str | None = None,
    threads: int | None = None,
    client: Client | None = None,
    shards: int | None = None,
    checkpoint: FilePath | None = None,
    progress: Watcher | None = None,
) -> Columns:
    """Plays each board of a stack to its end, as a round of Azart is, and gives columns with a row for each.

    `boards` has the shape (boards, rows, columns), where 0 is empty, 1 or `True` white and 2 black. The columns are
    `generations`, `white`, `black`, `white_reserve`, `black_reserve` and `winner`, which is 1, 2, or 0 for a draw.
    A board that reaches no cycle within the limit has -1 in all of them.
    `client` and `shards` are as for `census`. On a cluster, `checkpoint` is a file to save to and resume from.
    """
    stack = _checked_stack(boards)
    names = board_names((stack.shape[2], stack.shape[1]), border, rule)
    empty = Position(board=names[0], border=border, rule=rule)
    threads = maybe_whole("threads", threads, least=1)
    if checkpoint and client is None:
        raise InvalidError("a batch takes a checkpoint only with a Dask client")
    count = _cluster.shard_count(client, shards)
    if client is None:
        rows = play(names, stack, threads, progress)
        return dict(zip(COLUMNS, rows.T, strict=True))

    board = f"{names[0]} {empty.border} {empty.rule}"
    digest = hashlib.sha256(board.encode() + stack.tobytes()).hexdigest() if checkpoint else ""
    rows, done = np.zeros((len(stack), len(COLUMNS)), dtype=np.int64), np.zeros(len(stack), dtype=bool)
    if checkpoint and os.path.exists(checkpoint):
        _load(checkpoint, digest, rows, done)
    left = np.flatnonzero(~done)
    count = max(count, -(-stack.size // MOST_SQUARES_IN_A_TASK))
    parts = np.array_split(left, min(count, len(left))) if len(left) else []

    def receive(results: dict[int, NDArray[np.int64]]) -> None:
        for index, result in results.items():
            rows[parts[index]], done[parts[index]] = result, True
        if checkpoint:
            file = io.BytesIO()
            np.savez(file, version=CHECKPOINT_VERSION, digest=digest, done=done, outcomes=rows[done])
            write_whole(checkpoint, file.getvalue())
        if progress and results:
            progress(float(done.mean()))

    receive({})
    tasks = [(names, stack[part], threads or 1) for part in parts]
    _cluster.spread(client, play, tasks, receive, outlasts_failure=bool(checkpoint))
    return dict(zip(COLUMNS, rows.T, strict=True))


def play(
    names: BoardNames, stack: NDArray[np.uint8], threads: int | None, progress: Watcher | None = None
) -> NDArray[np.int64]:
    numbers = _native.play(names, stack.tobytes(), threads, progress)
    return np.frombuffer(numbers, dtype=np.int64).reshape(-1, len(COLUMNS))


def _checked_stack(boards: ArrayLike) -> NDArray[np.uint8]:
    try:
        stack: NDArray[Any] = np.asarray(boards)
    except ValueError:
        raise InvalidError("the boards must all have the same shape") from None
    if stack.ndim != 3:
        raise InvalidError(f"the boards must have 3 dimensions (boards, rows, columns), not the shape {stack.shape}")
    if stack.dtype.kind not in "biuf":
        raise InvalidError(f"the boards must hold the numbers 0, 1 and 2, not {stack.dtype}")
    # Whole numbers are checked in one pass: without its sign, a negative one is large.
    is_whole = stack.dtype.kind != "f"
    if not (is_whole and stack.view(stack.dtype.str.replace("i", "u")).max(initial=EMPTY) <= BLACK):
        wrong = (stack != EMPTY) & (stack != WHITE) & (stack != BLACK)
        if wrong.any():
            board, row, column = place = np.unravel_index(wrong.argmax(), stack.shape)
            raise InvalidError(f"board {board}, row {row}, column {column}: {stack[place]} is not 0, 1 or 2")
    return stack.astype(np.uint8, copy=False)


def _load(path: FilePath, digest: str, rows: NDArray[np.int64], done: NDArray[np.bool_]) -> None:
    """Fills in what a checkpoint of these very boards holds."""
    try:
        with open(path, "rb") as archive, np.lib.npyio.NpzFile(archive) as file:
            if (version := int(file["version"])) > CHECKPOINT_VERSION:
                raise InvalidError(f"{path}: this checkpoint has version {version}; update lifeplus")
            if file["digest"] != digest:
                raise InvalidError(f"{path} holds a batch of other boards, or with another border or rule")
            done[:] = file["done"]
            rows[done] = file["outcomes"]
    except InvalidError:
        raise
    except (KeyError, TypeError, ValueError, zipfile.BadZipFile):
        raise InvalidError(f"{path}: not the checkpoint of a batch, or a damaged one") from None
