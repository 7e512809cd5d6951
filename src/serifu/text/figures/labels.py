"""Gives a number the unit that its label names: 50 under 金額(万円) is 50万円."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from serifu.regexes import pattern
from serifu.text.figures.counters import COMMON, counter_at
from serifu.text.figures.fields import Labels
from serifu.text.figures.numerals import number_of
from serifu.text.figures.units import CURRENCIES, CURRENCY_SIGNS, UNIT, unit_named
from serifu.text.figures.values import COUNT, IDENTIFIER, Amount, Date, Figure, Value

_POWER = "[十百千]?[万億兆]|[百千]|thousand|[mb]illion"
_NAMED_UNIT = (
    f"(?:in )?(?P<power>{_POWER})?s?(?: of)? ?(?:(?P<unit>{UNIT}|[¥£₩₹])|(?P<counter>{COMMON}|[ァ-ヺー]+|pt))?"
)
_MONEY = (
    "[料金額費価賃]|値段|合計|小計|残高|売上|price|fee(?![dlt])|cost|amount|total|charge|fare|balance|salary|tax(?!i)"
)
_NO_MONEY = "[率数量日間号]|評価|rate|count|percent|quantity|items|points"
_IDENTIFIER = r"(?:(?<![a-z])(?:id|no\.?|code|room|zip|year)|_number|番号|コード)\Z"
_MEANS = {"年齢": "歳", "age": "歳", "定員": "人", "points": "pt", "c": "°c", "f": "°f"}
_POWER_BY_LETTER = {"m": "million", "b": "billion"}


class _Unit(NamedTuple):
    """With no readings, only the power is known."""

    power: Decimal
    readings: tuple[Amount, ...]


def labelled(figure: Figure, labels: Labels, currencies: set[str]) -> Figure:
    """For a number by itself. A price with no currency is in one of the `currencies` of its text, or else in any."""
    assert figure.number is not None
    unit = _unit_of(labels)
    number = figure.number * unit.power if unit else figure.number
    values: list[Value] = [each._replace(size=number * Decimal(each.size)) for each in unit.readings] if unit else []
    if unit and values and values[0].kind == "duration" and labels.names[0].endswith(("年", "year", "(年)")):
        values += [value for value in figure.values if isinstance(value, Date)]
    if values:
        return replace(figure, values=tuple(values), number=number, certain=True)
    if _is_identifier(labels):
        numbered = (Amount(COUNT, "号", number), Amount(COUNT, "番", number))
        return replace(figure, values=(Amount(IDENTIFIER, "", number), *figure.values), also=numbered)
    if _is_price(labels):
        values = [Amount("money", currency, number) for currency in sorted(currencies) or CURRENCIES]
        return replace(figure, values=tuple(values), number=number, certain=True)
    if unit:
        return replace(figure, values=(Amount(figure.kind, "", number),), number=number)
    return figure


def _is_identifier(labels: Labels) -> bool:
    return pattern(_IDENTIFIER).search(labels.names[0]) is not None


def _is_price(labels: Labels) -> bool:
    """Not if a label seems to name a power that could not be read."""
    if _is_other(labels.names[0]) or not any(map(_is_money, labels.names)):
        return False
    return _unit_of(labels) is not None or not pattern(f"{_POWER}|000").search(
        " ".join([labels.names[0], labels.caption])
    )


def _is_money(name: str) -> bool:
    return pattern(_MONEY).search(name) is not None and not _is_other(name)


def _is_other(name: str) -> bool:
    return pattern(_NO_MONEY).search(pattern("手数料|日額|年間|月間|discount").sub("", name)) is not None


@lru_cache(maxsize=1024)
def _unit_of(labels: Labels) -> _Unit | None:
    for name in labels.names:
        unit = _in_brackets(name) or _at_end(name) or _in_name(name)
        if unit:
            return unit
    unit = None if _is_identifier(labels) else _named(labels.caption)
    # A currency that is named beside a price is not the unit of the quantity next to it.
    is_for_price = unit and unit.readings and unit.readings[0].kind == "money" and len(labels.names) == 1
    return None if is_for_price and not _is_money(labels.names[0]) and labels.names[0] != "value" else unit


def _in_brackets(name: str) -> _Unit | None:
    for inside in pattern(r"[(\[【]([^()\[\]【】]{1,40})[)\]】]").findall(name):
        for part in pattern("[/・、,:]").split(inside):
            unit = _named(part.strip())
            if unit:
                return unit
    return None


def _at_end(name: str) -> _Unit | None:
    """As in 金額/万円 and "sales in millions"."""
    found = pattern(rf"(?:{_POWER})?円\Z|\bin (?:{_POWER}|yen|dollars|usd|jpy).*").search(name)
    return _named(found[0]) if found else None


def _in_name(name: str) -> _Unit | None:
    """As in weight_kg, returnDays and 日数. The last word of price_min and of price_per_day is no unit."""
    counted = pattern(f"([日年]|時間|{COMMON})数\\Z").search(name)
    if counted or (name in _MEANS and len(name) > 1):
        return _named(counted[1] if counted else _MEANS[name])
    words = pattern("[a-z]+").findall(pattern("(?<![a-z])per(?![a-z]).*").sub("", name))
    if not words or words[-1] == "min" or not name.isascii() or pattern("[0-9]").search(name):
        return None
    if len(words) > 1 and _named(words[-1]):
        return _named(words[-1])
    whole_word = pattern("(?:second|minute|hour|day|week|month|year|cent|point)s|yen|jpy|usd|percent|kg").search(name)
    return _named(whole_word[0]) if whole_word else None


def _named(words: str) -> _Unit | None:
    short = pattern(r"([$€£¥]|usd|jpy|eur) ?('?000s?|k|mn?|mm|bn?|thousands?|[mb]illions?)").fullmatch(words)
    if short:
        words = f"{_POWER_BY_LETTER.get(short[2][0], 'thousand')} {short[1]}"
    found = pattern(_NAMED_UNIT).fullmatch(_MEANS.get(words, words))
    if not found or not found.lastgroup:
        return None
    power = number_of(f"1 {found['power']}") if found["power"] else None
    readings: tuple[Amount, ...] = ()
    if found["unit"]:
        readings = tuple(unit_named(CURRENCY_SIGNS.get(found["unit"], found["unit"])))
    elif found["counter"]:
        counter = counter_at(found["counter"], 0)
        readings = (Amount(COUNT, counter.name, 1),) if counter else ()
    return _Unit(power.value if power else Decimal(1), readings)
