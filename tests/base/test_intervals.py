"""The intervals, against published examples and against what they promise."""

from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deadend.base.intervals import paired, unpaired, wilson, z_among
from deadend.lab.axis import Axis
from deadend.lab.result_tables import Mark


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilsons_interval_matches_newcombes_examples(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=5e-5)


def test_the_unpaired_interval_matches_newcombes_example():
    assert unpaired(56, 70, 48, 80) == pytest.approx((0.0524, 0.3339), abs=5e-5)


def test_ten_comparisons_share_the_five_percent():
    assert (z_among(1), z_among(10)) == pytest.approx((1.96, 2.807), abs=1e-3)


@pytest.mark.parametrize(("up", "down"), [(0.1, 0.1), (0.3, 0.05), (0.04, 0.08), (0.45, 0.4)])
def test_the_paired_interval_holds_the_truth_about_95_times_in_100(up, down):
    deals, covered = 100, 0
    for gained in range(deals + 1):
        for dropped in range(deals - gained + 1):
            low, high = paired(gained, dropped, deals)
            if low <= up - down <= high:
                ways = comb(deals, gained) * comb(deals - gained, dropped)
                covered += ways * up**gained * down**dropped * (1 - up - down) ** (deals - gained - dropped)
    assert 0.94 < covered < 0.97


@given(st.integers(0, 500), st.integers(0, 500), st.integers(1, 500))
def test_an_interval_holds_its_own_estimate(gained, dropped, rest):
    deals = gained + dropped + rest
    low, high = wilson(gained, deals)
    assert 0 <= low <= gained / deals <= high <= 1
    low, high = paired(gained, dropped, deals)
    assert -1 <= low <= (gained - dropped) / deals <= high <= 1


@given(st.floats(-1, 1), st.floats(-1, 1))
def test_a_plots_axis_takes_in_zero_and_every_interval(one, other):
    axis = Axis([Mark(one, min(one, other), max(one, other), "good"), None])
    assert all(-1e-9 <= axis.place(value) <= 1 + 1e-9 for value in (0, one, other))
    assert 2 <= len(axis.ticks) <= 7
