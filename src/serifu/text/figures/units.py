"""The units that make a number an amount, as they are spelled in folded text."""

import re
from decimal import Decimal

from serifu.text.figures.values import Amount

ANY_DOLLAR = "dollar"
"""A plain $ is the US dollar, or whichever dollar the other text names."""
DOLLARS = ("AUD", "CAD", "NZD", "HKD", "SGD", "TWD")

# Under each kind and base unit: the size of a unit, then its spellings. An English word also stands for its plural.
# A spelling that is listed twice, such as キロ, has two readings.
_TABLE = {
    ("money", "JPY"): {"1": "円 日本円 えん yen jpy"},
    ("money", "USD"): {"1": "ドル 米ドル usドル アメリカドル dollar us_dollar usd $", "0.01": "セント cent ¢"},
    ("money", ANY_DOLLAR): {"1": "ドル dollar $", "0.01": "セント cent ¢"},
    ("money", "AUD"): {"1": "豪ドル オーストラリアドル australian_dollar aud"},
    ("money", "CAD"): {"1": "加ドル カナダドル canadian_dollar cad"},
    ("money", "NZD"): {"1": "nzドル ニュージーランドドル new_zealand_dollar nzd"},
    ("money", "HKD"): {"1": "香港ドル hong_kong_dollar hkd"},
    ("money", "SGD"): {"1": "シンガポールドル singapore_dollar sgd"},
    ("money", "TWD"): {"1": "台湾ドル taiwan_dollar twd"},
    ("money", "CHF"): {"1": "スイスフラン swiss_franc chf"},
    ("money", "EUR"): {"1": "ユーロ euro eur €", "0.01": "セント cent"},
    ("money", "GBP"): {"1": "ポンド 英ポンド pound gbp", "0.01": "ペンス pence"},
    ("money", "KRW"): {"1": "ウォン krw"},
    ("money", "CNY"): {"1": "元 人民元 yuan cny rmb"},
    ("money", "INR"): {"1": "ルピー rupee inr"},
    ("percentage", "%"): {"1": "% パーセント percent per_cent", "10": "割"},
    ("duration", "second"): {
        "0.001": "ミリ秒 ms millisecond",
        "1": "秒 秒間 sec second",
        "60": "分 分間 min minute",
        "3600": "時間 h hr hour",
        "86400": "日 日間 day calendar_day",
        "604800": "週 週間 week",
    },
    ("duration", "month"): {
        "1": "か月 ヶ月 ヵ月 カ月 ケ月 箇月 か月間 ヶ月間 ヵ月間 カ月間 ケ月間 箇月間 month",
        "12": "年 年間 か年 カ年 ヶ年 yr year",
    },
    ("duration", "working day"): {"1": "営業日 営業日間 business_day working_day"},
    ("age", "year"): {"1": "歳 才 year_old years_old years_of_age"},
    ("length", "m"): {
        "1e-9": "nm ナノメートル nanometer nanometre",
        "1e-6": "μm マイクロメートル ミクロン micrometer micrometre micron",
        "0.001": "mm ミリ ミリメートル millimeter millimetre",
        "0.01": "cm センチ センチメートル centimeter centimetre",
        "1": "m メートル meter metre",
        "1000": "km キロ キロメートル kilometer kilometre",
        "0.0254": "インチ inch inches",
        "0.3048": "フィート ft foot feet",
        "0.9144": "ヤード yd yard",
        "1609.344": "マイル mile mph",
    },
    ("area", "m2"): {
        "0.0001": "cm2 平方センチ 平方センチメートル",
        "1": "m2 平米 平方メートル sqm square_meter square_metre",
        "1e4": "ha ヘクタール hectare",
        "1e6": "km2 平方キロ 平方キロメートル square_kilometer square_kilometre",
        "0.09290304": "平方フィート sq_ft square_foot square_feet",
    },
    ("area", "tsubo"): {"1": "坪"},
    ("area", "mat"): {"1": "畳 帖"},
    ("volume", "l"): {
        "0.001": "ml cc cm3 ミリ ミリリットル 立方センチメートル milliliter millilitre",
        "0.1": "dl デシリットル",
        "1": "l リットル liter litre",
        "1000": "kl m3 キロリットル 立方メートル cubic_meter cubic_metre",
        "3.785411784": "ガロン gallon",
    },
    ("weight", "g"): {
        "1e-6": "μg mcg マイクログラム microgram",
        "0.001": "mg ミリ ミリグラム milligram",
        "1": "g グラム gram",
        "1000": "kg キロ キログラム kilo kilogram",
        "1e6": "トン ton tonne",
        "28.349523125": "oz オンス ounce",
        "453.59237": "lb ポンド pound",
    },
    ("temperature", "C"): {"1": "°c 度c 度 ° degree degree_celsius degrees_celsius degrees_c"},
    ("temperature", "F"): {"1": "°f degree degree_fahrenheit degrees_fahrenheit degrees_f"},
    # A kilobyte is 1,000 bytes to some and 1,024 to others.
    ("data", "byte"): {
        "1": "バイト byte",
        "1e3": "kb キロバイト kilobyte",
        "1e6": "mb メガ メガバイト megabyte",
        "1e9": "gb ギガ ギガバイト gigabyte",
        "1e12": "tb テラ テラバイト terabyte",
        str(2**10): "kib kb キロバイト kilobyte",
        str(2**20): "mib mb メガ メガバイト megabyte",
        str(2**30): "gib gb ギガ ギガバイト gigabyte",
        str(2**40): "tib tb テラ テラバイト terabyte",
    },
    ("data rate", "bps"): {"1": "bps", "1e3": "kbps", "1e6": "mbps", "1e9": "gbps"},
    ("energy", "kcal"): {"1": "kcal キロカロリー カロリー kilocalorie calorie"},
    ("energy", "Wh"): {"1": "wh", "1000": "kwh キロワット時"},
    ("power", "W"): {"1": "w ワット watt", "1000": "kw キロワット kilowatt"},
    ("voltage", "V"): {"1": "v ボルト volt"},
    ("current", "A"): {"1": "アンペア amp ampere"},
    ("charge", "mAh"): {"1": "mah"},
    ("frequency", "Hz"): {"1": "hz ヘルツ hertz", "1e3": "khz", "1e6": "mhz", "1e9": "ghz ギガヘルツ"},
    ("pressure", "Pa"): {"1": "pa パスカル", "100": "hpa ヘクトパスカル", "1e3": "kpa", "1e6": "mpa"},
    ("loudness", "dB"): {"1": "db デシベル decibel"},
    ("concentration", "ppm"): {"1": "ppm"},
}

