import base64
import json
import struct
import zlib

import pytest
from helpers import case, cli, defects, holds, suite, write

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
    assert holds(reply, {"character": {"name": "ミナ", **rules}}) is expected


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


def card(version, **data):
    return {"spec": f"chara_card_v{version}", "spec_version": f"{version}.0", "data": {"name": "Mina", **data}}


def png(**texts):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    bodies = (key.encode() + b"\0" + base64.b64encode(json.dumps(value).encode()) for key, value in texts.items())
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(b"tEXt", body) for body in bodies) + chunk(b"IEND", b"")


@pytest.mark.parametrize("file", ["card.json", "card.png"])
def test_a_character_card_gives_prompt_and_greeting(serve, file):
    newer = card(
        3, nickname="ミナ", description="{{char}}は司書。", first_mes="ようこそ、{{user}}。", creator_notes="秘密", x=1
    )
    write(file, newer if file.endswith("json") else png(chara=card(2, description="old"), ccv3=newer))
    server = serve(lambda request: "はい")
    serifu.run(suite(case(must_include="はい"), character=file, target=server.target()))
    assert [message["content"] for message in server.requests[0].body["messages"]] == [
        "ミナは司書。",
        "ようこそ、User。",
        "q",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"GIF89a", "not a PNG"), (png(), "holds no Character Card"), (png(chara=[1]), "not a Character Card")],
    ids=["gif", "bare", "list"],
)
def test_a_bad_card_is_a_defect(content, message):
    write("card.png", content)
    assert message in defects(suite(case(reply="x"), character="card.png"))[0]
