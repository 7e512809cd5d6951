"""make accuracy DATA=folder [MEASURES="grounded ..."]"""

import argparse
import json
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from benchmarks.accuracy import measures

# The project's own rows, which need no folder.
_OWN_DATA = Path(__file__).with_name("data")


def main():
    known = [module.name for module in iter_modules(measures.__path__)]
    parser = argparse.ArgumentParser(prog="make accuracy", description="Grades labelled rows, and prints the rates.")
    parser.add_argument("folder", type=Path, help="the folder that holds the data files")
    parser.add_argument("names", nargs="*", metavar="measure", help=f"any of {', '.join(known)}; all by default")
    arguments = parser.parse_args()
    if not arguments.folder.is_dir():
        parser.error(f"{arguments.folder} is not a folder")
    for name in arguments.names:
        if name not in known:
            parser.error(f"there is no measure named {name}. The measures are {', '.join(known)}")

    measured = [_measure(name, arguments.folder) for name in arguments.names or known]
    if not any(measured):
        sys.exit(f"{arguments.folder} holds none of these files, so nothing was measured")


def _measure(name, folder):
    """Whether the folder held anything for this measure."""
    module = import_module(f"{measures.__name__}.{name}")
    paths = [_OWN_DATA / file if (_OWN_DATA / file).is_file() else folder / file for file in module.FILES]
    for path in paths:
        if not path.is_file():
            print(f"{name}: passed over, as there is no {path.name}")
            continue
        print(f"{name}: {path.name}", flush=True)
        module.measure(_rows_in(path))
    return any(path.is_file() for path in paths)


def _rows_in(path):
    rows = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip():
            continue
        try:
            rows.append(json.loads(line))
        except ValueError as error:
            sys.exit(f"{path}:{number}: not a line of JSON: {error}")
    return rows


main()
