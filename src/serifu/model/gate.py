"""How many cases must pass for a run to be green, and where a run stands against that."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from serifu.model.base import Count, Spec

Decision = Literal["pass", "fail", "undecided"]
Share = Annotated[float, Meta(ge=0, le=1)]


class Limits(Spec, frozen=True):
    """What some cases must reach. Only the limits that are named hold."""

    min_passed: Annotated[Share | None, Meta(description="The share of cases that must pass.")] = None
    max_failed: Annotated[Count | None, Meta(description="The number of cases that may show FAIL.")] = None

    @property
    def names_a_limit(self) -> bool:
        return self.min_passed is not None or self.max_failed is not None

    def updated(self, given: "Limits") -> Self:
        """Each limit that is given sets that one key."""
        return replace(
            self,
            min_passed=self.min_passed if given.min_passed is None else given.min_passed,
            max_failed=self.max_failed if given.max_failed is None else given.max_failed,
        )

    @property
    def demands_no_failure(self) -> bool:
        return self.min_passed == 1 or self.max_failed == 0


class Gate(Limits, frozen=True):
    """What a run must reach to exit 0. A gate that names only tags needs every other case to pass."""

    tags: Annotated[dict[str, Limits], Meta(description="Further limits, for the cases with a tag.")] = {}

    @property
    def lets_questions_wait(self) -> bool:
        """Whether it names nothing but `max_failed`."""
        return self.max_failed is not None and all(each.min_passed is None for each in (self, *self.tags.values()))

    @property
    def allows_failure(self) -> bool:
        if self.names_a_limit:
            return not self.demands_no_failure
        return not all(limits.demands_no_failure for limits in self.tags.values())


DEFAULT_GATE = Gate(min_passed=1.0)


class GatePart(Struct, frozen=True, kw_only=True):
    """One set of limits, against the cases of one suite or pair. `cases` are those that count.

    `scope` is all of them, those with `tag`, or the others: those with none of the gate's tags.
    `passes_needed` is how many of the cases that are not settled must pass before the limits are met.
    """

    suite: str
    target: str | None
    character: str | None
    scope: Literal["all", "tag", "others"]
    tag: str | None
    min_passed: float | None
    max_failed: int | None
    cases: int
    passed: int
    failed: int
    to_review: int
    errors: int
    passes_needed: int
    decision: Decision


class GateResult(Struct, frozen=True, kw_only=True):
    """`open_questions` are those of the cases that the decision waits for. `is_default` says that no gate was named."""

    decision: Decision = "undecided"
    open_questions: int = 0
    is_default: bool = True
    parts: tuple[GatePart, ...] = ()
