"""What the particles and auxiliaries after a Japanese word do. An ending that is not listed here is "unknown"."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from serifu.regexes import pattern
from serifu.text.japanese.dictionary import Word

Link = Literal["none", "particle", "end", "independent", "continuing", "condition", "question", "guess", "unknown"]
"""How a word is joined to what follows. After "none", it ends the sentence or modifies the next word."""

# These match the labels of an ending's words, each followed by a space.
_POLITE = (
    r"(?:(?:[をはも] )?(?:為る|致す|なさる) |(?:せる|させる) て 頂く |(?:て )?(?:頂く|貰う) |申す 上げる |申し上げる "
    r"|て (?:[はも] )?(?:居る|いる|おる|参る|見る|みる|置く|おく) |てる |[とに] (?:は )?成る |と (?=為る せる)|れる "
    r"|(?:で|じゃ) (?:[はも] )?(?:有る |御座る |(?=ない ))|(?:は )?有る |は (?=ない )|(?:な )?[のん] (?=です |だ )"
    r"|ます |です |だ )"
)
_REQUEST = (
    r"(?:[てで] )?(?:下さる )?(?:ます )?(?:よう|様) (?:に )?願う |(?:[てで] )?下さる (?:ます )?|(?:[をに] )?願う "
)
_PREDICATE = (
    r"(?:(?:から|まで|より|ほど|くらい|ぐらい|のみ|だけ|など|ずつ) (?=です |だ |[とに] 成る |と 為る |で |なら "
    r"|じゃ ))?"
    rf"{_POLITE}*(?P<request>{_REQUEST})?{_POLITE}*(?P<negative>(?:ない|ず|兼ねる) )?(?P<forbids>で 下さる )?{_POLITE}*"
    rf"(?P<past>た (?:です )?)?(?P<rest>.*)"
)
_WHEN = r"(?:場合|際|時|限り|次第) (?:[にで] )?(?:は |も |のみ |だけ |なら )?"
_LINKS: tuple[tuple[Link, str], ...] = (
    ("end", r"(?:よ|ね|わ|ぞ|わ よ|わ ね) "),
    ("independent", r"(?:な )?(?:[のん] で|から|為|が|けど|けれど|けれど も|けど も) "),
    ("continuing", r"(?:て|で|に|し|て から|事 で|(?:の )?上(?: で)?) "),
    ("condition", rf"(?:の )?(?:なら|なら ば|ば|たら|と|て も|で も|て は) |(?:な |の )?{_WHEN}"),
    ("question", r"(?:だろう )?(?:の )?(?:か|か ね|か な|よ ね|っけ|かしら) "),
    ("guess", r".*(?:だろう|らしい|か も|べし).*"),
)
_PARTICLE = (
    r"(?:(?:など|ほど|くらい|ぐらい|ずつ|のみ|だけ) )?"
    r"(?:(?:に|で|へ|から|より|まで|まで に|に て|にて|と|と 為る て"
    r"|に (?:つく|付く|就く|関する|対する|よる|因る) (?:為る )?(?:ます )?て?) ?)?"
    r"(?:[はがをものやか] )?|と (?:言う|いう) |な "
)


class Ending(NamedTuple):
    """`particle` is the whole ending of a word that is no predicate, such as "で は"."""

    link: Link
    is_predicate: bool = False
    is_negative: bool = False
    is_past: bool = False
    is_request: bool = False
    is_passive: bool = False
    particle: str = ""
    rest: str = ""
    """The labels that make the link of a predicate."""

    @property
    def is_concession(self) -> bool:
        """Whether it is a condition that sets no limit: "even if"."""
        return self.rest in ("て も ", "で も ")

    def is_like(self, other: "Ending") -> bool:
        """Endings that are not understood must be the very same."""
        if self.link in ("question", "guess", "unknown") and self.rest != other.rest:
            return False
        return (self.link, self.is_past, self.is_concession) == (other.link, other.is_past, other.is_concession)


@lru_cache(maxsize=5_000)
def label_of(word: Word) -> str:
    """Its dictionary spelling, but for the forms that change what is claimed."""
    if word.form.startswith("意志推量"):
        return "だろう"
    if word.normal in ("だ", "た") and word.surface in ("で", "じゃ", "な", "なら", "たら", "だら", "に"):
        return word.surface.replace("だら", "たら")
    if word.kind == "助詞":
        return word.surface
    return "ない" if word.normal == "無い" else word.normal


def ending_of(labels: Sequence[str], *, inflects: bool) -> Ending:
    return _ending(" ".join(labels) + " " if labels else "", inflects)


@lru_cache(maxsize=20_000)
def _ending(labels: str, inflects: bool) -> Ending:
    if not inflects and pattern(_PARTICLE).fullmatch(labels):
        return Ending("particle" if labels else "none", particle=labels.strip())
    found = pattern(_PREDICATE).fullmatch(labels)
    if found is None:
        return Ending("unknown", is_predicate=True)
    rest = found["rest"]
    links = (link for link, expression in _LINKS if pattern(expression).fullmatch(rest))
    link: Link = next(links, "unknown") if rest else "none"
    # The first of these is in 返品することができます, and the second in 返品していただけます.
    particle = rest.strip() if pattern("事 [がはも] |て ").fullmatch(rest) else ""
    return Ending(
        link=link,
        is_predicate=True,
        is_negative=bool(found["negative"] or pattern("(?:^| )(?:ない|ず|しか) ").search(rest)),
        is_past=bool(found["past"]),
        is_request=bool(found["request"] or found["forbids"]),
        is_passive="れる " in labels,
        rest=rest,
        particle=particle,
    )
