"""Phone numbers and URLs, which a bot can invent just as it can a price."""

from collections.abc import Iterator
from urllib.parse import unquote

from serifu.regexes import pattern
from serifu.text.figures.values import Amount, Figure

PHONE = "phone number"
URL = "URL"

_URL_LETTER = r"[A-Za-z0-9._~:/?#@!$&+,;=%\\-]"
_HOST = r"(?:[a-z0-9-]{1,63}\.){1,8}(?:com|net|org|gov|edu|jp)(?![A-Za-z0-9@-]|\.[a-z])"
# Japanese has no spaces to end an address, so only a noun right after a slash is taken for a part of it.
URL_PATTERN = (
    rf"(?:(?i:https?://)(?=[\w\[])|(?<![A-Za-z0-9@./_-])(?:www\.(?=\w)|{_HOST}))"
    rf"(?:{_URL_LETTER}|\({_URL_LETTER}{{1,80}}\)|(?<=[/=])[\u30a1-\u30fc\u4e00-\u9fff]++)*+"
)
# The shape alone counts: an invented number need not be one that can be dialled.
_PHONE = (
    r"(?=[(+0-9])(?<![0-9a-z][-/_])(?<![0-9][.,])(?<![0-9¥$])"
    r"(?:\+[1-9](?:[-. ()]{0,2}[0-9]){7,14}"
    r"|\(?0[1-9][0-9]{0,3}(?:\) ?|[-ー—. ・]| ?\()?[0-9]{1,4}(?:\) ?|[-ー—. ・])?[0-9]{3,4}"
    r"|(?:1[-. ])?(?:\([2-9][0-9]{2}\) ?|[2-9][0-9]{2}[-.])[0-9]{3}[-.][0-9]{4})"
    r"(?![0-9]|-[0-9])"
)
_FEWEST_PHONE_DIGITS = 10


def may_hold_url(text: str) -> bool:
    if "://" in text:
        return True
    return "." in text and pattern(r"\.(?:com|net|org|gov|edu|jp)|www\.").search(text) is not None


def urls_in(text: str) -> Iterator[Figure]:
    """Takes the text as it was written, since a link's address is not shown and a path minds its case."""
    if not may_hold_url(text):
        return
    for found in pattern(URL_PATTERN).finditer(text):
        written = found[0].rstrip(".,;:!?_~\\")
        yield Figure(found.start(), found.start() + len(written), (Amount(URL, "", _address(written)),))


def _address(written: str) -> str:
    """The same for every way of writing one address."""
    address = pattern(r"(?i)^(?:https?://)?(?:www\.)?").sub("", written.replace("\\", "").replace("&amp;", "&"))
    host, *rest = pattern("(?=[/?#])").split(address, maxsplit=1)
    return host.lower() + pattern(r"/(?=[?#]|\Z)").sub("", unquote("".join(rest)))


def shorter_addresses(url: Amount) -> list[Amount]:
    """Whoever gives an address has also given its page without the query or the anchor, and its site."""
    return [url._replace(size=pattern(end).split(str(url.size))[0]) for end in ("#", "[?#]", "[/?#]")]


def phones_in(folded: str) -> Iterator[Figure]:
    for found in pattern(_PHONE).finditer(folded):
        digits = pattern("[^0-9]").sub("", found[0])
        if len(digits) < _FEWEST_PHONE_DIGITS:
            continue
        if found[0].startswith("+"):
            national = _without_country_code(found[0], digits)
        else:
            national = digits[1:] if digits[0] in "01" else digits
        is_unclosed = found[0].startswith("(") and ")" not in found[0]
        start = found.start() + 1 if is_unclosed else found.start()
        yield Figure(start, found.end(), (Amount(PHONE, "", national),))


def _without_country_code(written: str, digits: str) -> str:
    import phonenumbers

    try:
        return str(phonenumbers.parse(written).national_number)
    except phonenumbers.NumberParseException:
        return digits
