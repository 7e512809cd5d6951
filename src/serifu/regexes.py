"""Regular expressions that are compiled on first use, since importing must stay quick."""

import re
from functools import cache


@cache
def pattern(expression: str) -> re.Pattern[str]:
    return re.compile(expression)
