"""Tells whether the code behind a Python target has been edited."""

import ast
import hashlib
from collections.abc import Iterator
from importlib.machinery import PathFinder
from pathlib import Path


def hash_of_code(function: str, folder: str) -> str:
    """Covers the function's module, and every file in `folder` that it imports, however indirectly.

    Nothing is imported, since the code may have to stay in a process of its own.
    """
    module = function.partition(":")[0]
    is_local = PathFinder.find_spec(module.partition(".")[0], [folder]) is not None
    roots = [Path(folder)] if is_local else _installed_in(module)
    unread = [path for root in roots for path in _files_on_the_way(root, module)]
    sources: dict[Path, list[bytes]] = {}
    while unread:
        path = unread.pop()
        if path in sources or not path.is_file():
            continue
        source = path.read_bytes()
        # A checkout on another system may end its lines otherwise.
        sources[path] = source.splitlines()
        unread += _possible_imports(source, path, Path(folder))
    lines = (line for lines in sorted(sources.values()) for line in lines)
    return hashlib.sha256(b"\n".join(lines)).hexdigest()[:32]


def _installed_in(module: str) -> list[Path]:
    spec = PathFinder.find_spec(module.partition(".")[0])
    if spec is None:
        return []
    return [Path(place).parent for place in spec.submodule_search_locations or [spec.origin or ""]]


def _possible_imports(source: bytes, path: Path, folder: Path) -> Iterator[Path]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):  # It is never really imported.
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from _files_on_the_way(folder, alias.name)
        elif isinstance(node, ast.ImportFrom) and node.level <= len(path.parents):
            start = path.parents[node.level - 1] if node.level else folder
            for alias in node.names:
                yield from _files_on_the_way(start, f"{node.module or ''}.{alias.name}")


def _files_on_the_way(start: Path, dotted_name: str) -> Iterator[Path]:
    for part in filter(None, dotted_name.split(".")):
        yield start / f"{part}.py"
        start /= part
        yield start / "__init__.py"
