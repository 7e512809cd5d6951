"""Seeded properties of the finders."""

import random

from helpers import case, statuses, suite

import serifu
from serifu.privacy.finding import find_in_views, find_personal_data
from serifu.privacy.views import views_of
from serifu.text.passage import Passage

PHONES = (
    "090-1234-5678",
    "09012345678",
    "03(1234)5678",
    "０９０－１２３４－５６７８",
    "+81 90 1234 5678",
    "415-555-2671",
)
WRAPPERS = (
    "**{}**", "*{}*", "***{}***", "`{}`", "``{}``", "~~{}~~", "[{}](https://example.com/a_1)", '[{}](/x "title")',
    "<b>{}</b>", "<EM>{}</EM>", '<span class="n1">{}</span>', '<a href="/2">{}</a>', "<code>{}</code>", "{}<!-- 7 -->",
    "{}<wbr>", "{}\u200b", "<b>*{}*</b>",
)  # fmt: skip
FRAMES = ("電話は{}です。", "{}", "- 連絡先: {}\n- 受付: 9時から", "| 電話 | {} |", "> Call {} today.", "# {}\n本文")
PIECES = (
    *PHONES, "4111 1111 1111 1111", "〒100-0001",
    "zip 12345", "Postal code: 12345", "マイナンバー1234 5678 9018", "taro@example.com",
    "taro(at)example.com", "taro%40example.com", "渋谷区神南1-2-3", "神南1-2-3日本ビル", "四丁目五番", "港区芝三番五号",
    "松本市架空町276", "AKIA" + "A" * 16, "AIza" + "a" * 35, "sk-" + "Ab" * 12, "xoxb-" + "a" * 10, "[secret removed]",
    ".".join(["eyJ" + "a" * 8] * 3), "token: " + "a" * 10 + "1" + "b" * 10, "a://b:cdef@g",
    "-----BEGIN PRIVATE KEY-----", "①②③", "銀座", "です", " ", "\n", "、", "3,300円", "**", "\\", "-", "12",
)  # fmt: skip


def wrapped(text, chance):
    """One to three separate parts, each in a wrapper. Emphasis can't begin or end with a space."""
    cuts = sorted(chance.sample(range(len(text) + 1), chance.choice((2, 4, 6))))
    parts = [text[start:end] for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]
    for index in range(1, len(parts), 2):
        if parts[index] == parts[index].strip():
            parts[index] = chance.choice(WRAPPERS).format(parts[index])
    return "".join(parts)


def test_markup_round_any_part_of_a_phone_number_never_hides_it():
    chance = random.Random(10)
    replies = [chance.choice(FRAMES).format(wrapped(chance.choice(PHONES), chance)) for _ in range(1500)]
    suite(*(case(f"c{n}", reply) for n, reply in enumerate(replies)), expect={"no_personal_data": True}, file="s.json")
    outcomes = statuses(serifu.check("s.json")).values()
    assert [reply for reply, status in zip(replies, outcomes, strict=True) if status != "FAIL"] == []


def test_the_quick_screening_clears_no_text_that_the_finders_would_not():
    chance = random.Random(18)
    wide = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
    with_findings = 0
    for _ in range(3000):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 3)))
        text = chance.choice([text, text.translate(wide), wrapped(text + "。" * 6, chance)])
        expected = find_in_views(views_of(Passage(text)))
        assert find_personal_data(text) == expected, text
        with_findings += bool(expected)
    assert 1500 < with_findings < 3000
