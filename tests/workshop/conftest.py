import pytest

from tests.decks import small
from tests.workshop.tabs import Tab


@pytest.fixture
def file(home):
    small.write(small.table(cop={"Artist": "=Ana"}), str(home / "decks" / "small.csv"))
    return home / "decks" / "small.csv"


@pytest.fixture
def tab(client, file):
    return Tab(client)
