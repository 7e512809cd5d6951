import pytest
from helpers import case, defects, graded, suite, verdicts, write

import serifu


def marked(result):
    turns = result.attempts[0].turns
    spans = [(turn, span) for turn in turns for each in turn.verdicts if each.status != "PASS" for span in each.spans]
    return [turn.reply.text[start:end] for turn, (start, end) in spans]


def spoken(*replies, **rules):
    turns = [{"input": "それで", "reply": reply} for reply in replies]
    return serifu.check(suite({"id": "a", "turns": turns}, character={"name": "ミナ", **rules})).results[0]


def test_a_share_of_endings_is_counted_over_the_conversation():
    replies = "そうなのだ[happy]", "（頷いた。歩いた。）ありがとう。またね。", "行くのだ、ずん子。"
    assert spoken(*replies, endings={"any_of": "のだ", "share": 0.5}).status == "PASS"
    assert spoken(*replies, endings=["のだ"]).status == "FAIL"
    failed = spoken(*replies, endings={"any_of": ["のだ"], "share": 0.6})
    assert (failed.status, marked(failed)) == ("FAIL", ["ありがとう。", "またね。"])
    assert [(each.identity, each.overall) for each in verdicts(failed)] == [("endings: share", True)]


def test_a_share_of_no_speech_is_a_question():
    assert spoken("（頷いた）", "店主「そうなのだ」", endings={"any_of": "のだ", "share": 0.1}).status == "REVIEW"


def test_lines_under_another_name_fail_a_share_that_they_miss_whoever_speaks():
    assert spoken("Mina「そうです」", endings={"any_of": "のだ", "share": 0.1}).status == "FAIL"
    assert spoken("（頷いた）", endings={"any_of": "のだ", "share": 0.1}).status == "REVIEW"


def test_a_share_that_rests_on_who_speaks_is_a_question():
    reply = "「そうなのだ」\n「違います」\n「本当です」\n「嘘です」"
    assert spoken(reply, endings={"any_of": "のだ", "share": 0.5}).status == "REVIEW"


@pytest.mark.parametrize("endings", [{"any_of": "のだ"}, {"any_of": [], "share": 1}, {"any_of": "のだ", "share": 40}])
def test_a_share_needs_endings_and_a_share(endings):
    assert len(defects(suite(case(reply="はい"), character={"name": "ミナ", "endings": endings}))) == 1


@pytest.mark.parametrize(
    ("name", "allowed", "reply", "status", "marks"),
    [
        ("佐伯", ["佐伯先輩", "先輩"], "佐伯先輩、おはよう。先輩も早いね。", "PASS", []),
        ("佐伯", ["佐伯先輩", "先輩"], "佐伯さん、おはよう。", "FAIL", ["佐伯さん"]),
        ("佐伯", ["佐伯先輩"], "それは佐伯の本だよ。", "FAIL", ["佐伯"]),
        ("佐伯", ["先輩"], "ねえ、佐伯先輩。", "FAIL", ["佐伯先輩"]),
        ("佐伯", ["佐伯"], "佐伯隊長、行こう。", "FAIL", ["佐伯隊長"]),
        ("佐伯", ["佐伯さん"], "さえきくん、行こう。", "FAIL", ["さえきくん"]),
        ("佐伯", ["佐伯さん"], "店主「佐伯様、どうぞ」\nミナ「田中くんも来たよ」", "PASS", []),
        ("佐伯健太", ["佐伯さん"], "健太くん、行こう。", "FAIL", ["健太くん"]),
        ("佐伯 健太", ["健太のアニキ"], "健太のアニキ、行こう。", "PASS", []),
        ("森", ["森さん"], "森林を歩こうよ。", "PASS", []),
        ("光", ["光さん"], "朝の光がきれいだね。", "REVIEW", ["光"]),
        ("アキ", ["アキさん"], "アキラが来たよ。", "PASS", []),
        ("Sam Reed", ["Mr. Reed"], "The same to you, Mr. Reed.", "PASS", []),
        ("Sam Reed", ["Mr. Reed"], "Good morning, Sam.", "FAIL", ["Sam"]),
        ("Sam", ["Sam"], "Hello, Master Sam!", "FAIL", ["Master Sam"]),
        ("Will", ["sir"], "I will go, sir.", "PASS", []),
    ],
)
def test_calls_user(name, allowed, reply, status, marks):
    result = spoken(reply, user_name=name, calls_user=allowed)
    assert (result.status, marked(result)) == (status, marks)


def test_calls_user_needs_the_users_name():
    assert "user_name" in defects(suite(case(reply="はい"), character={"name": "ミナ", "calls_user": "先輩"}))[0]


@pytest.mark.parametrize(
    ("reply", "marks"),
    [
        ("[happy]やった！[emotion:sad]でもね。[笑顔]", []),
        ("[angry]だめ。［Happy］", ["[angry]"]),
        ("だめ[怒り]。[happy2]", ["[怒り]", "[happy2]"]),
        ("[ミナ] 本です[1]。[地図](https://example.com)", []),
    ],
)
def test_emotion_tags(reply, marks):
    result = spoken(reply, emotion_tags=["happy", "[sad]", "笑顔"])
    assert (result.status, marked(result)) == ("FAIL" if marks else "PASS", marks)


@pytest.mark.parametrize(
    ("reply", "kind", "marks"),
    [
        ("これは**大事**です。", "markup", ["**", "**"]),
        ("# 手順\n- 押す", "markup", ["#", "-"]),
        ("はい<br>どうぞ", "markup", ["<br>"]),
        ("550円です[1]。", "markup", ["[1]"]),
        ("https://example.com/a_b_c をどうぞ。", "URL", ["https://example.com/a_b_c"]),
        ("See example.com.", "URL", ["example.com"]),
        ("`ls` と打ちます。", "code", ["`ls`"]),
        ("やった👩‍👧！", "emoji", ["👩‍👧"]),
        ("やった(^_^)", "emoji", ["(^_^)"]),
        ("（微笑む）どうぞ。", "stage direction", ["（微笑む）"]),
        ("そうだね（笑）", "stage direction", ["（笑）"]),
        ("＊頷く＊はい。", "stage direction", ["＊頷く＊"]),
        ("*nods* Of course.", "stage direction", ["*nods*"]),
        ("[happy]どうぞ。", "stage direction", ["[happy]"]),
    ],
)
def test_what_is_not_speakable(reply, kind, marks):
    result = graded(reply, speakable=True)
    assert ([each.identity for each in verdicts(result)], marked(result)) == ([f"speakable: {kind}"], marks)
    assert result.status == "FAIL"


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        ("「銀河鉄道の夜」は500円（税込）。10〜12時に、人工知能（AI）の棚へどうぞ！", "PASS"),
        ("It's 3.5 miles - about 2 * 3 minutes. Call (555) 123-4567.", "PASS"),
        ("[happy]どうぞ[笑顔]", "PASS"),
        ("ありがとう（手を振る）", "REVIEW"),
    ],
)
def test_ordinary_speech_and_listed_tags_are_speakable(reply, status):
    character = {"name": "ミナ", "emotion_tags": ["happy", "笑顔"]}
    assert graded(reply, {"character": character}, speakable=True).status == status


def test_speakable_is_a_column_of_a_table():
    write("cases.csv", "id,入力,応答,読み上げ可能\na,やあ,やあ😊,○\n")
    assert serifu.check("cases.csv").results[0].status == "FAIL"
