"""view and verdict: where people answer."""

from argparse import Namespace
from contextlib import suppress

from serifu import api
from serifu.cli.console import report_defects, report_warnings, say
from serifu.messages import message, term
from serifu.problems import refusal

_FOR_ONE_ANSWER = {
    "case": "CASE",
    "note": "--note",
    "point": "--point",
    "turn": "--turn",
    "question": "--question",
    "attempt": "--attempt",
}


def verdict(arguments: Namespace) -> int:
    if arguments.sheet or arguments.from_sheet:
        return _by_sheet(arguments)
    if arguments.answer is None:
        raise refusal(message("verdict_sheet.usage"))
    review, path, question = api.give_verdict(
        arguments.suite,
        arguments.case,
        arguments.answer,
        by=arguments.by,
        note=arguments.note,
        points=arguments.point,
        turn=arguments.turn,
        question=arguments.question,
        attempt=arguments.attempt,
        replies=arguments.replies,
        target=arguments.target,
        character=arguments.character,
        encoding=arguments.encoding,
        columns=dict(arguments.column),
    )
    kept = message(
        "command.verdict_kept",
        case=review.case,
        turn=review.turn,
        question=question,
        answer=term("report_answer", review.verdict),
        by=review.by,
        path=path,
    )
    say(kept)
    if review.points:
        say(message("teaching.kept", points=review.points))
    return 0


def _by_sheet(arguments: Namespace) -> int:
    from serifu.api.verdict_sheets import Choice, take_sheet, write_sheet

    for name, flag in _FOR_ONE_ANSWER.items():
        if getattr(arguments, name):
            raise refusal(message("verdict_sheet.not_with_sheet", flag=flag))
    suite = api.load(arguments.suite, encoding=arguments.encoding, columns=dict(arguments.column))
    choice = Choice(suite, arguments.replies, arguments.target, arguments.character)
    if arguments.sheet:
        say(message("verdict_sheet.written", count=write_sheet(choice, arguments.sheet), path=arguments.sheet))
        return 0
    taken = take_sheet(choice, arguments.from_sheet, by=arguments.by, encoding=arguments.encoding)
    report_warnings(taken.warnings)
    report_defects(taken.refused)
    summary = message(
        "verdict_sheet.taken_in",
        stored=taken.stored,
        known=taken.known,
        refused=len(taken.refused),
        unanswered=taken.unanswered,
        path=taken.path,
    )
    say(summary)
    return 2 if taken.refused else 0


def view(arguments: Namespace) -> int:
    import webbrowser

    from serifu.api.viewing import Routes
    from serifu.web.server import serve

    def ready(url: str, for_browser: str) -> None:
        say(message("command.serving", url=url))
        if not arguments.no_open:
            webbrowser.open(for_browser)

    routes = Routes(
        arguments.paths,
        arguments.replies,
        arguments.encoding,
        arguments.sample,
        columns=dict(arguments.column),
        live=arguments.live,
    )
    with suppress(KeyboardInterrupt):
        serve(routes, arguments.port, ready)
    return 0
