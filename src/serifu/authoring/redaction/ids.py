"""The ids of the cases in a copy."""

from collections.abc import Iterable

from msgspec.structs import replace

from serifu.model.suite import Case
from serifu.privacy.rewriting import DistinctNames
from serifu.regexes import pattern
from serifu.suites.read.tables.ids import IdMaker


class CopiedIds:
    """Keeps ids apart that redaction makes alike.

    An id that a table made from an input is made again, since its digest would give the replaced value away.
    """

    def __init__(self, cases: Iterable[Case]) -> None:
        self._names = DistinctNames({case.id for case in cases})
        self._remade: dict[str, str] = {}

    def for_copy(self, case: Case, copy: Case) -> Case:
        if copy is case and not self._remade:
            return case
        return replace(copy, id=self._names.of(case.id, self._new_id(case, copy)))

    def _new_id(self, case: Case, copy: Case) -> str:
        old_input, new_input = case.as_turns()[0].input, copy.as_turns()[0].input
        if old_input != new_input:
            self._remade[IdMaker().id_for(old_input)] = IdMaker().id_for(new_input)
        # A repeated input and a phrasing each add a number.
        numbered = pattern(r"(.*?)(?:-\d+)?(?:\[\d+\])?").fullmatch(case.id)
        for stem in (case.id, numbered[1] if numbered else ""):
            if stem in self._remade:
                return self._remade[stem] + case.id.removeprefix(stem)
        return copy.id
