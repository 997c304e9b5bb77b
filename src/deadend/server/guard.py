"""Refuses requests from other sites and hosts, and sets the security headers."""

import hmac
from ipaddress import ip_address
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from deadend.server import lan
from deadend.web.request import YEAR, language_of
from deadend.words.catalogue import Words

_KEY_COOKIE = "deadend-key"
_OWN = ("script", "style", "img", "font", "connect", "media")
_POLICY = [f"{kind}-src 'self'" for kind in _OWN] + ["form-action 'self'", "base-uri 'self'", "frame-ancestors 'none'"]
_HEADERS = {
    "Content-Security-Policy": "; ".join(["default-src 'none'", *_POLICY]),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """Lets in this machine alone or, given the `secret` of `lan`, whoever holds it while its file lasts."""

    def __init__(self, app: ASGIApp, secret: str | None) -> None:
        self.app = app
        self.secret = secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == "http":
            await (self._intercept(Request(scope)) or self.app)(scope, receive, with_headers)
        elif scope["type"] == "lifespan":
            await self.app(scope, receive, send)

    def _intercept(self, request: Request) -> Response | None:
        """Returns the response to send in the app's place, or None to let the request through."""
        host = request.headers.get("host", "")
        if not self._is_our_host(host):
            return _refusal(request, "refused.host")
        foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site") and request.method != "GET"
        if foreign or request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return _refusal(request, "refused.origin")
        if self.secret is None:
            return None
        if lan.is_revoked(self.secret):
            return _refusal(request, "refused.revoked")
        if self._is_secret(request.query_params.get("key", "")):
            return self._admission(request, self.secret)
        return None if self._is_secret(request.cookies.get(_KEY_COOKIE, "")) else _refusal(request, "refused.secret")

    def _is_our_host(self, host: str) -> bool:
        """Returns whether it is `localhost` or an IP address. Anybody could point another name at this machine."""
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        try:
            return name.lower() == "localhost" or ip_address(name).is_loopback or self.secret is not None
        except ValueError:
            return False

    def _is_secret(self, given: str) -> bool:
        return hmac.compare_digest(given.encode(errors="replace"), (self.secret or "").encode())

    def _admission(self, request: Request, secret: str) -> Response:
        """Trades the link's secret for a cookie, so that it does not stay in the address bar."""
        rest = urlencode([pair for pair in request.query_params.multi_items() if pair[0] != "key"])
        response = RedirectResponse("/" + request.scope["path"].lstrip("/\\") + (f"?{rest}" if rest else ""), 303)
        response.set_cookie(_KEY_COOKIE, secret, max_age=YEAR, httponly=True, samesite="lax")
        return response


def _refusal(request: Request, key: str) -> Response:
    return PlainTextResponse(Words(language_of(request))(key), 403)
