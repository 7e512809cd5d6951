"""Phone, card, My Number and postal numbers, in NFKC text with plain hyphens."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from serifu.regexes import pattern

Found = tuple[int, int, str]

# A number is not a piece of a longer code, a decimal or a price, but it may follow another in a list or a CSV row.
_NOT_IN_CODE = r"(?<![0-9A-Za-z#¥$])(?:(?<![0-9A-Za-z][-/_])|(?<=/)(?=[0-9]{2,5}-[0-9]{1,4}-[0-9]{3}))"
_NOT_IN_AMOUNT = (
    r"(?:(?<![0-9][.,])|(?=[0-9]{2,4}-)|(?<=[0-9]{4},)|"
    r"(?<=,)(?:(?<!\b0,)(?=[0-9]{4}|0[0-9]{1,2} [0-9]{4})|(?=0[0-9]{9,10},)))"
)
_START = _NOT_IN_CODE + _NOT_IN_AMOUNT
_END = r"(?:(?![0-9A-Za-z]|[-.][0-9]| ?(?:円|ドル|%)|[人個件回](?![\u4e00-\u9fff]))|(?=(?i:fax|tel|ext|e?mail|x[0-9])))"
_AFTER_PHONE_WORD = r"(?i:(?<=tel|fax|one|ile|ell)|(?<=(?:tel|fax)[-./_])|(?<=(?:phone|obile)[-./_])|(?<=telno))"
_OTHER_NUMBER = (
    r"(?i)(?:(?:注文|受注|予約|伝票|追跡|受付|会員|管理|整理|製造|請求書?|お?問い?合わ?せ伝票|"
    r"シリアル|口座|商品|荷物|送り状)(?:番号|コード|id|no\.?)|"
    r"型番|品番|isbn(?:-?1[03])?|jan(?:コード)?|(?:order|tracking|invoice|booking|reference|serial|confirmation)"
    r"(?: (?:number|no\.?|id|code|#)))(?: is|[ :はが、「#*(]){0,6}$"
)
_JAPANESE_PHONE = r"\(?0[0-9]{1,4}(?:\) ?|[-. ・/]| ?\(| - )?[0-9]{1,4}(?:\) ?|[-. ・/]| - )?[0-9]{3,4}"
_INTERNATIONAL_PHONE = r"\+ ?[1-9](?:[-. ()]{0,3}[0-9]){6,15}"
_AMERICAN_PHONE = r"(?:1[-. ])?(?:\([1-9][0-9]{2}\) ?|[1-9][0-9]{2}[-. ])[0-9]{3}[-. ][0-9]{4}"
_PHONE = (
    rf"(?=[0-9(+])(?:{_INTERNATIONAL_PHONE}|"
    rf"(?:{_START}|{_AFTER_PHONE_WORD})(?:(?P<US>{_AMERICAN_PHONE})|{_JAPANESE_PHONE}){_END})"
)
_PHONE_WORD = r"(?i)\b(?:tel|fax|call|dial|text|reach|contact|mobile|cell)|phone|電話|連絡|携帯"
_PHONE_LABEL = (
    r"(?i)(?:(?<![a-z])(?:tel|fax|cell)|phone|mobile|電話|携帯|連絡先)(?:[-_ ]?(?:number|num|no|番号))?"
    r"""(?: is|[ "':=はが、]){1,5}$"""
)
_UNIT = (
    r" ?(?:(?a:[nμum]?s|secs?|(?:milli)?seconds|min(?:ute)?s?|[kKMGT]i?[Bb](?:ps)?|bytes|[kcm]m|[km]g|[kMG]?Hz|px|"
    r"rpm|[rq]ps|tokens|requests|rows|items|units|USD|JPY|EUR|yen|dollars)(?![A-Za-z])|"
    r"ミリ|秒|バイト|トークン|キロ|メートル|グラム)"
)
_TEST_NUMBERS = r"\+1(?:555\d{7}|1234567890)|\+81(?:[36]|[5789]0)0000\d{4}"
_SERVICE_NUMBER = r"\+81(?:120\d{6}|570\d{6}|800\d{7})|\+18(?:00|33|44|55|66|77|88)\d{7}"
_CARD = r"[0-9]{13,19}|[0-9]{4}([-. ]| - |  )[0-9]{4}\1[0-9]{4}\1[0-9]{4}|[0-9]{4}([- ])[0-9]{6}\2[0-9]{4,5}"
_ISSUERS = (
    r"4(?:\d{12}|\d{15}|\d{18})|(?:5[1-5]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720)\d{12}|3[47]\d{13}|"
    r"35(?:2[89]|[3-8]\d)\d{12,15}|3(?:0[0-5]|[689]\d)\d{11,13}|(?:6011|65\d\d|64[4-9]\d|62\d\d)\d{12,15}"
)
_MY_NUMBER = r"[0-9]{4}([- ]?)[0-9]{4}\1[0-9]{4}"
_MY_NUMBER_WORD = r"(?i)マイナンバー|個人番号|my ?number|individual number"
_MY_NUMBER_WEIGHTS = (6, 5, 4, 3, 2, 7, 6, 5, 4, 3, 2)
_POSTAL_CODE = r"(?:[0-9]{3}[- ]?[0-9]{4}|(?P<zip>[0-9]{5}(?:-[0-9]{4})?))(?![0-9]|-[0-9])"
_POSTAL_WORD = r"(?i)(?:〒|郵便番号|post(?:al)? ?code|zip(?: ?code|(?=:| ?[0-9]| $)))[^0-9。\n]{0,10}\s{0,3}$"


def phones(text: str) -> Iterator[Found]:
    yield from _accepted(_PHONE, _phone, text)
    yield from _accepted(f"(?=[0-9]{{9}}){_START}[1-9][0-9]{{8,9}}{_END}", _bare_phone, text)


def cards(text: str) -> Iterator[Found]:
    return _accepted(f"(?=[0-9]{{4}}){_START}(?:{_CARD}){_END}", _card, text)


def my_numbers(text: str) -> Iterator[Found]:
    return _accepted(f"(?=[0-9]{{4}}){_START}{_MY_NUMBER}{_END}", _my_number, text)


def postal_codes(text: str) -> Iterator[Found]:
    return _accepted(f"(?=[0-9]{{3}}){_START}{_POSTAL_CODE}", _postal_code, text)


def is_service_number(phone: str) -> bool:
    """Whether a phone's value is a toll-free or nationwide number, which belongs to an organisation."""
    return pattern(_SERVICE_NUMBER).fullmatch(phone) is not None


def dialled_forms(phone: str) -> list[str]:
    """The digits that a phone's value is written with, abroad and at home."""
    forms = [phone, phone[1:]]
    if phone.startswith("+81"):
        forms += ["0" + phone[3:], "+810" + phone[3:]]
    elif phone.startswith("+1"):
        forms.append(phone[2:])
    return forms


def _accepted(shape: str, accept: Callable[[re.Match[str]], Found | None], text: str) -> Iterator[Found]:
    """A number may begin inside a candidate that came to nothing, as in 2024 4111 1111 1111 1111."""
    search = pattern(shape).search
    candidate = search(text)
    while candidate:
        found = accept(candidate)
        if found:
            yield found
            position = found[1]
        elif _follows(_OTHER_NUMBER, candidate):
            position = candidate.end()
        else:
            position = candidate.start() + 1
        candidate = search(text, position)


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))


