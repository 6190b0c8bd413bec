"""Matrix products, and other sums of products."""

from collections.abc import Callable
from functools import partial
from string import ascii_letters
from typing import Any

import numpy as np
from case import Case, Expected, Maker, Table
from values import (
    ALL,
    COMPLEX,
    INEXACT,
    NUMBERS,
    Operand,
    Rng,
    Shape,
    epsilon,
    narrowed,
    operand,
    shape,
    tiniest,
    widened,
)


def factor(rng: Rng, kind: str, whole: Shape, special: bool = False) -> Operand:
    """Floats are moderate, since overflow depends on the order of a sum. A few may be infinite or NaN."""
    x = operand(rng, kind, whole, wild=0 if kind in INEXACT else 0.2)
    if special and kind in INEXACT and kind not in COMPLEX and x.flat.size and rng.random() < 0.4:
        x.flat[rng.integers(x.flat.size, size=2)] = rng.choice([np.inf, -np.inf, np.nan], 2)
    return x


def judged(
    kind: str, inputs: list[Operand], product: Callable[..., Any], roundings: int = 0, **settings: Any
) -> Case:
    """The allowance grows with the terms. `roundings` counts those to the type of the elements."""
    values = [widened(kind, x.values) for x in inputs]
    if kind not in INEXACT:
        return Case(inputs, [Expected(kind, product(*values))], settings)
    sizes = np.nan_to_num(product(*map(abs, values)), posinf=0)
    summing = epsilon("f32" if kind in ("f16", "bf16") else kind)
    slack = (16 * summing + roundings * epsilon(kind)) * abs(sizes) + 64 * roundings * tiniest(kind)
    return Case(inputs, [Expected(kind, product(*values), 1, slack)], settings)


def pick(rng: Rng, *choices: int) -> int:
    return int(rng.choice(choices))


def small_shape(rng: Rng, rank: int) -> Shape:
    return tuple(0 if rng.random() < 0.02 else pick(rng, 1, 2, 3, 3, 4, 5, 9) for _ in range(rank))


def matmul(sizes: Callable[[Rng], tuple[Shape, int, int, int]], vectors: bool = False) -> Maker:
    def case(rng: Rng, kind: str, _: int) -> Case:
        stack, rows, inner, columns = sizes(rng)
        shapes: list[Shape] = [(*narrowed(rng, stack), rows, inner), (*narrowed(rng, stack), inner, columns)]
        if vectors:
            for side in [[0], [1], [0, 1]][rng.integers(3)]:
                shapes[side] = (inner,)
        return judged(kind, [factor(rng, kind, whole, special=True) for whole in shapes], np.matmul)

    return case


def tiny(rng: Rng) -> tuple[Shape, int, int, int]:
    stack = (pick(rng, 1, 700), *small_shape(rng, pick(rng, 0, 1)))
    return stack, pick(rng, 1, 2, 3, 8), pick(rng, 0, 1, 3, 4, 5, 8), pick(rng, 1, 2, 3, 8)


def tiled(rng: Rng) -> tuple[Shape, int, int, int]:
    sides = [9, 16, 17, 32, 33, 64, 70, 131]
    return (
        small_shape(rng, pick(rng, 0, 0, 1)),
        pick(rng, *sides),
        pick(rng, 1, 15, 16, 50),
        pick(rng, *sides),
    )


def stacked(rng: Rng) -> tuple[Shape, int, int, int]:
    return small_shape(rng, 3), pick(rng, 2, 9, 20), pick(rng, 9, 33), pick(rng, 9, 12)


def long_inner(rng: Rng) -> tuple[Shape, int, int, int]:
    return (2,) * pick(rng, 0, 1), pick(rng, 2, 5, 20), pick(rng, 257, 1000, 3001), pick(rng, 2, 8, 17)


def with_vector(rng: Rng) -> tuple[Shape, int, int, int]:
    return (
        small_shape(rng, pick(rng, 0, 1)),
        pick(rng, 1, 3, 40),
        pick(rng, 0, 2, 33, 300),
        pick(rng, 1, 5, 33),
    )


def einsum(fewest: int, most: int) -> Maker:
    """Any subscripts: repeated, summed, broadcast and with `...`, and a result that is named or not."""

    def case(rng: Rng, kind: str, _: int) -> Case:
        count = int(rng.integers(fewest, most + 1))
        letters = [str(letter) for letter in rng.choice(list(ascii_letters), 5, replace=False)]
        lengths = small_shape(rng, 5) if count < 5 else (2, 3, 2, 2, 3)
        sizes = dict(zip(letters, lengths, strict=True))
        unnamed = small_shape(rng, pick(rng, 0, 0, 1, 2) if count < 5 else 0)
        texts, inputs = [], []
        for _ in range(count):
            own = [str(letter) for letter in rng.choice(letters, pick(rng, 0, 1, 2, 2, 3, 3, 4))]
            single = rng.choice(letters) if rng.random() < 0.2 else None
            whole = [1 if letter == single else sizes[letter] for letter in own]
            if unnamed and rng.random() < 0.7:
                place = int(rng.integers(len(own) + 1))
                own.insert(place, "...")
                whole[place:place] = narrowed(rng, unnamed)
            texts.append("".join(own))
            x = factor(rng, kind, tuple(whole))
            if kind in INEXACT and count > 2:
                x.flat /= 4
            inputs.append(x)
        text = ",".join(texts)
        if rng.random() < 0.7:
            kept = [letter for letter in letters if letter in text and rng.random() < 0.5]
            text += "->" + "".join(rng.permutation(kept + ["..."] * ("..." in text)))
        codes = [ord(letter) for letter in text]
        lazy = [bool(rng.random() < 0.3) for _ in inputs]
        return judged(kind, inputs, lambda *xs: np.einsum(text, *xs), 2 * count, subscripts=codes, lazy=lazy)

    return case


