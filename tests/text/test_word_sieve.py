"""The sieve for long lists never drops a phrase that `match: words` finds."""

import random

from serifu.text.passage import Passage
from serifu.text.word_sieve import WordSieve

SPELLINGS = (
    "すみません すいません 済みません ご飯 ごはん 鍵 カギ やはり やっぱり 分からない わかんない 引っ越し 引越 "
    "サーバ サーバー ディスプレイ デスプレー バイオリン ヴァイオリン 今晩は こんばんは 愛 三冊 3冊 千円 ¥1,000 "
    "パスワード ワンタイムパスワード 家族 かぞく さようなら さよなら "
    "color colour e-mail email Wi-Fi ! **暗証**番号 暗証番号"
)


def test_the_sieve_keeps_what_is_found_and_drops_most_of_the_rest():
    phrases, rng = SPELLINGS.split(), random.Random(1)
    sieve = WordSieve(phrases)
    found = kept = 0
    for _ in range(150):
        passage = Passage("".join(word + rng.choice(["、", "です。", "と", " "]) for word in rng.sample(phrases, 3)))
        present = {position for position, phrase in enumerate(phrases) if passage.find(phrase, "words")}
        candidates = sieve.candidates(passage)
        assert present <= candidates, passage.text
        found, kept = found + len(present), kept + len(candidates)
    assert 450 < found <= kept < 150 * len(phrases) / 2
