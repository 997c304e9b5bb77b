import pytest
from filelock import FileLock

from deadend.base.npm import cache_folder
from deadend.site.build import build_site
from tools.browsing import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(autouse=True)
def no_cdn(monkeypatch, tmp_path):
    monkeypatch.setenv("DEADEND_PYODIDE_URL", (tmp_path / "no-cdn").as_uri())


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The plain site. It fills the user's cache, from npm and with Node.js, so that every other build is quick."""
    scratch = tmp_path_factory.mktemp("build")
    cache_folder().mkdir(parents=True, exist_ok=True)
    with pytest.MonkeyPatch.context() as patch, FileLock(cache_folder() / "tests.lock"):
        patch.setenv("DEADEND_HOME", str(scratch))
        patch.setenv("DEADEND_PYODIDE_URL", scratch.as_uri())
        return build_site(link="https://example.org/deadend")
