"""What a census and a sweep have in common: files, checkpoints, shards and clusters."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from . import _cluster, _native
from ._support import FilePath, Watcher, fresh_seed, maybe_whole, whole, write_whole
from .errors import Error, InvalidError

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Self

Native = TypeVar("Native", _native.Census, _native.Sweep)


class Experiment(Generic[Native]):
    _native: Native
    _kind: type[Native]

    def __init__(self, native: Native) -> None:
        self._native = native

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Reads the text of its file."""
        return cls(cls._kind.from_json(text))

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Reads its file or a checkpoint, the command line's too."""
        try:
            return cls.from_json(Path(path).read_text(encoding="utf-8-sig", errors="replace"))
        except Error as error:
            raise type(error)(f"{os.fspath(path)}: {error}") from None

    def to_json(self) -> str:
        """The text of its file."""
        return self._native.to_json()

    def to_csv(self) -> str:
        """A row for each object of a census, or for each point of a sweep."""
        return self._native.csv()

    def save(self, path: FilePath) -> None:
        """Writes its file."""
        write_whole(path, self.to_json().encode())

    @property
    def seed(self) -> int:
        """The seed of the soups. A census of every shape needs none, and has 0."""
        return self._native.seed()

    @property
    def soups_done(self) -> int:
        """The soups counted here."""
        return self._native.progress()[0]

    @property
    def complete(self) -> bool:
        """Whether every soup of its shard is counted."""
        return self._native.progress()[1] == 0

    def __eq__(self, other: object) -> bool:
        return self.to_json() == other.to_json() if isinstance(other, Experiment) else NotImplemented

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.seed, self.soups_done))

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return type(self).from_json, (self.to_json(),)

    @classmethod
    def _conduct(
        cls,
        settings_of: Callable[[int], str],
        *,
        seed: int | None,
        shard: tuple[int, int] | None,
        threads: int | None,
        checkpoint: FilePath | None,
        client: Client | None,
        shards: int | None,
        progress: Watcher | None,
    ) -> Self:
        """Runs the experiment that a seed's settings describe, or the rest of it if the checkpoint has a part."""
        if shard and client is not None:
            raise InvalidError("a run on a Dask client takes no shard")
        if shard and seed is None:
            raise InvalidError("a shard needs a seed, the same for all shards")
        threads = maybe_whole("threads", threads, least=1)
        earlier = cls.load(checkpoint) if checkpoint and os.path.exists(checkpoint) else None
        if seed is None:
            seed = earlier.seed if earlier is not None else fresh_seed()
        settings = settings_of(whole("seed", seed))
        state = cls._kind(settings, "/".join(map(str, shard)) if shard else None)
        if earlier is not None:
            if difference := earlier._native.difference(state):
                raise InvalidError(f"{checkpoint} holds a {cls.__name__.lower()} with other settings: {difference}")
            state = earlier._native
        count = _cluster.shard_count(client, shards)
        save = (lambda text: write_whole(checkpoint, text.encode())) if checkpoint else None
        if client is None:
            return cls(state.run(threads, save, progress))

        def receive(files: dict[int, str]) -> None:
            nonlocal state
            state = state.with_parts(list(files.values()))
            if save:
                save(state.to_json())
            if progress and files:
                done, left = state.progress()
                progress(done / (done + left))

        receive({})
        tasks = [(cls._kind.__name__, settings, task, threads or 1) for task in state.tasks(count)]
        _cluster.spread(client, run_task, tasks, receive, outlasts_failure=save is not None)
        # Only soups from a census file of version 1 can be left to do.
        return cls(state.run(threads, save, None))


def run_task(kind: str, settings: str, task: list[tuple[int, int]], threads: int) -> str:
    fresh: _native.Census | _native.Sweep = getattr(_native, kind)(settings, None)
    return fresh.run_task(task, threads)
