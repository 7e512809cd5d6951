"""An old name."""

from serifu.suites.read.plain import PHRASE_SLIPS

__all__ = ["PHRASE_SLIPS"]
