"""How long a reply is."""

from collections.abc import Iterator
from typing import Any

from serifu.checks.base import Check, Flaw, Subject, Writing
from serifu.checks.support.phrase_advice import is_literal
from serifu.messages import Words, message, term
from serifu.model.base import Match
from serifu.model.expect import CountedPhrase, Length, bounds_of, texts_of
from serifu.model.verdicts import Verdict
from serifu.text import measure
from serifu.text.passage import Passage


class LengthWithin(Check[Length]):
    key = "length"
    summary = "the reply's length is from `min` to `max`, in `characters`, `words`, `sentences` or `lines`"
    not_users_text = ("unit",)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        bounds = self.options
        passage = Passage(subject.passage.text, keeps_citations=True) if subject.match == "exact" else subject.passage
        size = measure.length(passage, bounds.unit)
        unit = term("length_unit", bounds.unit.removesuffix("s") if size == 1 else bounds.unit)
        about: str = bounds.unit
        if bounds.min is not None and size < bounds.min:
            holds, detail = False, message("check_form.too_short", size=size, unit=unit, least=bounds.min)
            about = f"at least {bounds.min} {bounds.unit}"
        elif bounds.max is not None and size > bounds.max:
            holds, detail = False, message("check_form.too_long", size=size, unit=unit, most=bounds.max)
            about = f"at most {bounds.max} {bounds.unit}"
        else:
            holds, detail = True, message("check_form.size", size=size, unit=unit)
        yield self.verdict(holds, "length", detail, about=about, rule=bounds.unit)

    def defects(self, writing: Writing) -> Iterator[Flaw]:
        bounds = self.options
        if not bounds.min and bounds.max is None:
            yield (), message("check_form.no_bounds")
        elif bounds.min and bounds.max is not None and bounds.min > bounds.max:
            yield (), message("check_form.swapped_bounds")

    def objections(self, phrase: str | CountedPhrase, match: Match) -> Iterator[Words]:
        most = self.options.max
        if most is None or self.options.unit != "characters" or not is_literal(phrase, match):
            return
        times, _ = bounds_of(phrase)
        shortest = min(measure.length(Passage(text), "characters") for text in texts_of(phrase))
        if times * shortest > most:
            yield message("lint.too_long", most=most, line=self.at().line)

    def clashes(self, other: Check[Any], match: Match) -> Iterator[Flaw]:
        if not isinstance(other, LengthWithin) or other.options.unit != self.options.unit:
            return
        if other.options.max is not None and (self.options.min or 0) > other.options.max:
            yield (), message("lint.min_above_max", line=other.at().line)
