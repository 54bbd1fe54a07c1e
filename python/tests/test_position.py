"""Positions go to and from NumPy, text, files and pickles."""

import pickle

import numpy as np
import pytest

import lifeplus
from lifeplus import BLACK, WHITE, InvalidError, LimitError, PatternWarning, Position


def test_an_array_is_the_board_as_white_sees_it():
    squares = Position("white: a1; black: h7").to_numpy()
    assert (squares.shape, squares[7, 0], squares[1, 7], np.count_nonzero(squares)) == ((8, 8), WHITE, BLACK, 2)


@pytest.mark.parametrize("shape", [(8, 8), (5, 9), (70, 131)])
def test_arrays_come_back_whatever_their_layout(shape):
    squares = np.random.default_rng(1).integers(0, 3, shape)
    for array in (squares, squares.T, squares[::-1], squares.astype(float), squares > 0, squares.tolist()):
        assert np.array_equal(Position.from_numpy(array, border="torus"), array)


def test_an_empty_array_is_an_empty_board():
    assert Position.from_numpy(np.zeros((8, 8))) == Position()
    assert Position(board="unbounded").to_numpy().shape == (0, 0)


@pytest.mark.parametrize(
    ("array", "complaint"),
    [([1, 0], "2 dimensions"), ([[0, 3]], "row 0, column 1: 3"), ([[0], [0.5]], "row 1"), ([[np.nan]], "nan")],
)
def test_a_bad_array_is_refused_with_the_place(array, complaint):
    with pytest.raises(InvalidError, match=complaint):
        Position.from_numpy(array)


def test_far_counters_are_listed_but_make_no_array():
    rows = [[-(2**40), 0, WHITE], [2**40, 5, BLACK]]
    position = Position.from_counters(rows)
    assert position.counters().tolist() == rows
    with pytest.raises(LimitError):
        position.to_numpy()
    with pytest.raises(InvalidError):
        Position.from_counters(rows, board=8)


@pytest.mark.filterwarnings("ignore::lifeplus.PatternWarning")
@pytest.mark.parametrize("format", ["rle", "plaintext", "life105", "life106", "macrocell", "apgcode"])
def test_every_format_keeps_the_shape(format):
    beehive = Position("beehive", board="unbounded")
    back = Position(beehive.to_text(format)).to_numpy()
    assert any(np.array_equal(turned, beehive) for turned in (back, back.T))


@pytest.mark.parametrize("name", ["a.rle", "a.txt", "a.mc", "a.rle.gz"])
def test_files_keep_everything(tmp_path, name):
    position = lifeplus.run("white: a23 b124; black: c14 d23", 9)
    position.save(tmp_path / name)
    assert Position.load(tmp_path / name) == position
    assert [file.name for file in tmp_path.iterdir()] == [name]


def test_a_lossy_format_warns():
    with pytest.warns(PatternWarning):
        Position("white: a1; black: b2").to_text("plaintext")


def test_every_figure_loads_and_pickles():
    for name in lifeplus.figures():
        figure = Position(name)
        copy = pickle.loads(pickle.dumps(figure))
        assert (copy, copy.name, hash(copy)) == (figure, figure.name, hash(figure))


def test_errors_are_exceptions(tmp_path):
    with pytest.raises(ValueError, match="i9 is off the 8×8 board"):
        Position("i9")
    with pytest.raises(InvalidError, match="glider"):
        Position("glidr")
    with pytest.raises(FileNotFoundError):
        Position.load(tmp_path / "absent.rle")
    with pytest.raises(FileNotFoundError, match="a.rle"):
        Position().save(tmp_path / "absent" / "a.rle")
    with pytest.raises(TypeError):
        Position(np.zeros((8, 8)))
