"""An old name."""

from serifu.suites.read.tables.workbook import read_workbook

__all__ = ["read_workbook"]
