"""What the page's data has in common. `make page-types` writes its shapes to `scripts/types.d.ts`."""

from msgspec import Struct


class View(Struct, frozen=True, omit_defaults=True, rename="camel"):
    """Data for the page's scripts."""
