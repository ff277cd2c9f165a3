"""A picture whose colours have changed is read right, or doubted."""

from functools import cache

import pytest

from puzzle_core.service.pictures.reading import Shown
from tools.bench.screenshot_changes import COLOURS
from tools.drawing import DARK, LIGHT, THEMES, Screen, worn

from .helpers import read, rows_of, settle

GAME = "crane:bybgb moist:bgbbb flunk:bbggb"
FEW_COLOURS = ("adept:bbbbb", "irate:ygbbb", "smelt:bbygg", "slate:bybbb", "slate:bgbbb")


@cache
def board(theme, rows):
    return worn(Screen(THEMES[theme], size=(390, 560)).board(rows).image, 0.2)


@pytest.mark.parametrize("change", COLOURS)
def test_no_change_of_colour_is_misread_in_silence(change):
    for theme in THEMES:
        for rows in FEW_COLOURS:
            reading = read(COLOURS[change](board(theme, rows)))
            assert reading.doubts or rows_of(reading) == rows, (theme, rows)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("change", ["Grayscale", "Half the saturation", "A strong night tint"])
def test_the_times_colours_are_read_through_a_phones_modes(theme, change):
    for rows in (GAME, "adept:bbbbb", "irate:ygbbb"):
        reading = read(COLOURS[change](board(theme, rows)))
        assert (rows_of(reading), reading.doubts) == (rows, [])


def test_a_shade_that_could_be_two_marks_offers_both():
    # In grey, the dark theme's yellow is as bright as the orange of high contrast.
    reading = read(board("dark", "slate:bybbb").convert("L"))
    (doubt,) = reading.doubts
    assert {doubt.read, *doubt.choices} == {"slate:bybbb", "slate:bgbbb"}
    assert rows_of(settle(Shown("wordle", reading.rows), doubt, "slate:bgbbb")) == "slate:bgbbb"


@pytest.mark.parametrize("orange", ["#f97316", "#f59e0b", "#ff8c00", "#e67e22", "#ff5722"])
@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_an_orange_that_is_not_the_times_could_mean_either(theme, orange):
    clone = theme._replace(tiles=theme.tiles | {"y": orange})
    (doubt,) = read(worn(Screen(clone).board("slate:bybbb").image, 0.3)).doubts
    assert {doubt.read, *doubt.choices} == {"slate:bybbb", "slate:bgbbb"}


def test_a_clones_own_colours_are_read_and_doubted():
    clone = LIGHT._replace(tiles={"g": "#10b981", "y": "#f97316", "b": "#64748b"})
    reading = read(Screen(clone).board(GAME))
    assert (rows_of(reading), len(reading.doubts)) == (GAME, 1)


@pytest.mark.parametrize("colour", ["#1d4ed8", "#9333ea", "#dc2626"])
def test_a_colour_that_could_mean_anything_is_doubted(colour):
    clone = LIGHT._replace(tiles=LIGHT.tiles | {"g": colour})
    assert read(Screen(clone).board("crane:bgbbb")).doubts
