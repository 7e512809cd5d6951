"""Measures whole processes against the targets. Usage: run.py [GROUP ...]"""

import compileall
import sys
import tempfile
import time
from pathlib import Path

import documents
import growth
import live
import matching
import node
import records
import release
from measuring import ROOT, misses

GROUPS = {
    "baseline": node.baseline,
    "large": node.large,
    "release": release.release,
    "realistic": matching.realistic,
    "words": matching.words,
    "marks": matching.marks,
    "figures": matching.figures,
    "points": matching.points,
    "scaling": growth.scaling,
    "long": growth.long,
    "documents": documents.documents,
    "records": records.records,
    "resume": records.resume,
    "live": live.live,
    "pairs": live.pairs,
}

if __name__ == "__main__":
    names = sys.argv[1:] or list(GROUPS)
    if not GROUPS.keys() >= set(names):
        sys.exit(f"the groups are {', '.join(GROUPS)}")
    # As an install would have done. Without bytecode, start-up is mostly compiling.
    compileall.compile_dir(ROOT / "src", quiet=1)
    for name in names:
        started = time.perf_counter()
        with tempfile.TemporaryDirectory() as scratch:
            GROUPS[name](Path(scratch))
        print(f"     ({name} took {time.perf_counter() - started:.0f} s)", flush=True)
    sys.exit(f"missed: {'; '.join(misses)}" if misses else 0)
