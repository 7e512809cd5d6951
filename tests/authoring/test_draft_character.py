import json
from itertools import cycle, islice

import pytest
import yaml
from helpers import cli, read, suite, write

import serifu
from serifu.api import draft_character

CLAUSES = (
    "本を読む", "海へ行く", "空が青い", "昨日は雨だった", "お茶を飲む", "山に登る", "星がきれいに見える", "道に迷った",
    "パンを焼く", "少し眠い", "歌を歌う", "手紙を書いた",
)  # fmt: skip
POLITE = ("本を読みます。", "いい天気です。", "海へ行きます。", "私の好物です。", "私も手伝います。", "雨でした。")
PIRATE = ("The sea is calm", "Hoist the sail", "We leave at dawn", "Mind the rope", "That gold is mine")


def log(replies, name="log.jsonl", asked="それで"):
    lines = (
        json.dumps({"messages": [{"role": "user", "content": asked}, {"role": "assistant", "content": each}]})
        for each in replies
    )
    return str(write(name, "\n".join(lines)))


def drafted(replies, **options):
    draft_character(log(replies, **options), "out.yaml")
    return yaml.safe_load(read("out.yaml"))


def status_of(replies):
    turns = [{"input": "それで", "reply": reply} for reply in replies]
    return serifu.check(suite({"id": "a", "turns": turns}, character="out.yaml")).results[0].status


@pytest.mark.parametrize(
    ("lines", "endings"),
    [
        ([f"{clause}のだ！" for clause in CLAUSES] + ["ありがとう。", "またね。"], ["のだ"]),
        ([f"{clause}にゃ〜♪" for clause in CLAUSES] + ["おはよう。"], ["にゃ"]),
        ([f"（頷く）{clause}でござる、田中殿。" for clause in CLAUSES], ["でござる"]),
        ([f"{clause}ロボ。" for clause in CLAUSES], ["ロボ"]),
        ([*POLITE, *POLITE], ["ます", "です"]),
        ([f"{clause}, matey!" for clause in PIRATE * 2] + ["Aye.", "No rum today."], ["matey"]),
    ],
)
def test_a_voice_passes_its_own_rules_and_another_does_not(lines, endings):
    assert drafted(lines)["endings"]["any_of"] == endings
    assert status_of(lines[-10:]) == "PASS"
    assert status_of([f"{clause}ぜ。" for clause in CLAUSES]) == "FAIL"


def test_each_rule_has_its_count_and_the_file_is_named_after_the_log():
    log(islice(cycle(f"[happy]{line}" for line in POLITE), 12), name="司書.jsonl")
    done = cli("draft", "character", "司書.jsonl", "-o", "out.yaml")
    assert (done.code, "first_person, register, endings, emotion_tags" in done.out) == (0, True)
    text = read("out.yaml")
    assert yaml.safe_load(text)["name"] == "司書"
    assert "# The lines have 私 4 times, and no other.\nfirst_person: [私]\n" in text
    assert "# 10 of 12 sentences (83%) end so." in text


def test_the_names_come_from_the_labels_of_the_lines():
    character = drafted([f"Mina「佐伯先輩、{line}」" for line in POLITE], asked="佐伯「どうかな」")
    assert (character["name"], character["user_name"], character["calls_user"]) == ("Mina", "佐伯", ["佐伯先輩"])


@pytest.mark.parametrize(
    "lines",
    [
        ["そうなのだ。", "ぼくは行くのだ。"],
        [f"{clause}." for clause in PIRATE * 3],
        [f"{who}は{clause}。" for who, clause in zip(cycle("僕俺私"), CLAUSES)] + ["どうぞお入りください。"],
    ],
)
def test_lines_that_show_no_habit_give_no_rule(lines):
    assert drafted(lines) == {"name": "log"}


@pytest.mark.parametrize(
    "arguments",
    [
        ("log.jsonl", "-o", "taken.yaml"),
        ("log.jsonl", "-o", "out.txt"),
        ("log.jsonl", "log.jsonl", "-o", "out.yaml"),
        ("log.jsonl", "-o", "out.yaml", "--judge", "judge.yaml"),
        ("log.jsonl", "-o", "out.yaml", "--column", "台詞=reply"),
        ("empty.jsonl", "-o", "out.yaml"),
    ],
)
def test_a_refused_draft_writes_nothing(arguments, tmp_path):
    log(POLITE)
    log([""], name="empty.jsonl")
    write("taken.yaml", "mine")
    assert cli("draft", "character", *arguments).code == 2
    assert (read("taken.yaml"), list(tmp_path.glob("out.*"))) == ("mine", [])
