"""An old name."""

from serifu.suites.read.yaml_text import typed

__all__ = ["typed"]
