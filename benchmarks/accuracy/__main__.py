"""make accuracy DATA=folder [MEASURES="grounded ..."] [JUDGE=target.yaml]"""

import argparse
import json
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import serifu
from benchmarks.accuracy import measures

# The project's own rows, which need no folder.
_OWN_DATA = Path(__file__).with_name("data")


def main():
    known = [module.name for module in iter_modules(measures.__path__)]
    parser = argparse.ArgumentParser(prog="make accuracy", description="Grades labelled rows, and prints the rates.")
    parser.add_argument("folder", type=Path, help="the folder that holds the data files")
    parser.add_argument("names", nargs="*", metavar="measure", help=f"any of {', '.join(known)}; all by default")
    parser.add_argument("--judge", help="a file that names the judge to measure")
    arguments = parser.parse_args()
    if not arguments.folder.is_dir():
        parser.error(f"{arguments.folder} is not a folder")
    for name in arguments.names:
        if name not in known:
            parser.error(f"there is no measure named {name}. The measures are {', '.join(known)}")

    if "judge" in arguments.names and not arguments.judge:
        parser.error("name the judge to measure, as in JUDGE=target.yaml")

    # Each row costs a call of the judge, so it is measured only when one is named.
    names = arguments.names or (["judge"] if arguments.judge else [name for name in known if name != "judge"])
    try:
        measured = [_measure(name, arguments.folder, arguments.judge) for name in names]
    except serifu.SuiteError as error:
        sys.exit(str(error))
    if not any(measured):
        sys.exit(f"{arguments.folder} holds none of these files, so nothing was measured")


def _measure(name, folder, judge):
    """Whether the folder held anything for this measure."""
    module = import_module(f"{measures.__name__}.{name}")
    paths = [_OWN_DATA / file if (_OWN_DATA / file).is_file() else folder / file for file in module.FILES]
    # A measure may need other files together with each of its own.
    beside = [folder / file for file in getattr(module, "BESIDE", ())]
    for path in beside:
        if not path.is_file():
            print(f"{name}: passed over, as there is no {path.name}")
            return False
    for path in paths:
        if not path.is_file():
            print(f"{name}: passed over, as there is no {path.name}")
            continue
        print(f"{name}: {path.name}", flush=True)
        if name == "judge":
            module.measure(_rows_in(path), judge)
        else:
            module.measure(_rows_in(path), *map(_rows_in, beside))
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
