"""An old name."""

from serifu.suites.read.document import Bare, Document, InMemory, text_of

__all__ = ["Bare", "Document", "InMemory", "text_of"]
