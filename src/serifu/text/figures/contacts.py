"""Phone numbers, e-mail addresses and links, which a bot can invent just as it can a price."""

from collections.abc import Iterator
from urllib.parse import unquote

from serifu.regexes import pattern
from serifu.text.figures.values import Amount, Figure

PHONE = "phone number"
URL = "URL"
EMAIL = "e-mail address"

_URL_LETTER = r"[A-Za-z0-9._~:/?#@!$&+,;=%\\-]"
_ENDINGS = "com|net|org|gov|edu|jp|io|co|ai|app|dev|info|biz|me|ly|tv|shop|site|xyz|uk|us|de|fr|cn|kr|au|ca|eu"
# Any other ending makes a host only before a path, and Node.js/React is none.
_BEFORE_PATH = "[a-z]{2,12}(?<!\\.js)(?=/[A-Za-z0-9])"
_HOST = rf"(?:[a-z0-9-]{{1,63}}\.){{1,8}}(?:{_ENDINGS}|(?<![0-9]\.){_BEFORE_PATH})(?![A-Za-z0-9@-]|\.[a-z])"
EMAIL_PATTERN = r"(?<![A-Za-z0-9._%+-])[A-Za-z0-9._%+-]{1,64}[@＠](?:[A-Za-z0-9-]{1,63}\.){1,8}[A-Za-z]{2,24}"
# Whatever a link leads to is an address, unless it is a place in the same text.
_LINK_TARGET = r"""(?:\]\( ?<?|\]: (?=\.{0,2}/)|\b(?:href|src)=["']?)((?=[!-~])[^\s#"'<>()\[\]][^\s"'<>()\[\]]*+)"""
_PATH = r"(?<![A-Za-z0-9/.:<])/[A-Za-z][-A-Za-z0-9_/]++(?:\.[a-z]++)?"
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
_MAY_HOLD_PHONE = "[0-9](?:[-ー—. ・()]{0,2}+[0-9]){9}"


def may_hold_url(text: str) -> bool:
    if "://" in text:
        return True
    return "." in text and pattern(r"\.[a-z]{2}|www\.").search(text) is not None


def urls_in(text: str) -> Iterator[Figure]:
    """Takes the text as it was written, since a link's address is not shown and a path minds its case."""
    starts = set()
    for found in pattern(URL_PATTERN).finditer(text) if may_hold_url(text) else ():
        starts.add(found.start())
        yield _url(found.start(), found[0].rstrip(".,;:!?_~\\"))
    if "]" not in text and "=" not in text:
        return
    for found in pattern(_LINK_TARGET).finditer(text):
        if found.start(1) in starts or found[1].startswith("mailto:"):
            continue
        phone = next(phones_in(found[1]), None) if found[1].startswith("tel:") else None
        yield Figure(*found.span(1), phone.values) if phone else _url(found.start(1), found[1])


def paths_in(text: str) -> Iterator[Amount]:
    """A path such as /refund-form is no claim in running text, but it bears out a link to it."""
    if "/" in text:
        yield from (Amount(URL, "", _address(path)) for path in pattern(_PATH).findall(text))


def emails_in(text: str) -> Iterator[Figure]:
    """Takes the text as it was written, like `urls_in`."""
    if "@" not in text and "＠" not in text:
        return
    for found in pattern(EMAIL_PATTERN).finditer(text):
        yield Figure(*found.span(), (Amount(EMAIL, "", found[0].lower().replace("＠", "@").lstrip("_")),))


def _url(start: int, written: str) -> Figure:
    """An anchor leads to the same page, unless it is a route. An address also gives its page, its site and its path."""
    address = _address(written)
    page = pattern("#(?![/!]).*").sub("", address)
    shorter = [pattern(end).split(address)[0] for end in ("#", "[?#]", "[/?#]")]
    paths = ["/" + each.partition("/")[2] for each in (page, *shorter[:2])]
    also = tuple(Amount(URL, "", each) for each in (*shorter, *paths))
    return Figure(start, start + len(written), (Amount(URL, "", page),), also=also)


def _address(written: str) -> str:
    """The same for every way of writing one address."""
    address = pattern(r"(?i)^(?:https?://)?(?:www\.)?").sub("", written.replace("\\", "").replace("&amp;", "&"))
    host, *rest = pattern("(?=[/?#])").split(address, maxsplit=1)
    return host.lower() + pattern(r"/(?=[?#]|\Z)").sub("", unquote("".join(rest)))


def phones_in(folded: str) -> Iterator[Figure]:
    if not pattern(_MAY_HOLD_PHONE).search(folded):
        return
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
