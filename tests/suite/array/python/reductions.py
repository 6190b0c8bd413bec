"""Reductions, softmax and scans."""

from collections.abc import Callable
from typing import Any

import numpy as np
from case import Case, Expected, Maker, Table
from values import (
    ALL,
    FLOATS,
    INEXACT,
    REALS,
    SIGNED,
    Operand,
    Rng,
    Shape,
    Values,
    epsilon,
    extended,
    narrowed,
    operand,
    part,
    shape,
    tiniest,
    to,
    widened,
)

ORDERED = ["bool", *REALS]

Judge = Callable[[str, Values, dict[str, Any]], Expected]
"""Gives the result for a type, its values, and the `axis` and `keepdims` of a reduction."""


def some_axes(rng: Rng, rank: int) -> Shape | None:
    if rng.random() < 0.25:
        return None
    chosen = rng.permutation(rank)[: rng.integers(min(rank, 1), rank + 1)]
    return tuple(int(axis) - rank * int(rng.integers(2)) for axis in chosen)


def summable(rng: Rng, kind: str, whole: Shape) -> Operand:
    """Moderate values, at times with two that are not finite. No order of summing overflows."""
    x = operand(rng, kind, whole, wild=0 if kind in INEXACT else 0.2)
    if kind in FLOATS and x.flat.size and rng.random() < 0.25:
        x.flat[rng.integers(x.flat.size, size=2)] = rng.choice([np.nan, np.inf, -np.inf], 2)
    return x


def near_one(rng: Rng, kind: str, whole: Shape) -> Operand:
    """Factors whose product neither overflows nor vanishes."""
    x = operand(rng, kind, whole, wild=0 if kind in INEXACT else 0.2)
    if kind in INEXACT:
        size = np.exp(widened(kind, x.flat) / (4 * np.sqrt(max(int(np.prod(whole)), 1))))
        x.flat = to(kind, size * rng.choice([-1, 1], size.shape))
    elif kind != "bool":
        x.flat |= 1
    return x


def total(kind: str) -> str:
    """The type of a sum or a product."""
    return kind if kind in INEXACT else "i64" if kind in ["bool", *SIGNED] else "u64"


def rounding(kind: str, count: int) -> float:
    """The relative error of pairwise summation, with 16-bit floats summed as f32."""
    return float(epsilon(kind if kind not in ("f16", "bf16") else "f32") * (np.log2(count + 1) + 8))


def reduction(
    judge: Callable[[str, Values, dict[str, Any]], Expected | str],
    make: Callable[[Rng, str, Shape], Operand] = summable,
    one_axis: bool = False,
) -> Maker:
    def case(rng: Rng, kind: str, most: int) -> Case:
        x = make(rng, kind, shape(rng, most))
        axes, keep = some_axes(rng, len(x.shape)), bool(rng.integers(2))
        if one_axis:
            axes = axes[:1] if axes else None
        axis = axes[0] if one_axis and axes else axes
        expected = judge(kind, extended(kind, x.values), {"axis": axis, "keepdims": keep})
        return Case([x], expected if isinstance(expected, str) else [expected], {"axes": axes, "keep": keep})

    return case


def summed(kind: str, x: Values, over: dict[str, Any]) -> Expected:
    slack = rounding(kind, x.size) * abs(x).sum(**over) if kind in INEXACT else 0
    return Expected(total(kind), x.sum(**over), 1, slack)


def product(kind: str, x: Values, over: dict[str, Any]) -> Expected:
    values = x.prod(**over)
    slack = rounding(kind, 1) * np.sqrt(x.size) * abs(values) if kind in INEXACT else 0
    return Expected(total(kind), values, 1, slack)


def mean(kind: str, x: Values, over: dict[str, Any]) -> Expected:
    result = kind if kind in INEXACT else "f64"
    x = x if kind in INEXACT else x.astype("f8")
    return Expected(result, x.mean(**over), 2, rounding(result, x.size) * abs(x).mean(**over))


def spread(function: Callable[..., Any], ddof: float) -> Judge:
    def judge(kind: str, x: Values, over: dict[str, Any]) -> Expected:
        result = part(kind) if kind in INEXACT else "f64"
        x = x if kind in INEXACT else x.astype("f8")
        values, size = function(x, ddof=ddof, **over), abs(x).mean(**over)
        scale = values + (size if function is np.std else size * np.sqrt(values) + size**2 * 2.0**-40)
        return Expected(result, values, 2, rounding(result, x.size) * scale)

    return judge


def extreme(function: Callable[..., Any], result: str = "") -> Callable[[str, Values, dict[str, Any]], Any]:
    def judge(kind: str, x: Values, over: dict[str, Any]) -> Expected | str:
        try:
            return Expected(result or kind, function(x, **over), any_zero=True)
        except ValueError:
            return "empty"

    return judge


def norm(order: float) -> Judge:
    def judge(kind: str, x: Values, over: dict[str, Any]) -> Expected:
        # Older releases of NumPy have no largest size of no elements.
        nothing = x.size == 0 and order > 0
        values = abs(x).sum(**over) if nothing else np.linalg.vector_norm(x, ord=order, **over)
        return Expected(part(kind), values, 2, rounding(kind, x.size) * values)

    return judge


def log_sum_exp(kind: str, x: Values, over: dict[str, Any]) -> Expected:
    values, peak = np.logaddexp.reduce(x, **over), x.max(initial=-np.inf, **over)
    # An exponential magnifies the rounding of a large distance from the peak.
    scale = abs(peak) + np.minimum(64 * (values - peak), values - peak + 4)
    return Expected(kind, values, 2, rounding(kind, x.size) * scale)


