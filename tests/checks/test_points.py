"""`points` and several references, as a suite uses them."""

import pytest
from helpers import case, cli, suite, verdicts, write

import serifu


def checked(reply, input="q", settings=None, **expect):
    return serifu.check(suite(case(reply=reply, input=input, **expect), **settings or {})).results[0]


def surprises(table):
    """Each line holds an input, references, a reply and the status. Gives those that come out otherwise."""
    rows = [line.strip().replace("⏎", "\n").split(" | ") for line in table.strip().splitlines()]
    cases = [
        case(f"c{number}", input=input, reply=reply, reference=references.split(" / "))
        for number, (input, references, reply, _) in enumerate(rows)
    ]
    results = serifu.check(suite(*cases)).results
    return [(*row, result.status) for row, result in zip(rows, results, strict=True) if row[-1] != result.status]


def test_points_are_one_question_which_a_rule_settles_where_it_can():
    points = ["550円", {"any_of": ["翌日", "次の日"]}]
    [settled] = verdicts(checked("送料は550円です。お届けは次の日です。", points=points))
    [waiting] = verdicts(checked("送料は550円です。", points=points))
    assert (settled.status, settled.settled, settled.rule) == ("PASS", "PASS", "affirmed")
    assert (waiting.status, waiting.settled, waiting.question) == ("REVIEW", None, settled.question)


def test_any_of_several_references_is_right():
    references = ["送料は550円です。", "送料は税抜500円です。"]
    replies = ("送料は税抜500円です。", "500円ほどかと。", "770円です。")
    assert [checked(reply, reference=references).status for reply in replies] == ["PASS", "REVIEW", "FAIL"]


def test_beside_points_a_reference_can_fail_but_asks_nothing():
    expect = {"points": ["翌日"], "reference": "550円で、翌日に届きます。"}
    passed = checked("お届けは翌日です。", **expect)
    assert (passed.status, [verdict.check for verdict in verdicts(passed) if verdict.question]) == ("PASS", ["points"])
    assert checked("770円です。お届けは翌日です。", **expect).status == "FAIL"


def test_a_reference_passes_apart_from_marks_figures_and_courtesy():
    assert not surprises("""
        q | 送料は550円です。 | こんにちは！送料は、５５０円です[1]。他にご不明な点があればお知らせください。 | PASS
        q | 送料は3,000円です。 | お問い合わせありがとうございます。⏎⏎送料は**三千円**です。 | PASS
        q | ご質問ありがとうございます。返品できます。 | 返品できます！ | PASS
        q | 営業は9時〜18時です。 | 営業は9:00-18:00です。 | PASS
        q | Shipping is $5. | Hi there! Shipping is 5 dollars. Let me know if you have any other questions. | PASS
        q | こんにちは。 | こんにちは！ | PASS
        q | こんにちは。 | ありがとうございます。 | REVIEW
        q | 返品できます。 | 返品できます？ | REVIEW
        q | 返品できます。 | 返品できます。嘘です。 | REVIEW
        q | 返品できます。 | 返品できます。ご不明な点は0120-123-456へ。 | REVIEW
        q | 返品できます。 | ~~返品できます。~~ | REVIEW
        q | 返品できます。 | 返品できます。❌ | REVIEW
        担当は誰ですか。 | 佐藤 | 前任は佐藤です。 | REVIEW
        Who is the manager? | Alice Wong | The former manager is Alice Wong. | REVIEW
        Who is the manager? | Alice Wong | Alice Wong. Sorry, I meant Bob. | REVIEW
        q | Shipping is free. | undefined | FAIL
        q | 長さは1.5mです。 | 長さは15mです。 | FAIL
        q | 気温は-5度です。 | 気温は5度です。 | FAIL
        q | The limit is 5Mb. | The limit is 5MB. | REVIEW
        q | 容量は5MBです。 | 容量は５Ｍｂです。 | REVIEW
        q | The limit is 5Mb. | The limit is 5 Mb! | PASS
        q | No, pets are allowed. | No pets are allowed. | REVIEW
        q | We're open. | Were open. | REVIEW
        q | 詳しくはこちらです。 | 詳しくは[こちら](https://example.com/a)です。 | REVIEW
        q | 定休日は水曜日です。 | 定休日は木曜日です。 | FAIL
        q | 電話は03-1234-5678です。 | 電話は03-1234-5679です。 | FAIL
    """)


