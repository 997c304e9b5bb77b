"""Reads a request, up to a size limit, before its handler runs, and builds the kinds of response."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MultiDict
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from deadend.base.errors import BadInput, at, bad, sentences
from deadend.base.files.disk import MB
from deadend.base.parsing import typed_whole
from deadend.web.host import Host
from deadend.web.render import render
from deadend.words.catalogue import LANGUAGES, Words
from deadend.words.locale import first_known

YEAR = 365 * 24 * 3600
FORM_MB = 2
_LANGUAGE_COOKIE = "deadend-lang"
_STATUS = {"file.too-big": 413, "web.not-found": 404, "file.unwritable": 507, "file.busy": 503, "decks.busy": 503}
_STATUS |= {"fault.server": 500}


def language_of(raw: Request) -> str:
    """Returns the language in the address, or else in the cookie, or else the host's, or else the browser's."""
    app = raw.scope.get("app")
    chosen = (raw.query_params.get("lang"), raw.cookies.get(_LANGUAGE_COOKIE), app and app.state.host.language)
    wishes = [wish.partition(";")[0] for wish in raw.headers.get("accept-language", "").split(",")]
    return first_known([*(code for code in chosen if code in LANGUAGES), *wishes])


@dataclass
class WebRequest:
    raw: Request
    words: Words
    body: bytes
    form: MultiDict  # the address's fields, and then the form's

    @property
    def language(self) -> str:
        return self.words.language

    @property
    def host(self) -> Host:
        host: Host = self.raw.app.state.host
        return host

    @property
    def scripted(self) -> bool:
        """Whether our script is asking, and not the browser for a page."""
        return "x-deadend" in self.raw.headers

    @property
    def root(self) -> str:
        """The path that the app is served under. Every address in a page is relative to it."""
        return quote(self.raw.scope.get("root_path", "")) + "/"

    def __getitem__(self, name: str) -> str:
        return str(self.raw.path_params.get(name, self.form.get(name, "")))

    def number(self, name: str, low: int, high: int) -> int:
        with at(name):
            return typed_whole(self[name], low, high)

    def page(self, template: str, status: int = 200, **facts: Any) -> Response:
        usual = {"words": self.words, "host": self.host, "root": self.root, "here": self._here()}
        return HTMLResponse(render(template, **usual | facts), status)

    def go_to(self, address: str, **fields: object) -> Response:
        address = self.root + address + (f"?{urlencode(fields)}" if fields else "")
        return JSONResponse({"go": address}) if self.scripted else RedirectResponse(address, 303)

    def failure(self, error: BadInput) -> Response:
        status, message = _STATUS.get(error.problems[0].cause.key, 400), "\n".join(sentences(error, self.language))
        if self.scripted:
            return JSONResponse({"error": message}, status)
        return self.page("error.html", status, message=message)

    def _here(self) -> str:
        """Returns this page's address, ending in `?` or `&` so that a field can be appended."""
        kept = "".join(f"{quote(k)}={quote(v)}&" for k, v in self.raw.query_params.multi_items() if k != "lang")
        path = quote(self.raw.scope["path"], errors="replace").removeprefix(self.root).lstrip("/")
        return f"./{path}?{kept}" if self.raw.method == "GET" else "./?"


def attachment(name: str) -> dict[str, str]:
    """Returns the header that has the browser save a response under this name."""
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}


def download(data: bytes, name: str, media_type: str) -> Response:
    return Response(data, media_type=media_type, headers=attachment(name))


async def server_fault(raw: Request, error: Exception) -> Response:
    """Says that the program itself failed. Starlette then raises the error again, for the server's log."""
    request = WebRequest(raw, Words(language_of(raw)), b"", MultiDict())
    return request.failure(bad("fault.server"))


def not_found(request: WebRequest) -> Response:
    raise bad("web.not-found")


def get(path: str, handler: Callable[[WebRequest], Response]) -> Route:
    return _route(path, handler, "GET", 0)


def post(path: str, handler: Callable[[WebRequest], Response], upload_mb: int = 0) -> Route:
    """Returns a POST route. Its body is a form or, given `upload_mb`, a file of at most that size."""
    return _route(path, handler, "POST", upload_mb)


def _route(path: str, handler: Callable[[WebRequest], Response], method: str, upload_mb: int) -> Route:
    async def endpoint(raw: Request) -> Response:
        request = WebRequest(raw, Words(language_of(raw)), b"", MultiDict(raw.query_params.multi_items()))
        try:
            request.body = await _body(raw, upload_mb or FORM_MB)
            for name, value in [] if upload_mb else parse_qsl(request.body.decode(errors="replace"), True):
                request.form.append(name, value)
            response = await run_in_threadpool(handler, request) if request.host.threaded else handler(request)
        except BadInput as error:
            response = request.failure(error)
        except ClientDisconnect:
            return Response(status_code=400)
        if raw.query_params.get("lang") in LANGUAGES:
            response.set_cookie(_LANGUAGE_COOKIE, request.language, max_age=YEAR, httponly=True, samesite="lax")
        return response

    return Route(path, endpoint, methods=[method])


async def _body(raw: Request, most_mb: int) -> bytes:
    if _declared_size(raw.headers) > most_mb * MB:
        raise bad("file.too-big", n=most_mb)
    body = bytearray()
    async for chunk in raw.stream():
        body += chunk
        if len(body) > most_mb * MB:
            raise bad("file.too-big", n=most_mb)
    return bytes(body)


def _declared_size(headers: Mapping[str, str]) -> int:
    size = headers.get("content-length", "")
    return int(size) if size.isdecimal() else 0
