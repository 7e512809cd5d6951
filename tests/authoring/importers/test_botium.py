"""`import botium` keeps Botium's matching, and lists what it can't keep."""

from authoring.importers.importing import imported
from helpers import cli, in_turn, write

import serifu


def test_a_script_keeps_botium_s_matching():
    write(
        "b/order.convo.txt",
        (
            "Order pizza\nthe usual\n\n#include hello\n\n#me\nOne pizza\n\n#bot\nready in * minutes\nBUTTONS "
            "Pay|Cancel\n\n#bot\n!UTT_SORRY\n\n#bot\n?Anything else"
        ),
    )
    write("b/hello.pconvo.txt", "hello\n\n#me\nUTT_HI\n\n#bot\nWelcome")
    write("b/UTT_HI.utterances.txt", "UTT_HI\nhi\nhello")
    write("b/UTT_SORRY.utterances.txt", "UTT_SORRY\nsorry\napologies")
    cases, notes = imported("botium", "b/order.convo.txt")
    assert [[turn.input for turn in each.turns] for each in cases] == [["hi", "One pizza"], ["hello", "One pizza"]]
    assert [line.split(":")[2] for line in notes.splitlines()] == ["11", "16"]
    write("target.yaml", "type: python\nfunction: bot:reply")
    for reply, code in (
        ("WELCOME! Ready in  20 minutes.", 0),
        ("Welcome. Ready.", 1),
        ("Welcome, ready in 5 minutes, sorry", 1),
    ):
        write("bot.py", f"def reply(messages): return {reply!r}")
        assert cli("run", "out.yaml", "--target", "target.yaml", env={"PYTHONDONTWRITEBYTECODE": "1"}).code == code


def test_utterances_of_a_single_turn_become_phrasings():
    write("b/hi.convo.txt", "hi\n#me\nUTT_HI\n#bot\n!!important")
    write("b/UTT_HI.utterances.txt", "UTT_HI\nhi\nhello")
    (found,), _ = imported("botium", "b")
    assert (found.input, found.expect.must_include) == (("hi", "hello"), ("!important",))


def test_a_space_in_a_botium_pattern_stands_for_any_white_space():
    write("botium.json", {"botium": {"Capabilities": {"SCRIPTING_MATCHING_MODE": "regexp"}}})
    (found,), _ = imported("botium", write("a.convo.txt", "a\n#me\nq\n#bot\n^Hello big ?wor[l ]d\n"))
    for reply in ("Hello\nbig\u3000 world", "Hello bigwor d"):
        serifu.expect(reply, match="exact", must_match=found.expect.must_match)
    serifu.expect("Hellobig world", match="exact", must_not_match=found.expect.must_match)


def test_a_script_that_botium_skips_stays_skipped():
    for file, name in (("a", "skip.old"), ("b", "Skipper"), ("SKIP-c", "later"), ("d", "Skip_wip")):
        write(f"b/{file}.convo.txt", f"{name}\n#me\nUTT_HI\n#bot\nhello")
    write("b/UTT_HI.utterances.txt", "UTT_HI\nhi")
    write("b/skip.more.utterances.txt", "UTT_HI\nhey")
    cases, _ = imported("botium", "b")
    assert [(each.id, each.input) for each in cases if not each.skip] == [("Skipper", "hi")]
    assert len(cases) == 4


def test_an_optional_question_is_answered_only_if_it_is_asked(serve):
    script = "book\n#me\nBook it\n#bot\n?One moment\n#bot\n?Your name\n#me\nSaeki\n#me\nThanks\n#bot\nBooked\n"
    _, notes = imported("botium", write("a.convo.txt", script))
    assert notes == ""
    for first, sent in (("Your name, please?", ["Book it", "Saeki", "Thanks"]), ("Sure.", ["Book it", "Thanks"])):
        server = serve(in_turn(first, "Booked."))
        assert cli("run", "out.yaml", "--target", write("target.yaml", server.target())).code == 0
        assert [request.input for request in server.requests] == sent
