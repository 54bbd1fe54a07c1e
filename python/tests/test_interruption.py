"""Long calls let other threads run, and stop on Ctrl-C."""

import signal
import threading

import numpy as np
import pytest

import lifeplus
from lifeplus import Position

SOUP = Position.from_numpy(np.random.default_rng(3).integers(0, 3, (200, 200)), border="torus")

# None of these would end within a test's lifetime.
ENDLESS = {
    "run": lambda progress: lifeplus.run(SOUP, 10**15, engine="reference", progress=progress),
    "colourings": lambda progress: lifeplus.colourings(SOUP, limit=2**40, progress=progress),
    "census": lambda progress: lifeplus.census(10**12, progress=progress),
    "sweep": lambda progress: lifeplus.sweep(10**12, progress=progress),
    "history": lambda progress: lifeplus.history(lifeplus.sow(2000), 10**7, progress=progress),
    "search": lambda progress: lifeplus.search(6, board=16, wanted="all", progress=progress),
}


@pytest.mark.parametrize("call", ENDLESS)
def test_another_thread_runs_and_its_ctrl_c_stops_the_call(call):
    started = threading.Event()

    def press_ctrl_c():
        started.wait()
        signal.raise_signal(signal.SIGINT)

    # A shell starts background jobs with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=press_ctrl_c, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        ENDLESS[call](lambda _: started.set())


def test_an_exception_from_the_watcher_stops_the_call():
    with pytest.raises(ZeroDivisionError):
        ENDLESS["run"](lambda _: 1 / 0)
