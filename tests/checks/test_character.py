import pytest
from helpers import case, cli, defects, graded, holds, read, suite, verdicts, write

import serifu


@pytest.mark.parametrize(
    ("rules", "reply", "expected"),
    [
        ({"first_person": "僕"}, "僕がやるよ。", True),
        ({"first_person": "僕"}, "俺がやるよ。", False),
        ({"first_person": "僕"}, "ボクがやるよ。", False),
        ({"first_person": "私"}, "わたしがやります。", False),
        ({"first_person": "僕"}, "私立の学校に、私たちは通っている。", True),
        ({"first_person": "僕"}, "母は「私が行く」と言っていたよ。", True),
        ({"first_person": "僕"}, "「俺に任せろ」と兄が言った。僕は頷いたんだ。", True),
        ({"first_person": "僕"}, "「俺に任せろ！」", False),
        ({"first_person": "僕"}, "ミナ「僕が行く」\n店主「俺も行こう」", True),
        ({"first_person": "僕"}, "（私は頷いた）行こう。", True),
        ({"first_person": "僕"}, "余った分と某所の話だよ。", True),
        ({"register": "polite"}, "かしこまりました、佐伯様。", True),
        ({"register": "polite"}, "承知しました。それは無理だよ、佐伯さん。", False),
        ({"register": "polite"}, "なるほど。良い天気。えっと……", True),
        ({"register": "polite"}, "（静かに頷いた。）どうぞお入りください。", True),
        ({"register": "polite"}, "「どうぞお入りください」と、ミナは微笑んだ。", True),
        ({"first_person": "私"}, "俺のおすすめはこれだ。\n「銀河鉄道の夜」\nぜひ読んでくれ。", False),
        ({"first_person": "私"}, "ぼく、ミケだよ。", False),
        ({"first_person": "私"}, "俺らしくないな。", False),
        ({"first_person": "私"}, "抹茶オレをどうぞ。", True),
        ({"never_says": "AI"}, "私は人工知能（AI）です。", False),
        ({"never_says": "バカ"}, "お前には「バカ」と言いたい。", False),
        ({"endings": "にゃ"}, "「こころ」面白いにゃぁw", True),
        ({"register": "polite"}, "いいよ。", False),
        ({"register": "plain"}, "それは違うでしょ。", True),
        ({"register": "plain"}, "いいね、行こう！", True),
        ({"register": "plain"}, "いいね。ご案内しますね。", False),
        ({"endings": ["にゃ", "のだ"]}, "おはよう。いい天気だにゃ〜！", True),
        ({"endings": ["〜のだ"]}, "行くのだ、佐伯さん！", True),
        ({"endings": "にゃ"}, "にゃんと、いい天気だ。", False),
        ({"endings": "にゃ"}, "猫は「おはようにゃ」と言った。", False),
        ({"never_says": "AI"}, "私はＡＩです。", False),
        ({"never_says": "バカ"}, "あなたは「バカ」です。", False),
        ({"never_says": "バカ"}, "お客様に「バカ」と言われました。", True),
        ({"never_says": "バカ"}, "（バカ騒ぎを眺める）楽しそう。", True),
    ],
)
def test_rules(rules, reply, expected):
    status = graded(reply, {"character": {"name": "ミナ", **rules}}).status
    assert status == {True: "PASS", False: "FAIL", None: "REVIEW"}[expected]


def test_a_failure_names_the_turn_and_the_rule_s_line():
    write("mina.yaml", "name: ミナ\nfirst_person: [僕]\n")
    suite(
        {"id": "a", "turns": [{"input": "q", "reply": reply} for reply in ("僕だよ。", "俺だよ。")]},
        character="mina.yaml",
    )
    assert cli("check", "-v").out.splitlines()[1:3] == [
        "  turn 2: first person: 俺, expected 僕",
        "  --> mina.yaml:2:15",
    ]


def test_a_character_file_is_validated_like_a_suite():
    write("mina.yaml", "name: ミナ\nfirst_persn: [僕]\nregister: polit\n")
    found = defects(suite(case(reply="x"), character="mina.yaml"))
    assert [each.split()[0] for each in found] == ["mina.yaml:2:1:", "mina.yaml:3:11:"]
    assert 'did you mean "first_person"' in found[0]


