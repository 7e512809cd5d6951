"""An old name."""

from serifu.suites.read.tables.grid import Grid, read_delimited

__all__ = ["Grid", "read_delimited"]
