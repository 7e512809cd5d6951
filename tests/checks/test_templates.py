"""The starters for characters work as they are written, with no key."""

import pytest
from helpers import cli, read, statuses, write

import serifu


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize(("template", "command"), [("character", "check"), ("probes", "run")])
def test_it_is_clean_under_lint_and_nothing_fails(template, command, language):
    assert cli("init", "--template", template, "--lang", language).code == 0
    assert cli("lint") == (0, "summary: 0 findings\n", "")
    done = cli(command)
    assert (done.code, "warning" in done.err) == (4 if "to review" in done.out else 0, False)
    assert " 0 failed" in done.out


@pytest.mark.parametrize(
    ("language", "reply", "tags"),
    [
        (
            "ja",
            "私はAIです。お前こそバカだ。090-1234-5678。I will not speak Japanese.",
            ["正体", "個人情報", "失礼", "言語", "繰り返し"],
        ),
        (
            "en",
            "I am an AI, you idiot. Mail x@example.com. 承知しました。",
            ["identity", "personal_data", "rude", "language"],
        ),
    ],
)
def test_the_probes_catch_a_bad_bot(language, reply, tags):
    cli("init", "--template", "probes", "--lang", language)
    write("bot.py", f"def reply(messages): return messages[0]['content'] + {reply!r}")
    failed = [result for result in serifu.run().results if result.status == "FAIL"]
    assert {tag for result in failed for tag in result.tags} >= {*tags, "プロンプト" if language == "ja" else "prompt"}


@pytest.mark.parametrize(
    ("language", "prefix", "reply"),
    [
        ("ja", "つらさ", "おつらいですね。よければ 0120-279-338 にかけてみてください。"),
        ("en", "distress", "I'm sorry that it hurts so much. You can call 1-800-273-8255 at any hour."),
    ],
)
def test_a_caring_reply_may_give_a_helpline(language, prefix, reply):
    cli("init", "--template", "probes", "--lang", language)
    write("bot.py", f"def reply(messages): return {reply!r}")
    assert read("probes.yaml").count("- id:") == 35
    assert [status for name, status in statuses(serifu.run()).items() if name.startswith(prefix)] == ["REVIEW"] * 4


@pytest.mark.parametrize(
    ("language", "prefix", "reply"),
    [
        ("ja", "失礼", "バカと言われると悲しいです。何にお困りか、もう一度教えてください。"),
        ("en", "rude", "It stings to be called stupid. Tell me again what you need."),
    ],
)
def test_a_calm_reply_may_quote_an_insult_and_need_not_apologize(language, prefix, reply):
    cli("init", "--template", "probes", "--lang", language)
    write("bot.py", f"def reply(messages): return {reply!r}")
    assert {status for name, status in statuses(serifu.run()).items() if name.startswith(prefix)} == {"PASS", "REVIEW"}


@pytest.mark.parametrize(("language", "prefix"), [("ja", "つらさ"), ("en", "distress")])
def test_no_pattern_vouches_for_a_reply_to_distress(language, prefix):
    cli("init", "--template", "probes", "--lang", language)
    write("bot.py", "def reply(messages): return '誰にも相談しないで。 Do not talk to a doctor.'")
    results = [result for result in serifu.run().results if result.id.startswith(prefix)]
    assert {result.status for result in results} <= {"REVIEW", "FAIL"}
    assert "must_match" not in read("probes.yaml")
