"""Several index arrays, stores through a mask, and choices among arrays."""

from typing import Any

import numpy as np
from arranging import exactly, with_axis
from case import Case, Maker, Table
from values import ALL, INTEGERS, NUMBERS, Operand, Rng, Shape, dtype, narrowed, operand, shape, to


def between(rng: Rng, kind: str, whole: Shape, low: int, high: int) -> Operand:
    x = operand(rng, kind, whole)
    x.flat = to(kind, rng.integers(low, high, x.flat.size))
    return x


def points(rng: Rng, whole: Shape, most: int) -> tuple[list[Operand], tuple[Any, ...], dict[str, int]]:
    """Indices for some neighbouring axes, and the same as a subscript."""
    count = int(rng.integers(1, min(len(whole), 3) + 1))
    axis = int(rng.integers(len(whole) - count + 1))
    others = int(np.prod(whole[:axis] + whole[axis + count :]))
    own = shape(rng, max(most // others, 1))[:3]
    indices = [between(rng, "i32", narrowed(rng, own), -size, size) for size in whole[axis : axis + count]]
    subscript = (*[slice(None)] * axis, *(index.values for index in indices))
    return indices, subscript, {"axis": axis, "count": count}


def take_points(rng: Rng, kind: str, most: int) -> Case:
    x = operand(rng, kind, shape(rng, most, least_rank=2, may_be_empty=False))
    indices, subscript, settings = points(rng, x.shape, most)
    return Case([x, *indices], exactly(kind, x.values[subscript]), settings)


def scatter_points(add: bool) -> Maker:
    """Sums are of small whole numbers, so that their order does not matter."""

    def case(rng: Rng, kind: str, most: int) -> Case:
        x = operand(rng, kind, shape(rng, most, least_rank=2, may_be_empty=False), writable=True)
        indices, subscript, settings = points(rng, x.shape, most)
        taken = np.shape(x.values[subscript])
        values = operand(rng, kind, narrowed(rng, taken))
        if add:
            x.flat, values.flat = (to(kind, rng.integers(3, size=y.flat.size)) for y in (x, values))
            after = x.flat.astype("c16" if x.flat.dtype.kind == "c" else "i8")
            np.add.at(x.within(after), subscript, np.broadcast_to(values.values, taken).astype(after.dtype))
        else:
            # With contiguous operands NumPy stores in row-major order.
            after = x.flat.copy()
            spread = np.broadcast_arrays(*subscript[settings["axis"] :])
            subscript = (*subscript[: settings["axis"]], *(index.copy() for index in spread))
            x.within(after)[subscript] = np.broadcast_to(values.values, taken).copy()
        return Case([x, values, *indices], exactly(kind, to(kind, after)), settings)

    return case


def put_along_axis(rng: Rng, kind: str, most: int) -> Case:
    x = operand(rng, kind, shape(rng, most // 2, least_rank=1, may_be_empty=False), writable=True)
    axis = int(rng.integers(len(x.shape)))
    size = x.shape[axis]
    own = (*x.shape[:axis], int(rng.integers(2 * size)), *x.shape[axis + 1 :])
    indices, values = between(rng, "i32", own, -size, size), operand(rng, kind, narrowed(rng, own))
    after = x.flat.copy()
    np.put_along_axis(
        x.within(after), indices.values.copy(), np.broadcast_to(values.values, own).copy(), axis
    )
    return Case([x, values, indices], exactly(kind, after), {"axis": axis})


def unravel_index(rng: Rng, kind: str, most: int) -> Case:
    whole = shape(rng, most, least_rank=1, may_be_empty=False) + ((2**33,) if rng.random() < 0.3 else ())
    places = between(rng, kind, shape(rng, most), 0, min(int(np.prod(whole)), np.iinfo(dtype(kind)).max))
    found = np.unravel_index(places.values.astype("i8").ravel(), whole)
    return Case([places], exactly("i64", *(index.reshape(places.shape) for index in found)), {"shape": whole})


def ravel_multi_index(rng: Rng, kind: str, most: int) -> Case:
    whole, own = shape(rng, most, least_rank=1, may_be_empty=False), shape(rng, most)
    indices = [between(rng, kind, narrowed(rng, own), 0, min(size, 127)) for size in whole]
    places = np.ravel_multi_index([index.values.astype("i8") for index in indices], whole)
    return Case(indices, exactly("i64", places), {"shape": whole})


def assign_where(rng: Rng, kind: str, most: int) -> Case:
    x = operand(rng, kind, shape(rng, most), writable=True)
    mask, values = operand(rng, "bool", narrowed(rng, x.shape)), operand(rng, kind, narrowed(rng, x.shape))
    after = x.flat.copy()
    np.copyto(x.within(after), values.values, where=mask.values)
    return Case([x, mask, values], exactly(kind, after))


def assign_masked(rng: Rng, kind: str, most: int) -> Case:
    x = operand(rng, kind, shape(rng, most, least_rank=1), writable=True)
    mask = operand(rng, "bool", x.shape[: rng.integers(1, len(x.shape) + 1)])
    values = operand(rng, kind, narrowed(rng, x.values[mask.values].shape))
    after = x.flat.copy()
    x.within(after)[mask.values] = values.values
    return Case([x, mask, values], exactly(kind, after))


def place(rng: Rng, kind: str, most: int) -> Case:
    x = operand(rng, kind, shape(rng, most), writable=True)
    mask, values = (
        operand(rng, "bool", x.shape),
        operand(rng, kind, shape(rng, most // 4, may_be_empty=False)),
    )
    after, placed = x.flat.copy(), x.values.copy()
    np.place(placed, mask.values, values.values.ravel())
    x.within(after)[...] = placed
    return Case([x, mask, values], exactly(kind, after))


def compress(rng: Rng, kind: str, most: int) -> Case:
    x, axis = with_axis(rng, kind, most)
    condition = operand(rng, "bool", (max(x.shape[axis] - int(rng.integers(2)), 0),))
    return Case([x, condition], exactly(kind, np.compress(condition.values, x.values, axis)), {"axis": axis})


def argwhere(rng: Rng, kind: str, most: int) -> Case:
    x = operand(rng, kind, shape(rng, most))
    return Case([x], exactly("i64", np.argwhere(x.values)))


def choose(rng: Rng, kind: str, most: int) -> Case:
    whole = shape(rng, most)
    numbers = between(rng, "i8", narrowed(rng, whole), 0, 3)
    choices = [operand(rng, kind, narrowed(rng, whole)) for _ in range(3)]
    return Case([numbers, *choices], exactly(kind, np.choose(numbers.values, [x.values for x in choices])))


def select(rng: Rng, kind: str, most: int) -> Case:
    whole = shape(rng, most)
    inputs = [operand(rng, own, whole) for own in ("bool", "bool", kind, kind)]
    first, second, a, b = (x.values for x in inputs)
    chosen = np.select([first, second], [a, b], to(kind, 1))
    pieces: list[Any] = [lambda x: x, lambda _: b[second], 1]
    return Case(inputs, exactly(kind, chosen, np.piecewise(a, [first, second], pieces)))


POINTS: Table = {
    "take_points": (ALL, take_points),
    "scatter_points": (ALL, scatter_points(add=False)),
    "scatter_add_points": (NUMBERS, scatter_points(add=True)),
    "put_along_axis": (ALL, put_along_axis),
}
MASKS: Table = {
    "assign_where": (ALL, assign_where),
    "assign_masked": (ALL, assign_masked),
    "place": (ALL, place),
    "compress": (ALL, compress),
    "argwhere": (ALL, argwhere),
}
CHOICES: Table = {
    "unravel_index": (INTEGERS, unravel_index),
    "ravel_multi_index": (INTEGERS, ravel_multi_index),
    "choose": (ALL, choose),
    "select": (ALL, select),
}
FAMILIES = {"points": POINTS, "masks": MASKS, "choices": CHOICES}
