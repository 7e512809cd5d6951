"""Joins the page's modules into one script, since a report is one file and admits scripts only by their hash.

Each module keeps a scope of its own. It may use `import { a, b } from "../folder/name.js"`, and `export` before a
function, a class or a constant.
"""

import posixpath
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([\w./]+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_STYLES = Path(__file__).parent / "styles"
_SCRIPTS = Path(__file__).parent / "scripts"
# Later rules win: each view's own sheet refines the shared ones, and those for phones and paper come last.
_STYLE_ORDER = {"base.css": -2, "views.css": -1, "media.css": 1, "print.css": 2}


@cache
def style() -> str:
    sheets = sorted(_STYLES.glob("*.css"), key=lambda sheet: (_STYLE_ORDER.get(sheet.name, 0), sheet.name))
    return "".join(sheet.read_text("utf-8") for sheet in sheets)


@cache
def script() -> str:
    files = sorted(_SCRIPTS.rglob("*.js"))
    sources = {file.relative_to(_SCRIPTS).as_posix(): file.read_text("utf-8") for file in files}
    imports = {name: [_resolved(name, path) for _, path in _IMPORT.findall(source)] for name, source in sources.items()}
    modules = (_scoped(name, sources[name]) for name in TopologicalSorter(imports).static_order())
    return f'"use strict";\n{{\nconst modules = {{}};\n{"".join(modules)}}}\n'


def _resolved(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _scoped(name: str, source: str) -> str:
    exported = ", ".join(each for _, each in _EXPORT.findall(source))
    linked = _IMPORT.sub(lambda found: f'const {found[1]} = modules["{_resolved(name, found[2])}"];', source)
    body = _EXPORT.sub(r"\1", linked)
    return f'modules["{name}"] = (() => {{\n{body}return {{ {exported} }};\n}})();\n'
