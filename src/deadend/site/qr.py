"""The dialog with a QR code of the site. Only the page knows the site's address, so it sends that."""

import re

from starlette.responses import JSONResponse, Response

from deadend.base.errors import bad
from deadend.web.render import render
from deadend.web.request import WebRequest, get

_BORDER = 4  # squares, as the standard asks
_THIS_DEVICE = re.compile(r"https?://(localhost|127\.0\.0\.1|\[::1\])[:/]")


def dialog(request: WebRequest) -> Response:
    import segno  # not before it is asked for, so that the site starts no later

    address = request["address"]
    try:
        rows = [list(row) for row in segno.make_qr(address).matrix_iter(border=_BORDER)]
    except segno.DataOverflowError:
        raise bad("qr.too-long") from None
    html = render(
        "site/qr.html",
        words=request.words,
        address=address,
        size=len(rows),
        squares="".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark),
        is_local=bool(_THIS_DEVICE.match(address)),
        is_framed=bool(request["framed"]),
    )
    return JSONResponse({"dialog": html})


ROUTES = [get("/qr", dialog)]
