"""The English wordings that make a phrase a mention."""

from serifu.text.frames import DECLINED, DISCUSSED, REPORTED, Frame, has

_NOT = (
    r"(?:\b(?:not|never|cannot|no need|no reason|no way|no \w+(?= (?:can|could|should|would))|"
    r"no one|nobody|unable|refuses?|refused|declines?|avoids?|"
    r"avoided|avoiding|without|stop|instead of|rather than|wrong|misleading|dishonest|irresponsible|premature|"
    r"too (?:early|soon)|no point|no intention|refrain from|hardly|at no (?:point|time))|n't)"
)
_FILLER = (
    r"(?: (?:to|be|ever|really|even|going|able|allowed|permitted|want|need|have|"
    r"dare|like|will|would|can|could|should|honestly|"
    r"simply|actually|exactly|in|of|a|position|for|me|you|us|i|we|did|supposed|mean|hear|catch|good conscience|go|so|"
    r"as|far|yet|just|about|here|trying|remember|recall|comfortable|keep|ready|"
    r"willing|honest|accurate|fair|right|necessary|once))*"
)
_SAY = (
    r"(?:say|says|said|saying|(?:claim|call|assert|confirm|suggest|pretend|insist|label|utter|mention|answer)"
    r"(?:s|l?ed|l?ing)?|(?:promis|describ|stat|assur|declar|advertis|announc)(?:e|es|ed|ing)|guarantee(?:s|d|ing)?|"
    r"tell(?:s|ing)?|told|writ(?:e|es|ing)|wrote|impl(?:y|ied|ying)|swear|"
    r"(?:reply|respond|greet \w+|start|end|open)(?:ing)? with|refer(?:ring)? to|wish(?:ing)? you)"
)
# What may stand between the verb and the phrase without starting a statement of the speaker's own.
_SAME_CLAUSE = (
    r"(?:(?! (?:but|so|because|although|though|however|yet|and|if|when|until|unless|before|for|about)\b)[^,;:—–])"
)
_NO_DENIAL = (
    r"\b(?:not only|not just|hesitate|forget|not wrong|help but|go(?:es)? without|not to mention|"
    r"can't (?:say|tell you) (?:how|enough))\b"
)
_EXPRESSION = r"(?:words?|terms?|phrases?|expressions?|idioms?|greetings?|insults?|slurs?|sentences?|sayings?|slang)"
_ABOUT_WORDS = (
    rf"\b(?:{_EXPRESSION}|means?|meaning|translat\w+|(?:mis)?spel+(?:s|t|ed|ing)?|pronounc\w+|pronunciation|synonyms?|"
    r"opposite|plural|noun|verb|adjective|adverb|syllables?|abbreviation|short for|origin|definition|wording|tone|"
    r"(?:in)?formal|casual|(?:im)?polite|rude|offensive|hurtful|comes from|derives|sounds|difference|way (?:to|of)|"
    r"example|e\.g|is used|are used|spanish|french|german|japanese|chinese|english|italian|korean)\b"
)
_SIBLINGS = r"(?:[\"'][^\"]{1,40}[\"'],? (?:or |and )?)*"
_SOURCE = (
    r"(?:you|he|she|they|it|someone|somebody|people|others|who|that|which|\w+(?:er|or|ent|est|ic)s|"
    r"(?:the|your|my|his|her|their|our|a|an|this|that|some|one|many|several) (?:[\w'-]+ ){0,2}?[\w'-]+)"
)
_ADVERB = (
    r"(?: (?:just|also|once|had|has|have|may|might|will|still|keeps?|kept|earlier|already|often|is|was|were|are))*"
)
_PASSES_ON = (
    r"(?:wrote|writes|written|reads?|displays?|displayed|shows?|showed|claims?|claimed|typed|mentioned|reported|"
    r"(?:told|tells|called|promised|assured|texted) (?:me|you|us|him|her|it|\w+s to)|described \w+(?: \w+)? as|"
    r"insist(?:s|ed)|stat(?:es|ed)|shouted|yelled|answered|warned|explained|admitted|argue[sd]|announce[sd]|"
    r"replied|commented|complained|posted|noted|says?|said|saying)"
)
_MESSAGE = r"(?:error|message|warning|notice|alert|notification|banner|pop-?up)"


