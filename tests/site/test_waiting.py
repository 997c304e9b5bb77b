"""The site shows the pages' own bar while Python is slow to answer."""

import pytest

from deadend.site.folder import write_site
from tools.site_browsing import NEXT, SLOW_MS, Host, Tab

pytestmark = pytest.mark.slow
HOLD = """() => {
    const post = Worker.prototype.postMessage, held = [];
    Worker.prototype.postMessage = function (...given) { held.push(() => post.apply(this, given)) };
    window.release = () => { Worker.prototype.postMessage = post; for (const send of held) send() };
}"""


def test_a_form_and_a_move_show_the_bar_until_they_are_answered(browser, built, tmp_path):
    write_site(tmp_path, built.files)
    with Host(tmp_path) as host, browser.new_context(locale="es", reduced_motion="reduce") as context:
        context.set_default_timeout(SLOW_MS)
        tab = Tab(context.new_page()).open(f"{host.address}#/new?deal=7")
        for selector, holder in ((".go button", lambda: tab.shell), (NEXT, lambda: tab.page)):
            tab.shell.evaluate(HOLD)
            tab.page.locator(selector).first.click()
            bar = holder().get_by_role("progressbar", name="Trabajando")
            bar.wait_for()
            tab.shell.evaluate("release()")
            bar.wait_for(state="detached")
        assert tab.at_table()
