"""Joins the page's modules into one script, since a report is one file and admits scripts only by their hash.

Each module keeps a scope of its own. It may use `import { a, b } from "./name.js"`, and `export` before a function,
a class or a constant.
"""

import re
from functools import cache
from graphlib import TopologicalSorter
from importlib import resources

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./(\w+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_PAGE = resources.files("serifu.page")


@cache
def style() -> str:
    return "".join((_PAGE / "styles" / name).read_text("utf-8") for name in ("base.css", "views.css", "media.css"))


@cache
def script() -> str:
    files = sorted((_PAGE / "scripts").iterdir(), key=lambda file: file.name)
    sources = {file.name: file.read_text("utf-8") for file in files if file.name.endswith(".js")}
    imports = {name: [imported for _, imported in _IMPORT.findall(source)] for name, source in sources.items()}
    modules = (_scoped(name, sources[name]) for name in TopologicalSorter(imports).static_order())
    return f'"use strict";\n{{\nconst modules = {{}};\n{"".join(modules)}}}\n'


def _scoped(name: str, source: str) -> str:
    exported = ", ".join(each for _, each in _EXPORT.findall(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(r'const \1 = modules["\2"];', source))
    return f'modules["{name}"] = (() => {{\n{body}return {{ {exported} }};\n}})();\n'
