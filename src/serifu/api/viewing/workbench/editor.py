"""One case of a suite, with changes to its conditions tried on the replies at hand."""

from functools import partial
from typing import NamedTuple, TypeVar

from serifu.api import arguments
from serifu.api.viewing.refusals import ConflictError
from serifu.api.viewing.workbench.conditions import change_case, conditions_of, refuse_masked
from serifu.api.viewing.workbench.seats import Seat, case_view, speaker_of
from serifu.api.viewing.workbench.shelf import Shelf, why_locked
from serifu.engine.pairs import Pairing
from serifu.engine.pipeline import carry_out
from serifu.engine.plan import Entry, Plan, entries_of
from serifu.engine.preflight import vet
from serifu.engine.replies import Replies
from serifu.engine.setup import Setup
from serifu.engine.stored import input_hash_of
from serifu.messages import message
from serifu.model.results import CaseResult
from serifu.model.suite import Case, Suite, is_draft
from serifu.page.cases import line_of, masked_key
from serifu.page.languages import Said, said
from serifu.page.runs import pair_name
from serifu.page.workbench import CaseRow, CaseRows, CaseSearch, Editing, EditorView, Origin, PairName
from serifu.privacy.masker import Masker
from serifu.problems import SuiteError, refusal
from serifu.records.format import Options
from serifu.reports.masking import Masks
from serifu.suites.write.revising import Revision
from serifu.text.folding import nfc

T = TypeVar("T")
_MOST_ROWS = 200


class _Graded(NamedTuple):
    origin: Origin
    pair: Suite
    result: CaseResult | None = None
    problem: Said = ""

    @property
    def results(self) -> list[CaseResult]:
        return [self.result] if self.result else []


class Editor:
    """`record` is the path of the run in view, and `rerun` has the replies that the page got by itself."""

    def __init__(self, shelf: Shelf, suite: Suite, given: Editing, record: str | None, rerun: Seat | None) -> None:
        self._shelf = shelf
        self._suite = suite
        self._given = given
        self._record = record
        self._rerun = rerun
        found = _named(suite, given)
        self._index, self._entry_id = found.index, found.case.id
        self._case = suite.cases[found.index]
        self._at = found.at

    def view(self, revision: str) -> EditorView:
        problem: Said = ""
        try:
            graded = self._graded(self._changed()[1] if self._given.writings or self._given.removing else self._suite)
            refuse_masked(self._given.writings, graded.results)
        except SuiteError as error:
            problem, graded = said(error), self._graded(self._suite)
        masks, case = Masks(graded.results), self._case

        def hidden(value: T) -> T:
            return Masker().thoroughly(masks.hidden(value)) if masks else value

        passage = (case.metadata or {}).get("passage")
        return EditorView(
            id=masks.name(case.id),
            place=line_of(self._at),
            revision=revision,
            inputs=hidden([turn.input for turn in case.as_turns()]),
            has_turns=bool(case.turns),
            conditions=hidden([each.view() for each in conditions_of(case)]),
            is_draft=is_draft(case.tags),
            passage=hidden(passage) if isinstance(passage, str) else "",
            speaker=speaker_of(graded.pair),
            pairs=[
                PairName(pair.key, pair_name(pair.target_name, pair.character_name))
                for pair in _live_pairs(self._suite)
            ],
            locked=said(why_locked(self._suite, self._at.file)),
            problem=masks.hidden(problem or graded.problem),
            origin=graded.origin,
            graded=case_view(graded.result, graded.pair, masks) if graded.result else None,
        )

    def save(self) -> str:
        """Gives the file that was written."""
        revision, suite = self._changed()
        refuse_masked(self._given.writings, [*self._graded(self._suite).results, *self._graded(suite).results])
        revision.save()
        return revision.path

    def entry_to_run(self) -> Entry:
        pairs = _live_pairs(self._suite)
        if not pairs:
            raise refusal(message("workbench.no_such_bot"), self._suite.path)
        if self._case.skip:
            raise refusal(message("workbench.skipped"))
        return self._entry_in(pairs)

    def _changed(self) -> tuple[Revision, Suite]:
        return self._shelf.changed(self._suite, self._at.file, partial(change_case, case=self._case, given=self._given))

    def _entry_in(self, pairs: list[Suite], key: str = "") -> Entry:
        pair = next((each for each in pairs if each.key == (key or self._given.pair)), pairs[0])
        phrasings = [entry for entry in entries_of(pair) if entry.index == self._index]
        return next((entry for entry in phrasings if entry.case.id == self._entry_id), phrasings[0])

    def _graded(self, suite: Suite) -> _Graded:
        seat = self._rerun
        if seat and seat.turns and _live_pairs(suite):
            entry = self._entry_in(_live_pairs(suite), seat.entry.suite.key)
            if input_hash_of(entry) == input_hash_of(seat.entry):
                return _Graded("rerun", entry.suite, seat.graded(entry, seat.turns))
        stored = arguments.replies_of(self._record)
        if stored.earlier:
            pairing = Pairing([suite.for_other_replies()], Options())
            entry = self._entry_in(pairing.stored(list(stored.earlier.suites.values())))
            if (entry.suite.key, entry.case.id) in stored.earlier.cases:
                return _checked("run", entry, stored)
        # Recorded replies came from no target, so only the pair's character counts.
        pairing = Pairing([suite], Options())
        characters = [pair.character_name for pair in pairing.live() if pair.key == self._given.pair]
        pairs = pairing.recorded()
        entry = self._entry_in([pair for pair in pairs if pair.character_name in characters] or pairs)
        if entry.case.has_replies:
            return _checked("suite", entry, Replies())
        return _Graded("none", entry.suite)


