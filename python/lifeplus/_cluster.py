"""Work on Dask, whose scheduler places the tasks and runs lost ones again."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from ._support import maybe_whole
from .errors import InvalidError

if TYPE_CHECKING:
    from distributed import Client

# Enough that workers finish together and a lost one costs little, also in a cluster that is still growing.
SHARDS_PER_THREAD = 8
LEAST_SHARDS = 64


def shard_count(client: Client | None, shards: int | None) -> int:
    """Into how many tasks to cut the work. It fails if the client cannot be used."""
    if client is None:
        if shards is not None:
            raise InvalidError("shards needs a Dask client")
        return 1
    if client.asynchronous:
        raise InvalidError("this call waits for its result, so it needs a Client made without asynchronous=True")
    shards = maybe_whole("shards", shards, least=1)
    client.run(_on_this_release(None))
    return shards or max(LEAST_SHARDS, SHARDS_PER_THREAD * sum(client.nthreads().values()))


def spread(
    client: Client,
    work: Callable[..., Any],
    tasks: Sequence[tuple[object, ...]],
    receive: Callable[[dict[int, Any]], None],
    outlasts_failure: bool,
) -> None:
    """Calls `work` on the cluster with each task's arguments, and gives `receive` the results by index as they come.

    A task's failure is raised once the results at hand are received, or with `outlasts_failure` once all are.
    """
    from distributed import as_completed

    guarded = _on_this_release(work)
    indices: dict[Any, int] = {}
    failure: Exception | None = None
    try:
        for index, task in enumerate(tasks):
            indices[client.submit(guarded, *task, pure=False)] = index
        for futures in as_completed(list(indices), loop=client.loop).batches():
            results = {}
            for future in futures:
                try:
                    results[indices[future]] = future.result()
                except Exception as error:
                    failure = failure or error
                # Otherwise Dask would compute it again if its worker were lost.
                future.release()
            receive(results)
            if failure and not outlasts_failure:
                break
        if failure:
            raise failure
    except BaseException:
        client.cancel(list(indices))
        raise


def _on_this_release(work: Callable[..., Any] | None) -> Callable[..., Any]:
    """A function that fails on a worker of another release, and otherwise does the work, if there is any.

    It is sent whole and finds the work by name, so that a release that lacks that work can still say what is wrong.
    """
    import lifeplus

    wanted, place = lifeplus.__version__, work and (work.__module__, work.__name__)

    def lifeplus_shard(*arguments: object) -> Any:
        import importlib

        package = importlib.import_module("lifeplus")
        if package.__version__ != wanted:
            raise package.InvalidError(f"a worker has lifeplus {package.__version__}, and this process has {wanted}")
        return place and getattr(importlib.import_module(place[0]), place[1])(*arguments)

    return lifeplus_shard