def tensordot(rng: Rng, kind: str, _: int) -> Case:
    summed = small_shape(rng, pick(rng, 0, 1, 2))
    inputs, axes = [], []
    for _ in range(2):
        whole = summed + small_shape(rng, pick(rng, 0, 1, 2))
        order = [int(axis) for axis in rng.permutation(len(whole))]
        inputs.append(factor(rng, kind, tuple(whole[axis] for axis in order), special=True))
        axes.append([order.index(axis) - len(whole) * pick(rng, 0, 1) for axis in range(len(summed))])
    return judged(
        kind, inputs, lambda a, b: np.tensordot(a, b, (axes[0], axes[1])), first=axes[0], second=axes[1]
    )


def tensordot_by_count(rng: Rng, kind: str, _: int) -> Case:
    summed = small_shape(rng, pick(rng, 0, 1, 2))
    before, after = (small_shape(rng, pick(rng, 0, 1, 2)) for _ in range(2))
    inputs = [factor(rng, kind, before + summed), factor(rng, kind, summed + after)]
    return judged(kind, inputs, lambda a, b: np.tensordot(a, b, len(summed)), count=len(summed))


def over_last(product: Callable[..., Any], place: int) -> Maker:
    """The second operand's summed axis is at most `place` from its end."""

    def case(rng: Rng, kind: str, _: int) -> Case:
        a, b = (list(small_shape(rng, pick(rng, 0, 1, 2, 2, 3))) for _ in range(2))
        if a and b:
            b[-min(place, len(b))] = a[-1]
        return judged(kind, [factor(rng, kind, tuple(whole)) for whole in (a, b)], product)

    return case


def of_any_two(product: Callable[..., Any]) -> Maker:
    def case(rng: Rng, kind: str, _: int) -> Case:
        shapes = [small_shape(rng, pick(rng, 0, 1, 2, 2, 3)) for _ in range(2)]
        return judged(kind, [factor(rng, kind, whole, special=True) for whole in shapes], product)

    return case


def vdot(rng: Rng, kind: str, most: int) -> Case:
    whole = shape(rng, most // 8)
    shapes = [whole, whole[::-1] if rng.random() < 0.5 else whole]
    return judged(kind, [factor(rng, kind, own, special=True) for own in shapes], np.vdot)


def vectors(rng: Rng, kind: str, length: int) -> tuple[list[Operand], int]:
    stack = small_shape(rng, pick(rng, 0, 1, 2, 3))
    stacks = [narrowed(rng, stack) for _ in range(2)]
    rank = min(map(len, stacks)) + 1
    axis = int(rng.integers(-rank, rank))
    shapes = [np.insert(np.array(own, int), axis % (len(own) + 1), length) for own in stacks]
    return [factor(rng, kind, tuple(map(int, own))) for own in shapes], axis


def vecdot(rng: Rng, kind: str, _: int) -> Case:
    inputs, axis = vectors(rng, kind, pick(rng, 0, 1, 3, 40))
    return judged(kind, inputs, partial(np.vecdot, axis=axis), axis=axis)


def cross(rng: Rng, kind: str, _: int) -> Case:
    inputs, axis = vectors(rng, kind, 3)
    a, b = (widened(kind, x.values) for x in inputs)
    slack = 4 * epsilon(kind) * abs(a).max(initial=0) * abs(b).max(initial=0) if kind in INEXACT else 0
    return Case(inputs, [Expected(kind, np.cross(a, b, axis=axis), 1, slack)], {"axis": axis})


def multi_dot(rng: Rng, kind: str, _: int) -> Case:
    sides = small_shape(rng, pick(rng, 3, 4, 6))
    shapes: list[Shape] = list(zip(sides, sides[1:], strict=False))
    if rng.random() < 0.3:
        shapes[0] = shapes[0][1:]
    if rng.random() < 0.3:
        shapes[-1] = shapes[-1][:1]
    inputs = [factor(rng, kind, whole) for whole in shapes]
    return judged(kind, inputs, lambda *xs: np.linalg.multi_dot(xs), len(inputs))


MATMUL: Table = {
    "matmul_tiny": (ALL, matmul(tiny)),
    "matmul_tiled": (ALL, matmul(tiled)),
    "matmul_stacked": (ALL, matmul(stacked)),
    "matmul_long": (ALL, matmul(long_inner)),
    "matmul_vector": (ALL, matmul(with_vector, vectors=True)),
}
CONTRACTIONS: Table = {
    "einsum_one": (ALL, einsum(1, 1)),
    "einsum_two": (ALL, einsum(2, 2)),
    "einsum_several": (ALL, einsum(3, 5)),
    "einsum_many": (["bool", "i32", "u64", "f64"], einsum(9, 12)),
    "tensordot": (ALL, tensordot),
    "tensordot_by_count": (ALL, tensordot_by_count),
    "inner": (ALL, over_last(np.inner, 1)),
    "dot": (ALL, over_last(np.dot, 2)),
    "outer": (ALL, of_any_two(np.outer)),
    "kron": (ALL, of_any_two(np.kron)),
    "vdot": (ALL, vdot),
    "vecdot": (ALL, vecdot),
    "cross": (NUMBERS, cross),
    "multi_dot": (ALL, multi_dot),
}
FAMILIES = {"matmul": MATMUL, "contractions": CONTRACTIONS}
