"""view and verdict: where people answer."""

from argparse import Namespace

from serifu import api
from serifu.cli.console import say
from serifu.engine.answering import choose, default_reviewer
from serifu.engine.offline import reviews_of
from serifu.engine.plan import entries_of
from serifu.messages import message, term
from serifu.problems import did_you_mean, refusal
from serifu.text.folding import nfc


def verdict(arguments: Namespace) -> int:
    suite = api.load(arguments.suite)
    cases = {nfc(entry.case.id): entry.case for entry in entries_of(suite)}
    if (case := cases.get(nfc(arguments.case))) is None:
        raise refusal(f'no case "{arguments.case}"{did_you_mean(arguments.case, cases)}', suite.path)
    if not (arguments.replies or case.has_replies):
        raise refusal(
            f"case {case.id}: it has no recorded reply; name the run that you read with --replies RUN", suite.path
        )
    run = api.check(suite, only=case.id, no_judge=True, replies=arguments.replies)
    question = choose(run.results[0], arguments.turn, arguments.question, arguments.attempt)
    reviews = reviews_of(suite)
    review = reviews.add(*question, arguments.answer, by=arguments.by or default_reviewer(), note=arguments.note)
    say(
        message(
            "command.verdict_kept",
            case=case.id,
            turn=review.turn,
            question=review.question,
            answer=term("report_answer", review.verdict),
            by=review.by,
            path=reviews.path,
        )
    )
    return 0


def view(arguments: Namespace) -> int:
    import contextlib
    import webbrowser

    from serifu.web.library import Library
    from serifu.web.server import serve

    def ready(url: str) -> None:
        say(message("command.serving", url=url))
        if not arguments.no_open:
            webbrowser.open(url)

    library = Library(arguments.paths, arguments.replies)
    with contextlib.suppress(KeyboardInterrupt):
        serve(library, arguments.port, ready)
    return 0
