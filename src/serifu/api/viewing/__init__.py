"""What `serifu view` reads and stores. `web/` only carries it over HTTP."""

from serifu.api.viewing.refusals import ConflictError, refusal_view
from serifu.api.viewing.routes import Routes

__all__ = ["ConflictError", "Routes", "refusal_view"]
