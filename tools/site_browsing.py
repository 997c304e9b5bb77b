"""A plain web host and a tab that shows a built site, for the site's tests and its benchmark."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PLAY = ".start form button"  # on the front page
NEXT = "#controls .primary, #controls [name=move]"
SLOW_MS = 120_000  # a start of Python on a busy machine
_NEW_PAGE = """(old) => new Promise((resolve, reject) => {
  const check = () => ![null, old].includes(document.getElementById("page")) && resolve();
  new MutationObserver(check).observe(document, { subtree: true, attributeFilter: ["id"] });
  setTimeout(reject, 120_000, "no new page came");
  check();
})"""
_FETCH = """async ([address, body]) => {
  const options = { method: body === null ? "GET" : "POST", body, headers: { "X-Deadend": "1" } };
  const response = await document.getElementById("page").contentWindow.fetch(address, options);
  return [response.status, await response.text()];
}"""
_REFRESH = """async () => {
  const { refresh, newVersion } = await import(`./${site.settings.app}site/offline.js`);
  await refresh(), await refresh(); // the first may have been under way
  return newVersion() !== null;
}"""
# Presses a button, says yes to any warning and skips any animation. Returns the milliseconds
# until the answer was painted.
_PRESS = """async (selector) => {
  const frame = document.getElementById("page"), page = frame.contentDocument, { token } = page.body.dataset;
  const answered = () => page.querySelector("#toast:not(:empty), #sheet[open]");
  const until = async (done) => {
    for (const limit = Date.now() + 120_000; frame.isConnected && !done(); ) {
      if (Date.now() > limit) throw new Error(`${selector} did nothing`);
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
  };
  page.querySelector("#toast").textContent = "";
  let start = performance.now();
  page.querySelector(selector).click();
  const yes = page.querySelector("#confirm[open] [value=yes]");
  if (yes) start = performance.now(), yes.click();
  await until(() => answered() || page.body.dataset.token !== token);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const taken = performance.now() - start;
  if (page.body.matches(".playing")) page.body.click();
  await until(() => !page.body.matches(".playing"));
  return taken;
}"""


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_response(self, code, message=None):
        self.server.answers.append((self.path, int(code)))
        super().send_response(code, message)


class Host(ThreadingHTTPServer):
    """Serves a folder on loopback as `python -m http.server` does. `answers` holds each path with its status."""

    request_queue_size = 64

    def __init__(self, folder, port=0, handler=Handler):
        super().__init__(("127.0.0.1", port), partial(handler, directory=str(folder)))
        self.answers, self.held, self.reached = [], {}, []  # the last two are for `site_hosts.Holding`
        self.address = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def handle_error(self, *_):
        pass  # a tab was closed in the middle of a download

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


class Tab:
    """A site in a Playwright page or frame. `page` is the frame that holds the app's current page."""

    def __init__(self, shell):
        self.shell = shell

    def open(self, address):
        self.shell.goto(address)
        return self.wait()

    def wait(self):
        self.shell.wait_for_selector("#page", timeout=SLOW_MS)
        return self

    @property
    def page(self):
        return self.shell.query_selector("#page").content_frame()

    @property
    def route(self):
        return self.shell.evaluate("location.hash.slice(2)")

    @contextmanager
    def next_page(self):
        old = self.shell.query_selector("#page")
        yield
        self.shell.evaluate(_NEW_PAGE, old)

    def open_another(self, address):
        """Returns a new tab in this one's process, where Python's WebAssembly is already compiled."""
        with self.shell.context.expect_page() as opened:
            self.shell.evaluate("(address) => { open(address) }", address)
        return Tab(opened.value)

    def fetch(self, address, body=None):
        """Returns the status and text of the app's answer, far sooner than a page is shown. A body makes it a POST."""
        return self.shell.evaluate(_FETCH, [address, body])

    def follow(self, selector):
        with self.next_page():
            self.page.locator(selector).first.click()

    def go(self, route):
        with self.next_page():
            self.shell.evaluate("(route) => { location.hash = '/' + route }", route)

    def press(self, selector):
        return self.shell.evaluate(_PRESS, selector)

    def at_table(self):
        return self.page.locator("body.table").count() > 0

    def wait_until_cached(self):
        self.shell.wait_for_selector("#offline:not([hidden])", state="attached", timeout=SLOW_MS)

    def refresh(self):
        """Has the site look for a new version, as it does when its tab comes into view. Returns whether it got one."""
        return self.shell.evaluate(_REFRESH)
