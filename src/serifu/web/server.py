"""The page's server. It listens on loopback, and gives data only to whoever has its token."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from typing import Any, get_type_hints

import msgspec
from aiohttp import web

from serifu.api.viewing import ConflictError, Routes, refusal_view
from serifu.messages import message
from serifu.problems import SuiteError, refusal, system_cause

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Keys:
    """Other users of the machine can see a browser's command line, so it gets a ticket that works only once."""

    def __init__(self) -> None:
        self.token = secrets.token_hex(24)
        self.ticket = secrets.token_hex(24)

    def admits(self, request: web.Request) -> bool:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        return scheme.lower() == "bearer" and _is_same(token.strip(), self.token)

    def redeems(self, ticket: str) -> bool:
        if not _is_same(ticket, self.ticket):
            return False
        self.ticket = secrets.token_hex(24)
        return True


_KEYS = web.AppKey("keys", _Keys)


def _is_same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)


def _json(value: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), status=status, content_type="application/json")


def _is_own_page(request: web.Request) -> bool:
    """Host stops DNS rebinding, and Origin stops another site's page from posting here."""
    host = request.headers.get("Host", "")
    port = request.transport.get_extra_info("sockname")[1] if request.transport else None
    if host.lower() not in (f"127.0.0.1:{port}", f"localhost:{port}"):
        return False
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        return False
    return request.path == "/" or request.headers.get("Sec-Fetch-Site") not in ("cross-site", "same-site")


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not _is_own_page(request):
        raise web.HTTPForbidden(text=str(message("web.not_own_page")))
    try:
        response = await _admit(request, handler)
    except SuiteError as error:
        response = _json(refusal_view(error), 422)
    except ConflictError as error:
        response = _json(refusal_view(error.why, error.kind), 409)
    response.headers.update(_HEADERS)
    return response


async def _admit(request: web.Request, handler: Handler) -> web.StreamResponse:
    """The page itself holds no data, and must load to find the token that it has kept."""
    keys = request.app[_KEYS]
    if request.path == "/" and keys.redeems(request.query.get("ticket", "")):
        return web.Response(status=303, headers={"Location": f"/?token={keys.token}"})
    if request.path == "/" or keys.admits(request):
        return await handler(request)
    response = _json(refusal_view(message("web.no_token")), 401)
    response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _showing(page: Callable[[], str]) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        return web.Response(text=await asyncio.to_thread(page), content_type="text/html")

    return handle


def _reading(route: Callable[..., object]) -> Handler:
    """The parts of the path are the route's arguments."""

    async def handle(request: web.Request) -> web.Response:
        return await asyncio.to_thread(lambda: _json(route(**request.match_info)))

    return handle


def _posting(route: Callable[[Any], object]) -> Handler:
    """The body is the route's argument `given`, and must have its type."""
    shape = get_type_hints(route)["given"]

    async def handle(request: web.Request) -> web.Response:
        if request.content_type != "application/json":
            return _json(refusal_view(message("web.send_json")), 415)
        try:
            given = msgspec.json.decode(await request.read(), type=shape)
        except (ValueError, RecursionError) as error:
            return _json(refusal_view(message("web.bad_request", error=str(error))), 400)
        return await asyncio.to_thread(lambda: _json(route(given)))

    return handle


def application(routes: Routes) -> web.Application:
    app = web.Application(middlewares=[_guard])
    app[_KEYS] = _Keys()
    app.router.add_get("/", _showing(routes.page))
    # These are documented for programs.
    app.router.add_get("/api/sources", _reading(routes.sources))
    app.router.add_get("/api/sources/{source}", _reading(routes.run_report))
    app.router.add_get("/api/compare/{base}/{new}", _reading(routes.comparison_report))
    app.router.add_post("/api/reviews", _posting(routes.review))
    # These are the page's own.
    app.router.add_get("/api/revisions", _reading(routes.revisions))
    app.router.add_get("/api/revisions/{source}", _reading(routes.revisions))
    app.router.add_get("/api/runs/{source}", _reading(routes.run))
    app.router.add_get("/api/boards/{source}", _reading(routes.board))
    app.router.add_get("/api/changes/{base}/{new}", _reading(routes.changes))
    app.router.add_post("/api/choices", _posting(routes.choose))
    app.router.add_get("/api/sample", _reading(routes.sample))
    app.router.add_post("/api/sample", _posting(routes.answer_sample))
    app.router.add_post("/api/figures", _posting(routes.figures))
    _add_workbench(app.router, routes)
    return app


def _add_workbench(router: web.UrlDispatcher, routes: Routes) -> None:
    bench = routes.workbench
    router.add_get("/api/workbench", _reading(bench.suites))
    router.add_post("/api/workbench/table", _posting(bench.name_in_yaml))
    router.add_post("/api/cases/search", _posting(bench.cases))
    router.add_post("/api/cases/try", _posting(bench.try_case))
    router.add_post("/api/cases/save", _posting(bench.save_case))
    router.add_post("/api/cases/rerun", _posting(bench.rerun))
    router.add_post("/api/chats", _posting(bench.new_chat))
    router.add_post("/api/chats/say", _posting(bench.say))
    router.add_post("/api/chats/stop", _posting(bench.stop))
    router.add_post("/api/chats/mark", _posting(bench.mark))
    router.add_post("/api/chats/keep", _posting(bench.keep))
    router.add_get("/api/chats/{chat}", _reading(bench.chat))


def serve(routes: Routes, port: int, ready: Callable[[str, str], None]) -> None:
    """`ready` gets the address to print, and the one to start a browser with."""
    asyncio.run(_serve(application(routes), port, ready))


async def _serve(app: web.Application, port: int, ready: Callable[[str, str], None]) -> None:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await _listen(runner, port)
        address, keys = f"http://127.0.0.1:{runner.addresses[0][1]}/", app[_KEYS]
        await asyncio.to_thread(ready, f"{address}?token={keys.token}", f"{address}?ticket={keys.ticket}")
        await asyncio.Event().wait()
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, port: int) -> None:
    try:
        await web.TCPSite(runner, "127.0.0.1", port).start()
    except OSError as error:
        raise refusal(message("web.cannot_listen", port=port, cause=system_cause(error))) from None
    except OverflowError:
        raise refusal(message("web.cannot_listen", port=port, cause=message("web.port_range"))) from None
