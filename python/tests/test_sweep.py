"""Sweeps, batches, soups and histories."""

import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import lifeplus
from lifeplus import InvalidError, LimitError, Position, Sweep

ROOT = Path(__file__).parents[2]


def test_a_sweep_is_a_table_of_its_points():
    found = lifeplus.sweep(300, board=[8, (6, 5)], share=np.arange(0, 1.01, 0.1), seed=1)
    table = pd.DataFrame(found)
    assert list(table.board.unique()) == ["8x8", "6x5"]
    assert list(table.share[:4]) == [0, 0.1, 0.2, 0.3]
    assert (table.white_wins + table.black_wins + table.draws == 300).all()
    assert (table.black_wins_low <= table.black_wins_rate).all() and table.black_wins_rate[10] > 0.8
    assert found == lifeplus.sweep(300, board="8,6x5", share="0..1:0.1", seed=1, threads=1) != lifeplus.sweep(1)
    assert "Black wins" in found.plot(format="svg").data.decode()


def test_a_sweep_is_saved_pickled_merged_and_resumed(tmp_path):
    settings = {"board": [8, (6, 5)], "colour": ["random", "halves"], "share": "1/3", "generations": 2, "seed": 1}
    whole = lifeplus.sweep(40, **settings, checkpoint=tmp_path / "sweep.json")
    assert whole == Sweep.load(ROOT / "tests/fixtures/sweep-version-1.json") == pickle.loads(pickle.dumps(whole))
    assert whole == lifeplus.merge(lifeplus.sweep(40, **settings, shard=(index, 2)) for index in (2, 1))
    assert whole == lifeplus.sweep(40, **settings, checkpoint=tmp_path / "sweep.json")
    with pytest.raises(InvalidError, match="number of soups is 40 instead of 41"):
        lifeplus.sweep(41, **settings, checkpoint=tmp_path / "sweep.json")
    with pytest.raises(InvalidError, match="all of a census"):
        lifeplus.merge([whole, lifeplus.census(1)])


def test_a_batch_of_a_sweeps_soups_has_its_results():
    ends = pd.DataFrame(lifeplus.outcomes(lifeplus.sow((9, 7), soups=500, share=0.6, seed=2), border="torus"))
    swept = lifeplus.sweep(500, board=(9, 7), share=0.6, seed=2, border="torus")
    assert list(np.bincount(ends.winner)) == [swept[name][0] for name in ("draws", "white_wins", "black_wins")]
    assert ends.generations.mean() == pytest.approx(swept["generations_mean"][0])
    assert ends.black.std() == pytest.approx(swept["black_sd"][0])


@pytest.mark.parametrize("kind", [np.uint8, np.int64, ">i2", float])
def test_a_batch_ends_where_a_run_does_in_any_type_and_order(kind):
    boards = lifeplus.sow((7, 9), soups=6, seed=3).astype(kind).transpose(0, 2, 1)
    for board, end in zip(boards, pd.DataFrame(lifeplus.outcomes(boards)).itertuples(), strict=True):
        last = lifeplus.run(Position.from_numpy(board), end.generations)
        assert (*last.population, *last.reserve) == (end.white, end.black, end.white_reserve, end.black_reserve)


def test_empty_and_endless_batches():
    assert pd.DataFrame(lifeplus.outcomes(np.zeros((0, 8, 8), dtype=bool))).shape == (0, 6)
    chaos = lifeplus.outcomes(lifeplus.sow(12, soups=1, seed=1), border="torus", rule="Seeds")
    assert [column[0] for column in chaos.values()] == [-1] * 6