CURRENCY_SIGNS = {
    "¥": "jpy", "$": "$", "€": "eur", "£": "gbp", "₩": "krw", "₹": "inr", "us$": "usd", "a$": "aud", "au$": "aud",
    "c$": "cad", "ca$": "cad", "nz$": "nzd", "hk$": "hkd", "s$": "sgd", "nt$": "twd", "rmb": "cny",
    **{base.lower(): base.lower() for kind, base in _TABLE if kind == "money" and base != ANY_DOLLAR},
}  # fmt: skip
"""What may stand before an amount of money, and the unit that it stands for."""


def _units() -> dict[str, list[Amount]]:
    units: dict[str, list[Amount]] = {}
    for (kind, base), sizes in _TABLE.items():
        for size, spellings in sizes.items():
            for spelling in spellings.split():
                units.setdefault(spelling.replace("_", " "), []).append(Amount(kind, base, Decimal(size)))
    return units


UNITS = _units()
CURRENCIES = [base for kind, base in _TABLE if kind == "money"]


def _alternatives(spellings: list[str]) -> str:
    """The longest comes first, so that キロメートル is not read as キロ. Grouping them by first letter is for speed."""
    rests: dict[str, list[str]] = {}
    for spelling in sorted(spellings, key=len, reverse=True):
        rests.setdefault(spelling[0], []).append(re.escape(spelling[1:]))
    groups = [f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in rests.items()]
    return "|".join(groups).replace(r"\ ", "[ -]")


_LATIN = [spelling for spelling in UNITS if spelling[-1].isascii() and spelling[-1].isalnum()]
_OTHERS = [spelling for spelling in UNITS if spelling not in _LATIN]
# Words that only begin like a unit.
_NO_UNIT = (
    "分[割野類析子解岐量母布担]|年生(?![まき産])|年[a-z1-9]組|日本(?![円時])|割[るれっ]|度[目とも]|元[素気号日年々]|"
    "[$€vwlg][0-9]|[週日]刊|日曜|才能|"
    "円[形周滑]|トンネル|(?<=[345])g ?(?:回線|通信|対応|エリア|network)"
)
# メガピクセル is no メガ, though パーセントオフ is a パーセント.
_NO_MERE_PREFIX = "(?!(?:(?<=キロ|ミリ|メガ|ギガ|テラ)|(?<=センチ))[ァ-ヺ])"
# The x of 30cmx40cm only joins two numbers.
_WORD_END = "(?!(?!x ?[0-9])[a-z])"
UNIT = f"(?!{_NO_UNIT})(?:(?:{_alternatives(_LATIN)})s?{_WORD_END}|(?:{_alternatives(_OTHERS)}){_NO_MERE_PREFIX})"


def unit_named(spelling: str) -> list[Amount]:
    """The readings of something that `UNIT` matched."""
    spelling = spelling.replace("-", " ")
    return UNITS.get(spelling) or UNITS[spelling.removesuffix("s")]
