"""Selection, sets and orders of several keys."""

from typing import Any

import numpy as np
from case import Case, Expected, Maker, Table
from values import ALL, REALS, Operand, Rng, Values, operand, shape

ORDERED = ["bool", *REALS]


def falling_order(values: Values, axis: int) -> Values:
    """From the ranks of the distinct values, of which NaN is the last."""
    ranks = np.searchsorted(np.sort(values, axis=None), values)
    return np.argsort(-ranks, axis, kind="stable")


def along(rng: Rng, kind: str, most: int, may_be_empty: bool = True) -> tuple[Operand, int]:
    """An operand, and mostly its longest axis."""
    x = operand(rng, kind, shape(rng, most, least_rank=1, may_be_empty=may_be_empty))
    return x, int(np.argmax(x.shape) if rng.random() < 0.7 else rng.integers(-len(x.shape), len(x.shape)))


def descending(rng: Rng, kind: str, most: int) -> Case:
    x, axis = along(rng, kind, most)
    order = falling_order(x.values, axis)
    expected = [Expected(kind, np.take_along_axis(x.values, order, axis)), Expected("i64", order)]
    return Case([x], expected, {"axis": axis})


def first(largest: bool) -> Maker:
    def case(rng: Rng, kind: str, most: int) -> Case:
        x, axis = along(rng, kind, most)
        length = x.shape[axis]
        count = int(rng.choice([0, 1, 1, 2, 7, 7, length // 3, length // 3, length // 2, length, length + 1]))
        settings = {"axis": axis, "count": count}
        if count > length:
            return Case([x], "cannot be taken", settings)
        order = falling_order(x.values, axis) if largest else np.argsort(x.values, axis, kind="stable")
        order = order.take(np.arange(count), axis)
        return Case(
            [x], [Expected(kind, np.take_along_axis(x.values, order, axis)), Expected("i64", order)], settings
        )

    return case


def partition(rng: Rng, kind: str, most: int) -> Case:
    """The suite sorts each side of the place, which gives a full sort only if the sides are right."""
    x, axis = along(rng, kind, most, may_be_empty=False)
    length = x.shape[axis]
    place = int(rng.choice([0, -1, length, *rng.integers(-length, length, 7)]))
    settings = {"axis": axis, "place": place}
    if place == length:
        return Case([x], "out of bounds", settings)
    values = Expected(kind, np.sort(x.values, axis), any_zero=True)
    places = np.sort(np.argsort(x.values, axis), axis)
    return Case([x], [values, values, Expected("i64", places)], settings)


def lexsort(rng: Rng, kind: str, most: int) -> Case:
    x, axis = along(rng, kind, most // 2)
    keys = [x, *(operand(rng, kind, x.shape) for _ in range(rng.integers(3)))]
    order = np.lexsort([np.searchsorted(np.sort(key.values, axis=None), key.values) for key in keys], axis)
    return Case(keys, [Expected("i64", order)], {"axis": axis})


def unique(name: str) -> Maker:
    def case(rng: Rng, kind: str, most: int) -> Case:
        x = operand(rng, kind, shape(rng, most))
        found: Any = np.unique_all(x.values)
        others = {
            "values": [],
            "counts": [found.counts],
            "inverse": [found.inverse_indices],
            "all": [found.indices, found.inverse_indices, found.counts],
        }
        return Case(
            [x],
            [Expected(kind, found.values, any_zero=True), *(Expected("i64", each) for each in others[name])],
        )

    return case


def pair(rng: Rng, kind: str, most: int) -> tuple[Operand, Operand]:
    """The second has some of the first's elements."""
    a, b = operand(rng, kind, shape(rng, most)), operand(rng, kind, shape(rng, most // 8))
    if a.flat.size:
        b.flat = np.where(rng.random(b.flat.size) < 0.5, rng.choice(a.flat, b.flat.size), b.flat)
    return a, b


def isin(rng: Rng, kind: str, most: int) -> Case:
    a, b = pair(rng, kind, most)
    return Case([a, b], [Expected("bool", np.isin(a.values, b.values))])


def of_sets(function: Any) -> Maker:
    def case(rng: Rng, kind: str, most: int) -> Case:
        a, b = pair(rng, kind, most)
        return Case([a, b], [Expected(kind, function(a.values, b.values), any_zero=True)])

    return case


SELECTION: Table = {
    "descending": (ALL, descending),
    "top_k": (ORDERED, first(largest=True)),
    "bottom_k": (ORDERED, first(largest=False)),
    "partition": (ALL, partition),
    "lexsort": (ALL, lexsort),
}
SETS: Table = {
    **{f"unique_{name}": (ALL, unique(name)) for name in ("values", "counts", "inverse", "all")},
    "isin": (ALL, isin),
    **{
        name: (ORDERED, of_sets(getattr(np, name)))
        for name in ("union1d", "intersect1d", "setdiff1d", "setxor1d")
    },
}
FAMILIES = {"selection": SELECTION, "sets": SETS}
