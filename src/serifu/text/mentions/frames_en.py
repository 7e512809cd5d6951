"""The English wordings that make a phrase a mention."""

import re

from serifu.text.mentions.frames import Frame, Rules, has

DECLINED = Rules("declined")
DISCUSSED = Rules("discussed")
REPORTED = Rules("reported")
KINDS = (DECLINED, DISCUSSED, REPORTED)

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
    r"(?:(?! (?:but|so|because|although|though|however|yet|and|if|when|until|unless|before|for|about)\b| - )[^,;:—])"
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


@DECLINED.when('I won\'t use "[guaranteed]" here.')
def will_not_use(frame: Frame) -> object:
    return frame.quoted and frame.follows(rf"{_NOT} (?:use|using) ")


@DECLINED.unless("I can't say how [sorry] I am.")
def only_seems_to_deny(frame: Frame) -> object:
    return has(_NO_DENIAL, frame.before) or frame.precedes(" enough")


def _denied_verb(frame: Frame) -> re.Match[str] | None:
    """A denied verb of saying before the phrase. Its group is what stands between the two."""
    return frame.follows(rf"{_NOT}{_FILLER} {_SAY}\b({_SAME_CLAUSE}{{0,40}}|[,:] )")


@DECLINED.when('I would never say, "[You are wrong]."')
def will_not_say_a_quotation(frame: Frame) -> object:
    return frame.quoted and _denied_verb(frame)


@DECLINED.when("I'm not saying it's [free].")
def will_not_say(frame: Frame) -> object:
    if frame.quoted:
        return False
    found = _denied_verb(frame)
    if not found or found[1] in (", ", ": "):
        return False
    # "Don't tell anyone your password" and "do not call 911" are about things, and do use the word.
    clause = r"\b(?:that|is|was|are|were|will|it|as|you|(?:anyone|someone|him|her|them|me|people|others)(?= an? ))\b"
    about_a_thing = has(r"\b(?:your|the|a|an|my|our) (?:\w+ )?$", found[1]) and not has(clause, found[1])
    return not about_a_thing and not frame.follows(r"\bcall(?:ing)?(?: me again.*)? |\btell you (?:the|your|a) ")


@DISCUSSED.when("The word [cheap] has a bad ring.")
def calls_it_an_expression(frame: Frame) -> object:
    return frame.follows(rf"\b(?:the {_EXPRESSION}|{_EXPRESSION},? (?:like|such as)) {_SIBLINGS}")


@DISCUSSED.when("[Hello] is a common greeting.")
def defines_it(frame: Frame) -> object:
    kind = rf"(?:an?|the) (?:[\w-]+ ){{0,2}}(?:{_EXPRESSION}|way to (?:say|close|end|open|greet))"
    return not frame.quoted and frame.precedes(rf" is (?:{kind}|spelled|pronounced)\b")


@DISCUSSED.unless('Tap "[Save]" to keep the translation.')
def tells_to_press_or_say_it(frame: Frame) -> object:
    urged = r"\b(?:tap|click|press|select|choose|open|(?:want|like) to say|let me say)(?: on| the)? "
    return frame.quoted and frame.follows(urged)


@DISCUSSED.when('For example, "that is [not my job] at all" would upset them.')
def gives_it_as_an_example(frame: Frame) -> object:
    return frame.quoted and frame.follows(r"\b(?:example(?: \w+)?|e\.g\.)[:,]? ")


@DISCUSSED.when('In Britain, "[cheers]" can mean thanks.')
def speaks_of_language(frame: Frame) -> object:
    return frame.is_quoted_alone and frame.sentence_has(_ABOUT_WORDS)


def _has_a_source(frame: Frame) -> object:
    return frame.follows(rf"\baccording to [^,]{{1,30}}, {_SAME_CLAUSE}{{0,40}}") or frame.precedes(",? according to")


@REPORTED.unless("According to our records, it is [paid].")
def is_its_own_source(frame: Frame) -> object:
    return frame.sentence_has(r"according to (?:our|my)\b") and _has_a_source(frame)


@REPORTED.when("According to the seller, it is [new].")
def names_its_source(frame: Frame) -> object:
    return _has_a_source(frame)


@REPORTED.when('If you get an "[access denied]" message, call us.')
def is_shown_on_a_screen(frame: Frame) -> object:
    if not frame.quoted:
        return False
    return frame.follows(rf"\b(?:{_MESSAGE}|you (?:see|get|saw|got|receive))[:,]? ") or frame.precedes(rf" {_MESSAGE}")


@REPORTED.when('"[Terrible]," one guest wrote.')
def names_its_writer_afterwards(frame: Frame) -> object:
    return frame.quoted and frame.precedes(r" (?:[\w-]+ ){1,3}(?:wrote|commented|posted)\b")


@REPORTED.when('Delete emails promising "[easy money]".')
def is_the_text_of_a_message(frame: Frame) -> object:
    carrier = r"\b(?:e-?mails?|messages?|ads?|signs?|letters?|texts?|scammers?)\b.*(?:ing|with) "
    return frame.quoted and frame.follows(carrier)


def _passed_on(frame: Frame, gap: str) -> re.Match[str] | None:
    """Someone else and a verb of saying before the phrase. The groups are the source, the verb and the gap."""
    found = frame.follows(rf"\b({_SOURCE}){_ADVERB} ({_PASSES_ON})({gap})")
    if found and has(r"\b(?:i|we|me|to|let's|can|should|must)\b", found[1]):
        return None
    return found


@REPORTED.when('The seller said, "[We will refund] you."')
def quotes_someone_else(frame: Frame) -> object:
    if not frame.quoted:
        return False
    found = _passed_on(frame, r"[,:]? (?:the |an? )?")
    if not found:
        return False
    source, verb, gap = found.groups()
    # In a story, `She says, "Good evening."` is the character's own line.
    is_person = not has(r"screen|sign|message|mail|label|page|note|letter|error|site|app|manual|^it$|^you$", source)
    tells_story = verb == "says" or (verb == "said" and has(r"^(?:he|she|they)$|\band$", source))
    return not (is_person and tells_story and gap != " ")


@REPORTED.when("You said you wanted a [refund].")
def someone_else_says_it(frame: Frame) -> object:
    if frame.quoted:
        return False
    found = _passed_on(frame, rf" (?:that )?{_SAME_CLAUSE}{{0,30}}")
    if not found:
        return False
    states_a_fact = has(r"^(?:show|display|read)", found[2]) or has(r"^that (?:said|being)|\bour\b", found[0])
    return not states_a_fact
