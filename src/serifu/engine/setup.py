"""How a plan is carried out."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from serifu.engine.events import Listener
from serifu.model.run import Run

if TYPE_CHECKING:
    from serifu.engine.connecting import MakeBot
    from serifu.grading.judgements import Judgements

DEFAULT_CONCURRENCY = 8


class Setup(NamedTuple):
    record: str | None = None
    evidence: bool = True
    """Without it, a passing case may have no attempts in the `Run`, and a verdict no place."""
    only_lines: bool = False
    """Nothing will be made of the `Run` but plain lines, so a case that fails may have no attempts either."""
    recalls_judge: bool = False
    """The judge's stored answers are shown even though no judge is called."""
    judgements: "Judgements | None" = None
    """For runs that share the judge's answers without a record."""
    baseline: Callable[[Run], Run] | None = None
    """Marks the failures that are known."""
    listener: Listener | None = None
    concurrency: int = DEFAULT_CONCURRENCY
    max_cost: float | None = None
    isolates_functions: bool = False
    make_bot: "MakeBot | None" = None
