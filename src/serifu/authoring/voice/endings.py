"""Finds the endings that mark a voice, from the last letters of its sentences."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from serifu.regexes import pattern
from serifu.text.japanese.kana import KANA, has_japanese

_LEAST_SENTENCES = 3
_LEAST_SHARE = 0.05
_LONGEST = 6
# Up to this length an ending may part in two, as すわ does into ですわ and ますわ. A longer one would part by verb.
_LONGEST_FORK = 2
_MOST_BRANCHES = 2
_KEPT_BY_LONGER = 0.85
# Any other single kana is only the end of a verb or an adjective.
_PARTICLES = "わぞぜよねさのなや"
# Everyone says ね and よ now and then.
_LEAST_SHARE_OF_A_PARTICLE = 0.15
# A word that is no kana must be far commoner than the subject of a conversation makes it.
_LEAST_SHARE_OF_A_WORD = 0.25


def marked_endings(sentences: Sequence[str]) -> list[str]:
    """The commonest first. Each is as long as it can be while it still covers nearly all the sentences of its kind."""
    least = max(_LEAST_SENTENCES, _LEAST_SHARE * len(sentences))
    by_last: defaultdict[str, list[str]] = defaultdict(list)
    for sentence in sentences:
        by_last[sentence[-1] if has_japanese(sentence[-1]) else _last_word(sentence)].append(sentence)
    endings: list[str] = []
    for last, group in sorted(by_last.items(), key=lambda item: -len(item[1])):
        if not last or len(group) < least:
            continue
        if _is_kana(last):
            is_a_habit = last in _PARTICLES and len(group) >= _LEAST_SHARE_OF_A_PARTICLE * len(sentences)
            endings += (each for each in _lengthened(last, group) if len(each) > 1 or is_a_habit)
        elif len(group) >= _LEAST_SHARE_OF_A_WORD * len(sentences):
            endings.append(last)
    return endings


def _lengthened(ending: str, sentences: list[str]) -> Iterator[str]:
    by_letter: defaultdict[str, list[str]] = defaultdict(list)
    for sentence in sentences:
        by_letter[sentence[: -len(ending)][-1:]].append(sentence)
    common = [(letter, group) for letter, group in by_letter.items() if len(group) >= _LEAST_SENTENCES]
    branches = sorted((each for each in common if _is_kana(each[0])), key=lambda each: -len(each[1]))
    del branches[_MOST_BRANCHES if len(ending) <= _LONGEST_FORK else 1 :]
    kept = sum(len(group) for _, group in branches)
    if len(ending) == _LONGEST or kept < _KEPT_BY_LONGER * len(sentences):
        yield ending
        return
    for letter, group in branches:
        yield from _lengthened(letter + ending, group)


def _is_kana(letter: str) -> bool:
    return pattern(f"[{KANA}]").fullmatch(letter) is not None


def _last_word(sentence: str) -> str:
    word = pattern("[a-z]{2,}$").search(sentence[-30:])
    return word[0] if word else ""