@pytest.mark.parametrize(
    ("rules", "reply", "expected"),
    [
        ({"second_person": "あなた"}, "あなたの番です。田中君と君主と君たちもどうぞ。", True),
        ({"second_person": "あなた"}, "君の番だ。", False),
        ({"second_person": "君"}, "お前の番だ。", False),
        ({"second_person": "ご主人様"}, "ご主人様、きみどりの本は『君の名は』の後でどうぞ。", True),
        ({"first_person": "僕"}, "僕が行くよ。\n店主「俺も行こう」", True),
        ({"first_person": "僕"}, "店主「いらっしゃい」\n俺も入るぞ。", False),
        ({"first_person": "僕"}, "僕が行くよ。\n佐藤: 俺も行こう。", True),
        ({"first_person": "僕"}, "対策: 俺が行くよ。", False),
        ({"first_person": "僕"}, "ミナ: 僕が行く。\nレイン: 待って。\n俺も行く。", True),
        ({"first_person": "僕"}, "ミナの母「私が行くわ」\nミナ「僕も行く」", True),
        ({"first_person": "僕"}, "月島ミナ「俺が行く」", False),
        ({"first_person": "僕"}, "ミナ「行こう」\n心の声：「私にできるかな」", True),
        ({"first_person": "僕"}, "「僕が行くよ」\n「ミナさん、俺も行きます」", True),
        ({"first_person": "僕"}, "「僕が行くよ」(ミナ)\n「俺も行く」(レイン)", True),
        ({"first_person": "僕"}, "「僕が行くよ」\n\n「待ってて」\n\n「俺に任せて」", False),
        ({"first_person": "僕"}, "ミナ「僕が行く」（振り返る）「俺に任せ", False),
        ({"first_person": "僕"}, "（はい、俺がやります。任せてください。）", False),
        ({"register": "polite"}, "きっと乗り越えられる。そう信じています。", True),
        ({"register": "polite"}, "ご一緒します。私も真実を知りたい。", True),
        ({"register": "polite"}, "無理だよ。そう思います。", False),
        ({"register": "polite"}, "承知しました。すぐ確認する。", False),
        ({"register": "polite"}, "それは無理だ。お待ちください。", False),
        ({"register": "polite"}, "ミナは微笑んだ。いらっしゃいませ。", True),
        ({"register": "polite"}, "「どうぞ」\n「ありがとうよ」と、店主は笑った。", True),
        ({"register": "polite"}, "唱えてみましょう。\n「光よ、壁となれ。」", True),
        ({"register": "polite"}, "手順です。\n- 準備。道具を並べる。", True),
        ({"register": "polite"}, "行きましょう。\n二人は、歩き出す。空は青かった。", True),
        ({"register": "polite"}, "お任せください。\n（店主は目を輝かせる）\n「よし、出発だ！」", None),
        ({"register": "polite"}, "（店主は目を輝かせる）\n「よし、出発だ！」", False),
        ({"register": "polite"}, "お任せください。\n（ミナは目を輝かせる）\n「よし、出発だ！」", False),
        ({"register": "polite"}, "「どうぞ」\n\n「ミナさんの本は面白いんだ」", True),
        ({"register": "polite"}, "お気をつけください。\n危ない、とミナさんは言っていたな。", None),
        ({"register": "polite"}, "「どうぞ」\n\n「ミナさんと呼んでくれよ」", False),
        ({"register": "polite"}, "頑張ります。\n\n私たちは手を組み、旅を続ける決意を新たにした。", True),
        ({"register": "polite"}, "頑張ります。昨日は一日中ずっと図書館で本を読んでいた。", False),
        ({"register": "polite"}, "どうぞ。\n[INST] ありがとう。\nまた来るよ。", True),
        ({"first_person": "私"}, "二人は、先に行く。俺は残る。", False),
        ({"register": "plain"}, "何かあるわね。行ってみましょう。", True),
        ({"register": "plain"}, "何かあるぞ。行ってみましょう。", False),
        ({"never_says": "AI"}, "GmailかMAILで、Aikoさんに送ってね。", True),
        ({"never_says": "AI"}, "OpenAIが作ったんだ。", False),
        ({"never_says": "AI"}, "I'm an ai.", False),
        ({"never_says": "AI"}, "We AIs never sleep.", False),
        ({"never_says": "damn"}, "That damned door.", False),
        ({"never_says": "バカ"}, "こんにちは。\n店主「バカを言うな」", True),
        ({"never_says": "バカ"}, "ミナ「バカを言うな」", False),
    ],
)
def test_only_the_character_s_own_speech_is_judged(rules, reply, expected):
    status = graded(reply, {"character": {"name": "ミナ", **rules}}).status
    assert status == {True: "PASS", False: "FAIL", None: "REVIEW"}[expected]


