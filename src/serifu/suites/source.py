"""An old name."""

from serifu.suites.read.source import read_bytes, read_text

__all__ = ["read_bytes", "read_text"]
