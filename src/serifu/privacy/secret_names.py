"""Tells from the name of a setting, a header or an environment variable whether it holds a secret."""

from serifu.regexes import pattern

# These make a secret wherever they stand in a name: client_secret_v2, dbPasswordProd.
_ANYWHERE = r"passw(?:or)?d|passphrase|passcode|secret(?!ar)|credential|api_?key|パスワード|暗証|シークレット|認証情報"
# These only at its end: access_token holds one, and token_type does not.
_AT_THE_END = (
    r"(?:(?:^|_)(?:keys?|pwd|pw|pass|pin|otp|jwt|sig|auth|oauth|creds?|bearer)|"
    r"(?:access|private|auth|app|license|master)key|tokens?|signature|authorization|authentication|cookies?|"
    r"トークン|キー|鍵)(?:_?(?:value|string|str|pem|b64|base64|list|v?[0-9]+))*$"
)
# With one of these words, a token is a unit of text and a key belongs to a table or a cache.
_ORDINARY = (
    r"(?:^|_)(?:max|min|num|n|total|budget|per|top|count|limit|stop|eos|bos|eot|pad|unk|special|start|end|"
    r"input|output|prompt|completion|thinking|reasoning|context|banned|sort|cache|primary|partition|first|second)_"
    r"(?:.*_)?(?:tokens?|keys?|pass)$|(?:最大|最小|ソート)"
)
# Text under these names has always been hidden, and stored hashes rely on that.
_HIDES_TEXT = r"(?i)(?:key|token|secret|passw(?:or)?d|signature|^sig|^code|auth(?:orization)?|credentials?|cookie)$"
_HINT = r"(?i)key|token|secret|passw|signature|auth|credential|cookie|session"


def is_secret_name(name: str) -> bool:
    """Whether everything under this name is secret, of any type and at any depth."""
    words = pattern(r"(?<=[a-z0-9])(?=[A-Z])|[\W_]+").sub("_", name[-200:]).strip("_").lower()
    if pattern(_ANYWHERE).search(words):
        return True
    return bool(pattern(_AT_THE_END).search(words)) and not pattern(_ORDINARY).search(words)


def names_secret_text(name: str) -> bool:
    """Whether a text right under this name is secret, though a number or a list there may be an ordinary setting."""
    return bool(pattern(_HIDES_TEXT).search(name)) or is_secret_name(name)


def hints_at_secret(name: str) -> bool:
    """The widest test, for headers and environment variables, whose names follow no convention."""
    return bool(pattern(_HINT).search(name)) or is_secret_name(name)
