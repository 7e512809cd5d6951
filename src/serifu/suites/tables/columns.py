"""An old name."""

from serifu.suites.read.tables.columns import header_score

__all__ = ["header_score"]
