"""The page's server. It listens on loopback, and answers only its own page."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import msgspec
from aiohttp import web

from serifu.messages import Message, message
from serifu.page import html
from serifu.page.grounds import Texts, marks_of
from serifu.page.languages import in_both
from serifu.problems import SuiteError, refusal, system_cause
from serifu.records.reviews import OverrulingError
from serifu.web.answers import StaleError, Submission
from serifu.web.library import GoneError, Library
from serifu.web.positional import PlacedSubmission
from serifu.web.routes import Routes

T = TypeVar("T")
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def _json(value: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), status=status, content_type="application/json")


def _refused(status: int, why: Message | SuiteError, **more: object) -> web.Response:
    return _json({"error": str(why), "said": in_both(lambda: str(why)), **more}, status)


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
        response = await handler(request)
    except SuiteError as error:
        response = _refused(422, error)
    except GoneError:
        response = _refused(409, message("web.gone"), kind="gone")
    except StaleError as error:
        response = _refused(409, error.what, kind="stale")
    except OverrulingError:
        response = _refused(409, message("web.overruling"), kind="overruling")
    response.headers.update(_HEADERS)
    return response


async def _page(request: web.Request) -> web.Response:
    return web.Response(text=await asyncio.to_thread(html.live_page), content_type="text/html")


def _reading(route: Callable[..., object]) -> Handler:
    """The parts of the path are the route's arguments."""

    async def handle(request: web.Request) -> web.Response:
        return await asyncio.to_thread(lambda: _json(route(**request.match_info)))

    return handle


def _posting(route: Callable[[T], object], shape: type[T]) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        if request.content_type != "application/json":
            return _refused(415, message("web.send_json"))
        try:
            given = msgspec.json.decode(await request.read(), type=shape)
        except (ValueError, RecursionError) as error:
            return _refused(400, message("web.bad_request", error=str(error)))
        return await asyncio.to_thread(lambda: _json(route(given)))

    return handle


def _application(routes: Routes) -> web.Application:
    app = web.Application(middlewares=[_guard])
    app.router.add_get("/", _page)
    app.router.add_get("/api/sources", _reading(routes.sources))
    app.router.add_get("/api/revisions", _reading(routes.revisions))
    app.router.add_get("/api/revisions/{source}", _reading(routes.revisions))
    app.router.add_get("/api/runs/{source}", _reading(routes.run))
    app.router.add_get("/api/boards/{source}", _reading(routes.board))
    app.router.add_get("/api/changes/{base}/{new}", _reading(routes.changes))
    app.router.add_post("/api/reviews", _posting(routes.review, Submission))
    app.router.add_post("/api/figures", _posting(marks_of, Texts))
    # For programs. The page itself does not use these.
    app.router.add_get("/api/sources/{source}", _reading(routes.run_report))
    app.router.add_get("/api/compare/{base}/{new}", _reading(routes.comparison_report))
    app.router.add_post("/api/answers", _posting(routes.answer_by_position, PlacedSubmission))
    return app


def serve(library: Library, port: int, ready: Callable[[str], None]) -> None:
    asyncio.run(_serve(_application(Routes(library)), port, ready))


async def _serve(app: web.Application, port: int, ready: Callable[[str], None]) -> None:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await _listen(runner, port)
        await asyncio.to_thread(ready, f"http://127.0.0.1:{runner.addresses[0][1]}/")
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
