"""Checks of arguments, and files."""

import operator
import os
import secrets
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, TypeAlias

from numpy.typing import NDArray

from .errors import InvalidError

Acts: TypeAlias = Mapping[int, str] | Iterable[tuple[int, str]]
Board: TypeAlias = str | int | tuple[int, int]
BoardNames: TypeAlias = tuple[str | None, str | None, str | None]
Columns: TypeAlias = dict[str, NDArray[Any]]
Border: TypeAlias = Literal["mirror", "cotton", "torus"]
Symmetry: TypeAlias = Literal["none", "mirror", "double-mirror", "half-turn", "quarter-turn", "full"]
Watcher: TypeAlias = Callable[[float], object]
FilePath: TypeAlias = str | os.PathLike[str]


def board_names(board: Board | None, border: Border | None, rule: str | None = None) -> BoardNames:
    """A board as the command line spells it."""
    if not isinstance(rule, str | None):
        raise TypeError(f"rule must be a text such as 'B36/S23' or 'HighLife', not {type(rule).__name__}")
    if isinstance(board, tuple):
        return "x".join(map(str, board)), border, rule
    return None if board is None else str(board), border, rule


def whole(name: str, value: int, least: int = 0, bits: int = 64) -> int:
    """A plain `int` from any integer, NumPy's included, or an error that names the argument."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not least <= number < 1 << bits:
        raise InvalidError(f"{name} must be at least {least} and below 2^{bits}")
    return number


def maybe_whole(name: str, value: int | None, least: int = 0, bits: int = 64) -> int | None:
    return None if value is None else whole(name, value, least, bits)


def count(name: str, value: int) -> int:
    """A number of generations, which may be as large as the library's counts."""
    return whole(name, value, bits=4097)


def fresh_seed() -> int:
    """One that JavaScript reads exactly, as the command line's are."""
    return secrets.randbits(53)


def schedule(acts: Acts) -> list[tuple[int, str]]:
    """The acts by generation; those of one generation keep their order."""
    pairs = acts.items() if isinstance(acts, Mapping) else acts
    checked = [(count("an act's generation", generation), act) for generation, act in pairs]
    return sorted(checked, key=lambda pair: pair[0])


def write_whole(path: FilePath, data: bytes) -> None:
    """Replaces a file whole or not at all."""
    target = Path(path).resolve()
    draft = target.with_name(f".lifeplus-{secrets.token_hex(8)}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def corners(name: str, rectangle: str) -> list[str]:
    """The two squares of a text such as `a1:e5`."""
    if not isinstance(rectangle, str) or rectangle.count(":") != 1:
        raise InvalidError(f"{name} must be two corners, such as 'a1:e5', not {rectangle!r}")
    return rectangle.split(":")
