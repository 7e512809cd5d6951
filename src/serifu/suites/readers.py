"""An old name."""

from serifu.suites.read.formats import SUITE_EXTENSIONS, TABLES, extension_of, read_data

__all__ = ["SUITE_EXTENSIONS", "TABLES", "extension_of", "read_data"]
