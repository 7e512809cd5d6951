"""Chatting and saving, over the page's own routes."""

import threading
from pathlib import Path

import pytest
from helpers import Response, ask, calling, case, cli, in_turn, judgement, read, suite, viewing, wait_until, write

import serifu

SUITE = """\
# Our shop's bot.
version: 2
cases:
  - id: returns  # asked most
    input: 返品できますか。
    reply: 14日以内なら返品できます。
    expect:
      must_include: [14日]  # by law
"""


class Bench:
    """Asks as the page does, about the first suite."""

    def __init__(self, url):
        self.url = url
        self.suite = self.listing()

    def listing(self):
        return ask(self.url, "/api/workbench")[1]["suites"][0]

    def post(self, path, **body):
        status, answer = ask(self.url, f"/api/{path}", body)
        assert status == 200, answer
        return answer

    def refused(self, path, **body):
        status, answer = ask(self.url, f"/api/{path}", body)
        assert status in (400, 409, 422), answer
        return answer["error"]

    def editing(self, name, **changes):
        return {"suite": self.suite["id"], "case": name, "revision": self.suite["revision"], **changes}

    def chat(self, *targets, **choice):
        return self.post("chats", suite=self.suite["id"], targets=targets or [""], **choice)["id"]

    def seats(self, chat):
        """When every bot has answered."""
        wait_until(lambda: not any(seat["busy"] for seat in ask(self.url, f"/api/chats/{chat}")[1]["seats"]))
        return ask(self.url, f"/api/chats/{chat}")[1]["seats"]

    def say(self, chat, text):
        self.post("chats/say", chat=chat, text=text)
        return self.seats(chat)

    def keep(self, chat, name, **options):
        return self.post("chats/keep", chat=chat, seat=0, id=name, revision=self.listing()["revision"], **options)


def adding(key, text, **more):
    return {"key": key, "text": text, **more}


def turns_of(seat):
    return seat["graded"]["attempts"][0]["turns"]


def replies_of(seat):
    return [turn.get("reply", {}).get("text") for turn in turns_of(seat)]


def test_conditions_are_tried_and_then_saved_in_their_own_lines():
    write("scenarios.yaml", SUITE)
    with viewing() as url:
        bench = Bench(url)
        opened = bench.post("cases/try", **bench.editing("returns"))
        assert (opened["origin"], opened["graded"]["status"]) == ("suite", "PASS")
        (fortnight,) = (each["id"] for each in opened["conditions"])
        changes = bench.editing(
            "returns", writings=[adding("must_include", "0120", replacing=fortnight), adding("must_not_include", "no")]
        )
        assert bench.post("cases/try", **changes)["graded"]["status"] == "FAIL"
        assert read("scenarios.yaml") == SUITE

        twice = bench.editing("returns", writings=[adding("must_include", "14日")])
        assert "scenarios.yaml:8" in bench.refused("cases/save", **twice)
        assert "scenarios.yaml:8" in bench.post("cases/try", **twice)["problem"]["ja"]
        assert (
            bench.post("cases/try", **bench.editing("returns", writings=[adding("must_refuse", "")]))["graded"][
                "status"
            ]
            != "PASS"
        )
        assert "empty" in bench.refused("cases/save", **bench.editing("returns", writings=[adding("points", " ")]))
        assert "python" in bench.refused("cases/save", **bench.editing("returns", writings=[adding("python", "a:b")]))
        write("scenarios.yaml", SUITE + "# theirs\n")
        assert "has changed" in bench.refused("cases/save", **changes)
        assert read("scenarios.yaml") == SUITE + "# theirs\n"

        bench.post("cases/save", **changes | {"revision": bench.listing()["revision"]})
    assert read("scenarios.yaml") == SUITE.replace("[14日]", "['0120']") + "      must_not_include: ['no']\n# theirs\n"


