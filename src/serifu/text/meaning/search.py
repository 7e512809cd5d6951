"""Weighs all the places of a point in a reply, in either language."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from types import ModuleType
from typing import Generic, Protocol, TypeVar

from serifu.regexes import pattern
from serifu.text.figures.values import Figure
from serifu.text.meaning.findings import ABSENT, Finding, Obstacle, Place, Reading, Setting, Span, Stance
from serifu.text.meaning.framing import Framing
from serifu.text.meaning.reservations import Reservations
from serifu.text.meaning.seen import Seen, seen_in
from serifu.text.meaning.standing_in import are_rivals, has_same_bound

Claim = TypeVar("Claim")
"""One sentence of a point, as a language reads it."""

# Past these a point is open, which keeps the cost linear.
_LONGEST_SENTENCE = 2_000
_MOST_PLACES = 50


class Reader(Protocol[Claim]):
    """One reply, read in its language."""

    seen: Seen
    vocabulary: ModuleType

    def claims_of(self, wording: str) -> Sequence[Claim]: ...

    def figures_of(self, claim: Claim) -> list[Figure]: ...

    def is_negated_apart(self, claim: Claim) -> bool:
        """Whether it has a negation that is a word of its own."""

    def places(self, claim: Claim, *, any_figure: bool = False) -> Iterator[Place]: ...

    def read(self, claim: Claim, place: Place, setting: Setting) -> Reading: ...


def is_readable(seen: Seen) -> bool:
    return not seen.has_struck_text and all(end - start <= _LONGEST_SENTENCE for start, end, _, _ in seen.sentences)


class Search(Generic[Claim]):
    """Looks for several points in one reply. They are read together, since one may be the condition of another."""

    def __init__(
        self,
        reader: Reader[Claim],
        wordings: Sequence[str],
        known: Sequence[str] = (),
        question: str = "",
        *,
        allows_past: bool = False,
    ) -> None:
        self.seen = reader.seen
        self._reader = reader
        self._known = [seen_in(text) for text in (*wordings, *known) if text]
        self._places = {text: [(claim, self._find(claim)) for claim in reader.claims_of(text)] for text in wordings}
        every = [(claim, place) for claims in self._places.values() for claim, places in claims for place in places]
        negated = (each for each in every if reader.is_negated_apart(each[0]))
        self.setting = Setting(
            held=[span for _, place in every for span in place.spans],
            known="\n".join([each.text for each in self._known]),
            question=seen_in(question).text,
            allows_past=allows_past,
            negations=[reader.read(claim, place, Setting()).span for claim, place in negated],
        )
        self.framing = Framing(self.seen, self.setting, reader.vocabulary)
        self.reservations = Reservations(self.seen, self.setting, reader.vocabulary)

    def _find(self, claim: Claim, *, any_figure: bool = False) -> list[Place]:
        return list(islice(self._reader.places(claim, any_figure=any_figure), _MOST_PLACES + 1))

    def places_of(self, wording: str) -> list[tuple[Claim, list[Place]]]:
        """Each sentence of the wording, with its places."""
        return self._places[wording]

    def has_words_of(self, wording: str) -> bool:
        return all(places for _, places in self._places[wording])

    @cached_property
    def known_figures(self) -> list[Figure]:
        return [figure for each in self._known for figure in each.figures]

    def finding(self, wordings: Sequence[str]) -> Finding:
        """For one point, of which these are the wordings."""
        findings = [finding for finding in map(self._of_wording, wordings) if finding.rule != "absent"]
        affirmed = [finding for finding in findings if finding.stance == "affirmed"]
        against = [finding for finding in findings if finding.rule in ("denied", "negative")]
        if affirmed:
            return Finding("open", "negative", against[0].spans) if against else affirmed[0]
        contradicted = [finding for finding in findings if finding.stance == "contradicted"]
        left_open = [finding for finding in findings if finding.stance == "open"]
        # Another wording may still be given elsewhere.
        if contradicted and all(each.rule == "negative" or _overlap(each, contradicted[0]) for each in left_open):
            return contradicted[0]
        return left_open[0] if left_open else ABSENT

    def _of_wording(self, wording: str) -> Finding:
        """A wording of several sentences is affirmed if each of them is."""
        findings = [self._of_claim(claim, places) for claim, places in self._places[wording]]
        for stance in ("contradicted", "open"):
            for finding in findings:
                if finding.stance == stance:
                    return finding
        spans = tuple(span for finding in findings for span in finding.spans)
        return Finding("affirmed", "affirmed", spans) if findings else ABSENT

    def _of_claim(self, claim: Claim, places: list[Place]) -> Finding:
        if len(places) > _MOST_PLACES:
            return Finding("open", "unclear")
        readings = [self.reading(claim, place) for place in places]
        readings = [reading for reading in readings if reading.obstacle != "unrelated"]
        plain = [reading for reading in readings if not reading.obstacle]
        denials = [reading.span for reading in plain if reading.is_opposed]
        # Where the reply affirms it too, a denial with any more words may be about an exception.
        if len(denials) < len(plain):
            denials = [span for span in denials if self._fills_its_sentence(span)]
        if denials:
            return self._found("contradicted", "denied", denials)
        if others := self._others_in_its_place(claim, readings):
            return self._found("contradicted", "another figure", others)
        if doubts := [reading.span for reading in readings if reading.is_opposed and reading.obstacle != "asked"]:
            return self._found("open", "negative", doubts)
        if not readings:
            return ABSENT
        if not plain:
            return self._found("open", readings[0].obstacle, (reading.span for reading in readings))
        if rivals := self.rivals(self._reader.figures_of(claim), self.seen.figures):
            return self._found("open", "two figures", map(self.seen.extent_of, rivals))
        return self._found("affirmed", "affirmed", (reading.span for reading in plain))

    def _fills_its_sentence(self, span: Span) -> bool:
        start, end = span
        sentence = next(each for each in self.seen.sentences if each.start <= start < each.end)
        rest = self.seen.text[sentence.start : start] + " " + self.seen.text[end : sentence.end]
        return pattern(self._reader.vocabulary.FILLER).fullmatch(rest) is not None

    def reading(self, claim: Claim, place: Place, setting: Setting | None = None) -> Reading:
        """What the place says, in the light of the whole reply."""
        reading = self._reader.read(claim, place, setting or self.setting)
        if reading.obstacle == "unrelated":
            return reading
        obstacle = self.framing.obstacle(place) or reading.obstacle or self._limit_on(claim, place)
        return reading._replace(obstacle=obstacle) if obstacle else reading

    def _limit_on(self, claim: Claim, place: Place) -> Obstacle:
        for given, wanted in zip(place.figures, self._reader.figures_of(claim), strict=True):
            if not has_same_bound(given, wanted, self.known_figures) and not are_rivals(given, wanted):
                return "unclear"
        return "reservation" if self.reservations.limit(place) else ""

    def _others_in_its_place(self, claim: Claim, readings: list[Reading]) -> list[Span]:
        """The figures that would affirm the point, if they were its own."""
        wanted = self._reader.figures_of(claim)
        if not wanted or any(reading.obstacle != "unclear" for reading in readings):
            return []
        others: list[Span] = []
        for place in self._find(claim, any_figure=True):
            rivals = [given for given, figure in zip(place.figures, wanted, strict=True) if are_rivals(given, figure)]
            # With no words to go by, a figure that somebody named may be about something else.
            if len(place.parts) == len(wanted):
                rivals = [] if readings else self.rivals(wanted, rivals)
            if not rivals:
                continue
            reading = self.reading(claim, place, self.setting._replace(held=[*self.setting.held, *place.spans]))
            if reading.obstacle in ("", "reservation") and not reading.is_opposed:
                others += map(self.seen.extent_of, rivals)
        return others

    def rivals(self, wanted: Sequence[Figure], given: Sequence[Figure]) -> list[Figure]:
        """The figures of the same kind that no point, reference or input names."""
        rivals = (figure for figure in given if any(are_rivals(figure, each) for each in wanted))
        return list(islice((figure for figure in rivals if not self._is_named(figure)), _MOST_PLACES))

    def _is_named(self, figure: Figure) -> bool:
        return any(known.says(figure) and not are_rivals(figure, known) for known in self.known_figures)

    def _found(self, stance: Stance, rule: str, spans: Iterable[Span]) -> Finding:
        return Finding(stance, rule, tuple(map(self.seen.original, spans)))


def _overlap(one: Finding, other: Finding) -> bool:
    return any(start < ends and begins < end for start, end in one.spans for begins, ends in other.spans)
