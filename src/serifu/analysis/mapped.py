"""A view of a run's results, each changed as it is read."""

from collections.abc import Callable, Iterator, Sequence
from typing import overload

from serifu.model.results import CaseResult


class MappedResults(Sequence[CaseResult]):
    """A large run's results stay on disk, so they can't be changed once and kept in a list."""

    def __init__(self, results: Sequence[CaseResult], change: Callable[[CaseResult], CaseResult]) -> None:
        self._results = results
        self._change = change

    def __len__(self) -> int:
        return len(self._results)

    def __iter__(self) -> Iterator[CaseResult]:
        return map(self._change, self._results)

    @overload
    def __getitem__(self, index: int) -> CaseResult: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[CaseResult]: ...
    def __getitem__(self, index: int | slice) -> CaseResult | Sequence[CaseResult]:
        if isinstance(index, slice):
            return [self._change(result) for result in self._results[index]]
        return self._change(self._results[index])
