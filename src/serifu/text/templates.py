"""The former place of `serifu.model.templates`."""

from serifu.model.templates import PLACEHOLDER, fill, parsed, placeholders

__all__ = ["PLACEHOLDER", "fill", "parsed", "placeholders"]
