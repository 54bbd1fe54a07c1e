"""Pictures that show in a notebook."""

import base64
import html
import json
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from . import _native
from ._support import Acts, FilePath, Watcher, count, maybe_whole, schedule, write_whole
from .position import Position, as_position

Palette: TypeAlias = Literal["light", "dark", "print", "gzhel", "khokhloma"]


@dataclass(frozen=True)
class Picture:
    """The bytes of a PNG, SVG, GIF, web page or PDF, or a plot's numbers as CSV."""

    format: str
    data: bytes = field(repr=False)
    width: int
    height: int
    frames: int

    def save(self, path: FilePath) -> None:
        """Writes the bytes, in the picture's own format whatever the file's name."""
        write_whole(path, self.data)

    def _repr_svg_(self) -> str | None:
        return self.data.decode() if self.format == "svg" else None

    def _repr_png_(self) -> bytes | None:
        return self.data if self.format == "png" else None

    def _repr_html_(self) -> str | None:
        if self.format == "html":
            page = html.escape(self.data.decode())
            return f'<iframe title="Life+" sandbox="allow-scripts" width="100%" height="600" srcdoc="{page}"></iframe>'
        # Notebooks have no method for a GIF.
        if self.format != "gif":
            return None
        return f'<img alt="Life+ animation" src="data:image/gif;base64,{base64.b64encode(self.data).decode()}">'


def render(
    position: Position | str,
    *,
    format: Literal["png", "svg", "gif", "csv", "html", "pdf"] = "png",
    layout: Literal["single", "strip", "stages", "plot"] | None = None,
    style: Literal["board", "cells", "ornament"] | None = None,
    palette: Palette | None = None,
    acts: Acts = (),
    generations: int | None = None,
    skip: int | None = None,
    every: int | None = None,
    cell: int | None = None,
    columns: int | None = None,
    delay: int | None = None,
    title: str = "",
    language: Literal["en", "ru"] = "en",
    reflections: bool = False,
    zones: bool = False,
    series: bool = False,
    progress: Watcher | None = None,
) -> Picture:
    """Draws a position, with the options of `lifeplus render`. `cell` is in pixels and `delay` in milliseconds.

    `acts` are as for `run`. `series` is a plot that also has births, deaths and mixing.
    """
    counts = {"generations": generations, "skip": skip, "every": every}
    request = {
        "format": format,
        "layout": layout or ("strip" if format == "pdf" else "single"),
        "style": style,
        "palette": palette,
        "acts": [(str(generation), act) for generation, act in schedule(acts)],
        **{name: str(count(name, value)) for name, value in counts.items() if value is not None},
        "cell": maybe_whole("cell", cell, bits=32),
        "columns": maybe_whole("columns", columns, bits=32),
        "delay": maybe_whole("delay", delay),
        "title": title,
        "language": language,
        "reflections": bool(reflections),
        "zones": bool(zones),
        "series": bool(series),
    }
    return Picture(format.lower(), *_native.render(as_position(position)._pattern, json.dumps(request), progress))
