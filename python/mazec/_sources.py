"""Turns what a caller has into the bytes of a file."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol, Union


class Array(Protocol):
    """An array of NumPy, or of any library that has the same method."""

    def tolist(self) -> Any: ...


Source = Union[str, bytes, "os.PathLike[str]", Array, Sequence[Union[str, Array, Sequence[object]]]]


def file_of(source: Source) -> bytes:
    if isinstance(source, os.PathLike):
        return Path(source).read_bytes()
    if isinstance(source, bytes):
        return source
    if isinstance(source, str):
        return source.encode()
    rows = _plain(source)
    if not isinstance(rows, (list, tuple)):
        raise TypeError(f"a source is text, a path, bytes or rows, and not {type(source).__name__}")
    if all(isinstance(row, str) for row in rows):
        return "\n".join(row.rstrip("\r\n") for row in rows).encode()
    # Brackets keep a first row such as `1 1` from being read as a size.
    lines = (json.dumps(_cells(_plain(row)), ensure_ascii=False) for row in rows)
    return ("[" + ",\n ".join(lines) + "]").encode()


def _plain(value: object) -> object:
    return value.tolist() if hasattr(value, "tolist") else value


def _cells(row: object) -> Sequence[object]:
    if not isinstance(row, (list, tuple)):
        raise TypeError("an array needs two dimensions, or each row must be a string")
    kinds = set(map(type, row))
    if kinds <= {int, str}:
        return row
    if kinds == {bool}:
        return list(map(int, row))
    return [_cell(_plain(cell)) for cell in row]


def _cell(cell: object) -> int | str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, int) or (isinstance(cell, float) and cell.is_integer()):
        return int(cell)
    raise TypeError(f"a cell is a whole number or a string, and not {cell!r:.40}")
