"""What the page's data has in common. `scripts/types.d.ts` describes the same shapes."""

from msgspec import Struct


class View(Struct, frozen=True, omit_defaults=True, rename="camel"):
    """Data for the page's scripts."""
