"""Each connection is an open file, and a process may have only so many: 256 by default on macOS."""

import sys
from contextlib import suppress

from serifu.messages import Message, message

_FOR_EVERYTHING_ELSE = 64


def fit_concurrency(concurrency: int, *, connections: int = 1) -> tuple[int, Message | None]:
    """How many conversations can run at once with so many connections each, and a warning if that is fewer.

    The limit is first raised, as far as the system allows.
    """
    if sys.platform == "win32" or not connections:
        return concurrency, None
    import resource

    needed = concurrency * connections + _FOR_EVERYTHING_ELSE
    limit, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if limit == resource.RLIM_INFINITY or limit >= needed:
        return concurrency, None
    raised = needed if ceiling == resource.RLIM_INFINITY else min(needed, ceiling)
    with suppress(ValueError, OSError):  # macOS has a further ceiling that it does not report.
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, ceiling))
        limit = raised
    fitting = max(1, (limit - _FOR_EVERYTHING_ELSE) // connections)
    if fitting >= concurrency:
        return concurrency, None
    return fitting, message("network.fewer_at_once", fitting=fitting, asked=concurrency, limit=limit, needed=needed)
