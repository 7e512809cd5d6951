"""An old name."""

from serifu.suites.validate.shape import Shaper

__all__ = ["Shaper"]
