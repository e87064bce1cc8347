"""Run the benchmarks, or the parts named, and print Markdown. See docs/performance.md."""

import os
import platform
import subprocess
import sys
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from benchmarks.web.report import print_table
from benchmarks.web.sites import ROOT, Site, environment
lazy from benchmarks.web.parts import PARTS  # needs Django set up

EVENTS = ("marathon", "tenfold", "512")
PROGRAMS = ("hand_value", "seating", "rotation")


def main(scratch: Path) -> None:
    known = [*PARTS, *PROGRAMS]
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", default=known, help=", ".join(known))
    parser.add_argument("--keep", type=Path, help="build the events in this folder, or reuse them")
    options = parser.parse_args()
    if unknown := [name for name in options.parts if name not in known]:
        parser.error(f"{unknown[0]} is none of: {', '.join(known)}")

    print(f"# Benchmarks\n\nPython {platform.python_version()}, {os.cpu_count()} cores.")
    sites = build(options.keep or scratch) if PARTS.keys() & options.parts else []
    for name in options.parts:
        if name in PARTS:
            PARTS[name](sites)
        else:
            print(f"\n## {name}\n\n```", flush=True)
            subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], cwd=ROOT, check=False)
            print("```")
        print(f"\nLoad average: {os.getloadavg()[0]:.1f}", flush=True)


def build(folder: Path) -> list[Site]:
    folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor() as pool:
        sites = list(pool.map(partial(Site.built, folder=folder.resolve()), EVENTS))
    sizes = ([site.name, len(site.players), site.games, site.hands] for site in sites)
    print_table("Events", ("event", "players", "games", "hands"), sizes)
    return sites


if __name__ == "__main__":
    with TemporaryDirectory(prefix="taikai-bench-") as temporary:
        os.environ.update(environment(temporary))
        django.setup()
        main(Path(temporary))
