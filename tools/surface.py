"""Lists what the user docs show, which is what programs may rely on. Run by `make surface`.

It reads only the docs. A test holds that each line is true of the code, and a line that leaves the list needs an
upgrade step in the changelog.
"""

import re
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parent.parent
FILE = ROOT / "tests/fixtures/surface.txt"
# The changelog also names what is gone.
MANUAL = sorted({*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")} - {ROOT / "docs/architecture.md"})
FLAG = r"(?<![\w-])(?:--[a-z][a-z-]*|-[a-z])"


def surface() -> list[str]:
    manual = "".join(page.read_text(encoding="utf-8") for page in MANUAL)
    python = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    reference = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    return sorted(
        {
            *listed_flags(reference),
            *typed_flags(manual),
            *functions(section(python, "Functions")),
            *classes(section(python, "Classes")),
            *re.findall(r"(?<![\w./])serifu\.[A-Za-z]\w*(?=\()", manual),
            *(f"pytest {flag}" for flag in re.findall(r"--serifu-[a-z-]+", manual)),
            *re.findall(r"(?m)^\| `((?:GET|POST) /api/\S+)` \|", manual),
        }
    )


def section(page: str, heading: str) -> str:
    return page.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def quoted(text: str) -> list[str]:
    return re.findall(r"`(\w+)[`=]", text)


def listed_flags(reference: str) -> Iterator[str]:
    for command, table in re.findall(r"(?s)### (serifu \w+)\n(.*?)(?=\n###|$)", section(reference, "Commands")):
        yield command
        for argument in re.findall(r"(?m)^\| `(.*?)` \|", table):
            last = argument.split()[-1]
            choices = last.split("\\|") if "\\|" in last else []
            for flag in re.findall(FLAG, argument) or [""]:
                yield f"{command} {flag}".rstrip()
                yield from (" ".join(filter(None, (command, flag, choice))) for choice in choices)


def typed_flags(manual: str) -> Iterator[str]:
    for command, rest in re.findall(r"(?m)(?:^|`|\$ |[-:] )(serifu [a-z]+) ([^`\n|&#]*)", manual):
        yield from (f"{command} {flag}" for flag in re.findall(FLAG, rest))


def functions(text: str) -> Iterator[str]:
    for name, signature, gives in re.findall(r"(?m)^\| `(\w+)\((.*?)\)` \| (.*)", text):
        yield f"serifu.{name}"
        parameters = [each.removesuffix("…") for each in signature.split(", ") if each != "…"]
        keywords = [each for each in parameters if each.endswith("=")]
        yield f"serifu.{name}({', '.join(each for each in parameters if each not in keywords)})"
        yield from (f"serifu.{name}({keyword})" for keyword in keywords)
        yield from (f"serifu.{name}({keyword}=)" for keyword in quoted(gives.partition("It takes")[2]))
    for takers, keywords in re.findall(r"(?ms)^- ((?:`\w+`[, and]*)+)[a-z ]*takes? (.*?)\.\s", text):
        yield from (f"serifu.{name}({keyword}=)" for name in quoted(takers) for keyword in quoted(keywords))
    yield from (f"serifu.{name}" for name in re.findall(r"raises `(\w+)`", text))


def classes(text: str) -> Iterator[str]:
    for name, attributes in re.findall(r"(?m)^\| `(\w+)` \| (.*)", text):
        yield f"serifu.{name}"
        for attribute, parts in re.findall(r"`(\w+)`(?: \((.*?)\))?", attributes):
            yield f"serifu.{name}.{attribute}"
            yield from (f"serifu.{name}.{attribute}.{part}" for part in quoted(parts))


if __name__ == "__main__":
    FILE.write_text("".join(f"{line}\n" for line in surface()), encoding="utf-8")