def test_a_draft_in_a_case_file_is_accepted():
    drafts = "- id: d\n  tags: [draft]\n  metadata: {passage: 送料は550円}\n  input: 送料は？\n  reply: 550円です。\n"
    write("drafts.yaml", drafts + "  expect:\n    points:\n      - 550円\n      - 無料\n")
    write("scenarios.yaml", SUITE + "  - drafts.yaml\n")
    with viewing() as url:
        bench = Bench(url)
        (row,) = bench.post("cases/search", suite=bench.suite["id"], onlyDrafts=True)["rows"]
        opened = bench.post("cases/try", **bench.editing(row["key"]))
        assert (opened["passage"], opened["graded"]["status"]) == ("送料は550円", "REVIEW")
        bench.post("cases/save", **bench.editing("d", accept=True, removing=[opened["conditions"][1]["id"]]))
    assert read("drafts.yaml") == drafts.replace("  tags: [draft]\n", "") + "  expect:\n    points:\n      - 550円\n"
    assert serifu.check().exit_code == 0


def test_a_case_whose_recorded_reply_cannot_be_graded_can_still_be_edited():
    write("scenarios.yaml", SUITE + "      python: [missing:check]\n")
    with viewing() as url:
        bench = Bench(url)
        opened = bench.post("cases/try", **bench.editing("returns"))
        assert (opened["graded"], "missing" in opened["problem"]["en"]) == (None, True)
        bench.post("cases/save", **bench.editing("returns", removing=[opened["conditions"][1]["id"]]))
    assert read("scenarios.yaml") == SUITE


def test_version_1_and_tables_are_not_rewritten():
    old = SUITE.replace("version: 2", "version: 1") + "      must_not_include: []\n"
    table = "id,input,reply,must_include\nreturns,q,yes,yes\n"
    for name, content, why in (("old.yaml", old, "version 1"), ("faq.csv", table, "only YAML")):
        write(name, content)
        with viewing(name) as url:
            bench = Bench(url)
            assert why in bench.refused("cases/save", **bench.editing("returns", writings=[adding("points", "x")]))
            assert read(name) == content
            if name == "faq.csv":
                assert bench.post("workbench/table", suite=bench.suite["id"]) == {"path": "faq.yaml"}
                assert bench.listing()["path"] == "faq.yaml"
                assert "faq.yaml" in bench.refused("workbench/table", suite=bench.suite["id"])
    assert [each.id for each in serifu.load("faq.yaml").cases] == ["returns"]


def test_without_live_a_run_is_graded_again_and_no_bot_is_called(serve):
    bot = serve(lambda request: "from the run")
    suite(case("a", must_include=["run"]), target=bot.target())
    assert cli("run", "--record", "run.jsonl").code == 0
    with viewing("scenarios.yaml", "run.jsonl") as url:
        bench = Bench(url)
        (run,) = (each["id"] for each in ask(url, "/api/sources")[1]["sources"] if each["kind"] == "run")
        tried = bench.post(
            "cases/try", **bench.editing("a", replies=run, writings=[adding("must_not_include", "from")])
        )
        assert (tried["origin"], tried["graded"]["status"]) == ("run", "FAIL")
        assert "--live" in bench.refused("chats", suite=bench.suite["id"], targets=[""])
        assert "--live" in bench.refused("cases/rerun", **bench.editing("a"))
    with viewing("run.jsonl", "--live") as url:
        assert ask(url, "/api/workbench")[1]["suites"] == []
        assert "error" in ask(url, "/api/cases/save", bench.editing("a", writings=[adding("points", "x")]))[1]
    assert len(bot.requests) == 1


