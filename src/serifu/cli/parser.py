"""The commands and their flags."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial

from serifu.model.base import MATCHES
from serifu.problems import did_you_mean
from serifu.reports.registry import BY_EXTENSION, FORMATS
from serifu.version import VERSION

Parser = argparse.ArgumentParser
_PATHS = "suites, or folders that hold them (default: scenarios.yaml)"
_EXIT_CODES = "exit codes: 0 passed, 1 a reply failed, 2 bad test data or usage, 3 an error, 130 interrupted"


def _shard(text: str) -> tuple[int, int]:
    number, _, total = text.partition("/")
    if not (number.isdecimal() and total.isdecimal()):
        raise argparse.ArgumentTypeError("write it as I/N, such as 1/4")
    return int(number), int(total)


def _output(parser: Parser) -> None:
    group = parser.add_argument_group("output")
    group.add_argument("-q", "--quiet", action="store_true", help="show only what did not pass, and the summary")
    group.add_argument("-v", "--verbose", action="store_true", help="show places and evidence, as on a terminal")
    group.add_argument("--format", choices=FORMATS, default="text", help="of standard output")
    extensions = " ".join(BY_EXTENSION)
    group.add_argument(
        "--report", action="append", default=[], metavar="FILE", help=f"also write a report: {extensions}"
    )


def _grading(parser: Parser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help=_PATHS)
    group = parser.add_argument_group("choosing cases")
    group.add_argument("--only", action="append", default=[], metavar="GLOB", help="cases with this id; repeatable")
    group.add_argument("--tag", action="append", default=[], help="cases with this tag; repeatable")
    group.add_argument("--failed", metavar="RUN", help="cases that did not pass in this record")
    group.add_argument("--shard", type=_shard, metavar="I/N", help="the Ith of N stable parts")
    group = parser.add_argument_group("grading")
    group.add_argument("--match", choices=MATCHES, help="in place of the suite's own mode")
    group.add_argument(
        "--strict", action="store_true", help="fail on a REVIEW, a mention, a cut reply or an empty case"
    )
    group.add_argument("--no-judge", action="store_true", help="leave the judge's criteria to people")
    group.add_argument("--record", metavar="FILE", help="write the run record here; never overwrites")
    _output(parser)


def _check(parser: Parser) -> None:
    _grading(parser)
    parser.add_argument("--replies", metavar="RUN", help="grade the replies of this record")


def _run(parser: Parser) -> None:
    _grading(parser)
    group = parser.add_argument_group("talking to the bot")
    group.add_argument("--target", metavar="FILE", help="run against the target in this file")
    group.add_argument("--repeat", type=int, metavar="N", help="try every case N times")
    group.add_argument("--concurrency", type=int, default=8, metavar="N", help="conversations at once (default: 8)")
    group.add_argument("--resume", metavar="RUN", help="finish this record, with the suites and flags that it had")
    group.add_argument("--cluster", metavar="ADDRESS", help="call the bot from the workers of this Dask scheduler")


def _lint(parser: Parser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help=_PATHS)
    parser.add_argument("--format", choices=("text", "github"), default="text", help="of standard output")


def _compare(parser: Parser) -> None:
    parser.add_argument("base", metavar="BASE", help="the earlier record, or a folder of its shards")
    parser.add_argument("new", metavar="NEW", help="the later record, or a folder of its shards")
    parser.add_argument("--format", choices=("text", "markdown", "json"), default="text", help="of standard output")
    parser.add_argument("--report", action="append", default=[], metavar="FILE", help="also write it: .txt .md .json")


def _report(parser: Parser) -> None:
    parser.add_argument("records", nargs="+", metavar="RUN", help="a record, or the records of all shards")
    parser.add_argument("--strict", action="store_true", help="fail on a REVIEW")
    _output(parser)


def _view(parser: Parser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="suites, records or folders, besides .serifu/runs")
    parser.add_argument("--port", type=int, default=0, help="on 127.0.0.1 (default: a free one)")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    parser.add_argument("--replies", metavar="RUN", help="show the suites with the replies of this record")


def _verdict(parser: Parser) -> None:
    parser.add_argument("suite", metavar="SUITE")
    parser.add_argument("case", metavar="CASE", help="the case's id")
    parser.add_argument("answer", choices=("pass", "fail"))
    parser.add_argument("--by", metavar="NAME", help="who answers (default: git's user.name)")
    parser.add_argument("--note", default="", metavar="TEXT", help="why")
    parser.add_argument("--turn", type=int, metavar="N", help="which turn, if several have questions")
    parser.add_argument("--question", metavar="TEXT", help="which question: its text, a part of it, or its number")
    parser.add_argument("--attempt", type=int, metavar="N", help="which repeat, if their replies differ")
    parser.add_argument("--replies", metavar="RUN", help="answer about the reply in this record")


def _redact(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="a suite or a run record")
    choice = parser.add_mutually_exclusive_group(required=True)
    choice.add_argument("-o", "--output", metavar="OUT", help="where to write the copy")
    choice.add_argument("--check", action="store_true", help="only list what would be replaced; exit 1 if anything")
    parser.add_argument(
        "--also", action="append", default=[], metavar="FILE", help="more terms, such as names, one a line"
    )


def _import(parser: Parser) -> None:
    parser.add_argument("kind", choices=("chat", "promptfoo", "botium"))
    parser.add_argument("file", metavar="FILE", help="for botium, also a folder")
    parser.add_argument(
        "-o", "--output", required=True, metavar="OUT", help="the YAML suite to write; never overwrites"
    )


def _init(parser: Parser) -> None:
    parser.add_argument("path", nargs="?", default=".", metavar="PATH", help="a folder or a .yaml file (default: here)")


def _schema(parser: Parser) -> None:
    kinds = ("suite", "character", "report", "comparison", "record", "reviews")
    parser.add_argument("kind", nargs="?", choices=kinds, default="suite")


# Name: flags, handler, what it does, examples.
COMMANDS: dict[str, tuple[Callable[[Parser], None], str, str, tuple[str, ...]]] = {
    "check": (
        _check,
        "grading:check",
        "grade recorded replies; never calls the bot",
        ("", "suites/ --tag smoke --report junit.xml", "--replies before.jsonl"),
    ),
    "run": (
        _run,
        "grading:run",
        "talk to the bot, grade it and keep a record",
        ("--repeat 5 --record before.jsonl", "--target staging.yaml", "--resume before.jsonl"),
    ),
    "lint": (_lint, "suites:lint", "find weak, contradictory and redundant tests", ("scenarios.yaml",)),
    "compare": (
        _compare,
        "records:compare",
        "show what changed between two runs",
        ("before.jsonl after.jsonl --format markdown",),
    ),
    "report": (
        _report,
        "grading:report",
        "report on a record, or join shards",
        ("before.jsonl --report run.html", "shard-*.jsonl"),
    ),
    "view": (
        _view,
        "people:view",
        "open runs and the review queue in a browser",
        ("", "scenarios.yaml --replies before.jsonl"),
    ),
    "verdict": (
        _verdict,
        "people:verdict",
        "answer a review question",
        ('scenarios.yaml apology fail --note "too curt"',),
    ),
    "redact": (
        _redact,
        "records:redact",
        "copy a suite or record without personal data",
        ("scenarios.yaml -o public.yaml --also names.txt", "run.jsonl --check"),
    ),
    "import": (
        _import,
        "suites:convert",
        "convert chat logs or another tool's tests",
        ("chat log.jsonl -o scenarios.yaml",),
    ),
    "init": (_init, "suites:init", "write a starter suite; never overwrites", ("",)),
    "schema": (_schema, "suites:schema", "print a JSON Schema, for editors", ("> serifu.schema.json", "character")),
}


def command_parser(name: str) -> Parser:
    add_flags, handler, summary, examples = COMMANDS[name]
    epilog = "examples:\n" + "\n".join(f"  serifu {name} {example}".rstrip() for example in examples)
    parser = _Parser(prog=f"serifu {name}", description=f"{summary[0].upper()}{summary[1:]}.", epilog=epilog)
    add_flags(parser)
    parser.set_defaults(handler=handler)
    return parser


# A fixed width, since asking for the terminal's would import three compression libraries at every start.
_Formatter = partial(argparse.RawDescriptionHelpFormatter, width=100)
_Parser = partial(Parser, allow_abbrev=False, formatter_class=_Formatter)


def parse(words: Sequence[str]) -> argparse.Namespace:
    """Only the chosen command's parser is built. A path may stand before or after the flags."""
    if words and words[0] in COMMANDS:
        parser = command_parser(words[0])
        arguments, unknown = parser.parse_known_intermixed_args(words[1:])
        if unknown:
            flags = (flag for action in parser._actions for flag in action.option_strings)
            parser.error(f"unrecognized arguments: {' '.join(unknown)}{did_you_mean(unknown[0], flags)}")
        return arguments
    listing = "\n".join(f"  {name:9}{summary}" for name, (_, _, summary, _) in COMMANDS.items())
    epilog = f"commands:\n{listing}\n\n{_EXIT_CODES}\nstart with `serifu init`, and see `serifu COMMAND --help`"
    parser = _Parser(prog="serifu", usage="serifu COMMAND ...", description="Test what chatbots say.", epilog=epilog)
    parser.add_argument("--version", action="version", version=f"serifu {VERSION}")
    parser.parse_known_args(words[:1])
    if not words:
        parser.exit(2, parser.format_help())
    return parser.error(f'unknown command "{words[0]}"{did_you_mean(words[0], COMMANDS, "see `serifu --help`")}')
