"""Write the walls of a packed grid as a palette PNG: pillow_walls.py GRID OUT CELL."""

import sys
from pathlib import Path

from PIL import Image


def main(grid: Path, out: Path, cell: int) -> None:
    header, body = grid.read_bytes().split(b"\n", 1)
    rows, cols = (int(side) for side in header.split())
    indices = body.translate(bytes.maketrans(b"#.", b"\0\1"), b"\n")
    picture = Image.frombytes("P", (cols, rows), indices)
    picture.putpalette([0, 0, 0, 255, 255, 255])
    picture.resize((cols * cell, rows * cell), Image.Resampling.NEAREST).save(out)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
