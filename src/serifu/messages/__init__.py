"""Everything that serifu says is a `Message`: a code and its parameters, worded once in each language.

The code `area.name` stands for `WORDINGS["name"]` in `catalog/area.py`, which is imported on first use.
"""

from serifu.messages.language import LANGUAGES, Language, current_language, in_language
from serifu.messages.rendering import Message, Words, listed, message, term, verbatim, worded
from serifu.messages.wording import Wording

__all__ = [
    "LANGUAGES", "Language", "Message", "Wording", "Words",
    "current_language", "in_language", "listed", "message", "term", "verbatim", "worded",
]  # fmt: skip
