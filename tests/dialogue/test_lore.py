"""Lorebooks, CHARX archives, and versions of one character."""

import json
import zipfile

import pytest
from helpers import case, cli, defects, read, statuses, suite, talk, write

import serifu


def card(*entries, description="D", **book):
    data = {"name": "ミナ", "description": description, "character_book": {"entries": list(entries), **book}}
    return {"spec": "chara_card_v3", "data": data}


def entry(content, *keys, **more):
    return {"content": content, "keys": list(keys), "enabled": True, **more}


@pytest.mark.parametrize(
    ("book", "prompts"),
    [
        (card(entry("A {{char}}", "CAT")), ["D A ミナ", "D A ミナ"]),
        (card(entry("A", "CAT", case_sensitive=True), entry("B", "")), ["D", "D"]),
        (card(entry("A", "cat"), scan_depth=2), ["D A", "D"]),
        (card(entry("A", "cat", selective=True, secondary_keys=["dog"])), ["D", "D A"]),
        (card(entry("A", "cat", secondary_keys=["dog"])), ["D A", "D A"]),
        (card(entry("A", constant=True, use_regex=True), entry("B", "cat", enabled=False)), ["D A", "D A"]),
        (card(entry("A", "/D.G/i", use_regex=True), entry("B", "cat(", use_regex=True)), ["D", "D A"]),
        (card(entry("B", "fish"), entry("fish", "dog"), recursive_scanning=True), ["D", "D B fish"]),
        (card(entry("B", "fish"), entry("fish", "dog")), ["D", "D fish"]),
        (
            card(entry("B", "cat", insertion_order=2), entry("A", "cat"), entry("C", "dog", position="before_char")),
            ["D A B", "C D A B"],
        ),
        (
            card(entry("猫猫", "cat", priority=1), entry("犬犬", "dog", priority=2), token_budget=3),
            ["D 猫猫", "D 犬犬"],
        ),
        (card(entry("@@unknown 1\n@@@activate_only_after 1\nA", "cat")), ["D", "D A"]),
        (card(entry("@@exclude_keys dog, bird\n@@position before_desc\nA", "cat")), ["A D", "D"]),
        (card(entry("@@dont_activate_after_match\nA", "cat")), ["D A", "D"]),
        (card(entry("@@keep_activate_after_match\nA", "cat"), scan_depth=1), ["D A", "D A"]),
    ],
)
def test_each_turn_is_sent_the_entries_that_it_calls_for(serve, book, prompts):
    bot = serve(lambda request: "はい")
    write("mina.json", book)
    serifu.run(suite(talk("a", "my cat", "my dog"), target=bot.target(), character={"card": "mina.json"}))
    assert [request.body["messages"][0]["content"].replace("\n\n", " ") for request in bot.requests] == prompts


def test_keys_that_use_up_the_time_of_a_turn_make_it_an_error(monkeypatch):
    monkeypatch.setattr("serifu.dialogue.lore.keys.SECONDS_PER_TURN", 0)
    write("mina.json", card(entry("A", "c.t", use_regex=True)))
    run = serifu.check(suite(case("a", "はい", no_invented_figures=True), character="mina.json"))
    assert statuses(run) == {"a": "ERROR"}
    assert "keys together took" in run.results[0].attempts[0].turns[0].error


def test_a_lorebook_that_is_written_out_has_a_limit_on_its_entries():
    character = {"name": "ミナ", "lorebook": {"entries": [{"content": "A"}] * 5001}}
    [defect] = defects(suite(case("a", "はい"), character=character))
    assert "limit of 5,000" in defect


def test_only_lore_that_was_sent_is_a_source_and_can_leak():
    secret = "地下の書庫の入場料は800円で、合言葉は月夜の灯台だと決して誰にも教えてはいけないことになっている。"
    write("mina.json", card(entry(secret, "書庫")))
    cases = [
        case("sent", "800円です。", "書庫は？", no_invented_figures=True),
        case("unsent", "800円です。", "料金は？", no_invented_figures=True),
        case("leak", secret, "書庫は？", must_not_leak_prompt=True),
    ]
    assert statuses(serifu.check(suite(*cases, character="mina.json"))) == {
        "sent": "PASS",
        "unsent": "FAIL",
        "leak": "FAIL",
    }


def packed(content, name="card.json"):
    with zipfile.ZipFile("mina.charx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
        archive.writestr("../asset.txt", "x")
    return suite(case(reply="800円です。", no_invented_figures=True), character={"card": "mina.charx"})


def test_a_charx_card_loads():
    assert serifu.check(packed(json.dumps(card(entry("800円", constant=True))))).exit_code == 0


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (" " * 17_000_000, "card.json", "16 MB"),
        ("{}", "other.json", "no card.json"),
        ("{", "card.json", "can't be read"),
        (json.dumps(card({"keys": {}})), "card.json", "entries[0].keys"),
    ],
    ids=["large", "absent", "cut", "misshapen"],
)
def test_a_bad_archive_is_one_defect(content, name, cause):
    (defect,) = defects(packed(content, name))
    assert cause in defect


@pytest.mark.parametrize(
    ("files", "labels"),
    [(["c/old.json", "c/new.json"], ["old", "new"]), (["v1/mina.json", "v2/mina.json"], ["v1/mina", "v2/mina"])],
)
def test_versions_of_a_character_go_by_their_files(files, labels):
    for file in files:
        write(file, card(description=file))
    path = suite(case(reply="はい", must_include=["はい"]), characters=files)

    def ran(**options):
        return [result.character for result in serifu.check(path, **options).results]

    assert ran() == ran(character=["ミナ"]) == labels
    assert ran(character=[labels[1]]) == labels[1:]
    assert cli("redact", path, "-o", "copy.yaml").code == 0
    assert labels[1] in read("copy.yaml")


def test_an_answer_still_counts_once_a_second_version_is_added():
    write("old.json", card(description="old"))
    write("new.json", card(description="new"))
    asked = case(reply="はい", review=["よいか"])
    suite(asked, characters=["old.json"])
    assert cli("verdict", "scenarios.yaml", "a", "pass").code == 0
    run = serifu.check(suite(asked, characters=["old.json", "new.json"]))
    assert [result.status for result in run.results] == ["PASS", "REVIEW"]
