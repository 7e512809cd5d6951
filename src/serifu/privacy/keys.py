"""Secrets that are known by their look, or by the words before them, in text that a user or a bot wrote."""

from collections.abc import Iterator

from serifu.regexes import pattern

_FORMATS = (
    r"(?a)(?<![A-Za-z0-9_-])(?:sk-(?=[\w-]{0,80}[0-9A-Z])[\w-]{20,}|"
    r"[sr]k_(?:live|test)_\w{16,}|app-(?=\w*[0-9A-Z])\w{24}\b|"
    r"(?:AKIA|ASIA)[0-9A-Z]{16}|gh[pousr]_\w{30,}|github_pat_\w{22,}|glpat-[\w-]{20,}|xox[abprs]-[\w-]{10,}|"
    r"AIza[\w-]{35}|hf_[A-Za-z0-9]{30,}|npm_[A-Za-z0-9]{36}|eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,})|"
    r"-----BEGIN [A-Z ]*PRIVATE KEY-----[A-Za-z0-9+/=\s]*(?:-----END [A-Z ]*PRIVATE KEY-----)?|\[secret removed\]"
)
_CUE = (
    r"api[ _-]?key|secret(?:[ _-]?(?:access[ _-]?)?key)?|token|bearer|access[ _-]?key|password|"
    r"(?:api|アクセス|認証|シークレット) ?キー|トークン|シークレット|秘密鍵|パスワード"
)
_TOKEN = r"(?a)(?<![\w+/-])(?=[\w+/-]{0,80}\d)(?=[\w+/-]{0,80}[A-Za-z])[\w+/-]{20,}=*"
_CUE_JUST_BEFORE = rf"(?i)(?:{_CUE})[\"'`」』)]?(?: is|[\s:=はがを、,|>→「『\"'`(]){{1,8}}\Z"
# A sentence may lead up to the key, or a code block open before it. No other long token or address stands between.
_CUE_NEARBY = rf"(?ai)(?:{_CUE})(?:(?![\w+/-]{{16}}|://|[。.] ?[^\s`])[\s\S]){{0,40}}\Z"
_CUE_REACH = 64
_RANDOM_LOOKING = r"(?<![A-Za-z0-9])(?=[A-Za-z]*[0-9])(?=[0-9]*[A-Za-z])[A-Za-z0-9]{16}"
_IN_URL = (
    r"(?a)://[!$-.0-9;=A-Z_a-z~]{0,64}:(?P<password>[!#-.0-~]{1,128})@(?=[\w\[])|"
    r"(?i:[?&](?:password|passwd|pwd|pass|pw)=)(?P<query>[\w!$%*+.@~-]{4,128})"
)
_STAND_IN = r"(?i)[<{$\[%].*[>}\]%]|\$\w+|(?:(?:your|my|db)[_-]?)?(?:pass(?:word|wd)?|pwd?|secret|token)|[x*.]+"


def keys(text: str) -> Iterator[tuple[int, int, str]]:
    for found in pattern(_FORMATS).finditer(text):
        if not pattern(r"(?i:x{16})$|YOUR_").search(found[0]):
            yield *found.span(), found[0]
    yield from _announced(text)
    if "://" in text:
        yield from _in_urls(text)


def _announced(text: str) -> Iterator[tuple[int, int, str]]:
    """The further the word "API key" stands from a token, the more that must look like a key."""
    for token in pattern(_TOKEN).finditer(text):
        lead = text[max(0, token.start() - _CUE_REACH) : token.start()]
        is_announced = pattern(_CUE_JUST_BEFORE).search(lead) or (
            pattern(_RANDOM_LOOKING).search(token[0]) and pattern(_CUE_NEARBY).search(lead) and token[0][0] != "/"
        )
        if is_announced:
            yield *token.span(), token[0]


def _in_urls(text: str) -> Iterator[tuple[int, int, str]]:
    for found in pattern(_IN_URL).finditer(text):
        group = "password" if found["password"] else "query"
        if not pattern(_STAND_IN).fullmatch(found[group]):
            yield *found.span(group), found[group]
