"""What the calls to one party used."""

from msgspec import Struct
from msgspec.structs import asdict, astuple

from serifu.model.conversation import Usage
from serifu.model.targets import Price


class Spending(Struct, frozen=True, omit_defaults=True, gc=False):
    """`uncounted` is how many of the calls came back with no usage, which makes their cost unknown."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    uncounted: int = 0
    cached_input_tokens: int = 0

    @classmethod
    def of_call(cls, usage: Usage | None) -> "Spending":
        if usage is None:
            return cls(calls=1, uncounted=1)
        return cls(calls=1, **asdict(usage))

    def __reduce__(self) -> str | tuple[type["Spending"], tuple[int, ...]]:
        """A default is left out of a report only while it is the very same object, also from another process."""
        return "NO_SPENDING" if self is NO_SPENDING else (Spending, astuple(self))

    def cost_at(self, price: Price) -> float:
        """Of the calls that were counted."""
        cached = 0 if price.cached_input is None else min(self.cached_input_tokens, self.input_tokens)
        for_input = (self.input_tokens - cached) * price.input + cached * (price.cached_input or 0)
        return (for_input + self.output_tokens * price.output) / 1_000_000

    def __add__(self, other: "Spending") -> "Spending":
        return Spending(
            calls=self.calls + other.calls,
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            uncounted=self.uncounted + other.uncounted,
            cached_input_tokens=self.cached_input_tokens + other.cached_input_tokens,
        )


NO_SPENDING = Spending()
