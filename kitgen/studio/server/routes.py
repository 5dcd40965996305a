"""HTTP on this machine alone, for whoever has the key. An address is looked up in a table, never on disk."""

import json
import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import Any

import uvicorn
from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from kitgen.base.editing.history import ChangedOnDisk
from kitgen.base.problems import InputError
from kitgen.base.processes.worker import WorkerLostError
from kitgen.render.fonts.bundled import font_file
from kitgen.studio.messages import reason_for
from kitgen.studio.server.keys import Key
from kitgen.studio.server.referrers import without_referrer_policies
from kitgen.studio.server.sites import Site, Sites
from kitgen.studio.uploads import LARGEST_FILE

PAGE_FOLDER = Path(__file__).parent.parent / "page"
LOOPBACK = "127.0.0.1"
USUAL_PORTS = (*range(8000, 8100), 0)
LARGEST_REQUEST = 1_000_000
NO_KEY = "Open the whole address that kitgen serve printed in the terminal. It is new each time that kitgen starts."
TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "txt": "text/plain; charset=utf-8",
    "json": "application/json",
    "pdf": "application/pdf",
    "png": "image/png",
    "svg": "image/svg+xml",
    "ttf": "font/ttf",
}
OWN_POLICY = "default-src 'self' data:; script-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
# A campaign's pages may come from a stranger's templates: they run no script and reach no other host.
PAGE_POLICY = (
    "default-src 'none'; img-src 'self' data:; font-src 'self' data:; style-src 'unsafe-inline'; "
    "frame-ancestors 'self'; sandbox allow-same-origin"
)


@dataclass(frozen=True)
class Entrance:
    """The ways into a running server."""

    origin: str
    key: Key
    # That of the table's page, if the command was given a campaign.
    table_key: Key | None

    @property
    def table_address(self) -> str:
        return f"{self.origin}/{self.table_key.text}/" if self.table_key else ""

    @property
    def address(self) -> str:
        return f"{self.origin}/{self.key.text}/"

    def one_time_address(self) -> str:
        """Make an address that leads to the other once, and so is safe to leave on a browser's command line."""
        return f"{self.origin}/{self.key.new_ticket()}/"


class _Gate:
    """Passes on only a request that has this server's host and one of this run's keys, and takes that off its path.

    A table's key leads to that table's page alone.
    """

    def __init__(self, site: ASGIApp, key: Key, tables: list[tuple[Key, Site]], port: int) -> None:
        self._site, self._key, self._tables = site, key, tables
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Another site can point its own name at this machine, but cannot forge this header.
        is_own_host = Headers(scope=scope).get("host", "").lower() in self._hosts
        given, slash, rest = scope["path"].removeprefix("/").partition("/")
        table = next((site for key, site in self._tables if key.matches(given)), None)
        has_key = is_own_host and (self._key.matches(given) or table is not None)
        if has_key and slash:
            await self._site({**scope, "path": f"/{rest}", "table": table}, receive, send)
            return
        if has_key or (is_own_host and self._key.take_ticket(given)):
            answer = _plain_text("", HTTPStatus.SEE_OTHER)
            answer.headers["Location"] = f"/{given if has_key else self._key.text}/"
        else:
            answer = _plain_text(NO_KEY, HTTPStatus.FORBIDDEN)
        await answer(scope, receive, send)