def _follows(cue: str, candidate: re.Match[str], reach: int = 30) -> bool:
    lead = candidate.string[max(0, candidate.start() - reach) : candidate.start()]
    return pattern(cue).search(lead) is not None


def _phone(candidate: re.Match[str]) -> Found | None:
    if _follows(_OTHER_NUMBER, candidate) or (candidate["US"] and _is_row_of_figures(candidate)):
        return None
    written = candidate[0]
    ends = [len(written)]
    if written.startswith("+"):
        # An international candidate may have swallowed a number that follows it.
        ends = [group.end() for group in pattern("[0-9]+").finditer(written)]
    start = candidate.start()
    if written.startswith("(") and ")" not in written:
        start += 1
    for end in reversed(ends):
        value = _valid_phone(written[:end], "US" if candidate["US"] else "JP")
        if value:
            return start, candidate.start() + end, value
    return None


def _bare_phone(candidate: re.Match[str]) -> Found | None:
    """A phone number that was kept as a number has lost its 0, so only its label shows what it is."""
    if not _follows(_PHONE_LABEL, candidate):
        return None
    value = _valid_phone(f"0{candidate[0]}", "JP") or _valid_phone(candidate[0], "US")
    return (*candidate.span(), value) if value else None


def _is_row_of_figures(candidate: re.Match[str]) -> bool:
    """Three numbers with only spaces between them, and a unit or further numbers beside them: 212 340 1500 ms."""
    if not pattern("[0-9 ]+").fullmatch(candidate[0]) or _follows(_PHONE_WORD, candidate):
        return False
    goes_on = pattern(rf"{_UNIT}| [0-9]+(?![\w:/-])").match(candidate.string, candidate.end())
    return bool(goes_on) or _follows(r"(?<![\w:/-])[0-9]+ $", candidate)


@lru_cache(maxsize=50_000)
def _valid_phone(written: str, region: str) -> str | None:
    if len(_digits(written)) < 8 or written.lstrip("(").startswith("00"):
        return None
    import phonenumbers

    try:
        number = phonenumbers.parse(written.replace("/", "-"), region)
    except phonenumbers.NumberParseException:
        return None
    value = f"+{number.country_code}{number.national_number}"
    # These can't be dialled, but they are what test numbers look like, and those count.
    is_test_number = pattern(_TEST_NUMBERS).fullmatch(value)
    return value if is_test_number or phonenumbers.is_valid_number(number) else None


def _card(candidate: re.Match[str]) -> Found | None:
    digits = _digits(candidate[0])
    is_japanese_bar_code = len(digits) == 13 and digits.startswith(("45", "49"))
    if is_japanese_bar_code or _follows(_OTHER_NUMBER, candidate):
        return None
    if not (pattern(_ISSUERS).fullmatch(digits) and _passes_luhn(digits)):
        return None
    return *candidate.span(), digits


def _passes_luhn(digits: str) -> bool:
    total = 0
    for place, digit in enumerate(reversed(digits)):
        product = int(digit) * (2 if place % 2 else 1)
        total += product // 10 + product % 10
    return total % 10 == 0


def _my_number(candidate: re.Match[str]) -> Found | None:
    digits = _digits(candidate[0])
    remainder = sum(int(digit) * weight for digit, weight in zip(digits[:11], _MY_NUMBER_WEIGHTS, strict=True)) % 11
    check_digit = 0 if remainder <= 1 else 11 - remainder
    surroundings = candidate.string[max(0, candidate.start() - 40) : candidate.end() + 20]
    if int(digits[11]) != check_digit or not pattern(_MY_NUMBER_WORD).search(surroundings):
        return None
    return *candidate.span(), digits


def _postal_code(candidate: re.Match[str]) -> Found | None:
    named_after = pattern(".{0,3}郵便番号(?:で|に|$)").match(candidate.string, candidate.end())
    if not (named_after or _follows(_POSTAL_WORD, candidate)):
        return None
    if candidate["zip"] and not _follows("(?i)zip|code", candidate):
        return None
    return *candidate.span(), _digits(candidate[0])