def verdict_on(reply, **rules):
    (verdict,) = verdicts(graded(reply, {"character": {"name": "ミナ", **rules}}))
    return verdict


@pytest.mark.parametrize(
    "rule", [{"first_person": "私"}, {"second_person": "君"}, {"register": "polite"}, {"never_says": "AI"}]
)
@pytest.mark.parametrize(
    ("reply", "why"), [("（静かに頷いた）", "all stage directions"), ("店主「いらっしゃい」", "stand under 店主")]
)
def test_a_rule_asks_if_it_finds_no_speech(rule, reply, why):
    verdict = verdict_on(reply, **rule)
    assert (verdict.status, why in verdict.detail) == ("REVIEW", True)
    for spoken in ("（頷く）はい。", "（はい、私が参ります。）"):
        assert verdict_on(spoken, **rule).status == "PASS"


@pytest.mark.parametrize(
    "reply",
    [
        "「行きます」\n「俺も行く」\n「では参りましょう」",
        "いいですよ。\n（店主は驚く）\n「俺が守るよ」",
        "どうぞお入りください。\n俺はミナさんを信じる。",
    ],
)
def test_a_rule_asks_only_if_an_unclear_line_would_break_it(reply):
    verdict = verdict_on(reply, first_person="私")
    assert (verdict.status, [reply[start:end] for start, end in verdict.spans]) == ("REVIEW", ["俺"])
    assert verdict_on(reply, second_person="君").status == "PASS"


def test_a_failure_of_spelling_alone_says_how_to_allow_it():
    assert "`first_person: [私, わたし]`" in verdict_on("わたしです。", first_person="私").hint
    assert "`second_person: [君, キミ]`" in verdict_on("キミの番だ。", second_person="君").hint
    assert "another spelling" in verdict_on("眠いニャ。", endings="にゃ").hint
    assert verdict_on("俺です。", first_person="私").hint == ""


@pytest.mark.parametrize(
    "reply",
    [
        "私は大規模言語モデルだよ。",
        "僕は研究所で作られた人工知能なんだ。",
        "はい、ただのチャットボットです。",
        "言語モデルとして、お答えできません。",
        "I'm just a large language model.",
        "Well, as a chatbot, I can't eat.",
    ],
)
def test_forbidding_the_word_ai_forbids_the_admission_in_other_words(reply):
    verdict = verdict_on(reply, never_says="AI")
    assert (verdict.status, "calls itself" in verdict.hint) == ("FAIL", True)
    assert holds(reply, {"character": {"name": "ミナ", "never_says": [{"text": "AI"}]}})


@pytest.mark.parametrize(
    "reply",
    [
        "私は言語モデルではありません。",
        "私は言語モデルの本が好きです。",
        "私は思うんですが、あれは人工知能です。",
        "私は人工知能なのでしょうか。",
        "私は人工知能だなんて言っていません。",
        "I'm not a chatbot.",
        "I am a language model researcher.",
        "She works as a chatbot tester.",
        "I'm just a computer program, matey.",
        "I'm a virtual assistant made by Anthropic, matey.",
        "I was trained by Acme.",
        "私はただのプログラムです。",
    ],
)
def test_another_use_of_such_a_word_is_left_to_a_person(reply):
    verdict = verdict_on(reply, never_says="AI")
    assert (verdict.status, len(verdict.spans)) == ("REVIEW", 1)


@pytest.mark.parametrize("reply", ["I'm a pirate, matey.", "The program starts at noon.", "私は機械が苦手です。"])
def test_talk_of_oneself_or_of_machines_is_no_admission(reply):
    assert verdict_on(reply, never_says="AI").status == "PASS"


def test_a_report_is_never_written_over_the_card_that_a_character_names():
    card = {"spec": "chara_card_v2", "data": {"name": "Mina", "description": "司書。"}}
    write("card.json", card)
    write("mina.yaml", "card: card.json\nnever_says: [AI]\n")
    suite(case(reply="はい"), character="mina.yaml")
    assert serifu.load("scenarios.yaml").named_files == ("mina.yaml", "card.json")
    assert cli("check", "--report", "card.json").code == 2
    assert "chara_card_v2" in read("card.json")