class _Router:
    """The page's own files, what a site makes, and under `studio/` the calls that it can make."""

    def __init__(self, sites: Sites) -> None:
        self._sites = sites
        fonts = [font_file("Fira Sans", cut) for cut in ("Regular", "Medium")]
        self._own_files = {f"/{path.name}": path.read_bytes() for path in (*PAGE_FOLDER.glob("*.*"), *fonts)}

    def _site_of(self, request: Request) -> tuple[Site, str]:
        address, table = f"/{request.path_params['address']}", request.scope["table"]
        if found := (table, address) if table else self._sites.at(address):
            return found
        raise HTTPException(HTTPStatus.NOT_FOUND, "There is no such game here. Go back, and choose another.")

    def get(self, request: Request) -> Response:
        (site, address), asked = self._site_of(request), request.query_params
        address = site.first_page if address == "/" else address
        if site.live and address == "/news.json":
            news = site.live.news(after=asked.get("after", ""))
            return _response(address, news.as_json(asked.get("shown", ""), has_rooms=bool(site.looking)))
        if site.live and address == "/on-screen.json":
            site.live.on_screen = asked.get("pictures", "").split()
            return _response(address, b"{}")
        data = self._own_files.get(address) or site.file(address)
        if data is None:
            raise HTTPException(HTTPStatus.NOT_FOUND, "There is no such page.")
        if address.startswith("/pages/") and address.endswith(".html"):
            data = without_referrer_policies(data)
        return _response(address, data)

    async def post(self, request: Request) -> Response:
        headers = request.headers
        if headers.get("origin", "").lower() != f"http://{headers['host'].lower()}":
            raise HTTPException(HTTPStatus.FORBIDDEN, "Only the studio's own page may do that.")
        site, address = await run_in_threadpool(self._site_of, request)
        name = address.removeprefix("/studio/")
        if (name == "upload" or name in site.writing) and site.is_read_only:
            raise HTTPException(HTTPStatus.FORBIDDEN, "Editing is off, because of --read-only.")
        answer: object
        if name == "upload":
            data = await _body(request, LARGEST_FILE)
            answer = self._sites.shared.uploads.add(request.query_params.get("name", ""), data)
        elif name in site.looking or name in site.writing:
            arguments = json.loads(await _body(request, LARGEST_REQUEST))
            if not isinstance(arguments, dict):
                raise HTTPException(HTTPStatus.BAD_REQUEST, "Expected a JSON object.")
            answer = await run_in_threadpool(site.answer, name, arguments)
        else:
            raise HTTPException(HTTPStatus.NOT_FOUND, "There is no such call.")
        return _response(".json", json.dumps(answer, default=vars).encode())


async def _body(request: Request, most: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise HTTPException(413, f"That is larger than the limit of {most // 1_000_000} MB.")
    return bytes(body)


def _response(address: str, data: bytes, status: int = HTTPStatus.OK) -> Response:
    headers = {
        "Content-Type": TYPES.get(address.rpartition(".")[2], "application/octet-stream"),
        "Cache-Control": "max-age=86400, immutable" if address.startswith("/faces/") else "no-store",
        "Content-Security-Policy": PAGE_POLICY if address.startswith("/pages/") else OWN_POLICY,
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(data, status, headers)


def _plain_text(text: str, status: int) -> Response:
    return _response("/pages/message.txt", text.encode(errors="replace"), status)


def _refusal(request: Request, error: Exception) -> Response:
    status, reason = int(HTTPStatus.CONFLICT), reason_for(error)
    if isinstance(error, HTTPException):
        status, reason = error.status_code, error.detail
    elif isinstance(error, ValidationError | json.JSONDecodeError):
        status, reason = HTTPStatus.BAD_REQUEST, "Those are not the arguments of that call."
    return _plain_text(reason, status)


def _bind(port: int | None) -> socket.socket:
    for candidate in USUAL_PORTS if port is None else (port,):
        try:
            return socket.create_server((LOOPBACK, candidate))
        except OSError as error:
            reason = os.strerror(error.errno or 0)
    raise ValueError(f"port {candidate} cannot be used ({reason}); choose another, or 0 for any that is free")


@contextmanager
def serving(sites: Sites, port: int | None) -> Iterator[Entrance]:
    """Answer requests in the background, and yield the way in. With no port, use the first free from 8000."""
    listener = _bind(port)
    # Connections inherit this. Without it, each small answer waits for the browser's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    router, key, port = _Router(sites), Key(), listener.getsockname()[1]
    routes = [Route("/{address:path}", router.post, methods=["POST"]), Route("/{address:path}", router.get)]
    refused = (HTTPException, InputError, ValueError, ChangedOnDisk, WorkerLostError, OSError)
    handlers: dict[Any, Any] = dict.fromkeys(refused, _refusal)
    # The terminal is kept for the user's problems.
    config = uvicorn.Config(
        _Gate(Starlette(routes=routes, exception_handlers=handlers), key, sites.tables, port),
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_keep_alive=120,
    )
    server = uvicorn.Server(config)
    threading.Thread(target=server.run, args=([listener],), daemon=True).start()
    try:
        yield Entrance(f"http://{LOOPBACK}:{port}", key, next((key for key, _ in sites.tables), None))
    finally:
        server.should_exit = True
