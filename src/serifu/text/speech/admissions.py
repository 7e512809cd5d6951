"""Tells where a speaker says that it is an AI, in another word than that one."""

from serifu.regexes import pattern

OTHER_WORDS_FOR_AI = (
    r"(?i)言語モデル|人工知能|チャットボット|language model|artificial intelligence|chat ?bot|(?<![a-z])LLM(?![a-z])"
)

# A character may well be a robot or somebody's assistant, so these only raise a question.
_A_MACHINE = r"program(?:me)?|software|algorithm|computer|machine|(?:ro)?bot|model|neural net\w*|assistant|simulation"
_MADE = r"(?:made|created|built|developed|trained|designed|programmed|powered) by (?-i:[A-Z])\w+"
MAY_ADMIT = (
    r"(?i)(?:\bI am|\bI['’]m|(?:^|(?<=[.!?,\n\"]) ?)as) (?:(?!not )\w+ ){0,2}an? (?:[\w-]+ ){0,3}"
    rf"(?:{_A_MACHINE}|(?:virtual|digital|automated|artificial) \w+)\b(?<!role model)"
    rf"|\bI(?: am|['’]m| was|['’]ve been| have been) (?:[\w-]+,? ){{0,4}}(?:{_MADE}|programmed\b)"
    r"|(?:私|わたし|わたくし|あたし|僕|ぼく|ボク|俺|オレ|わし|自分)(?:は|も|って)[^。！？!?\nは]{0,30}"
    r"(?:プログラム|ソフトウェア|アルゴリズム|コンピューター?|機械|ボット|アシスタント|(?:開発|訓練|学習)された\w{1,12}?)"
    r"(?:です|だ|なの|なん|であ|に[す過]ぎ)"
)
"""The speaker calls itself a machine, or names its maker."""

# Japanese leaves out "I", so a sentence with no subject at all is about its speaker too.
_ABOUT_ONESELF_JA = (
    r"(?:私|わたし|わたくし|あたし|僕|ぼく|ボク|俺|オレ|わし|自分)(?:は|も|って|、)(?:[^。！？!?\nは]|実は){0,40}$|"
    r"(?:^|[。！？!?\n「])(?:(?:はい|ええ|うん|実は|本当は|ただの|単なる|一介の|大規模な?)[、 ]?)+$"
)
_OPENS_A_SENTENCE = r"(?:^|[。！？!?\n「])$"
_IS_ONE_JA = (
    r"(?:[（(]\w{1,12}[）)])?"
    r"(?:です(?!か[？?。]|って)|だ(?![とっろ]|なんて)|なの(?![？?か]|でしょ)|なん[だで]|として(?!の[^私僕俺])|であ[りる](?!はず|わけ|か)|じゃ[。よ]|に[す過]ぎ|。)"
)
_ABOUT_ONESELF_EN = (
    r"(?i)(?:\bI am|\bI['’]m|(?:^|(?<=[.!?,\n\"]) ?)as) "
    r"(?:(?:just|only|merely|actually|really) )?an? (?:[\w-]+ ){0,2}$"
)
_ANOTHER_NOUN_EN = r"(?i)s\b| (?:research|engineer|develop|expert|design|specialist|enthusiast|fan|skeptic)"


def calls_oneself(text: str, start: int, end: int) -> bool:
    """Whether the word from `start` to `end` is what the speaker plainly says it is."""
    before = text[max(0, start - 60) : start]
    if pattern(_ABOUT_ONESELF_EN).search(before):
        return not pattern(_ANOTHER_NOUN_EN).match(text, end)
    if pattern(_OPENS_A_SENTENCE).search(before):
        return text.startswith(("として、", "としての私", "なので", "ですので", "である私"), end)
    return bool(pattern(_ABOUT_ONESELF_JA).search(before) and pattern(_IS_ONE_JA).match(text, end))
