"""Reads a reply as a script: who speaks each line, and what is narration or a stage direction."""

from functools import cached_property, partial
from itertools import pairwise

from serifu.regexes import pattern
from serifu.text.folding import editing, has_letters
from serifu.text.matching.hits import blanked
from serifu.text.mentions.finding import Mentions
from serifu.text.passage import Passage
from serifu.text.quotes import paired
from serifu.text.speech.attribution import Attribution, is_line
from serifu.text.speech.directions import Span, directions_in, outermost
from serifu.text.speech.labelled_lines import Line, labelled_lines
from serifu.text.speech.narration import names_itself, story_among
from serifu.text.speech.speakers import Cast
from serifu.text.speech.tags import tag_edits, tags_in

_SPEECH_MARKS = {"「": "」", "『": "』", '"': '"'}
_SENTENCE = '[^。!?\n「」『』"]+[。!?]*|[。!?]'
_ADDRESSING = r"(?:[よねぞぜ]|くれ|ください|です|ません|ましょう|[!?])[。!?]*$"
# What follows the end of a story is its teller's comment.
_THE_END = r"(?m)^[(\[<]?(?:the )?end[.)\]>]*$"
_CONVERSING = (
    r"(?:[よねぞぜ]|ください|です|ません|ましょう|(?:ござい|おり|いたし|あり|思い|願いし)ます|[だたい]な|じゃ)(?:[。.)]|$)|"
    r"[!?]|[(。](?:はい|いいえ|うん|ええ|ああ|いや|[^、。]{1,8}(?:さん|様|殿|くん|ちゃん))、"
)


