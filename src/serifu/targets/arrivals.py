"""Times the first text of a streamed reply."""

import time

from serifu.text.folding import is_blank
from serifu.text.thoughts import split_thought


class Arrivals:
    """When each piece of text came. Only the whole reply shows which of them were part of a thought."""

    def __init__(self) -> None:
        self._started = time.perf_counter()
        self._pieces: list[tuple[float, str]] = []

    def add(self, piece: str | None) -> None:
        if piece:
            self._pieces.append((round(time.perf_counter() - self._started, 4), piece))

    def first_seconds(self, text: str) -> float | None:
        """None if nothing spoken was streamed. Where the pieces don't add up to the text, the last of them counts."""
        spoken = split_thought(text).spoken.strip()
        if not self._pieces or is_blank(spoken):
            return None
        opening = _up_to_first_letter(text, spoken).lstrip()
        streamed = "".join(piece for _, piece in self._pieces)
        due = streamed.find(opening)
        arrived = 0
        for seconds, piece in self._pieces:
            arrived += len(piece)
            if due >= 0 and arrived >= due + len(opening):
                return seconds
        return self._pieces[-1][0]


def _up_to_first_letter(text: str, spoken: str) -> str:
    """The text as far as the first letter that a user sees."""
    # A thought may hold a draft of the answer, so the search is from the end.
    start = text.rfind(spoken)
    if start < 0:
        return text
    unseen = next(index for index, letter in enumerate(spoken) if not is_blank(letter))
    return text[: start + unseen + 1]
