"""redact --names, and the advice that is given without it."""

import re
from pathlib import Path

from helpers import case, cli, read, statuses, suite

import serifu

# Model-written and model-labelled: each name stands in square brackets.
LABELLED = read(Path(__file__).with_name("names.txt")).splitlines()


def copied_replies(*flags):
    done = cli("redact", "scenarios.yaml", "-o", "public.yaml", *flags)
    assert done.code == 0, done.err
    return [each.reply for each in serifu.load("public.yaml").cases]


def test_the_rate_that_the_docs_give():
    replies = [re.sub(r"[\[\]]", "", line) for line in LABELLED]
    suite(*(case(f"c{n}", reply) for n, reply in enumerate(replies)), expect={"must_not_include": "x"})
    names, left, plain, altered = 0, 0, 0, 0
    for line, copy in zip(LABELLED, copied_replies("--names"), strict=True):
        own = re.findall(r"\[(.+?)\]", line)
        elsewhere = re.sub(r"\[.+?\]", " ・", line)
        names += len(own)
        left += sum(any(letter in copy and letter not in elsewhere for letter in name) for name in own)
        plain += not own
        altered += not own and copy != line
    assert (names - left, names, altered, plain) == (37, 42, 4, 30)


def test_a_name_is_one_value_everywhere_so_the_copy_grades_alike():
    suite(
        case("a", "千葉太郎様、承りました。", must_include="千葉"),
        case("b", "森さんは森の中です。森林浴です。", must_include="森"),
        case("c", "ご用件は千葉に伝えます。", must_include="伝え"),
    )
    assert copied_replies("--names") == [
        "<NAME_1><NAME_2>様、承りました。",
        "<NAME_3>さんは森の中です。森林浴です。",
        "ご用件は<NAME_1>に伝えます。",
    ]
    assert statuses(serifu.check("public.yaml")) == dict.fromkeys("abc", "PASS")


def test_a_character_keeps_its_own_name():
    reply = "山田花子と申します。花子さんと呼んでね、山田太郎様。"
    suite(case(reply=reply, must_include="花子"), character={"name": "山田 花子"})
    assert copied_replies("--names") == ["山田花子と申します。花子さんと呼んでね、<NAME_1><NAME_2>様。"]
    assert serifu.load("public.yaml").settings.character.name == "山田 花子"


def test_without_the_flag_likely_names_are_only_listed():
    reply = "佐伯様、お客様係の高橋と申します。ミナさんもいます。"
    suite(case(reply=reply, must_include="様"), character={"name": "ミナ"})
    done = cli("redact", "scenarios.yaml", "--check")
    assert (done.code, "likely names, not replaced: 佐伯, 高橋;" in done.out) == (0, True)
    assert copied_replies() == [reply]
    assert cli("redact", "scenarios.yaml", "--check", "--names").code == 1
