"""view and verdict: where people answer."""

from argparse import Namespace
from contextlib import suppress

from serifu import api
from serifu.cli.console import say
from serifu.messages import message, term


def verdict(arguments: Namespace) -> int:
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


def view(arguments: Namespace) -> int:
    import webbrowser

    from serifu.api.viewing import Routes
    from serifu.web.server import serve

    def ready(url: str, for_browser: str) -> None:
        say(message("command.serving", url=url))
        if not arguments.no_open:
            webbrowser.open(for_browser)

    routes = Routes(
        arguments.paths, arguments.replies, arguments.encoding, arguments.sample, columns=dict(arguments.column)
    )
    with suppress(KeyboardInterrupt):
        serve(routes, arguments.port, ready)
    return 0
