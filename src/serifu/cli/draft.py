"""draft: writes something for a person to read and accept."""

from argparse import Namespace

from serifu import api
from serifu.cli.console import report_errors, report_warnings, say, warn
from serifu.cli.progress import Tracker
from serifu.messages import message
from serifu.problems import in_file_order, refusal


def draft(arguments: Namespace) -> int:
    return _KINDS[arguments.kind](arguments)


def _with_model(arguments: Namespace) -> int:
    with Tracker(quiet=arguments.quiet) as tracker:
        drafted = api.draft_with_model(
            arguments.kind,
            arguments.paths,
            arguments.output,
            judge=arguments.judge,
            max_cost=arguments.max_cost,
            concurrency=arguments.concurrency,
            encoding=arguments.encoding,
            columns=dict(arguments.column),
            progress=tracker.update,
        )
    report_warnings(drafted.warnings)
    warn(*(message("drafting.left_out", what=each.with_place) for each in in_file_order(drafted.left_out)))
    report_errors(each.with_place for each in drafted.errors)
    warn(api.cost_of_draft(drafted))
    if drafted.unanswered:
        warn(message("drafting.unfinished", unanswered=drafted.unanswered, requests=drafted.requests))
    if drafted.count:
        say(message("drafting.written", count=drafted.count, path=arguments.output))
    else:
        warn(message("drafting.nothing"))
    if drafted.was_interrupted:
        raise KeyboardInterrupt
    return 0 if drafted.count and not drafted.unanswered else 3


def _character(arguments: Namespace) -> int:
    if len(arguments.paths) > 1:
        raise refusal(message("voice.one_log"))
    if arguments.judge or arguments.max_cost is not None:
        raise refusal(message("voice.needs_no_model"))
    if arguments.column:
        raise refusal(message("voice.no_columns"))
    path = arguments.output
    drafted = api.draft_character(arguments.paths[0], path, encoding=arguments.encoding)
    warn(*(message("drafting.left_out", what=each.with_place) for each in in_file_order(drafted.left_out)))
    rules = tuple(rule.key for rule in drafted.rules)
    if rules:
        say(message("voice.written", name=drafted.name, path=path, count=drafted.replies, rules=rules))
    else:
        say(message("voice.no_rules", name=drafted.name, path=path, count=drafted.replies))
    return 0


_KINDS = {"cases": _with_model, "points": _with_model, "character": _character}
