"""The page's server. It listens on loopback, and answers only its own page."""

import asyncio
from collections.abc import Awaitable, Callable

import msgspec
from aiohttp import web

from serifu import api
from serifu.engine.answering import default_reviewer
from serifu.problems import SuiteError, refusal
from serifu.reports import html
from serifu.reports.comparison import as_report
from serifu.reports.json import case_report
from serifu.reports.masking import masked_result
from serifu.web.library import Library, Submission

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def _json(value: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), status=status, content_type="application/json")


@web.middleware
async def _guard(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    """Host stops DNS rebinding, and Origin stops another site's page from posting here."""
    host = request.headers.get("Host", "")
    port = request.transport.get_extra_info("sockname")[1] if request.transport else None
    own_host = host.lower() in (f"127.0.0.1:{port}", f"localhost:{port}")
    own_page = request.headers.get("Origin", f"http://{host}") == f"http://{host}"
    from_elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.path != "/"
    if not own_host or not own_page or from_elsewhere:
        raise web.HTTPForbidden(text="serifu answers only its own page")
    try:
        response = await handler(request)
    except SuiteError as error:
        response = _json({"error": str(error)}, 422)
    except LookupError:
        response = _json({"error": "this is gone or has changed; reload the page"}, 409)
    response.headers.update(_HEADERS)
    return response


class _Routes:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._reviewer = default_reviewer()

    async def page(self, request: web.Request) -> web.Response:
        return web.Response(text="".join(html.page(None)), content_type="text/html")

    async def sources(self, request: web.Request) -> web.Response:
        return _json({"sources": list(self._library.listings()), "reviewer": self._reviewer})

    async def source(self, request: web.Request) -> web.Response:
        run = self._library.show(request.match_info["id"])
        return web.Response(
            text="".join(html.page_data(run, self._library.approved(run))), content_type="application/json"
        )

    async def compare(self, request: web.Request) -> web.Response:
        sources = self._library.sources()
        return _json(as_report(api.compare(*(sources[request.match_info[side]].path for side in ("base", "new")))))

    async def answer(self, request: web.Request) -> web.Response:
        if request.content_type != "application/json":
            return _json({"error": "send JSON"}, 415)
        try:
            given = msgspec.json.decode(await request.read(), type=Submission)
        except (ValueError, RecursionError) as error:
            return _json({"error": str(error)}, 400)
        return _json(case_report(masked_result(self._library.answer(given))))


def serve(library: Library, port: int, ready: Callable[[str], None]) -> None:
    routes, app = _Routes(library), web.Application(middlewares=[_guard])
    app.router.add_get("/", routes.page)
    app.router.add_get("/api/sources", routes.sources)
    app.router.add_get("/api/sources/{id}", routes.source)
    app.router.add_get("/api/compare/{base}/{new}", routes.compare)
    app.router.add_post("/api/answers", routes.answer)

    async def main() -> None:
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, "127.0.0.1", port).start()
            except (OSError, OverflowError) as error:
                raise refusal(f"cannot listen on port {port} ({error}); choose another with --port") from None
            await asyncio.to_thread(ready, f"http://127.0.0.1:{runner.addresses[0][1]}/")
            await asyncio.Event().wait()
        finally:
            await runner.cleanup()

    asyncio.run(main())