def search(suite: Suite, given: CaseSearch) -> CaseRows:
    wanted = nfc(given.text).casefold()
    found = [case for case in suite.cases if is_draft(case.tags) or not given.only_drafts]
    if wanted:
        found = [case for case in found if wanted in _searchable(case)]
    masker = Masker()
    return CaseRows(rows=[_row(suite, case, masker) for case in found[:_MOST_ROWS]], total=len(found))


def _searchable(case: Case) -> str:
    said = (text for turn in case.as_turns() for text in (turn.input, turn.reply or ""))
    return nfc("\n".join((case.id, case.description or "", *case.tags, *said))).casefold()


def _row(suite: Suite, case: Case, masker: Masker) -> CaseRow:
    """No reply is graded for the list, so any case that could have a finding is masked."""
    name, text = case.id, case.as_turns()[0].input
    if any(block.no_personal_data for block in suite.settings.blocks_of(case)):
        name, text = masker.thoroughly((name, text))
    key = case.id if name == case.id else masked_key(suite.key, case.id)
    return CaseRow(key=key, id=name, input=text, is_draft=is_draft(case.tags))


def _named(suite: Suite, given: Editing) -> Entry:
    """By its id, by that of one of its phrasings, or by the key that stands for a masked id."""
    entries = list(entries_of(suite))
    for entry in entries:
        if given.case in (entry.case.id, suite.cases[entry.index].id):
            return entry
    for entry in entries:
        if given.case in (masked_key(given.pair, entry.case.id), masked_key(suite.key, suite.cases[entry.index].id)):
            return entry
    raise ConflictError("gone", message("workbench.case_gone"))


def _live_pairs(suite: Suite) -> list[Suite]:
    return [pair for pair in Pairing([suite.for_other_replies()], Options()).live() if pair.settings.target]


def _checked(origin: Origin, entry: Entry, replies: Replies) -> _Graded:
    """A case can be edited even if these replies can't be graded, as under a condition that needs a live run."""
    try:
        plan = vet(Plan([entry.suite], [entry], Options(no_judge=True)), replies)
    except SuiteError as error:
        return _Graded("none", entry.suite, problem=said(error))
    return _Graded(origin, entry.suite, carry_out(plan, replies, Setup(recalls_judge=True)).results[0])