def test_one_soup_is_its_place_in_the_stack():
    soup = lifeplus.sow(10, colour="halves", density=1, seed=4, number=2, rule="HighLife")
    assert (soup.rule, soup.population) == ("B36/S23", (50, 50))
    assert (lifeplus.sow(10, seed=4, number=2).to_numpy() == lifeplus.sow(10, seed=4, soups=3)[2]).all()
    assert lifeplus.sow(20) != lifeplus.sow(20)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: lifeplus.sweep(10**12, share=1.5), InvalidError, 'share: "1.5"'),
        (lambda: lifeplus.sweep(10**12, share=[0, 5]), InvalidError, 'share: "5"'),
        (lambda: lifeplus.sweep(10**12, density=[]), InvalidError, "density: the list is empty"),
        (lambda: lifeplus.sweep(10**9, share="0..1:0.001", board=range(4, 20)), LimitError, "points"),
        (lambda: lifeplus.sweep(1).series, InvalidError, "without a time series"),
        (lambda: lifeplus.outcomes(np.zeros((8, 8))), InvalidError, "3 dimensions"),
        (lambda: lifeplus.outcomes([[[0]], [[0, 1]]]), InvalidError, "same shape"),
        (lambda: lifeplus.outcomes(np.zeros((1, 3, 3))), InvalidError, "3x3"),
        (lambda: lifeplus.outcomes([[[0, 0]], [[0, 257]]]), InvalidError, "board 1, row 0, column 1: 257"),
        (lambda: lifeplus.outcomes(-np.ones((1, 8, 8), dtype=np.int8)), InvalidError, "-1"),
        (lambda: lifeplus.outcomes(np.full((1, 8, 8), 0.5)), InvalidError, "0.5"),
        (lambda: lifeplus.outcomes([[["a"]]]), InvalidError, "numbers"),
        (lambda: lifeplus.sow(share=[0.1, 0.2]), InvalidError, "one value"),
        (lambda: lifeplus.sow(1000, soups=10**6), LimitError, r"2\^32"),
        (lambda: lifeplus.history("glider", 10, every=0), InvalidError, "every"),
        (lambda: lifeplus.history("glider", 10**9), LimitError, "every"),
        (lambda: lifeplus.history(lifeplus.sow(1000), 10**5, frames=True), LimitError, r"2\^32"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


@pytest.mark.parametrize("board", [8, (70, 9)])
def test_a_history_is_the_run_at_each_of_its_generations(board):
    start = lifeplus.run(lifeplus.sow(board, seed=5), 2)
    past = lifeplus.history(start, 7, 3, frames=True)
    assert list(past["generation"]) == [2, 5, 8, 9]
    for index, generation in list(enumerate([0, 3, 6, 7]))[1:]:
        now, before = lifeplus.run(start, generation), lifeplus.run(start, generation - 1).to_numpy()
        assert (past["frames"][index] == now.to_numpy()).all()
        assert (past["black"][index], past["white_reserve"][index]) == (now.population.black, now.reserve.white)
        assert past["births"][index] == ((now.to_numpy() > 0) & (before == 0)).sum()


def test_a_history_on_the_plane_shows_the_whole_flight():
    past = lifeplus.history(Position("glider", board="unbounded"), 8, 4, frames=True)
    assert past["frames"].shape == (3, 5, 5) and list(past["mixing"]) == [0, 0, 0]
    far = lifeplus.history(Position("Gosper gun", board="unbounded"), 3 * 10**12, 3 * 10**11, counts_only=True)
    assert "births" not in far and far["white"][-1] - far["white"][-2] == 5 * 10**10
    assert np.isnan(lifeplus.history("a1", 1)["mixing"]).all()


def test_a_sweeps_series_is_the_mean_of_its_soups_histories():
    series = pd.DataFrame(lifeplus.sweep(20, generations=10, seed=6).series)
    soups = pd.concat(pd.DataFrame(lifeplus.history(lifeplus.sow(seed=6, number=k), 10)) for k in range(20))
    names = ["white", "black", "white_reserve", "black_reserve", "births", "deaths"]
    assert np.allclose(series[names], soups.groupby("generation")[names].mean())
    assert lifeplus.render("h345", format="csv", series=True).data.startswith(b"generation,white,black,")


def test_a_census_is_a_table_of_its_objects():
    found = lifeplus.census(500, seed=1)
    table = pd.DataFrame(found.columns)
    assert list(table.code) == [entry.code for entry in found.objects]
    assert (table["count"] == table.one_colour + table.block + table.scattered).all()


def test_a_short_run_tells_its_watcher_and_a_long_one_is_not_cut_short():
    fractions = []
    assert lifeplus.run("h345", 1, progress=fractions.append).reserve.white == 1
    assert fractions == [1.0]
    assert lifeplus.run("flash-2", 20_000, engine="reference").reserve.white == 10_000
