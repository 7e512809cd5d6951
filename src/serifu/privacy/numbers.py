"""Phone, card, My Number and postal numbers, in NFKC text with plain hyphens."""

from collections.abc import Iterator

from serifu.regexes import pattern

Found = Iterator[tuple[int, int, str]]

# A number is not a piece of a longer code, a decimal or a price.
_START = (
    r"(?<![0-9])(?<![0-9A-Za-z][-/_])(?<![A-Za-z#¥$])(?:(?<![0-9][.,])|(?=[0-9]{2,4}-|0[0-9]{9,10},)|(?<=[0-9]{4},))"
)
_END = r"(?![0-9A-Za-z]|[-.][0-9]|,[0-9]{3}(?![-0-9])| ?(?:円|ドル|%)|[人個件回](?![\u4e00-\u9fff]))"
_AFTER_PHONE_WORD = r"(?:(?<=(?i:tel|fax|one|ile|ell))|(?<=(?i:tel|fax)[-.]))"
_OTHER_NUMBER = (
    r"(?i)(?:(?:注文|受注|予約|伝票|追跡|受付|会員|管理|整理|製造|請求書?|お?問い?合わ?せ伝票|"
    r"シリアル|口座|商品|荷物|送り状)(?:番号|コード|id|no\.?)|"
    r"型番|品番|isbn(?:-?1[03])?|jan(?:コード)?|(?:order|tracking|invoice|booking|reference|serial|confirmation)"
    r"(?: (?:number|no\.?|id|code|#)))(?: is|[ :はが、「#*(]){0,6}$"
)
_JAPANESE_PHONE = r"\(?0[0-9]{1,4}(?:\) ?|[-. ・]| ?\(| - )?[0-9]{1,4}(?:\) ?|[-. ・]| - )?[0-9]{3,4}"
_INTERNATIONAL_PHONE = r"\+ ?[1-9](?:[-. ()]{0,3}[0-9]){6,15}"
_AMERICAN_PHONE = r"(?:1[-. ])?(?:\([1-9][0-9]{2}\) ?|[1-9][0-9]{2}[-. ])[0-9]{3}[-. ][0-9]{4}"
_TEST_NUMBERS = r"\+1(?:555\d{7}|1234567890)|\+81(?:[36]|[5789]0)0000\d{4}"
_CARD = r"[0-9]{13,19}|[0-9]{4}([- ])[0-9]{4}\1[0-9]{4}\1[0-9]{4}|[0-9]{4}([- ])[0-9]{6}\2[0-9]{4,5}"
_ISSUERS = (
    r"4(?:\d{12}|\d{15}|\d{18})|(?:5[1-5]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720)\d{12}|3[47]\d{13}|"
    r"35(?:2[89]|[3-8]\d)\d{12,15}|3(?:0[0-5]|[689]\d)\d{11,13}|(?:6011|65\d\d|64[4-9]\d|62\d\d)\d{12,15}"
)


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))


def _follows(cue: str, text: str, start: int, reach: int = 30) -> bool:
    return pattern(cue).search(text[max(0, start - reach) : start]) is not None


def phones(text: str) -> Found:
    start = f"(?:{_START}|{_AFTER_PHONE_WORD})"
    shapes = f"{_INTERNATIONAL_PHONE}|{start}(?:(?P<US>{_AMERICAN_PHONE})|{_JAPANESE_PHONE}){_END}"
    for found in pattern(shapes).finditer(text) if pattern("[0-9]{2}").search(text) else ():
        if _follows(_OTHER_NUMBER, text, found.start()):
            continue
        # An international candidate may have swallowed a number that follows it.
        ends = [group.end() for group in pattern("[0-9]+").finditer(found[0])]
        for end in reversed(ends if found[0][0] == "+" else ends[-1:]):
            if value := _valid_phone(found[0][:end], "US" if found["US"] else "JP"):
                unclosed = found[0][0] == "(" and ")" not in found[0]
                yield found.start() + unclosed, found.start() + end, value
                break


def _valid_phone(candidate: str, region: str) -> str | None:
    if len(_digits(candidate)) < 8 or candidate.lstrip("(").startswith("00"):
        return None
    import phonenumbers

    try:
        number = phonenumbers.parse(candidate, region)
    except phonenumbers.NumberParseException:
        return None
    # These can't be dialled, but they are what test numbers look like, and those count.
    test_number = pattern(_TEST_NUMBERS).fullmatch(f"+{number.country_code}{number.national_number}")
    valid = test_number or phonenumbers.is_valid_number(number)
    return f"+{number.country_code}{number.national_number}" if valid else None


def cards(text: str) -> Found:
    for found in pattern(f"{_START}(?:{_CARD}){_END}").finditer(text):
        digits = _digits(found[0])
        doubled = (sum(divmod(int(digit) * (1 + place % 2), 10)) for place, digit in enumerate(reversed(digits)))
        luhn = sum(doubled) % 10 == 0
        # Thirteen digits from 45 or 49 are Japanese bar codes.
        barcode = len(digits) == 13 and digits[:2] in ("45", "49")
        something_else = barcode or _follows(_OTHER_NUMBER, text, found.start())
        if luhn and pattern(_ISSUERS).fullmatch(digits) and not something_else:
            yield *found.span(), digits


def my_numbers(text: str) -> Found:
    cue = r"(?i)マイナンバー|個人番号|my ?number|individual number"
    for found in pattern(f"{_START}[0-9]{{4}}([- ]?)[0-9]{{4}}\\1[0-9]{{4}}{_END}").finditer(text):
        digits = _digits(found[0])
        weights = (6, 5, 4, 3, 2, 7, 6, 5, 4, 3, 2)
        remainder = sum(int(digit) * weight for digit, weight in zip(digits, weights, strict=False)) % 11
        cued = pattern(cue).search(text[max(0, found.start() - 40) : found.end() + 20])
        if cued and int(digits[11]) == (0 if remainder <= 1 else 11 - remainder):
            yield *found.span(), digits


def postal_codes(text: str) -> Found:
    cue = r"(?i)(?:〒|郵便番号|post(?:al)? ?code|zip(?: ?code|(?=:| ?[0-9]| $)))[^0-9。\n]{0,10}$"
    code = r"[0-9]{3}[- ]?[0-9]{4}|(?P<zip>[0-9]{5}(?:-[0-9]{4})?)"
    for found in pattern(f"{_START}(?:{code})(?![0-9]|-[0-9])").finditer(text):
        cued = _follows(cue, text, found.start()) or pattern(".{0,3}郵便番号(?:で|に|$)").match(text, found.end())
        if cued and (not found["zip"] or _follows("(?i)zip|code", text, found.start())):
            yield *found.span(), _digits(found[0])