def test_a_chat_with_two_bots_is_graded_marked_and_saved(serve):
    polite = serve(in_turn(calling(("stock", {})), "私が承ります。", "在庫は三つです。"))
    rough = serve(lambda request: "俺は知らねえ。")
    price = {"input": 1_000_000, "output": 0, "currency": "JPY"}
    cast = [{"name": "葵"}, {"name": "凛", "description": "凛として話す", "first_person": ["私"]}]
    targets = {"polite": polite.target(price=price), "rough": rough.target()}
    suite(case(must_include=["x"]), targets=targets, characters=cast, tools=[{"name": "stock", "returns": 3}])
    write("other.yaml", rough.target())
    with viewing("--live") as url:
        bench = Bench(url)
        assert "no such target" in bench.refused("chats", suite=bench.suite["id"], targets=["other.yaml"])
        chat = bench.chat("polite", "rough", character="凛")
        bench.say(chat, "no")
        first, second = bench.say(chat, "在庫は #1\n0120")
        assert (first["graded"]["status"], second["graded"]["status"]) == ("PASS", "FAIL")
        assert (first["cost"]["amounts"], second["cost"]) == ({"JPY": 21}, {"calls": 2, "tokens": 20, "amounts": None})
        said = [each["content"] for each in rough.requests[-1].body["messages"]]
        assert said == ["凛として話す", "no", "俺は知らねえ。", "在庫は #1\n0120"]

        marked = bench.post("chats/mark", chat=chat, writings=[adding("must_not_include", "三つ", turn=1)])
        assert marked["seats"][0]["graded"]["status"] == "FAIL"
        assert "duplicate id" in bench.refused(
            "chats/keep", chat=chat, seat=0, id="a", revision=bench.suite["revision"]
        )
        bench.keep(chat, "在庫")
    one, two = serifu.load().cases[-1].turns
    assert (one.input, one.reply, one.tool_calls[0].result) == ("no", "私が承ります。", 3)
    assert (two.input, two.expect.must_not_include) == ("在庫は #1\n0120", ("三つ",))
    assert not Path(".serifu").exists()


def test_a_chat_goes_on_after_a_stop_and_after_a_fault(serve):
    release = threading.Event()

    def answer(request):
        if request.input == "slow":
            release.wait(60)
        return Response(b"{}", 400) if request.input == "bad" else f"re {request.input}"

    bot = serve(answer)
    suite(case(must_include=["x"]), target=bot.target(), expect={"must_include": ["re"]})
    with viewing("--live") as url:
        bench = Bench(url)
        chat = bench.chat()
        bench.say(chat, "one")
        assert bench.post("chats/say", chat=chat, text="slow")["seats"][0]["pending"] == "slow"
        wait_until(lambda: len(bot.requests) == 2)
        assert "still answering" in bench.refused("chats/say", chat=chat, text="more")
        assert not bench.post("chats/stop", chat=chat)["seats"][0]["busy"]
        release.set()
        assert bench.say(chat, "bad")[0]["graded"]["status"] == "ERROR"
        (seat,) = bench.say(chat, "two")
    assert (seat["graded"]["status"], replies_of(seat)) == ("PASS", ["re one", "re two"])
    assert [request.input for request in bot.requests] == ["one", "slow", "bad", "two"]


@pytest.mark.parametrize("sources", [["送料は550円"], [{"id": "fees", "text": "送料は550円"}]])
def test_a_saved_chat_keeps_the_sources_of_its_reply_but_vouches_for_none(sources):
    def write_bot(cited):
        write(
            "bot.py", f"import serifu\ndef reply(messages):\n    return serifu.Reply('550円です。', sources={cited})\n"
        )

    write_bot(sources)
    write(
        "scenarios.yaml", SUITE + "target: {type: python, function: 'bot:reply'}\nexpect: {no_invented_figures: true}\n"
    )
    with viewing("--live") as url:
        bench = Bench(url)
        chat = bench.chat()
        assert bench.say(chat, "送料は？")[0]["graded"]["status"] == "PASS"
        bench.keep(chat, "fee")
    assert "fee: PASS" in cli("check", "--only", "fee").out
    write_bot(["営業は平日のみ"])
    assert "550円" in cli("run", "--only", "fee").out


