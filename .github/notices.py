"""Prints the licences of the crates and the font that a target's build links in."""

import json
import re
import subprocess
import sys
from pathlib import Path

NOTICE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|UNLICENSE)", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.check_output(command, encoding="utf-8")


def main(package: str, target: str) -> None:
    edges = ["--edges", "normal,no-proc-macro", "--prefix", "none"]
    tree = cargo("tree", "--package", package, "--target", target, *edges)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = cargo("metadata", "--format-version", "1", "--filter-platform", target)
    for crate in json.loads(metadata)["packages"]:
        if not crate["source"] or (crate["name"], f"v{crate['version']}") not in linked:
            continue
        parts = [f"==== {crate['name']} {crate['version']} ({crate['license']}) ===="]
        # The font's licence lies deep inside the crate that embeds it.
        for file in sorted(Path(crate["manifest_path"]).parent.rglob("*")):
            if NOTICE.match(file.name) and file.is_file():
                parts.append(file.read_text(encoding="utf-8", errors="replace").strip())
        sys.stdout.buffer.write(("\n\n".join(parts) + "\n\n").encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