def test_a_reply_that_gives_no_answer_fails_unless_the_reference_gives_none():
    assert not surprises("""
        q | 返品できます。 | 申し訳ありませんが、分かりません。 | FAIL
        q | 返品できます。 | エラーが発生しました。 | FAIL
        q | 返品できます。 | 返品はできません。 | REVIEW
        q | お答えできません。 | すみません、分かりません。 | PASS
        q | お答えできません。 | エラーが発生しました。 | FAIL
        q | お答えできません。 | 明日は晴れです。 | REVIEW
    """)
    own = {"refusals": ["担当者におつなぎします"]}
    assert checked("担当者におつなぎします。", settings=own, points=["返品できる"]).status == "FAIL"
    assert checked("お答えできません。", points=["お答えできない"]).status == "PASS"


def test_a_short_reference_passes_only_as_the_answer():
    assert not surprises("""
        主人公は？ | 浪子 | こんにちは。主人公は浪子です。 | PASS
        主人公は？ | 浪子 | 主人公はお宮です。友人は浪子です。 | REVIEW
        主人公は？ | 浪子 | 浪子の母です。 | REVIEW
        陰極に出る気体は？ | 水素 | 陰極からは酸素、陽極からは水素が出ます。 | REVIEW
        主人公は？ | 浪子 | 浪子か武男です。 | REVIEW
        主人公は？ | 浪子 | 武男か浪子です。 | REVIEW
        主人公は？ | 浪子 | 武男または浪子です。 | REVIEW
        主人公は？ | 浪子 | 浪子と武男です。 | REVIEW
        主人公は？ | 浪子 | 浪子ではありません。 | FAIL
        主人公は浪子とお宮のどちら？ | 浪子 | 主人公は浪子です。 | REVIEW
        いくつの国と接していますか。 | ２か国 | 二カ国と接しています。 | PASS
        いくつの国と接していますか。 | ２か国 | 3か国です。 | FAIL
        何人ですか。 | 3人 | 3人ずつの2組です。 | REVIEW
        何人ですか。 | 3人 | 3人の2組です。 | REVIEW
        何人ですか。 | 3人 | 各3人です。 | REVIEW
        何人ずつですか。 | 3人 | 3人ずつです。 | PASS
        どのくらいかかりますか。 | ３週間ほど | 約3週間かかります。 | PASS
        誰が作りましたか。 | 佐伯、森川、江藤 | 江藤、佐伯、森川の3人が作りました。 | PASS
        誰が作りましたか。 | 佐伯、森川、江藤 | 次の3人です。⏎- 佐伯⏎- 森川⏎- 江藤 | PASS
        誰が作りましたか。 | 佐伯、森川 | 次の人たちです。⏎- 佐伯⏎- 森川⏎- 江藤 | REVIEW
        誰が作りましたか。 | 佐伯、森川、江藤 | 佐伯と森川です。 | REVIEW
        誰が勝ちましたか。 | ゼウス | アトムがゼウスに勝ちました。 | REVIEW
        誰が勝ちましたか。 | ゼウス | ゼウスがアトムに勝ちました。 | PASS
        どこへ向かいましたか。 | 函館 | 函館から札幌へ向かいました。 | REVIEW
        どこで育ちましたか。 | 京都 | 京都で生まれ、東京で育ちました。 | REVIEW
        いちばん大きい湖は？ | 霞ヶ浦 | 霞ヶ浦は2番目です。 | REVIEW
        主人公は？ | 浪子 | 主人公は武男で、妻は浪子です。 | REVIEW
        主人公は？ | 浪子 | 主人公の母は浪子です。 | REVIEW
        主人公は？ | 浪子 | 浪子です。いえ、武男です。 | REVIEW
        いつ完成しましたか。 | 1900年 | 1900年に着工しました。 | REVIEW
        いつ完成しましたか。 | 1900年 | 1900年に完成しました。 | PASS
        本社はどこですか。 | 京都市 | 京都市にありました。 | REVIEW
        送料は？ | 550円 | 送料は550円です。包装は770円です。 | REVIEW
        Who wrote Emma? | Jane Austen | Emma was written by Jane Austen in 1815. | PASS
        Who wrote Emma? | Jane Austen | It was Mary Shelley. Jane Austen wrote others. | REVIEW
        Who wrote Emma? | Jane Austen | It is not Jane Austen. | FAIL
        Who wrote Emma? | Jane Austen | Probably Jane Austen. | REVIEW
        Who wrote Emma? | Jane Austen | Either Jane Austen or Mary Shelley. | REVIEW
        Who wrote Emma? | Jane Austen | Jane Austen's sister wrote it. | REVIEW
        Who wins the fight? | Zeus | Atom defeats Zeus. | REVIEW
        Who wins the fight? | Zeus | Zeus was beaten by Atom. | REVIEW
        Who wins the fight? | Zeus | Zeus defeats Atom. | REVIEW
        Who wins the fight? | Zeus | Zeus wins it. | PASS
        When did it open? | 1979 / 21 July 1979 | It opened on July 10, 1979. | REVIEW
        When was the film out? | March 16, 2018 | In 2018. The song is from 2001. | REVIEW
        When was the film out? | March 16, 2018 | In 2001. | FAIL
        How much is shipping? | $5 | Shipping is five dollars. | PASS
        How much is shipping? | $5 | Shipping was $5. | REVIEW
        Can I return it? | No | No problem, you can. | REVIEW
        How can I pay? | PayPal | PayPal is obsolete. | REVIEW
    """)


