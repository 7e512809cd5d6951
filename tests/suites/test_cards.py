"""A Character Card gives the bot its prompt and its greeting."""

import base64
import json
import struct
import zlib

import pytest
from helpers import case, defects, holds, suite, write

import serifu


def card(version=3, **data):
    return {"spec": f"chara_card_v{version}", "spec_version": f"{version}.0", "data": {"name": "Mina", **data}}


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


CHUNKS = {
    "text": lambda key, text: chunk(b"tEXt", key + b"\0" + text),
    "compressed": lambda key, text: chunk(b"zTXt", key + b"\0\0" + zlib.compress(text)),
    "international": lambda key, text: chunk(b"iTXt", key + b"\0\0\0ja\0name\0" + text),
    "both": lambda key, text: chunk(b"iTXt", key + b"\0\1\0\0\0" + zlib.compress(text)),
}


def png(kind="text", **cards):
    chunks = (CHUNKS[kind](key.encode(), base64.b64encode(json.dumps(each).encode())) for key, each in cards.items())
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks) + chunk(b"IEND", b"")


def character(file):
    return serifu.load(suite(case(reply="x", must_include="x"), character=str(file))).settings.character


def described(text):
    return character(write("card.json", card(description=text))).description


@pytest.mark.parametrize("kind", ["json", *CHUNKS])
def test_a_card_gives_prompt_and_greeting(serve, kind):
    newer = card(
        nickname="ミナ", description="{{char}}は司書。", first_mes="ようこそ、{{user}}。", creator_notes="秘密", x=1
    )
    if kind == "json":
        file = write("card.json", newer)
    else:
        file = write("card.png", png(kind, chara=card(2, description="old"), ccv3=newer))
    server = serve(lambda request: "はい")
    serifu.run(suite(case(must_include="はい"), character=file.name, target=server.target()))
    sent = [message["content"] for message in server.requests[0].body["messages"]]
    assert sent == ["ミナは司書。", "ようこそ、User。", "q"]


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ("a{{// 作者の\nメモ}}b{{//}}", "ab"),
        ("a{{Comment: メモ}}b{{hidden_key:鍵}}c", "abc"),
        ("a{{// {{char}} is {{random:x,y}} }}b", "ab"),
        ("{{reverse:{{CHAR}}}}", "aniM"),
        ("<BOT> {{ user }} <USER>", "Mina User User"),
        (r"{{random:a\,b}} {{pick::c}} {{roll:d1}}", "a,b c 1"),
        ("{{time}} {{roll:0}} {{random}} }} {{open", "{{time}} {{roll:0}} {{random}} }} {{open"),
        ('{"who": {"name": "{{char}}"}} {{{char}}}', '{"who": {"name": "Mina"}} {Mina}'),
    ],
)
def test_macros_are_filled_as_the_specification_says(text, filled):
    assert described(text) == filled


def test_chance_gives_one_of_the_options_and_always_the_same():
    text = " ".join(f"{{{{random:a{n}, b{n}}}}}/{{{{pick::c{n}::d{n}}}}}/{{{{roll:{n + 1}}}}}" for n in range(30))
    outcomes = [each.split("/") for each in described(text).split()]
    for n, (chosen, picked, rolled) in enumerate(outcomes):
        assert chosen in (f"a{n}", f"b{n}")
        assert picked in (f"c{n}", f"d{n}")
        assert 1 <= int(rolled) <= n + 1
    assert {chosen[0] for chosen, _, _ in outcomes} == {"a", "b"}
    assert [each.split("/") for each in described(text).split()] == outcomes


def test_user_name_fills_the_user_s_macro():
    greeting = "{{user}}さん、{{char}}です。"
    write("cards/mina.png", png(ccv3=card(first_mes=greeting)))
    files = [
        write("top.json", card(first_mes=greeting) | {"user_name": "太郎"}),
        write("inner.json", card(first_mes=greeting, user_name="太郎")),
        write("plain.yaml", {"name": "Mina", "greeting": greeting, "user_name": "太郎"}),
        write("cards/mina.yaml", {"card": "mina.png", "user_name": "太郎"}),
    ]
    for file in files:
        assert (character(file).greeting, character(file).user_name) == ("太郎さん、Minaです。", "太郎")


def test_a_file_adds_rules_to_the_card_that_it_names():
    write("card.json", card(description="司書。"))
    write("mina.yaml", {"card": "card.json", "never_says": ["知らない"]})
    assert character("mina.yaml").description == "司書。"
    assert not holds("知らない。", {"character": "mina.yaml"})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"GIF89a", "not a PNG"),
        (png(), "holds no Character Card"),
        (png(chara=[1]), "not a Character Card"),
        (png(chara=card(description=["a"])), '"description" is not text'),
        (png(chara=card(name=None)), "has no name"),
        (png(chara=card(description="{{a " * 50)), "nest deeper than the limit"),
        (png()[:8] + chunk(b"zTXt", b"chara\0\0not zlib"), "is damaged"),
    ],
    ids=["gif", "bare", "list", "field", "nameless", "deep", "packed"],
)
def test_a_bad_card_is_a_defect(content, message):
    write("card.png", content)
    assert message in defects(suite(case(reply="x"), character="card.png"))[0]


def test_a_rule_in_a_card_is_refused_and_not_ignored():
    write("card.json", card(never_says=["知らない"]))
    assert '"never_says" is not read' in defects(suite(case(reply="x"), character="card.json"))[0]


@pytest.mark.parametrize(
    ("data", "name"),
    [(card(name=""), "灯里"), (card(name=" ", nickname="ミナ"), "ミナ"), (card(name="") | {"name": "Mina"}, "Mina")],
)
def test_a_card_with_an_empty_name_goes_by_another(data, name):
    assert character(write("灯里.png", png(chara=data))).name == name
