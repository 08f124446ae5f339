"""Solves, measures, draws and generates mazes and other grid puzzles."""

from __future__ import annotations

import os
import random
from collections.abc import Sequence
from pathlib import Path

from . import _mazec
from ._mazec import Blocked, Error, Maze, Walker, __version__
from ._sources import Source, file_of

__all__ = ["Blocked", "Error", "Maze", "Source", "Walker", "__version__", "compile", "generate"]


def compile(
    source: Source,
    *,
    puzzle: str | int | None = None,
    start: Sequence[int] | None = None,
    goal: Sequence[int] | None = None,
    use: str | Sequence[str] = (),
    statements: str | None = None,
    allow_unsolvable: bool = False,
    max_states: int | None = None,
) -> list[Maze]:
    """Solves each puzzle of a source.

    A source is text, the path or the bytes of a file, an array, or a list of rows.
    `use` names rule sets, and `statements` are added to every puzzle.
    """
    return _mazec.compile(
        file_of(source),
        Path(source) if isinstance(source, os.PathLike) else None,
        None if puzzle is None else str(puzzle),
        start,
        goal,
        statements,
        [use] if isinstance(use, str) else list(use),
        allow_unsolvable,
        max_states,
    )


def generate(
    size: int | tuple[int, int],
    *,
    seed: int | None = None,
    board: str = "square",
    algorithm: str = "backtracker",
    thin: bool = False,
    levels: int | None = None,
    loops: int = 0,
    weave: int = 0,
    walls: int | None = None,
    min_steps: int = 0,
    openings: bool = False,
) -> Maze:
    """Makes a new maze. The keywords are the flags of `mazec new`."""
    if walls is not None and algorithm != "scatter":
        raise ValueError('`walls` is only for algorithm="scatter"')
    if loops and algorithm == "scatter":
        raise ValueError('"scatter" has loops anyway; use `walls` in place of `loops`')
    source = _mazec.generate(
        size if isinstance(size, tuple) else (size, size),
        random.getrandbits(63) if seed is None else seed,
        board,
        algorithm,
        thin,
        levels,
        (loops, weave, 30 if walls is None else walls),
        min_steps,
        openings,
    )
    return compile(source)[0]
