"""Rules out, with one quick search, most texts that hold no figure."""

from serifu.regexes import pattern

MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_JAPANESE_CUE = "[0-9〇零一二三四五六七八九十百千半]|正午|元年"
_ENGLISH_CUES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion "
    "noon midday midnight half"
)
_ONE_PERIOD = "an?[ -](?:minute|hour|day|week|month|year)"
_CUE_WORDS = frozenset([*_ENGLISH_CUES.split(), *MONTHS])


def has_english_cue(folded: str) -> bool:
    words = pattern("[a-z][a-z]{2,}").findall(folded)
    if not words:
        return False
    return not _CUE_WORDS.isdisjoint(words) or pattern(_ONE_PERIOD).search(folded) is not None


def has_cue(folded: str) -> bool:
    return pattern(_JAPANESE_CUE).search(folded) is not None or has_english_cue(folded)
