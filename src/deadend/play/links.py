"""The address that a link to a deck, a box or a challenge begins with, when the Python program makes it.

A site knows its own address. The Python program has none that another machine could open, so its links lead to the
copy of the site that the user has named or, failing that, to the receiver's own program.
"""

import re

from deadend.base.errors import bad, quote
from deadend.play.settings import change_settings, load_settings

USUAL_PORT = 8613
_ADDRESS = re.compile(r"https?://[^\s/#][^\s#]{0,300}")


def site_address() -> str:
    """Returns the address of the site that the user has named, or nothing."""
    return address if _ADDRESS.fullmatch(address := load_settings().site) else ""


def remember_site(typed: str) -> None:
    """Notes a site's address, which may be that of any of its pages. An empty one forgets it."""
    address = typed.strip().partition("#")[0]
    if typed.strip() and not (_ADDRESS.fullmatch(address) and address.isprintable()):
        raise bad("site.bad-link", text=quote(typed))
    change_settings(site=address)


def link_to(route: str) -> str:
    return f"{site_address() or f'http://127.0.0.1:{USUAL_PORT}/'}#/{route}"