def test_a_python_bot_keeps_its_state_in_a_process_of_its_own():
    write(
        "bot.py",
        """
        import os

        heard = []

        def reply(messages):
            heard.append(messages[-1]["content"])
            if heard[-1] == "die":
                os._exit(1)
            return f"heard {len(heard)}"
        """,
    )
    suite(case(must_include=["heard 1"]), target={"type": "python", "function": "bot:reply"})
    with viewing("--live") as url:
        bench = Bench(url)
        chat = bench.chat()
        bench.say(chat, "a")
        (seat,) = bench.say(chat, "b")
        assert (replies_of(seat), seat["graded"]["status"]) == (["heard 1", "heard 2"], "REVIEW")
        assert bench.say(chat, "die")[0]["graded"]["status"] == "ERROR"
        rerun = bench.post("cases/rerun", **bench.editing("a"))["id"]
        bench.seats(rerun)
        tried = bench.post("cases/try", **bench.editing("a", rerun=rerun))
        assert (tried["origin"], tried["graded"]["status"]) == ("rerun", "PASS")


def test_a_bot_that_keeps_state_hears_everything_again_and_an_outage_loses_nothing(serve):
    down = Response(b"{}", 400)
    bot = serve(in_turn([{"text": "first"}], down, down, [{"text": "again"}], [{"text": "second"}]))
    suite(case(must_include=["x"]), target=bot.target("rasa"))
    with viewing("--live") as url:
        bench = Bench(url)
        chat = bench.chat()
        replies = [replies_of(bench.say(chat, text)[0]) for text in "abbb"]
    assert replies == [["first"], ["first", None], ["first", None], ["again", "second"]]
    assert [request.body["message"] for request in bot.requests] == list("abaab")


def test_the_judge_grades_each_reply_of_a_chat_once(serve):
    bot, judge = serve(lambda request: "Hello."), serve(lambda request: judgement("pass", "Hello"))
    suite(case(), target=bot.target(), judge=judge.target(), expect={"judge": ["It is friendly."]})
    with viewing("--live") as url:
        bench = Bench(url)
        chat = bench.chat()
        bench.say(chat, "a")
        (seat,) = bench.say(chat, "b")
    assert (seat["graded"]["status"], seat["cost"]["calls"], len(judge.requests)) == ("PASS", 4, 2)


@pytest.fixture
def telling(serve, monkeypatch):
    """A bot that gives away a number, and its key."""
    monkeypatch.setenv("SHOP_KEY", "sk-0123456789abcdef")
    bot = serve(lambda request: "番号は090-1234-5678です。sk-0123456789abcdef")
    recorded = case("a", "番号は090-1234-5678です。", must_not_include=["090-1234-5678"])
    suite(recorded, target=bot.target(api_key_env="SHOP_KEY"), expect={"no_personal_data": True})


def test_a_mask_is_never_saved_for_the_real_value(telling):
    with viewing("--live") as url:
        bench = Bench(url)
        opened = bench.post("cases/try", **bench.editing("a"))
        assert "1234" not in str(opened)
        (shown,) = opened["conditions"]
        retyped = adding("must_not_include", shown["text"] + "です", replacing=shown["id"])
        assert "masked" in bench.refused("cases/save", **bench.editing("a", writings=[retyped]))
        bench.post("cases/save", **bench.editing("a", writings=[adding("must_not_include", "番号")]))

        chat = bench.chat()
        (seat,) = bench.say(chat, "090-1234-5678は？")
        assert "1234" not in str(seat)
        assert "masked" in bench.refused("chats/mark", chat=chat, writings=[adding("must_not_include", "***-****")])
        bench.keep(chat, "b")
    old, new = serifu.load().cases
    assert old.expect.must_not_include == ("090-1234-5678", "番号")
    assert (new.input, new.reply) == ("090-1234-5678は？", "番号は090-1234-5678です。[secret removed]")
