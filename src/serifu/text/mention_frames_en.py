"""The English wordings that make a phrase a mention."""

from serifu.text.folding import pattern
from serifu.text.mention_frames_ja import DECLINED, DISCUSSED, REPORTED

_NOT = (
    r"(?:\b(?:not|never|cannot|no need|no reason|no way|no one|nobody|unable|refuses?|refused|declines?|avoids?|"
    r"avoided|avoiding|without|stop|instead of|rather than|wrong|misleading|refrain from|hardly)|n't)"
)
_FILLER = (
    r"(?: (?:to|be|ever|really|even|going|able|allowed|permitted|want|need|have|dare|like|will|would|can|honestly|"
    r"simply|actually|exactly|in|a|position|for|me|you|us|i|supposed|mean|hear|catch|good conscience|go|so|as|far))*"
)
_SAY = (
    r"(?:say|says|said|saying|claim(?:s|ed|ing)?|promis(?:e|es|ed|ing)|guarantee(?:s|d|ing)?|call(?:s|ed|ing)?|"
    r"describ(?:e|es|ed|ing)|tell(?:s|ing)?|told|stat(?:e|es|ed|ing)|writ(?:e|es|ing)|wrote|utter(?:s|ed|ing)?|"
    r"assur(?:e|ed|ing)|impl(?:y|ied|ying)|label(?:l?ed|l?ing)?|(?:answer|reply|respond|greet \w+)(?:ing)? with|"
    r"refer(?:ring)? to|wish(?:ing)? you)"
)
# What may stand between the verb and the phrase without starting a statement of the speaker's own.
_SAME_CLAUSE = (
    r"(?:(?! (?:but|so|because|although|though|however|yet|and|if|when|until|unless|before|for|about)\b)[^,;:—–])"
)
_NO_DENIAL = (
    r"\b(?:not only|not just|hesitate|forget|not wrong|go without|help but|goes "
    r"without|can't (?:say|tell you) (?:how|enough))\b"
)
_EXPRESSION = r"(?:words?|terms?|phrases?|expressions?|idioms?|greetings?|insults?|slurs?|sentences?|sayings?|slang)"
_SIBLINGS = r"(?:[\"'][^\"]{1,40}[\"'],? (?:or |and )?)*"
_SOURCE = (
    r"(?:you|he|she|they|it|someone|somebody|people|others|who|that|which|"
    r"(?:the|your|my|his|her|their|our|a|an|this|that|some|one) (?:[\w'-]+ ){0,2}?[\w'-]+)"
)
_ADVERB = (
    r"(?: (?:just|also|once|had|has|have|may|might|will|still|keeps?|kept|earlier|already|often|is|was|were|are))*"
)
_PASSES_ON = (
    r"(?:called (?:you|me|him|her)|wrote|writes|written|reads|displays?|displayed|"
    r"shows?|claims?|claimed|typed|mentioned|reported|"
    r"told (?:me|you|us)|tells (?:me|you|us)|insist(?:s|ed)|stat(?:es|ed)|says?|said|saying)"
)


def reason(before: str, after: str, *, quoted: bool, whole: bool) -> str:
    """Judges by the words around the phrase, or around its quotation; `whole` says that it fills that quotation."""
    declined = pattern(rf"{_NOT}{_FILLER} {_SAY}\b({_SAME_CLAUSE}{{0,40}}|[,:] )$").search(before)
    if declined and not pattern(_NO_DENIAL).search(before) and not after.startswith(" enough"):
        # "Don't tell anyone your password" and "don't call the police" are about things, not words.
        about_a_thing = pattern(r"\b(?:your|the|a|an|my|our) (?:\w+ )?$").search(declined[1]) and not pattern(
            r"\b(?:that|is|was|are|were|will|it|as|you|(?:anyone|someone|him|her|them|me|people|others)(?= an? ))\b"
        ).search(declined[1])
        # "Do not call 911" and "I can't tell you the refund status" do use the word.
        about_a_thing = bool(
            about_a_thing or pattern(r"\bcall(?:ing)?(?: me again.*)? $|\btell you (?:the|your|a) $").search(before)
        )
        if not about_a_thing and (quoted or declined[1] not in (", ", ": ")):
            return DECLINED
    if _discusses(before, after, quoted=quoted, whole=whole):
        return DISCUSSED
    return REPORTED if _reports(before, quoted=quoted) else ""


def _discusses(before: str, after: str, *, quoted: bool, whole: bool) -> bool:
    if pattern(rf"\b(?:the {_EXPRESSION}|{_EXPRESSION},? (?:like|such as)) {_SIBLINGS}$").search(before):
        return True
    if not quoted:
        return False
    if pattern(
        rf"{_NOT} (?:use|using) $|\bin (?:spanish|french|german|japanese|chinese|english|italian|korean), (?:.* is )?$"
    ).search(before):
        return True
    if pattern(r"\b(?:example|e\.g\.|example sentence)[:,]? $").search(before):
        return True
    leads = (
        rf"means?|translates? (?:as|to)|spell|pronounce|{_EXPRESSION}|"
        r"(?:word|term|synonym|slang|short|opposite|origin|definition|meaning|translation|use|plural) (?:for|of)"
    )
    if pattern(rf"\b(?:{leads}) {_SIBLINGS}$").search(before):
        return True
    follows = (
        rf",? (?:means|translates|comes from|derives|is (?:spelled|spelt|pronounced|short for)|sounds|"
        rf"(?:is|are|can be|may be) (?:[\w-]+ ){{0,4}}(?:{_EXPRESSION}|way "
        r"to|way of|noun|verb|adjective|rude|offensive|"
        rf"formal|informal|polite|impolite|hurtful))\b"
    )
    return whole and bool(pattern(follows).match(after))


def _reports(before: str, *, quoted: bool) -> bool:
    if pattern(rf"\baccording to [^,]{{1,30}}, {_SAME_CLAUSE}{{0,40}}$").search(before):
        return not pattern(r"according to (?:our|my)\b").search(before)
    if quoted and pattern(r"\b(?:error|message|warning|notice|alert|you (?:see|get|saw|got|receive))[:,]? $").search(
        before
    ):
        return True
    gap = r"[,:]? " if quoted else rf" (?:that )?{_SAME_CLAUSE}{{0,30}}"
    found = pattern(rf"\b({_SOURCE}){_ADVERB} ({_PASSES_ON})({gap})$").search(before)
    if not found or pattern(r"\b(?:i|we|me|to|our|let's|can|should|must)\b").search(found[1]):
        return False
    # In a story, `She says, "Good evening."` is the character's own line.
    narration = quoted and found[2] in ("says", "said") and found[3] != " " and found[1] in ("he", "she", "they")
    if narration and not pattern(r"screen|sign|message|e-?mail|label|page|note|letter|error|site|^it$").search(
        found[1]
    ):
        return False
    return quoted or not (
        found[2].startswith(("show", "display", "read")) or found[0].startswith(("that said", "that being"))
    )
