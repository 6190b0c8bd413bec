"""Making, viewing, joining and assigning."""

from dataclasses import replace

import numpy as np
from case import Case, Expected, Maker, Table
from values import ALL, NUMBERS, Rng, narrowed, operand, shape, sliced, to


def full(rng: Rng, kind: str, most: int) -> Case:
    value, whole = operand(rng, kind, ()), shape(rng, most)
    results = [np.full(whole, value.values), np.zeros(whole), np.ones(whole)]
    return Case([value], [Expected(kind, values) for values in results], {"shape": whole})


def eye(rng: Rng, kind: str, _: int) -> Case:
    rows, columns = map(int, rng.integers(0, 40, 2))
    return Case([], [Expected(kind, np.eye(rows, columns))], {"rows": rows, "columns": columns})


def copy(rng: Rng, kind: str, most: int) -> Case:
    x = operand(rng, kind, shape(rng, most))
    return Case([x], [Expected(kind, x.values)])


def any_slice(rng: Rng, kind: str, most: int) -> Case:
    """Ends that are missing, negative or out of range."""
    x = operand(rng, kind, shape(rng, most))

    def end(length: int) -> int | None:
        return None if rng.random() < 0.4 else int(rng.integers(-length - 2, length + 3))

    slices = [(end(length), end(length), int(rng.choice([1, 1, -1, 2, -2, 5]))) for length in x.shape[:3]]
    return Case([x], [Expected(kind, sliced(x.values, [slice(*s) for s in slices]))], {"slices": slices})


def reshape(rng: Rng, kind: str, most: int) -> Case:
    x = operand(rng, kind, shape(rng, most))
    wanted = [int(length) for length in rng.permutation([*x.shape, 1])]
    if len(wanted) > 2 and rng.random() < 0.6:
        wanted[:2] = [wanted[0] * wanted[1]]
    if wanted[-1] % 2 == 0 and rng.random() < 0.6:
        wanted[-1:] = [2, wanted[-1] // 2]
    results = [x.values.reshape(wanted), x.values.ravel(), x.values.squeeze(), x.values.T]
    return Case([x], [Expected(kind, values) for values in results], {"shape": wanted})


def axis_views(rng: Rng, kind: str, most: int) -> Case:
    x = operand(rng, kind, shape(rng, most, least_rank=1))
    axis = int(rng.integers(-len(x.shape), len(x.shape)))
    results = [np.flip(x.values, axis), np.expand_dims(x.values, axis), x.values.swapaxes(0, axis)]
    results.append(x.values[None].mT)
    return Case([x], [Expected(kind, values) for values in results], {"axis": axis})


def concatenate(rng: Rng, kind: str, most: int) -> Case:
    whole = shape(rng, most // 2, least_rank=1)
    axis = int(rng.integers(len(whole)))
    lengths = rng.integers(whole[axis] + 2, size=rng.integers(1, 4))
    parts = [operand(rng, kind, (*whole[:axis], int(n), *whole[axis + 1 :])) for n in lengths]
    return Case(parts, [Expected(kind, np.concatenate([x.values for x in parts], axis))], {"axis": axis})


def stack(rng: Rng, kind: str, most: int) -> Case:
    whole = shape(rng, most // 2)
    axis = int(rng.integers(-len(whole) - 1, len(whole) + 1))
    parts = [operand(rng, kind, whole) for _ in range(rng.integers(1, 4))]
    return Case(parts, [Expected(kind, np.stack([x.values for x in parts], axis))], {"axis": axis})


def assignment(add: bool) -> Maker:
    """The whole buffer is compared, so a write outside the view is found."""

    def case(rng: Rng, kind: str, most: int) -> Case:
        target = operand(rng, kind, shape(rng, most), writable=True)
        source = operand(rng, kind, narrowed(rng, target.shape))
        after = target.flat.copy()
        target.within(after)[...] = target.values + source.values if add else source.values
        return Case([target, source], [Expected(kind, to(kind, after))])

    return case


def overlapping(rng: Rng, kind: str, most: int) -> Case:
    """Adds to a view another of the same buffer: itself, or shifted, reversed, transposed or one row."""
    side = int(rng.integers(1, np.sqrt(most)))
    flat = operand(rng, kind, ((side + 1) ** 2,), writable=True).values.copy()
    choices = [slice(0, side, 1), slice(1, None, 1), slice(None, 0, -1)]

    def view(rows: list[slice]) -> list[slice]:
        return [rows[rng.integers(len(rows))], choices[rng.integers(3)]]

    target = replace(operand(rng, kind, ()), flat=flat, skip=0, stored=(side + 1,) * 2, shape=(side, side))
    target.order, target.slices = (0, 1), view(choices)
    source = replace(
        target, order=(1, 0) if rng.integers(2) else (0, 1), slices=view([*choices, slice(0, 1, 1)])
    )
    after = flat.copy()
    target.within(after)[...] = target.values + source.values
    return Case([target, source], [Expected(kind, after)])


MAKING: Table = {
    "full": (ALL, full),
    "eye": (ALL, eye),
    "concatenate": (ALL, concatenate),
    "stack": (ALL, stack),
}
VIEWS: Table = {
    "copy": (ALL, copy),
    "slice": (ALL, any_slice),
    "reshape": (ALL, reshape),
    "axis_views": (ALL, axis_views),
    "assign": (ALL, assignment(add=False)),
    "add_assign": (NUMBERS, assignment(add=True)),
    "add_overlapping": (NUMBERS, overlapping),
}
FAMILIES = {"making": MAKING, "views": VIEWS}