def with_gaps(rng: Rng, kind: str, whole: Shape) -> Operand:
    """Finite values, of which some floats may be missing."""
    x = operand(rng, kind, whole, wild=0 if kind in FLOATS else 0.2)
    if kind in FLOATS:
        x.flat[rng.random(x.flat.size) < rng.choice([0, 0.01, 0.5])] = np.nan
    return x


def nansum(kind: str, x: Values, over: dict[str, Any]) -> Expected:
    return summed(kind, np.nan_to_num(x), over)


def nanmean(kind: str, x: Values, over: dict[str, Any]) -> Expected:
    return Expected(kind, np.nanmean(x, **over), 2, rounding(kind, x.size) * np.nanmean(abs(x), **over))


def quantile(fractions: Any) -> Judge:
    def judge(kind: str, x: Values, over: dict[str, Any]) -> Expected:
        result, x = kind if kind in FLOATS else "f64", x.astype(np.longdouble)
        # NumPy refuses some empty arrays here, but not in a mean.
        if x.size == 0:
            return Expected(result, np.full(np.shape(fractions) + np.shape(x.mean(**over)), np.nan))
        slack = 8 * epsilon("f64") * abs(x).max(**over)
        return Expected(result, np.quantile(x, fractions, **over), 1, slack)

    return judge


def wild(rng: Rng, kind: str, whole: Shape) -> Operand:
    return operand(rng, kind, whole, wild=float(rng.choice([0, 0.002, 0.2])))


def squared_distance(rng: Rng, kind: str, most: int) -> Case:
    whole = shape(rng, most)
    a, b = operand(rng, kind, whole, 0), operand(rng, kind, narrowed(rng, whole), 0)
    axes = some_axes(rng, len(whole))
    terms = widened(kind, np.square(a.values - b.values))
    expected = summed(kind, terms, {"axis": axes})
    expected.ulps = 4
    return Case([a, b], [expected], {"axes": axes, "keep": False})


def subnormal_sum(rng: Rng, kind: str, _: int) -> Case:
    x = operand(rng, kind, shape(rng, 100))
    x.flat = to(kind, rng.integers(3, size=x.flat.size) * tiniest(kind))
    return Case([x], [Expected(kind, widened(kind, x.values).sum())], {"axes": None, "keep": False})


def along(
    judge: Callable[[str, Values, int], Expected], make: Callable[[Rng, str, Shape], Operand] = summable
) -> Maker:
    def case(rng: Rng, kind: str, most: int) -> Case:
        x = make(rng, kind, shape(rng, most, least_rank=1))
        axis = int(rng.integers(-len(x.shape), len(x.shape)))
        return Case([x], [judge(kind, extended(kind, x.values), axis)], {"axis": axis})

    return case


def softmax(kind: str, x: Values, axis: int) -> Expected:
    shifted = x - x.max(axis, keepdims=True, initial=-np.inf)
    values = np.exp(shifted) / np.exp(shifted).sum(axis, keepdims=True)
    return Expected(kind, values, 2, rounding(kind, x.size) * (2 + abs(shifted).clip(0, 1000)) * values)


def cumsum(kind: str, x: Values, axis: int) -> Expected:
    slack = 4 * rounding(kind, x.size) * abs(x).cumsum(axis) if kind in INEXACT else 0
    return Expected(total(kind), x.cumsum(axis), 1, slack)


def cumprod(kind: str, x: Values, axis: int) -> Expected:
    values = x.cumprod(axis)
    slack = rounding(kind, 1) * np.sqrt(x.size) * abs(values) if kind in INEXACT else 0
    return Expected(total(kind), values, 1, slack)


SUMS: Table = {
    "sum": (ALL, reduction(summed)),
    "prod": (ALL, reduction(product, near_one)),
    "mean": (ALL, reduction(mean)),
    "var": (ALL, reduction(spread(np.var, 0))),
    "sample_var": (FLOATS, reduction(spread(np.var, 1))),
    "std": (REALS, reduction(spread(np.std, 0))),
    "subnormal_sum": (FLOATS, subnormal_sum),
    "squared_distance": (["i32", "f32", "f64"], squared_distance),
}
EXTREMES: Table = {
    "min": (ORDERED, reduction(extreme(np.min), wild)),
    "max": (ORDERED, reduction(extreme(np.max), wild)),
    "argmin": (ORDERED, reduction(extreme(np.argmin, "i64"), wild, one_axis=True)),
    "argmax": (ORDERED, reduction(extreme(np.argmax, "i64"), wild, one_axis=True)),
    "any": (ALL, reduction(extreme(np.any, "bool"), wild)),
    "all": (ALL, reduction(extreme(np.all, "bool"), wild)),
}
NORMS: Table = {
    "norm_l1": (INEXACT, reduction(norm(1))),
    "norm_l3": (INEXACT, reduction(norm(3))),
    "norm_l2": (INEXACT, reduction(norm(2))),
    "norm_max": (INEXACT, reduction(norm(np.inf))),
    "logsumexp": (FLOATS, reduction(log_sum_exp)),
    "softmax": (FLOATS, along(softmax)),
}
STATISTICS: Table = {
    "nansum": (FLOATS, reduction(nansum, with_gaps)),
    "nanmean": (FLOATS, reduction(nanmean, with_gaps)),
    "median": (REALS, reduction(quantile(0.5), with_gaps)),
    "quantiles": (REALS, reduction(quantile([0, 0.1, 0.75, 1]), with_gaps)),
}
SCANS: Table = {
    "cumsum": (ALL, along(cumsum)),
    "cumprod": (ALL, along(cumprod, near_one)),
}
FAMILIES = {"sums": SUMS, "extremes": EXTREMES, "norms": NORMS, "statistics": STATISTICS, "scans": SCANS}
