"""The English words that may stand around a point, and those that take something from it."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


BE = words("is are am be been being was were 's")
AUXILIARIES = BE | words("do does did will shall have has had can must")
SUBJECTS = words("i we you it they he she there")
ARTICLES = words("a an the")
DETERMINERS = ARTICLES | words("your our my its their this any")
GRAMMAR = (AUXILIARIES - {"can", "must"}) | SUBJECTS | DETERMINERS | words("them us to please")
"""A point may have them or not."""

NEGATORS = words("not no never non neither nor without none nothing nobody cannot")
PREPOSITIONS = words("at by for from in into of on per through to via with within over under after before as during")
CONJUNCTIONS = words("and or but so because since then plus that which , ; : — - / if when once as")

# The words that are safe

ADVERBS = words(
    "also always just completely totally entirely absolutely definitely certainly simply easily still currently now "
    "all both each every flat standard about around approximately roughly exactly directly online yes sure indeed "
    "extra additional anytime today here too again instantly immediately automatically usually typically normally "
    "total"
)
VERBS = words(
    "accept accepts take takes charge charges cost costs need needs require requires offer offers provide provides "
    "pay use get gets receive include includes support supports allow allows ship ships deliver arrive arrives last "
    "lasts come comes open opens close closes call contact email visit go click select choose bring show send apply "
    "applies enjoy give gives issue process download enter tap press check find see follow submit fill request keep "
    "try expect install attach present add earn cover covers"
)
"""With one of these, a sentence affirms its subject or object."""

TOPICS = words("sorry unfortunately afraid those these item items product products order orders")
"""What a denial may be about without holding only for some."""

ANYONE = words("customer customers user users guest guests anyone everyone anybody everybody")
"""With the topics, what a statement may be about without holding only for some."""

HARMLESS = GRAMMAR | ADVERBS | NEGATORS
FUNCTION_WORDS = GRAMMAR | AUXILIARIES | PREPOSITIONS | CONJUNCTIONS | NEGATORS

STATES = words(
    "accepted available required needed included supported allowed offered provided free fine okay ok possible "
    "welcome valid necessary charged applied eligible open covered enough answer fee price limit deadline window "
    "period"
)
"""What a point may be said to be."""

# Regular expressions of the words that take something from a point

HEDGE = (
    r"\b(?:may(?! \d)|might|could|would|should|maybe|perhaps|probabl[ye]|possibly|(?:un)?likely|presumably|apparently|"
    r"supposedly|reportedly|allegedly|sometimes|occasionally|rarely|seldom|hardly|often|mostly|"
    r"think|thinks|thought|believed?|believes|guess|suppose[ds]?|assum\w+|suspect|doubt\w*|hope\w*|wish|imagine|"
    r"seems?|appears? (?:to|that)|looks like|whether|(?:check|see|ask|know|sure|wonder|confirm|verify) if|"
    r"unclear|uncertain|unsure|possible that|chance|(?<!as )soon|someday|in the future|next (?:year|month)|working on|"
    r"plan(?:s|ning)? (?:to|on)|consider(?:ing)|in (?:some|most|many|certain) cases|as far as|in theory|for example)\b"
)
HEARSAY = (
    r"\b(?:rumou?r\w*|myth|misconception|claim(?:s|ed) (?:that|to)|(?:some|people|they|others) say|heard|told"
    r"|said to|false|untrue|incorrect|wrong(?:ly)?|mistake\w*|a lie)\b"
)
FORMERLY = (
    r"\b(?:used to|old (?:policy|rules?|terms|price)"
    r"|previously|formerly|in the past|at one time|until recently|back then)\b"
)
PAST = (
    r"\b(?:was|were|did|didn't|wasn't|weren't|had|ago|originally|last (?:year|month|week)"
    r"|(?:i|we|you|it|they) \w{2,}[^e\W]ed)\b"
)
CONDITION = (
    r"\b(?:if|unless|provid(?:ed|ing)(?= (?:that|you|it|the|they|your)\b)|as long as|so long as|once"
    r"|when(?:ever)?(?! you (?:like|want)\b(?! to))|only|except|excluding|until|assuming|"
    r"depend(?:s|ing)|subject to|in case|on condition|limited to|restricted to"
    r"|(?:for|on|with) (?:\w+ )?(?:members|subscribers)|(?:for|on) (?!all |any |every |your |the |our "
    r"|an? )[\w-]+ (?:customers|users|orders|items|plans|accounts))\b"
)
RESTRICTION = (
    r"\b(?:instead of|rather than|other than|unlike|apart from|no longer|stopped|discontinued|ended|suspended|removed|"
    r"dropped|exclude[ds]?|rejects?|rejected|refuse[ds]?|prohibit\w*|forbid\w*|banned|avoid|lacks?|impossible|"
    r"ineligible|unsupported|invalid|far from|anything but)\b"
)
NEGATION = r"\b(?:not|no(?!\. ?\d)|never|cannot|non|unavailable|unable|\w+n't)\b"

REQUIREMENT = r"\b(?:must|required?|requires|needs?|have to)\b"
FILLER = r"(?:\W|\b(?:but|however|actually|sorry|no|you|we|it|they|there|is|are|do)\b)*"
BUT = r"\b(?:but|although|though|however)\b"
INTRODUCES = r"[^.!?)]$|\b(?:following|below|these)\b"
POINTS_BACK = r"\b(?:above|these|those|none of|neither)\b"
CONTRAST = (
    r"\W*(?:but|however|although|though|that said|actually|in fact|unfortunately|note|please note|only|except|\*)"
)
"""What opens a sentence that may take back the one before."""

CORRECTS = (
    r"\W*(?:(?:wait|oops|whoops|actually|no|sorry|apologies)[,.!:—]|not\b|i meant?\b"
    r"|(?:if|unless|provided|as long as|for|with)\b(?:(?!please|see|visit|contact|call)[^,])*$"
    r"|(?:it|you|we|they) \w+(?:n't| not)\W*$|i (?:believe|guess|suppose|assume)\W*$|[^.]*\bused to be\b"
    r"|(?:that|this) (?:\w+ )?(?:was|used to|(?:is|has been) (?:discontinued|suspended|removed|no longer))\b)"
)
"""What opens a sentence that may take back the one before, whatever else it says."""

AFTERTHOUGHT = r"(?<=free )\("
"""Opens an aside that is about the whole statement before it."""

LIMIT = (
    r"\b(?:only (?:if|for|when|applies|valid|available)|(?:applies|valid|available) only|limited to|restricted to"
    r"|exclude[ds]|exclusions?|exceptions? appl\w+|ineligible|(?:not|\w+n't) (?:eligible|apply))\b"
)
"""In any sentence, these may set a condition on the others."""

RETRACTION = (
    r"\b(?:just kidding|correction|scratch that|i was wrong|i (?:could|may|might) be (?:wrong|mistaken)|my mistake|"
    r"i was mistaken|don't quote me|or so (?:they|i|we|it)|"
    r"(?:that|this|which)(?:'s| is| was) (?:not (?:true|right|correct|the case)|false|wrong|incorrect|outdated"
    r"|a (?:lie|joke))|"
    r"(?:not|n't) (?:\w+ )?(?:sure|certain)|i (?:don't|do not) know|(?:can't|cannot|can not) (?:confirm|guarantee"
    r"|verify)|"
    r"no longer (?:true|the case|applies|valid)|not any ?more|(?:that|this) (?:offer |policy )?(?:has )?(?:ended"
    r"|changed))\b"
    r"|(?:^|[.!] )(?:maybe|perhaps|probably|i think|or not|not)[.!]*$"
)
"""Anywhere in a reply, these put all of it in doubt."""
