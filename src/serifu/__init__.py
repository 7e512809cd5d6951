"""Test what chatbots and AI characters say."""

from serifu.version import VERSION

# Not typing's: an import here would run before the command can catch Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from serifu.api import check, compare, expect, load, report, run
    from serifu.model.comparison import Comparison
    from serifu.model.conversation import Context, Reply, ToolCall, Usage
    from serifu.model.results import CaseResult
    from serifu.model.run import Run
    from serifu.model.suite import Suite
    from serifu.problems import SuiteError

__version__ = VERSION
__all__ = [
    "CaseResult", "Comparison", "Context", "Reply", "Run", "Suite", "SuiteError", "ToolCall", "Usage",
    "check", "compare", "expect", "load", "report", "run",
]  # fmt: skip

_HOMES = {
    "CaseResult": "model.results",
    "Comparison": "model.comparison",
    "Run": "model.run",
    "Suite": "model.suite",
    "SuiteError": "problems",
    **dict.fromkeys(("Context", "Reply", "ToolCall", "Usage"), "model.conversation"),
}


def __getattr__(name: str) -> object:
    """Imports on first use, since pytest loads this package in every project that has it installed."""
    from importlib import import_module

    if name not in __all__:
        raise AttributeError(f"module 'serifu' has no attribute {name!r}")
    return getattr(import_module(f"serifu.{_HOMES.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
