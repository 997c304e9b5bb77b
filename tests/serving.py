"""Fixtures that serve the app, to a client or to a browser."""

import socket
import threading

import pytest
import uvicorn
from starlette.testclient import TestClient

from deadend.server.app import make_app
from tests.web.browser import LAPTOP, PHONE
from tools.browsing import chromium


@pytest.fixture
def client():
    with TestClient(make_app(), base_url="http://127.0.0.1:8613", headers={"Accept-Language": "en"}) as client:
        yield client


@pytest.fixture
def site(caplog):
    """The address of the app, served by a thread, which starts far sooner than a process. An error fails the test."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server = uvicorn.Server(uvicorn.Config(make_app(), log_config=None, lifespan="off", ws="none"))
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()
    assert [
        record.exc_text or record.message for record in caplog.get_records("call") if record.levelname == "ERROR"
    ] == []


@pytest.fixture(scope="module")  # Playwright keeps an event loop running, which other modules must not meet
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def browse(browser, site):
    """Opens pages of the site. The test fails on any console error that it does not take out of `page.errors`."""
    contexts, errors = [], []

    def browse(size=LAPTOP, language="en", motion=False):
        context = browser.new_context(
            base_url=site,
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            has_touch=size == PHONE,
            reduced_motion="no-preference" if motion else "reduce",
        )
        contexts.append(context)
        page = context.new_page()
        page.errors = errors
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        return page

    yield browse
    seen = errors.copy()
    for context in contexts:
        context.close()
    assert seen == []
