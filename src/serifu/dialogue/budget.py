"""Stops a run once it has cost what it may."""

from serifu.dialogue.stopping import Stop
from serifu.messages import Words, message
from serifu.model.spending import Spending
from serifu.model.targets import Price


class Budget:
    def __init__(self, limit: float, currency: str, stop: Stop) -> None:
        self._limit = limit
        self._currency = currency
        self._stop = stop
        self._spent = 0.0
        self._uncounted: Words = ""

    def charge(self, party: Words, spending: Spending, price: Price) -> None:
        self._spent += spending.cost_at(price)
        if spending.uncounted:
            self._uncounted = party

    def before_call(self) -> None:
        """Asked before a call and not after one, so that a run whose last call reaches the limit is whole."""
        if self._uncounted:
            self._stop.soon(message("dialogue.cost_unknown", party=self._uncounted))
        elif self._spent >= self._limit:
            self._stop.soon(
                message("dialogue.cost_reached", spent=self._spent, limit=self._limit, currency=self._currency)
            )
