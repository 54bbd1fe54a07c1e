"""The package's speed, as ratios: `python python/benches/ratios.py`, with a release build installed."""

import statistics
import time
from collections.abc import Callable
from typing import Any

import lifeplus

ROUNDS = 5


def medians(*works: Callable[[], object]) -> list[float]:
    """The seconds of each. They are run in turn, so that a busy moment falls on all alike."""

    def seconds(work: Callable[[], object]) -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return [statistics.median(times) for times in zip(*[map(seconds, works) for _ in range(ROUNDS)], strict=True)]


def row(work: str, measured: str, ratio: float, most: float | None = None) -> None:
    target = "–" if most is None else f"≤ {most}: {'met' if ratio <= most else '**missed**'}"
    print(f"| {work} | {measured} | {ratio:.2f} | {target} |")


def batch(side: int, count: int) -> None:
    boards = lifeplus.sow(side, soups=count, seed=1)
    ours, census = medians(
        lambda: lifeplus.outcomes(boards, threads=1), lambda: lifeplus.census(count, board=side, seed=1, threads=1)
    )
    measured = f"{ours / count * 1e6:.2f} against {census / count * 1e6:.2f} µs a board"
    row(f"`outcomes` against `census`, {side}×{side}", measured, ours / census, 2)


def history(generations: int, every: int, **options: Any) -> None:
    # A run this short skips no cycles.
    soup = lifeplus.sow(1024, border="torus", seed=1)
    ours, plain = medians(
        lambda: lifeplus.history(soup, generations, every, **options), lambda: lifeplus.run(soup, generations)
    )
    work = f"`history` against `run`, 1024², every {every}" + "".join(f", `{option}`" for option in options)
    row(work, f"{ours * 1e3:.0f} against {plain * 1e3:.0f} ms", ours / plain)


def one_generation(calls: int) -> None:
    def call_on(side: int) -> Callable[[], object]:
        position = lifeplus.Position("b5 c57 d56", board=side)
        return lambda: [lifeplus.run(position, 1) for _ in range(calls)]

    # The smallest board that is given a thread of its own, so that Ctrl-C is heard.
    ours, threaded = medians(call_on(8), call_on(257))
    measured = f"{ours / calls * 1e6:.1f} against {threaded / calls * 1e6:.0f} µs"
    row("`run(p, 1)` on 8×8 against a call that starts a thread", measured, ours / threaded, 0.2)


if __name__ == "__main__":
    print("| Work | Measured | Ratio | Target |\n|---|---|---|---|")
    batch(8, 5_000_000)
    batch(20, 500_000)
    history(2000, 100)
    history(2000, 100, frames=True)
    history(2000, 1, counts_only=True)
    history(2000, 1)
    one_generation(5000)
