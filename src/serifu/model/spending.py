"""What the calls to one party used."""

from msgspec import Struct
from msgspec.structs import astuple

from serifu.model.conversation import Usage
from serifu.model.targets import Price


class Spending(Struct, frozen=True, omit_defaults=True, gc=False):
    """`uncounted` is how many of the calls came back with no usage, which makes their cost unknown."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    uncounted: int = 0

    @classmethod
    def of_call(cls, usage: Usage | None) -> "Spending":
        if usage is None:
            return cls(calls=1, uncounted=1)
        return cls(calls=1, input_tokens=usage.input_tokens, output_tokens=usage.output_tokens)

    def __reduce__(self) -> str | tuple[type["Spending"], tuple[int, ...]]:
        """A default is left out of a report only while it is the very same object, also from another process."""
        return "NO_SPENDING" if self is NO_SPENDING else (Spending, astuple(self))

    def cost_at(self, price: Price) -> float:
        """Of the calls that were counted."""
        return (self.input_tokens * price.input + self.output_tokens * price.output) / 1_000_000

    def __add__(self, other: "Spending") -> "Spending":
        return Spending(
            calls=self.calls + other.calls,
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            uncounted=self.uncounted + other.uncounted,
        )


NO_SPENDING = Spending()
