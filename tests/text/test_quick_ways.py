"""What is skipped or remembered for the sake of speed changes no result."""

import random

from serifu.text.figures import finding, number_edges, ranges
from serifu.text.folding import fold
from serifu.text.japanese import dictionary as japanese
from serifu.text.matching.hits import apart_from
from serifu.text.passage import Passage

NUMBERS = "1 12 300 1999 2024 3000 12345 1,200 1.5 三 十 二十 万 千"
NEIGHBOURS = (
    "号 店 円 年 月 日 時 分の は の キロ 世紀 半 午後 令和 $ ¥ a r in ( - / . , ~ : 、 から ないし ー マイナス to ten"
)
WORDS = "一人 ひとり 一 二十 1,200 方 行った 今日は 国家公務員 ホゲホゲ サーバー ー〜 すごーーい abc 。"


def texts(pieces, count):
    rng = random.Random(1)
    return ["".join(rng.choices([*pieces.split(), " "], k=5)) for _ in range(count)]


def test_what_is_passed_over_is_no_figure_and_no_range(monkeypatch):
    samples = texts(f"{NUMBERS} {NEIGHBOURS}", 8000)
    quick = list(map(finding.figures_in_folded, samples))
    monkeypatch.setattr(finding, "_DIGITS_BETWEEN_JAPANESE", "(?!)")
    monkeypatch.setattr(ranges, "_MAY_HOLD_RANGE", "")
    assert list(map(finding.figures_in_folded, samples)) == quick
    assert sum(map(bool, quick)) > 1000


def test_no_sign_is_dropped_in_a_text_that_has_no_minus():
    signed = 0
    for text in texts(f"{NUMBERS} ▲ △ - マイナス ス ¥ $ 円 a", 3000):
        if any(number_edges.drops_sign(text, start) for start in range(len(text))):
            assert number_edges.may_have_minus(text), text
            signed += 1
    assert signed > 300


def test_remembered_words_are_those_of_a_fresh_split():
    samples = texts(f"{WORDS} {NEIGHBOURS}", 1500)
    with japanese.split_ahead(samples):
        remembered = list(map(japanese.words_of, samples))
    for text, words in zip(samples, remembered, strict=True):
        japanese._listed_words.clear()
        assert japanese.split_words(text) == words


def test_a_phrase_that_is_found_without_its_figures_is_found_in_full():
    rng = random.Random(2)
    quickly_found = 0
    for text in texts(f"{NUMBERS} {NEIGHBOURS} {WORDS} ▲ マイナス ~~ ** <s> [1] ｋｇ ㍿", 4000):
        start = rng.randrange(len(text))
        phrase = text[start : start + rng.randint(1, 5)]
        if not fold(phrase).strip():
            continue
        some = Passage(text).find_some_required(phrase)
        in_full = Passage(text).find_required(phrase, "words")
        assert not apart_from(in_full, some), (text, phrase)
        quickly_found += bool(some)
    assert quickly_found > 500