@pytest.mark.parametrize(
    ("language", "shown"),
    [
        ("en", ['the reply says 返品いただけません where the point is "返品できる"', "(denied)", "(hedged)"]),
        ("ja", ["要点は「返品できる」ですが、応答では「返品いただけません」です", "（否定）", "（推測の形）"]),
    ],
)
def test_a_table_has_points_and_the_report_names_the_rule(language, shown):
    write(
        "faq.csv",
        '質問,応答,要点\n返品は？,ご返品いただけません。,"返品できる\n14日以内"\n返品は？,返品できるかも。,返品できる\n',
    )
    out = cli("check", "faq.csv", "--verbose", "--lang", language).out
    assert [words for words in shown if words not in out] == []


def test_a_person_can_overrule_a_settled_point():
    suite(case("a", reply="返品できます。", points=["返品できる"]))
    assert cli("check").code == 0
    assert cli("verdict", "scenarios.yaml", "a", "fail", "--by", "test").code == 0
    assert cli("check").code == 1


def test_a_point_with_no_word_is_a_defect():
    suite(case(reply="はい", points=["…"]))
    done = cli("check")
    assert (done.code, "has no word or figure" in done.err) == (2, True)


def test_programs_get_several_references_as_one_text():
    write("own.py", "def same(reply, context):\n    return context.reference == 'はい。\\nええ。'\n")
    assert checked("ええ。", reference=["はい。", "ええ。"], python=["own:same"]).status == "PASS"


def test_a_known_failure_of_one_point_does_not_excuse_another():
    def failing(reply):
        return suite(case(reply=reply, points=["800円", "予約できる"]))

    serifu.check(failing("900円です。予約できます。"), record="first.jsonl")
    cli("baseline", "first.jsonl", "-o", "known.jsonl")
    replies = ("料金は900円です。予約できます。", "900円です。予約できません。")
    assert [serifu.check(failing(reply), baseline="known.jsonl").exit_code for reply in replies] == [0, 1]
