"""Makes the ids of a table that has no column for them."""

from serifu.model.suite import NOT_IN_ID
from serifu.problems import shorten
from serifu.regexes import pattern
from serifu.text.folding import nfc

_WIDTH = 40
# An id goes into reports and baselines, and a number whose spaces became underscores could no longer be masked.
_LONG_NUMBER = r"\d(?:[\W_ー]{0,3}\d){6,}"


class IdMaker:
    """An id depends on its own input alone, unless an earlier row has the same. Records store these ids."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._uses: dict[str, int] = {}

    def id_for(self, text: str) -> str:
        stem = _stem(text)
        name = stem
        while name in self._taken:
            self._uses[stem] = self._uses.get(stem, 1) + 1
            name = f"{stem}-{self._uses[stem]}"
        self._taken.add(name)
        return name


def _stem(text: str) -> str:
    """The input as one word. If some of it is left out, a digest of the whole tells it from its like."""
    whole = pattern(NOT_IN_ID).sub(" ", nfc(text)).strip()
    shown = shorten(pattern(_LONG_NUMBER).sub("…", whole), _WIDTH)
    if shown != whole or not whole:
        import hashlib

        shown += hashlib.sha256(whole.encode()).hexdigest()[:8]
    return shown.replace(" ", "_")
