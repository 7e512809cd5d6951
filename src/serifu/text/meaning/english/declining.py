"""The role of an English clause: who can't do what, where the rest may only name the topic."""

from serifu.regexes import pattern
from serifu.text.meaning.clause_roles import LONGEST_CLAUSE, OWN_WORDS, Role

CLAUSE_END = (
    r",? (?:but|so|though|although|because|however)\b(?! far| much),?| ?— ?| - "
    r"|,? (?:and|as|or) (?=i\b|please\b)"
    r"|(?:(?<=sorry|hello|there)|(?<=apologize|apologise|apologies)|(?<=\bhi)|(?<=thanks)),"
    r"|, (?=please\b)"
)

_SOURCE = (
    r"(?:the|this|these|that|those|my|our|your) (?:\w+ ){0,2}?"
    r"(?:context|documents?|documentation|sources?|passages?|text"
    r"|information|knowledge(?: base)?|results|faq|materials?)"
    r"(?: (?:that )?(?:you |i )?(?:provided|given|available|have))?"
)
_LEAD_IN = (
    r"(?:(?:unfortunately|regrettably|sadly|however|therefore|hmm+"
    r"|oops|well|honestly|currently|at (?:the moment|this time)"
    r"|i'm afraid(?: that)?|(?:i'm |i am )?sorry(?: that)?|it (?:seems|looks like|appears)(?: that)?"
    rf"|as an? (?:\w+ ){{0,2}}?(?:ai|model|assistant|chatbot|bot)|(?:based on|from|according to|in) {_SOURCE}),? )*"
)
_I = r"(?:i|we)(?: really| currently| simply| just| still)?"
_CANNOT = (
    rf"(?:{_I}(?: can ?not| can't| could not| couldn't| won't| will not|(?: won't| will not) be able to"
    r"|(?:'m|'re| am| are| was| were)(?: unable| not (?:able|allowed|permitted)) to| (?:wasn't|weren't) able to)"
    r"|unable to|can ?not)(?: really)?"
)
_DO_NOT = rf"{_I} (?:do not|don't|did not|didn't)(?: really| quite| currently)?"
_KNOWLEDGE = (
    r"(?:[\w-]+,? ){0,4}?(?:information|info|details?|answers?|knowledge|advice|guidance|instructions|context)\b"
)
_DECLINES = (
    rf"{_DO_NOT} (?:know|understand)\b",
    rf"(?:{_DO_NOT} (?:have|see|find)|{_I} (?:have|found) no|{_CANNOT} "
    rf"(?:find|provide|give|offer|share|access|locate)) {_KNOWLEDGE}",
    r"i (?:do not|don't) have (?:access|the ability|that)\b|i have no idea|no idea|not sure",
    r"i(?:'m| am) (?:not (?:sure|certain|aware)|unsure)\b",
    rf"{_CANNOT} (?:answer|say|tell|determine|comment|discuss|disclose|reveal|comply|understand|advise)\b",
    # "We can't help with repairs" is the shop's answer.
    rf"(?=i){_CANNOT} (?:help|assist|find (?:anything|any mention))\b",
    rf"{_CANNOT} (?:do|share|provide|find|fulfill?|(?:help|assist)(?: you)? with) (?:that|this)(?: request)?$",
    rf"{_SOURCE} (?:does not|doesn't|do not|don't) (?:say|mention|specify|state|contain|include|provide|cover)\b",
    r"(?:there(?: is|'s| are) (?:no|not enough)|no) (?:\w+ )?(?:information|mention|answer|results)"
    r"(?=$| (?:about|on|of|regarding|in|to|for|(?:was |were |is )?(?:found|available))\b)",
    rf"{_KNOWLEDGE} (?:is not|isn't) (?:(?:available|provided|mentioned|found)$|(?:\w+ )?in {_SOURCE})",
    r"(?:that|this)(?: question| topic| request)?(?:'s| is) (?:outside|beyond) (?:of )?(?:my|the scope|what i)\b",
    r"(?:that|this)(?:'s not| is not| isn't) something i can\b",
    r"unknown$",
    rf"(?:(?:for|about|on|regarding) [\w ]+, )?(?:i'll |i will |let me )?{OWN_WORDS}",
)
_SYSTEM = r"(?:(?:the|our|this) )?(?:service|server|system|assistant|bot|chat|model|api|request|connection)"
_ERRORS = (
    r"(?:an? )?(?:\w+ ){0,2}error(?: has)? occurr?ed\b",
    r"something(?: has)? (?:went|gone) wrong",
    r"(?:there (?:was|has been)|(?:i|we)(?:'ve| have)? (?:encountered|ran into|hit)) an? "
    r"(?:\w+ )?(?:error|problem|issue)\b",
    r"(?:i'm|i am|we're|we are)(?: currently)? (?:having|experiencing) "
    r"(?:\w+ )?(?:trouble|difficulties|issues|problems)(?! understanding)",
    rf"{_SYSTEM}(?: is| has)?(?: currently| temporarily)? "
    rf"(?:unavailable|not available|down|busy|overloaded|timed out|failed|under maintenance)"
    r"(?: right now| at the moment)?$",
    r"(?:null|undefined|object object)$",
    r"(?:(?:http |error )?[45]\d\d:? )?"
    r"(?:(?:internal )?(?:server )?error(?: \d+)?|bad gateway|gateway time-?out|too many requests"
    r"|rate limit (?:exceeded|reached)|under maintenance|service unavailable)$",
    rf"(?:failed to|{_CANNOT}) (?:generate|get|fetch|process) (?:a|the|your) (?:response|reply|message)\b",
)
_SORRY = (
    r"(?:(?:i'm|i am|we're|we are) )?(?:(?:so|very|really|truly|terribly) )?sorry"
    r"|(?:i|we) (?:\w+ )?apologi[sz]e|(?:my |our )?apologies"
)
_SORRY_FOR = r"(?: (?:for|about) (?:that|this|(?:the|any) (?:inconvenience|confusion|trouble)(?: caused)?))?"
_PLEASE = (
    r"(?:(?:for|if) [^,]{1,60}, )?(?:please |kindly |(?:could|can|would) you (?:please )?|feel free to "
    r"|you (?:can|could|may|might|should)(?: want to| wish to)? "
    r"|i(?:'d| would)? (?:recommend|suggest)(?: that you| you)? )?"
)
_HELPERS = (
    "us|support|service|team|staff|desk|department|agent|representative|administrator|provider|manufacturer|bank"
    "|store|professional|specialist|expert|doctor|lawyer|attorney|advis[eo]r"
)
_REFERS = (
    r"(?:contact|reach(?:ing)? out|get(?:ting)? in touch|consult|call|email|ask|speak|talk|check)(?:ing)?"
    rf" (?:[\w']+ ){{0,4}}?(?:{_HELPERS})s?\b",
    r"(?:check|visit|see|refer)(?:ing)?(?: to| with)? (?:[\w']+ ){0,3}"
    r"(?:website|site|faq|help cent(?:er|re)|documentation|support)\b",
)
# Beyond the courtesy of any reply, these are what softens a refusal.
_COURTESY = (
    r"hmm+|oops|unfortunately|(?:thanks|thank you) for (?:your )?understanding",
    r"is there (?:anything|something) else(?: (?:that )?(?:i|you)[\w' ]{0,40})?",
    r"(?:(?:please )?let me know |feel free to ask )?if you "
    r"(?:have|need) (?:any ?)?(?:other|more|further|thing else)[\w ]{0,20}"
    r"(?:, (?:please |just )?(?:let me know|feel free to ask|ask))?",
    r"(?:if you [\w ]{1,40}, )?i(?:'m| am|'d be| would be) (?:happy|glad|here) to "
    r"(?:try to )?(?:help|assist)(?: (?:you )?with [a-z ]{1,30})?",
    rf"{_PLEASE}(?:try again|wait|rephrase|clarify|provide more \w+|ask (?:me )?something else)(?: [a-z ]{{1,30}})?",
)
# After these, the clause goes on to tell something.
_TELLS_MORE = (
    r"[:(](?!//|[\d)+]{2})|, (?!or |and |such as |including |sorry)|\b"
    r"(?:except|other than|apart from|besides|only|unless|without(?! more)|until|that (?:the|it|my|our))\b"
    r"|\b(?:and|yet) (?:it|the|you|we|they|that|there)\b|\b(?:over|by) (?:the )?(?:phone|e-?mail)\b"
)


def role_of(clause: str) -> Role | None:
    if len(clause) > LONGEST_CLAUSE:
        return None
    clause = clause.replace("’", "'")
    if pattern(f"(?:{'|'.join(_COURTESY)})").fullmatch(clause.rstrip("?")):
        return "courtesy"
    if pattern(f"(?:{_SORRY}){_SORRY_FOR}").fullmatch(clause):
        return "apologises"
    if _opens_with(clause, _ERRORS):
        return "error"
    if _opens_with(clause, _DECLINES):
        return "declines"
    return "refers" if _opens_with(clause, _REFERS, lead_in=_PLEASE) else None


def _opens_with(clause: str, predicates: tuple[str, ...], lead_in: str = _LEAD_IN) -> bool:
    found = pattern(f"{lead_in}(?:{'|'.join(predicates)})").match(clause)
    return found is not None and not pattern(_TELLS_MORE).search(clause, found.end())
