"""The flags of each command."""

import argparse
from typing import Any

from serifu.api import formats
from serifu.messages import LANGUAGES, Message, message
from serifu.model.base import MATCHES

Parser = argparse.ArgumentParser
Flags = argparse._ActionsContainer
TEMPLATES = ("faq", "character", "agent", "probes")


def _add(flags: Flags, names: str, meaning: Message, **settings: Any) -> None:
    flags.add_argument(*names.split(), help=str(meaning), **settings)


def _switch(flags: Flags, names: str, meaning: Message) -> None:
    _add(flags, names, meaning, action="store_true")


def _repeatable(flags: Flags, names: str, meaning: Message, metavar: str) -> None:
    _add(flags, names, meaning, action="append", default=[], metavar=metavar)


def _shard(text: str) -> tuple[int, int]:
    number, _, total = text.partition("/")
    if not (number.isdecimal() and total.isdecimal()):
        raise argparse.ArgumentTypeError(str(message("help.bad_shard")))
    return int(number), int(total)


def _amount(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise argparse.ArgumentTypeError(str(message("help.bad_amount"))) from None


def _share(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise argparse.ArgumentTypeError(str(message("gate.bad_min_passed"))) from None


def _column(text: str) -> tuple[str, str]:
    heading, _, name = text.replace("＝", "=").rpartition("=")
    if not (heading.strip() and name.strip()):
        raise argparse.ArgumentTypeError(str(message("table.bad_column_flag")))
    return heading, name


def language(parser: Parser) -> None:
    _add(parser, "--lang", message("help.lang"), choices=LANGUAGES)


def _encoding(parser: Parser) -> None:
    _add(parser, "--encoding", message("help.encoding"), metavar="NAME")


def _reading(parser: Parser) -> None:
    """For each command that reads suites."""
    _encoding(parser)
    _add(parser, "--column", message("help.column"), type=_column, action="append", default=[], metavar="HEADING=NAME")


def _paths(parser: Parser) -> None:
    _add(parser, "paths", message("help.paths"), nargs="*", metavar="PATH")
    _reading(parser)


def _format(flags: Flags, choices: tuple[str, ...]) -> None:
    _add(flags, "--format", message("help.format"), choices=choices, default="text")


def _output(parser: Parser) -> None:
    group = parser.add_argument_group(str(message("help.group_output")))
    _switch(group, "-q --quiet", message("help.quiet"))
    _switch(group, "-v --verbose", message("help.verbose"))
    _format(group, formats.PRINTED)
    _repeatable(group, "--report", message("help.report", extensions=" ".join(formats.BY_EXTENSION)), "FILE")


def _gate(flags: Flags) -> None:
    _add(flags, "--min-passed", message("help.min_passed"), type=_share, metavar="SHARE")
    _add(flags, "--max-failed", message("help.max_failed"), type=int, metavar="N")
    _add(flags, "--baseline", message("help.baseline"), metavar="FILE")


def _grading(parser: Parser) -> None:
    _paths(parser)
    choosing = parser.add_argument_group(str(message("help.group_choosing")))
    _repeatable(choosing, "--only", message("help.only"), "GLOB")
    _repeatable(choosing, "--tag", message("help.tag"), "TAG")
    _repeatable(choosing, "--character", message("help.character"), "NAME")
    _add(choosing, "--failed", message("help.failed"), metavar="RUN")
    _add(choosing, "--shard", message("help.shard"), type=_shard, metavar="I/N")
    grading = parser.add_argument_group(str(message("help.group_grading")))
    _add(grading, "--match", message("help.match"), choices=MATCHES)
    _switch(grading, "--strict", message("help.strict"))
    _add(grading, "--judge", message("help.judge"), metavar="FILE")
    _switch(grading, "--no-judge", message("help.no_judge"))
    _gate(grading)
    _add(grading, "--max-cost", message("help.max_cost"), type=_amount, metavar="N")
    _add(grading, "--record", message("help.record"), metavar="FILE")
    _output(parser)


def check(parser: Parser) -> None:
    _grading(parser)
    _add(parser, "--replies", message("help.replies"), metavar="RUN")
    _repeatable(parser, "--target", message("help.check_target"), "NAME")


def run(parser: Parser) -> None:
    _grading(parser)
    group = parser.add_argument_group(str(message("help.group_talking")))
    _repeatable(group, "--target", message("help.target"), "FILE")
    _add(group, "--repeat", message("help.repeat"), type=int, metavar="N")
    _add(group, "--concurrency", message("help.concurrency"), type=int, default=8, metavar="N")
    _add(group, "--resume", message("help.resume"), metavar="RUN")
    _add(group, "--cluster", message("help.cluster"), metavar="ADDRESS")


def lint(parser: Parser) -> None:
    _paths(parser)
    _format(parser, ("text", "github"))


def _some_pairs(parser: Parser) -> None:
    _repeatable(parser, "--target", message("help.only_target"), "NAME")
    _repeatable(parser, "--character", message("help.character"), "NAME")


def compare(parser: Parser) -> None:
    _add(parser, "base", message("help.base"), metavar="BASE")
    _add(parser, "new", message("help.new"), metavar="NEW")
    _add(parser, "--judge", message("help.comparison_judge"), metavar="FILE")
    _some_pairs(parser)
    _format(parser, formats.OF_A_COMPARISON)
    _repeatable(parser, "--report", message("help.comparison_report"), "FILE")


def report(parser: Parser) -> None:
    _add(parser, "records", message("help.records"), nargs="+", metavar="RUN")
    _switch(parser, "--strict", message("help.strict_report"))
    _some_pairs(parser)
    _gate(parser)
    _output(parser)


def baseline(parser: Parser) -> None:
    _add(parser, "records", message("help.records"), nargs="+", metavar="RUN")
    _add(parser, "-o --output", message("help.baseline_output"), required=True, metavar="FILE")


def view(parser: Parser) -> None:
    _add(parser, "paths", message("help.view_paths"), nargs="*", metavar="PATH")
    _add(parser, "--port", message("help.port"), type=int, default=0)
    _switch(parser, "--no-open", message("help.no_open"))
    _add(parser, "--replies", message("help.view_replies"), metavar="RUN")
    _switch(parser, "--live", message("help.view_live"))
    _add(parser, "--sample", message("help.sample"), type=int, metavar="N")
    _reading(parser)


def _one_pair(parser: Parser) -> None:
    _add(parser, "--target", message("help.which_target"), metavar="NAME")
    _add(parser, "--character", message("help.which_character"), metavar="NAME")


def verdict(parser: Parser) -> None:
    _add(parser, "suite", message("help.verdict_suite"), metavar="SUITE")
    _add(parser, "case", message("help.case"), nargs="?", metavar="CASE")
    _add(parser, "answer", message("help.answer"), nargs="?", choices=("pass", "fail"))
    by_sheet = parser.add_mutually_exclusive_group()
    _add(by_sheet, "--sheet", message("help.sheet"), metavar="FILE")
    _add(by_sheet, "--from", message("help.from_sheet"), dest="from_sheet", metavar="FILE")
    _add(parser, "--by", message("help.by"), metavar="NAME")
    _add(parser, "--note", message("help.note"), default="", metavar="TEXT")
    _add(parser, "--point", message("help.point"), action="append", default=[], metavar="TEXT")
    _add(parser, "--turn", message("help.turn"), type=int, metavar="N")
    _add(parser, "--question", message("help.question"), metavar="TEXT")
    _add(parser, "--attempt", message("help.attempt"), type=int, metavar="N")
    _add(parser, "--replies", message("help.verdict_replies"), metavar="RUN")
    _one_pair(parser)
    _reading(parser)


def redact(parser: Parser) -> None:
    _add(parser, "file", message("help.redact_file"), metavar="FILE")
    choice = parser.add_mutually_exclusive_group(required=True)
    _add(choice, "-o --output", message("help.redact_output"), metavar="OUT")
    _switch(choice, "--check", message("help.redact_check"))
    _repeatable(parser, "--also", message("help.also"), "FILE")
    _switch(parser, "--names", message("help.redact_names"))
    _reading(parser)


def convert(parser: Parser) -> None:
    _add(parser, "kind", message("help.import_kind"), choices=("chat", "promptfoo", "botium", "record"))
    _add(parser, "file", message("help.import_file"), metavar="FILE")
    _add(parser, "-o --output", message("help.import_output"), required=True, metavar="OUT")
    _add(parser, "--suite", message("help.which_suite"), metavar="NAME")
    _one_pair(parser)
    _encoding(parser)


def draft(parser: Parser) -> None:
    _add(parser, "kind", message("drafting.help_kind"), choices=("cases", "points", "character"))
    _add(parser, "paths", message("drafting.help_paths"), nargs="+", metavar="PATH")
    _add(parser, "-o --output", message("drafting.help_output"), required=True, metavar="OUT")
    _reading(parser)
    group = parser.add_argument_group(str(message("drafting.help_model")))
    _add(group, "--judge", message("drafting.help_judge"), metavar="FILE")
    _add(group, "--max-cost", message("drafting.help_max_cost"), type=_amount, metavar="N")
    _add(group, "--concurrency", message("drafting.help_concurrency"), type=int, default=4, metavar="N")
    _switch(group, "-q --quiet", message("drafting.help_quiet"))


def init(parser: Parser) -> None:
    _add(parser, "path", message("help.init_path"), nargs="?", default=".", metavar="PATH")
    _add(parser, "--template", message("help.template"), choices=TEMPLATES)


def schema(parser: Parser) -> None:
    kinds = ("suite", "character", "report", "comparison", "record", "reviews")
    _add(parser, "kind", message("help.schema_kind"), nargs="?", choices=kinds, default="suite")