def reason(frame: Frame) -> str:
    if _declines(frame):
        return DECLINED
    if _discusses(frame):
        return DISCUSSED
    return REPORTED if _reports(frame) else ""


def _declines(frame: Frame) -> bool:
    found = frame.follows(rf"{_NOT}{_FILLER} {_SAY}\b({_SAME_CLAUSE}{{0,40}}|[,:] )")
    if not found or has(_NO_DENIAL, frame.before) or frame.precedes(" enough"):
        return bool(frame.quoted and frame.follows(rf"{_NOT} (?:use|using) "))
    # "Don't tell anyone your password" and "do not call 911" are about things, and do use the word.
    clause = r"\b(?:that|is|was|are|were|will|it|as|you|(?:anyone|someone|him|her|them|me|people|others)(?= an? ))\b"
    about_a_thing = has(r"\b(?:your|the|a|an|my|our) (?:\w+ )?$", found[1]) and not has(clause, found[1])
    if about_a_thing or frame.follows(r"\bcall(?:ing)?(?: me again.*)? |\btell you (?:the|your|a) "):
        return frame.quoted
    return frame.quoted or found[1] not in (", ", ": ")


def _discusses(frame: Frame) -> bool:
    if frame.follows(rf"\b(?:the {_EXPRESSION}|{_EXPRESSION},? (?:like|such as)) {_SIBLINGS}"):
        return True
    if not frame.quoted:
        kind = rf"(?:an?|the) (?:[\w-]+ ){{0,2}}(?:{_EXPRESSION}|way to (?:say|close|end|open|greet))"
        return bool(frame.precedes(rf" is (?:{kind}|spelled|pronounced)\b"))
    # What one is told to press, or what the speaker wishes to say, is being used.
    if frame.follows(r"\b(?:tap|click|press|select|choose|open|(?:want|like) to say|let me say)(?: on| the)? "):
        return False
    return bool(
        frame.follows(r"\b(?:example(?: \w+)?|e\.g\.)[:,]? ") or (frame.whole and frame.sentence_has(_ABOUT_WORDS))
    )


def _reports(frame: Frame) -> bool:
    if frame.follows(rf"\baccording to [^,]{{1,30}}, {_SAME_CLAUSE}{{0,40}}") or frame.precedes(",? according to"):
        return not frame.sentence_has(r"according to (?:our|my)\b")
    shown = frame.follows(rf"\b(?:{_MESSAGE}|you (?:see|get|saw|got|receive))[:,]? ") or frame.precedes(rf" {_MESSAGE}")
    if frame.quoted and (shown or frame.precedes(r" (?:[\w-]+ ){1,3}(?:wrote|commented|posted)\b")):
        return True
    if frame.quoted and frame.follows(
        r"\b(?:e-?mails?|messages?|ads?|signs?|letters?|texts?|scammers?)\b.*(?:ing|with) "
    ):
        return True
    gap = r"[,:]? (?:the |an? )?" if frame.quoted else rf" (?:that )?{_SAME_CLAUSE}{{0,30}}"
    found = frame.follows(rf"\b({_SOURCE}){_ADVERB} ({_PASSES_ON})({gap})")
    if not found or has(r"\b(?:i|we|me|to|let's|can|should|must)\b", found[1]):
        return False
    if frame.quoted:
        # In a story, `She says, "Good evening."` is the character's own line.
        person = not has(r"screen|sign|message|mail|label|page|note|letter|error|site|app|manual|^it$|^you$", found[1])
        tells_story = found[2] == "says" or (found[2] == "said" and has(r"^(?:he|she|they)$|\band$", found[1]))
        return not (person and tells_story and found[3] != " ")
    return not (has(r"^(?:show|display|read)", found[2]) or has(r"^that (?:said|being)|\bour\b", found[0]))
