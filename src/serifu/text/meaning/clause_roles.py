"""What a clause may do in a reply that gives no answer."""

from typing import Literal

Role = Literal["declines", "apologises", "error", "refers", "courtesy"]

OWN_WORDS = "\ue000"
"""Stands in a clause for one of the suite's `refusals`."""

LONGEST_CLAUSE = 300
"""A longer one says more than a refusal does. The limit also keeps the patterns' cost linear."""
