"""What a run's calls used and cost."""

from collections.abc import Iterable

from msgspec import Struct

from serifu.model.results import Attempt, CaseResult, spending_on
from serifu.model.run import SuiteInfo
from serifu.model.spending import NO_SPENDING, Spending
from serifu.model.suite import Settings
from serifu.model.targets import Target

Cost = dict[str, float]
"""An amount for each currency."""


class Expense(Struct, frozen=True):
    """The calls to one party. `cost` is None if any of them had no usage or no price."""

    usage: Spending
    cost: Cost | None

    def __add__(self, other: "Expense") -> "Expense":
        if other is NO_EXPENSE:
            return self
        return Expense(self.usage + other.usage, _sum(self.cost, other.cost))


NO_EXPENSE = Expense(NO_SPENDING, {})


class Bill(Struct, frozen=True):
    """What was used, by party."""

    bot: Expense
    judge: Expense
    simulator: Expense

    def __add__(self, other: "Bill") -> "Bill":
        if other is NO_BILL:
            return self
        return Bill(
            bot=self.bot + other.bot, judge=self.judge + other.judge, simulator=self.simulator + other.simulator
        )

    @property
    def total(self) -> Cost | None:
        """None if any part is unknown, or if nothing was called."""
        return (self.bot + self.judge + self.simulator).cost or None


NO_BILL = Bill(bot=NO_EXPENSE, judge=NO_EXPENSE, simulator=NO_EXPENSE)


def expense_of(usage: Spending, party: Target | None) -> Expense:
    if not usage.calls:
        return NO_EXPENSE
    price = party.price if party else None
    if price is None or usage.uncounted:
        return Expense(usage, None)
    return Expense(usage, {price.currency: usage.cost_at(price)})


def bot_spending(attempt: Attempt) -> Spending:
    return spending_on(attempt.turns) + attempt.discarded_spending


def bill_of_attempt(attempt: Attempt, settings: Settings) -> Bill:
    bot = bot_spending(attempt)
    if not (bot.calls or attempt.judge_spending.calls or attempt.simulator_spending.calls):
        return NO_BILL
    return Bill(
        bot=expense_of(bot, settings.target),
        judge=expense_of(attempt.judge_spending, settings.judge),
        simulator=expense_of(attempt.simulator_spending, settings.simulator),
    )


def bill_of(results: Iterable[CaseResult], suites: Iterable[SuiteInfo]) -> Bill:
    settings = {suite.key: suite.settings for suite in suites}
    bill = NO_BILL
    for result in results:
        for attempt in result.attempts:
            bill += bill_of_attempt(attempt, settings[result.suite_key])
    return bill


def _sum(one: Cost | None, other: Cost | None) -> Cost | None:
    if one is None or other is None:
        return None
    # Rounding keeps the noise of binary fractions out of the reports.
    return {currency: round(one.get(currency, 0) + other.get(currency, 0), 12) for currency in one | other}