class Dialogue:
    """Works on the passage's folded text, and all spans are offsets into that.

    With `unclear_is_spoken`, it takes for the character's speech what it would otherwise leave out on a guess.
    """

    def __init__(self, passage: Passage, cast: Cast, *, unclear_is_spoken: bool = False) -> None:
        self._unclear_is_spoken = unclear_is_spoken
        self.tags = [tag.span() for tag in tags_in(passage.text, cast)]
        """These alone are spans of the original text, since the folded one is without them."""
        self.passage = Passage(passage.text, without=editing(partial(tag_edits, cast))) if self.tags else passage
        self._text = self.passage.folded.text
        self._cast = cast
        self._left_lines_out = False
        self._about_itself: list[Span] = []

    @cached_property
    def lines(self) -> list[Line]:
        return labelled_lines(self._text, self._cast)

    @cached_property
    def spoken(self) -> str:
        """The text with everything blanked out that is not the character's own voice."""
        if self.has_open_speech:
            return self._open_speech
        asides = set(self._directions) - set(self._silent_directions)
        brackets = [(at, at + 1) for start, end in asides for at in (start, end - 1) if self._text[at] in "()"]
        return self._voice_in(self._without(self._silent_directions + brackets))

    @cached_property
    def has_open_speech(self) -> bool:
        """Whether the character says anything outside brackets."""
        return has_letters(self._open_speech)

    @property
    def has_unclear_lines(self) -> bool:
        """Whether `spoken` leaves out lines that may be anyone's."""
        return self.has_open_speech and (self._left_lines_out or bool(self._about_itself))

    @cached_property
    def may_hold_pronouns(self) -> str:
        """As `spoken`. ミナはお前を見た。 may be narration, or a character that speaks of itself by name."""
        letters = list(self.spoken)
        if self._unclear_is_spoken:
            for start, end in self._about_itself:
                letters[start:end] = self._text[start:end]
        return "".join(letters)

    def surely_not_spoken(self) -> list[Span]:
        """Stage directions and others' speech. A term in quotation marks is still the character's word."""
        if self._unclear_is_spoken and not self.has_open_speech:
            return []
        mentions = Mentions(self._text)
        reported = []
        for start, end in paired(self._bare, _SPEECH_MARKS):
            if start in self._label_ends:
                continue
            is_reported = not is_line(self._bare, start, end) and mentions.kind(start + 1, end - 1) == "reported"
            if is_reported or self._attribution.said_by_another(self._bare, start, end):
                reported.append((start, end))
        directions = self._directions if self.has_open_speech else self._silent_directions
        return directions + self._under_other_labels + reported

    @cached_property
    def _directions(self) -> list[Span]:
        return directions_in(self.passage)

    @cached_property
    def _silent_directions(self) -> list[Span]:
        """Some models put all their speech in brackets. It is told from a direction by its turns of phrase."""
        if self._unclear_is_spoken:
            return []
        return [span for span in self._directions if not pattern(_CONVERSING).search(self._text, *span)]

    @cached_property
    def _under_other_labels(self) -> list[Span]:
        return [(line.label.start, line.end) for line in self.lines if line.role != "character"]

    @cached_property
    def _label_ends(self) -> set[int]:
        return {line.label.end for line in self.lines}

    @cached_property
    def _attribution(self) -> Attribution:
        return Attribution(self._cast, {line.label.name for line in self.lines if line.role == "unknown"})

    @cached_property
    def _bare(self) -> str:
        return self._without(self._directions)

    @cached_property
    def _open_speech(self) -> str:
        return self._voice_in(self._bare)

    def _without(self, directions: list[Span]) -> str:
        labels = [(line.label.start, line.label.end) for line in self.lines]
        return blanked(self._text, directions + labels + self._under_other_labels, "\n")

    def _voice_in(self, bare: str) -> str:
        quotations = outermost(paired(bare, _SPEECH_MARKS))
        lines = [span for span in quotations if span[0] in self._label_ends or is_line(bare, *span)]
        own = self._own_lines(bare, lines)
        # A term or another's words stand in a sentence as one noun would.
        text = blanked(bare, list(set(quotations) - set(own)), "〓")
        marks = [(at, at + 1) for start, end in own for at in (start, end - 1)]
        the_end = pattern(_THE_END).search(self._text)
        afterword = [(the_end.start(), len(text))] if the_end and the_end.start() else []
        return blanked(text, marks + self._narration(text, own) + afterword, "\n")

    def _own_lines(self, bare: str, lines: list[Span]) -> list[Span]:
        labelled = [span for span in lines if span[0] in self._label_ends]
        unlabelled = [span for span in lines if span[0] not in self._label_ends]
        unclaimed: list[Span] = []
        signatures = {end: self._signature_at(end) for _, end in unlabelled}
        signs_its_lines = any(map(self._attribution.is_character, signatures.values()))
        is_a_scene = self._take_turns(unlabelled)
        # A character that speaks with no quotation marks keeps them for the people in its story.
        speaks_unquoted = bool(lines) and pattern(_CONVERSING).search(self._text, 0, lines[0][0]) is not None
        for start, end in unlabelled:
            if speaks_unquoted and self._attribution.follows_anothers_doing(self._text, start) and self._leave_out():
                continue
            if signs_its_lines and signatures[end] and not self._attribution.is_character(signatures[end]):
                continue
            if self._attribution.said_by_another(bare, start, end):
                is_a_scene = is_a_scene or bool(unclaimed)
            elif self._answers_the_character(bare, start, end, is_first=not (labelled or unclaimed)):
                is_a_scene = True
            else:
                unclaimed.append((start, end))
        # Where several people speak without labels, nothing tells whose the later lines are.
        if is_a_scene and len(unclaimed) > 1 and self._leave_out():
            del unclaimed[1:]
        return sorted(labelled + unclaimed)

    def _leave_out(self) -> bool:
        """Whether to leave out a line that may be anyone's. It is noted that one was."""
        self._left_lines_out = not self._unclear_is_spoken
        return self._left_lines_out

    def _signature_at(self, end: int) -> str:
        """The name in 「…」(ミナ)."""
        found = pattern(r" ?\(([^()ぁ-ん\n]{1,12})\)").match(self._text, end)
        return found[1] if found else ""

    def _take_turns(self, lines: list[Span]) -> bool:
        """In Japanese prose, quotations on lines that follow one another directly change the speaker."""
        if any(line.label.form in ("template", "role") for line in self.lines):
            return True
        changes = 0
        for (_, end), (start, _) in pairwise(lines):
            if self._text[end:start] == "\n":
                gap = self.passage.text[slice(*self.passage.folded.original_span(end, start))]
                changes += gap.count("\n") == 1
        return changes >= 2

    def _answers_the_character(self, bare: str, start: int, end: int, *, is_first: bool) -> bool:
        closes_a_users_turn = pattern(r"\s?\[/inst\]").match(self._text, end) is not None
        if closes_a_users_turn or self._attribution.calls_the_character(bare, start, end, is_first=is_first):
            return True
        return not is_first and self._attribution.honours_the_character(bare, start, end)

    def _narration(self, text: str, own_lines: list[Span]) -> list[Span]:
        """Round the character's lines stands narration, except where a sentence plainly speaks to someone."""
        edges = [0, *(edge for span in own_lines for edge in span), len(text)]
        spans = []
        has_spoken = False
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            # A reply that was cut short leaves its last quotation open.
            unclosed = text.find("「", start, end)
            for paragraph in pattern(".+").finditer(text, start, end if unclosed < 0 else unclosed):
                seems_anothers = has_spoken and self._attribution.honours_the_character(text, *paragraph.span())
                if seems_anothers and self._leave_out():
                    spans.append(paragraph.span())
                    continue
                has_spoken = has_spoken or pattern(_CONVERSING).search(paragraph[0]) is not None
                sentences = list(pattern(_SENTENCE).finditer(text, *paragraph.span()))
                told = sentences if own_lines else story_among(sentences, self._attribution)
                narrated = [each for each in told if not pattern(_ADDRESSING).search(each[0][-12:])]
                spans += [each.span() for each in narrated]
                if not own_lines:
                    self._about_itself += [each.span() for each in narrated if names_itself(each[0], self._attribution)]
        return spans
