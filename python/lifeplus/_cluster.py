"""A census on Dask, whose scheduler places the shards and runs lost ones again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _native
from ._support import Watcher

if TYPE_CHECKING:
    from distributed import Client

# Enough that workers finish together and a lost one costs little, also in a cluster that is still growing.
SHARDS_PER_THREAD = 8
LEAST_SHARDS = 64


def spread(
    client: Client, settings: str, soups: int, shards: int | None, threads: int, progress: Watcher | None
) -> _native.Census:
    from distributed import as_completed

    if shards is None:
        shards = max(LEAST_SHARDS, SHARDS_PER_THREAD * sum(client.nthreads().values()))
    shards = min(shards, soups)
    names = [f"{index}/{shards}" for index in range(1, shards + 1)]
    futures = client.map(census_shard, names, settings=settings, threads=threads, pure=False)
    parts: list[_native.Census] = []
    try:
        for future in as_completed(futures, loop=client.loop):
            parts.append(_native.Census.from_json(future.result()))
            # Otherwise Dask would compute it again if its worker were lost.
            future.release()
            if progress:
                progress(len(parts) / shards)
    except BaseException:
        client.cancel(futures)
        raise
    return _native.Census.merge(parts)


def census_shard(shard: str, settings: str, threads: int) -> str:
    return _native.Census(settings, shard).run(threads, None, None).to_json()
