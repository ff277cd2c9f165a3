"""The fast operations on planes agree with plain loops over pixels."""

import random

import pytest

from puzzle_core.base.jobs import finish
from puzzle_core.pictures.pixels import Box, Picture, Plane, brightness
from puzzle_core.pictures.regions import Region, regions

WIDTH, HEIGHT = 23, 17
INSIDE = [(x, y) for y in range(1, HEIGHT - 1) for x in range(1, WIDTH - 1)]


def test_grey_is_each_pixels_brightness():
    picture = Picture(WIDTH, HEIGHT, random.Random(0).randbytes(4 * WIDTH * HEIGHT))
    colours = picture.colours((x, y) for y in range(HEIGHT) for x in range(WIDTH))
    assert list(picture.grey.values) == [brightness(colour) for colour in colours]


def test_flat_marks_the_pixels_whose_neighbours_are_alike():
    levels = random.Random(0).choices([0, 100, 104, 108, 255], [1, 6, 6, 2, 1], k=WIDTH * HEIGHT)
    plane = Plane(WIDTH, HEIGHT, bytes(levels))
    rows, flat = plane.rows(), plane.flat(6).rows()
    for x, y in INSIDE:
        steps = (rows[y][x + 1] - rows[y][x - 1], rows[y + 1][x] - rows[y - 1][x])
        assert flat[y][x] == (max(map(abs, steps)) <= 6)


@pytest.mark.parametrize("seed", range(20))
def test_regions_are_those_of_a_flood_fill(seed):
    mask = Plane(WIDTH, HEIGHT, bytes(random.Random(seed).choices([0, 1, 1], k=WIDTH * HEIGHT)))
    left = {(x, y) for y, row in enumerate(mask.rows()) for x, value in enumerate(row) if value}
    expected = []
    while left:
        flooded = [left.pop()]
        for x, y in flooded:
            beside = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            left -= beside
            flooded += beside
        box = Box.holding(Box(x, y, x + 1, y + 1) for x, y in flooded)
        expected.append(Region(box, len(flooded)))
    assert sorted(finish(regions(mask))) == sorted(expected)
