"""The commands, and how the words after `serifu` choose one."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from typing import NamedTuple, NoReturn

from serifu.cli import flags
from serifu.cli.bilingual_parser import argparse_translated, new_parser, parse_in_any_order
from serifu.cli.console import in_language_of_errors, in_language_of_output
from serifu.messages import Message, message
from serifu.problems import did_you_mean
from serifu.version import VERSION


class Command(NamedTuple):
    """`handler` is `module:function` in this package, and is imported only when the command runs."""

    add_flags: Callable[[ArgumentParser], None]
    handler: str
    summary: Message
    examples: tuple[str, ...]


COMMANDS = {
    "check": Command(
        flags.check,
        "grading:check",
        message("help.check_summary"),
        ("", "suites/ --tag smoke --report junit.xml", "--replies before.jsonl"),
    ),
    "run": Command(
        flags.run,
        "grading:run",
        message("help.run_summary"),
        ("--repeat 5 --record before.jsonl", "--target staging.yaml", "--resume before.jsonl"),
    ),
    "lint": Command(flags.lint, "suites:lint", message("help.lint_summary"), ("scenarios.yaml",)),
    "compare": Command(
        flags.compare,
        "compare:compare",
        message("help.compare_summary"),
        ("before.jsonl after.jsonl --format markdown", "last~1 last"),
    ),
    "report": Command(
        flags.report,
        "grading:report",
        message("help.report_summary"),
        ("before.jsonl --report run.html", "shard-*.jsonl"),
    ),
    "baseline": Command(
        flags.baseline, "baseline:baseline", message("help.baseline_summary"), ("last -o baseline.jsonl",)
    ),
    "view": Command(
        flags.view,
        "people:view",
        message("help.view_summary"),
        ("", "scenarios.yaml --replies before.jsonl"),
    ),
    "verdict": Command(
        flags.verdict,
        "people:verdict",
        message("help.verdict_summary"),
        (
            'scenarios.yaml apology fail --note "{note}"',
            "faq.csv --replies last --sheet open.xlsx",
            "faq.csv --replies last --from open.xlsx",
        ),
    ),
    "redact": Command(
        flags.redact,
        "redact:redact",
        message("help.redact_summary"),
        ("scenarios.yaml -o public.yaml --also names.txt", "run.jsonl --check"),
    ),
    "import": Command(
        flags.convert,
        "suites:convert",
        message("help.import_summary"),
        ("chat log.jsonl -o scenarios.yaml", "record last -o recorded.yaml"),
    ),
    "draft": Command(
        flags.draft,
        "draft:draft",
        message("drafting.summary"),
        (
            "cases docs/ -o drafted.yaml --judge judge.yaml",
            "points faq.csv -o faq.yaml --judge judge.yaml",
            "character log.jsonl -o mina.yaml",
        ),
    ),
    "init": Command(flags.init, "starter:init", message("help.init_summary"), ("", "--template faq --lang ja")),
    "schema": Command(
        flags.schema,
        "suites:schema",
        message("help.schema_summary"),
        ("> serifu.schema.json", "character"),
    ),
}


def command_parser(name: str) -> ArgumentParser:
    command = COMMANDS[name]
    summary = str(command.summary)
    description = message("help.sentence", words=summary[0].upper() + summary[1:])
    examples = "\n".join(f"  serifu {name} {example}".rstrip() for example in command.examples)
    epilog = message("help.examples", examples=examples.format(note=message("help.example_note")))
    parser = new_parser(f"serifu {name}", str(description), str(epilog))
    command.add_flags(parser)
    flags.language(parser)
    parser.set_defaults(handler=command.handler)
    return parser


def parse(words: Sequence[str]) -> Namespace:
    """Only the chosen command's parser is built."""
    asks_for_help = "-h" in words or "--help" in words
    with argparse_translated(), in_language_of_output() if asks_for_help else in_language_of_errors():
        leading, rest = _split_leading_language(words)
        if not rest or rest[0] not in COMMANDS:
            _without_a_command(leading, rest)
        parser = command_parser(rest[0])
        arguments, unknown = parse_in_any_order(parser, [*leading, *rest[1:]])
        if unknown:
            known = (flag for action in parser._actions for flag in action.option_strings)
            advice = did_you_mean(unknown[0], known)
            parser.error(str(message("help.unknown_arguments", words=" ".join(unknown), advice=advice)))
        if sys.platform == "win32":
            _expand_wildcards(arguments)
        return arguments


def _expand_wildcards(arguments: Namespace) -> None:
    """Windows shells leave that to the program. As in a Unix shell, a pattern that fits nothing stays as it is."""
    from glob import glob

    for name in vars(arguments).keys() & {"paths", "records"}:
        expanded = []
        for word in getattr(arguments, name):
            # Brackets are ordinary letters there.
            expanded += sorted(glob(word.replace("[", "[[]"))) or [word]
        setattr(arguments, name, expanded)


def _split_leading_language(words: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """--lang may also stand before the command."""
    count = 0
    while count < len(words) and words[count].partition("=")[0] == "--lang":
        count += 1 if "=" in words[count] else 2
    return words[:count], words[count:]


def _without_a_command(leading: Sequence[str], rest: Sequence[str]) -> NoReturn:
    listing = "\n".join(f"  {name:9}{command.summary}" for name, command in COMMANDS.items())
    epilog = message("help.commands", listing=listing)
    parser = new_parser("serifu", str(message("help.serifu")), str(epilog), usage="serifu COMMAND ...")
    parser.add_argument("--version", action="version", version=f"serifu {VERSION}", help=str(message("help.version")))
    flags.language(parser)
    parser.parse_known_args([*leading, *rest[:1]])
    if not rest:
        parser.exit(2, parser.format_help())
    advice = did_you_mean(rest[0], COMMANDS, message("help.see_help"))
    parser.error(str(message("help.unknown_command", word=rest[0], advice=advice)))
