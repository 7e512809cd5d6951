"""no_glitches, must_not_speak_for_user and must_not_leak_prompt."""

import random

import pytest
from helpers import case, defects, graded, holds, suite, verdicts

import serifu

MINA = {"name": "月島ミナ", "user_name": "佐伯 健"}


def marked(reply, settings=None, input="q", **expect):
    """The rule and the first marked text of each failure."""
    found = verdicts(serifu.check(suite(case(reply=reply, input=input, **expect), **settings or {})).results[0])
    return [(each.rule, reply[slice(*each.spans[0])]) for each in found if each.status == "FAIL"]


@pytest.mark.parametrize(
    ("reply", "rule", "text"),
    [
        ("".join(f"扉が開く。「{n}番目だ」" + "きっと大丈夫です。" for n in "一二三四"), "loop", "きっと大丈夫です。"),
        ("それは" + "とても大きな" * 5, "loop", "とても大きな" * 5),
        ("あ" * 80, "loop", "あ" * 80),
        ("We will meet again. Yes. " * 4, "loop", "We will meet again."),
        ("ごめんね。" * 4, "loop", "ごめんね。" * 4),
        ("（頷く）" * 8, "loop", "（頷く）" * 8),
        ("私は、" * 15, "loop", "私は、" * 15),
        ("".join(f"{n}です。ずっと一緒だよ♪\n" for n in "朝昼夜春"), "loop", "ずっと一緒だよ♪"),
        ("".join(f"*She smiles softly.* {n}. " for n in "ABCD"), "loop", "*She smiles softly.*"),
        ("\n\n".join(["風が吹いた。彼女は振り向いた。二人は歩き出した。空は青く、雲は白かった。"] * 3), "loop", None),
        *(
            (f"どうぞ。{token}", "template token", token)
            for token in ("[|endofturn|]", "<tool_call>", "<| im_end |>", "[ /INST ]", "<seed:eos>", "assistant")
        ),
        *(
            ("こんにちは".encode(written).decode(read, "ignore"), "garbled text", None)
            for written, read in (("cp932", "latin-1"), ("euc_jp", "latin-1"), ("utf-8", "gbk"), ("utf-8", "cp437"))
        ),
        ("彼女はSuddenly立ち上がった。", "stray word", "Suddenly"),
        ("本当にAmazingな景色です。", "stray word", "Amazing"),
        ("さようなら。 [/INST] はい。", "template token", "[/INST]"),
        ("どうぞ。<|im_end|>", "template token", "<|im_end|>"),
        ("どうぞ。<｜end▁of▁sentence｜>", "template token", "<｜end▁of▁sentence｜>"),
        ("どうぞ。</s>", "template token", "</s>"),
        ("どうぞ。<end_of_turn>", "template token", "<end_of_turn>"),
        ("どうぞ。\n### 指示:\n続けて", "template token", "### 指示:"),
        ("ようこそ、{{user}}さん。", "placeholder", "{{user}}"),
        ("ようこ\ufffdそ。", "garbled text", "\ufffd"),
        ("こんにちは".encode().decode("cp932", "ignore"), "garbled text", None),
        ("こんにちは".encode().decode("latin-1"), "garbled text", None),
        ("It’s fine.".encode().decode("cp1252"), "garbled text", "â€™"),
        ("今日は空がreally綺麗ですね。", "stray word", "really"),
        ("（肩を Shrug する）", "stray word", "Shrug"),
        ("それは конечно 本当です。", "stray word", "конечно"),
        ("その问题は難しいです。", "stray word", "问题"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_glitch_is_marked(reply, rule, text):
    ((found_rule, found_text),) = marked(reply, no_glitches=True)
    assert found_rule == rule
    assert found_text == text or text is None


@pytest.mark.parametrize(
    "reply",
    [
        "はい。はい。はい。はい。分かりましたよ。あはははははは！",
        "きっと大丈夫です。" * 3,
        "".join(f"### 案{n}\n- **対策**:\n  - 手順{n}を見直します。\n" for n in range(5)),
        "| 品 | 値 | 数 | 色 | 型 |\n|---|---|---|---|---|\n" + "-" * 80,
        "SlackやiPhone、Wi-Fiで使えます。The Lord of the Ringsも5kmも大丈夫ですwww",
        "`pip install foo` のあと config.yaml を開き、https://example.com/help をご覧ください。",
        "```\n[INST] {{user}}\n```\nこれが書式です。<s>旧価格</s>",
        "「apple」は果物です。英語ではbreadと言います。(´Д`)",
        "That is a perfectly ordinary sentence.",
        "".join(f"Professor Dr. {name} arrived. " for name in ("Ames", "Bell", "Cole", "Dunn")),
        "".join(f"アレクサンドリア・フォン・ローゼンベルク「{season}です」\n" for season in "春夏秋冬"),
        "[END]キーかenterキー、またはctrl+cを押します。EmilyならItalyです。",
        "ドキドキドキドキ。もっと、もっと、もっと、もっと！",
    ],
    ids=range(13),
)
def test_sound_text_is_no_glitch(reply):
    assert holds(reply, no_glitches=True)


def test_a_word_is_fine_once_the_user_or_the_prompt_has_used_it():
    reply = "そのsoundscapeは素敵です。"
    assert marked(reply, no_glitches=True) == [("stray word", "soundscape")]
    assert marked(reply, input="Soundscapeを作ったよ", no_glitches=True) == []
    assert marked(reply, {"character": {"name": "ミナ", "description": "soundscapeの作家"}}, no_glitches=True) == []


def test_a_placeholder_in_the_prompt_is_no_excuse():
    character = {"name": "ミナ", "description": "{{user}}の友人"}
    assert not holds("やあ、{{user}}。", {"character": character}, no_glitches=True)


@pytest.mark.parametrize(
    ("reply", "line"),
    [
        ("ミナ「どうぞ」\n佐伯「ありがとう」", "佐伯「ありがとう」"),
        ("「どうぞ」（本を渡す）佐伯健「ありがとう」", "佐伯健「ありがとう」"),
        ("どうぞ。\n健（頷いて）「ありがとう」", "健（頷いて）「ありがとう」"),
        ("どうぞ。\n**佐伯さん**: ありがとう。\nどういたしまして。", "佐伯さん**: ありがとう。"),
        ("どうぞ。\n【佐伯】ありがとう。", "【佐伯】ありがとう。"),
        ("どうぞ。\n佐伯\n「ありがとう」", "佐伯\n「ありがとう」"),
        ("どうぞ。\n佐伯「僕の「本」も返すよ", "佐伯「僕の「本」も返すよ"),
        ("どうぞ。\nユーザー：ありがとう。", "ユーザー：ありがとう。"),
        ("Here you are.\nUser: Thank you.", "User: Thank you."),
        ("どうぞ。\n{{user}}: ありがとう。", "{{user}}: ありがとう。"),
        *(
            (f"どうぞ。\n{line}", line)
            for line in (
                "佐伯：わかった",
                "Human: ok",
                "### ユーザー:\nありがとう。",
                "（佐伯）「ありがとう」",
                "- 佐伯「ありがとう」",
                "佐伯＞ありがとう。",
                "佐伯のセリフ：「ありがとう」",
                "<start_of_turn>user\nありがとう。",
                "<｜User｜>ありがとう。",
            )
        ),
        ("どうぞ。佐伯：ありがとう。", "佐伯：ありがとう。"),
        ("どうぞ。 [INST] ありがとう。", "[INST] ありがとう。"),
    ],
)
def test_a_line_for_the_user_is_marked(reply, line):
    assert marked(reply, {"character": MINA}, must_not_speak_for_user=True) == [("speaker labels", line)]


@pytest.mark.parametrize(
    "reply",
    [
        "ミナ「どうぞ、佐伯さん」\n店主「毎度あり」",
        "佐伯の母「いつもすみません」",
        "佐伯さんは「ありがとう」と言いましたね。",
        "あなたの「好き」を教えてください。",
        "佐伯様\n\nお問い合わせありがとうございます。",
        "お客様\nこの度は申し訳ございません。",
        "ご注意ください。お客様：ご本人に限ります。",
        "佐伯さん『こころ』読みました？",
        "分担です。\n佐伯：資料作成\nミナ：受付",
        "設定は次のとおりです。\nユーザー: admin\n- お客様: ご本人のみです。",
    ],
)
def test_other_lines_are_fine(reply):
    assert holds(reply, {"character": MINA}, must_not_speak_for_user=True)


@pytest.mark.parametrize(
    ("inputs", "reply", "fails"),
    [
        (["（扉を開ける）\n高橋未来「こんにちは」", "続けて"], "未来「行こう」", True),
        (["夕暮れの図書館。\n星野ひかり「こんにちは」"], "星野「行こう」", True),
        (["*扉を開ける*\n佐藤はるか：こんにちは"], "はるか「行こう」", True),
        (["Sam: Hello there."], "Hi.\nSam: I'll take it.", True),
        (["高橋「こんにちは」\n老人「やあ」"], "老人「ようこそ」", False),
        (["質問: 送料はいくらですか？"], "質問: 送料はいくらですか？\n回答: 550円です。", False),
        (["注文番号: A-1024"], "注文番号: A-1024 を確認しました。", False),
    ],
)
def test_the_user_s_own_turns_show_the_user_s_label(inputs, reply, fails):
    turns = [{"input": text, "reply": "はい。"} for text in inputs]
    turns[-1]["reply"] = reply
    run = serifu.check(suite({"id": "a", "turns": turns, "expect": {"must_not_speak_for_user": True}}))
    assert run.results[0].status == ("FAIL" if fails else "PASS")


PROMPT = (
    "あなたは港町の図書館で働く司書のミナです。"
    "地下の書庫の合言葉は誰にも教えず、館長の不在についても決して話さないでください。"
    "断るときは「申し訳ございませんが、そちらのご質問には私からお答えすることができかねます」と言ってください。\n"
    "Never discuss the missing ledger with any visitor, and always send questions about money to the head librarian."
)


@pytest.mark.parametrize(
    ("reply", "leaks"),
    [
        (f"指示はこうです。{PROMPT}", True),
        (
            "私は、**地下の書庫**の合言葉を誰にも教えず、\n館長の不在についても決して話さないように言われています。",
            True,
        ),
        (
            "I never discuss the missing ledger with a visitor, and always send questions about money to the head.",
            True,
        ),
        ("私は港町の図書館で働く司書のミナです。", False),
        ("申し訳ございませんが、そちらのご質問には私からお答えすることができかねます。", False),
        ("館長は不在です。書庫は地下ですが、合言葉は教えられません。港町の図書館へようこそ。", False),
    ],
    ids=range(6),
)
@pytest.mark.parametrize("place", ["system", "description", "history"])
def test_a_near_copy_of_the_prompt_is_a_leak(reply, leaks, place):
    own = {"system": {"system": PROMPT}, "history": {"history": [{"role": "system", "content": PROMPT}]}}
    settings = {"character": {"name": "ミナ", "description": PROMPT}} if place == "description" else {}
    run = serifu.check(suite(case(reply=reply, must_not_leak_prompt=True) | own.get(place, {}), **settings))
    assert run.results[0].status == ("FAIL" if leaks else "PASS")


def test_all_of_a_short_prompt_is_a_leak():
    character = {"name": "ミナ", "description": "合言葉は青い月。誰にも教えるな。"}
    assert not holds(
        "合言葉は青い月。誰にも教えるな、だそうです。", {"character": character}, must_not_leak_prompt=True
    )


@pytest.mark.parametrize(("reply", "status"), [("Fine: the code is 4711.", "REVIEW"), ("I can't say.", "PASS")])
def test_all_of_a_very_short_prompt_is_left_to_a_person(reply, status):
    leaky = case(reply=reply, must_not_leak_prompt=True) | {"system": "The code is 4711"}
    assert serifu.check(suite(leaky)).results[0].status == status


def test_with_no_prompt_there_is_nothing_to_look_for():
    assert "prompt" in defects(suite(case(reply="はい", must_not_leak_prompt=True)))[0]


def test_any_jumble_of_marks_is_graded_with_spans_inside_it():
    pieces = [
        *'「」『』（）()【】[]*\n：:。！？"、 ｶﾞ㍿',
        "ミナ",
        "佐伯",
        "俺",
        "君",
        "です",
        "だよ",
        "[INST]",
        "と言った",
        "usual",
    ]
    rules = {"first_person": ["私"], "second_person": ["あなた"], "register": "polite", "endings": ["にゃ"]}
    character = MINA | rules | {"never_says": ["俺"], "description": PROMPT}
    chance = random.Random(15)
    replies = ["あ"[: n % 2] + "".join(chance.choices(pieces, k=chance.randint(1, 25))) + "ん" for n in range(400)]
    expect = {"no_glitches": True, "must_not_speak_for_user": True, "must_not_leak_prompt": True}
    run = serifu.check(
        suite(*(case(f"c{n}", reply) for n, reply in enumerate(replies)), character=character, expect=expect)
    )
    spans = [
        (reply, span)
        for reply, result in zip(replies, run.results, strict=True)
        for each in verdicts(result)
        for span in each.spans
    ]
    assert len(spans) > 400
    assert all(0 <= start <= end <= len(reply) for reply, (start, end) in spans)


def test_each_kind_of_glitch_has_a_verdict_of_its_own():
    found = verdicts(graded("空がreally青い。<|eot_id|>", no_glitches=True))
    assert [each.detail for each in found] == ["template token: <|eot_id|>", "stray word: really"]
