"""Convolution, interpolation, windows, polynomials and joint histograms."""

from typing import Any

import numpy as np
import scipy.linalg
from case import Case, Expected, Maker, Table
from values import (
    COMPLEX,
    FLOATS,
    INEXACT,
    NUMBERS,
    REALS,
    Operand,
    Rng,
    epsilon,
    operand,
    shape,
    to,
    widened,
)


def vector(rng: Rng, kind: str, most: int, wild: float = 0, least: int = 1) -> Operand:
    length = int(
        rng.choice([n for n in (0, 1, 2, 3, 4, 11, 12, 64, 353, 1409, 3000, 40000) if least <= n <= most])
    )
    return operand(rng, kind, (length,), wild, writable=True)


def summed(kind: str, function: Any, *operands: Operand, roundings: float = 16) -> Expected:
    """For a sum of products, whose rounding is in proportion to that of their sizes."""
    values = [widened(kind, x.values) for x in operands]
    if kind not in INEXACT:
        return Expected(kind, function(*values))
    step = epsilon("f32") if kind in ("f16", "bf16") else epsilon(kind)
    sizes = abs(function(*(np.nan_to_num(abs(x), posinf=0) for x in values)))
    return Expected(kind, function(*values), ulps=1, slack=roundings * step * sizes)


def sliding(function: Any) -> Maker:
    def case(rng: Rng, kind: str, most: int) -> Case:
        a, b = vector(rng, kind, most), vector(rng, kind, most // 10, least=0)
        a, b = (a, b) if rng.random() < 0.6 else (b, a)
        mode = str(rng.choice(["full", "same", "valid"]))
        if not a.values.size or not b.values.size:
            return Case([a, b], "empty", {"mode": mode})
        if kind in FLOATS and rng.random() < 0.4:
            x = a if rng.random() < 0.5 else b
            x.within(x.flat)[rng.integers(x.shape[0])] = rng.choice([np.inf, np.nan])
        return Case([a, b], [summed(kind, lambda a, b: function(a, b, mode), a, b)], {"mode": mode})

    return case


def fftconvolve(rng: Rng, kind: str, most: int) -> Case:
    a, b, mode = (
        vector(rng, kind, most),
        vector(rng, kind, most // 10),
        str(rng.choice(["full", "same", "valid"])),
    )
    x, y = widened(kind, a.values), widened(kind, b.values)
    slack = 16 * epsilon(kind) * np.linalg.norm(x) * np.linalg.norm(y)
    return Case([a, b], [Expected(kind, np.convolve(x, y, mode), slack=slack)], {"mode": mode})  # type: ignore[call-overload]


def interp(rng: Rng, kind: str, most: int) -> Case:
    real = "f64" if kind in COMPLEX else kind
    x, places = operand(rng, real, shape(rng, most)), vector(rng, real, most // 10)
    heights = operand(rng, kind, places.shape, wild=0)
    rule = str(rng.choice(["clip", "fill", "period"]))
    settings = {"rule": rule}
    if rule == "period":
        # Equal places would come in an order that NumPy leaves open.
        count = min(places.shape[0], 64)
        places, heights = (operand(rng, own, (count,), wild=0, writable=True) for own in (real, kind))
        places.holding(rng.permutation(64)[:count] / 16 - 4 * rng.integers(2, size=count))
    else:
        places.holding(np.sort(places.values))
        if places.values[0] < places.values[-1] and rng.random() < 0.1:
            return Case([x, places.holding(places.values[::-1].copy()), heights], "must rise", settings)
        if rng.random() < 0.3:
            heights.flat[rng.integers(heights.flat.size)] = np.inf
    options: dict[str, Any] = {"clip": {}, "fill": {"left": -7.0, "right": 9.0}, "period": {"period": -4.0}}
    sought, known, found = (
        widened(real, x.values),
        widened(real, places.values),
        widened(kind, heights.values),
    )
    want = np.interp(sought, known, found, **options[rule])
    # With one point, NumPy gives its height for NaN.
    expected = Expected(kind, np.where(np.isnan(x.values), np.nan, want), ulps=1, slack=1e-14)
    return Case([x, places, heights], [expected], settings)


def window(name: str) -> Maker:
    def case(rng: Rng, kind: str, most: int) -> Case:
        length, beta = int(rng.choice([0, 1, 2, 3, 12, 51, 1000])), float(rng.choice([0, 5, 8.6, 14, 300]))
        want = np.kaiser(length, beta) if name == "kaiser" else getattr(np, name)(length)
        # At that beta, NumPy's own window is 3e-14 from the true one.
        slack = 1e-13 if name == "kaiser" and beta == 300 else 1e-14
        return Case([], [Expected(kind, want, ulps=1, slack=slack)], {"length": length, "beta": beta})

    return case


def polyval(rng: Rng, kind: str, most: int) -> Case:
    p, x = vector(rng, kind, 4, least=0), operand(rng, kind, shape(rng, most), wild=0)
    return Case([p, x], [summed(kind, np.polyval, p, x)])


def whole(rng: Rng, kind: str, length: int) -> Operand:
    """Numbers so small and round that nothing is rounded."""
    x = operand(rng, kind, (length,), writable=True)
    values = rng.integers(-2, 3, length)
    return x.holding(to(kind, values + 1j * rng.integers(-2, 3, length) if kind in COMPLEX else values))


def exact(function: Any, *least_lengths: int) -> Maker:
    def case(rng: Rng, kind: str, most: int) -> Case:
        inputs = [whole(rng, kind, int(rng.integers(least, 5))) for least in least_lengths]
        want = np.atleast_1d(function(*(widened(kind, x.values) for x in inputs)))
        return Case(inputs, [Expected(kind, want, ulps=2, any_zero=True)])

    return case


def companion(rng: Rng, kind: str, most: int) -> Case:
    p = vector(rng, kind, 12)
    p.within(p.flat)[0] = 3
    if p.shape[0] < 2:
        return Case([p], "at least 2")
    return Case([p], [Expected(kind, scipy.linalg.companion(widened(kind, p.values)), ulps=4, any_zero=True)])


def histogramdd(rng: Rng, kind: str, most: int) -> Case:
    size, rank = shape(rng, most), int(rng.integers(1, 4))
    is_even = kind not in ("f16", "bf16", "f32") and rng.random() < 0.5
    variables = [operand(rng, kind, size, wild=0 if is_even else 0.2) for _ in range(rank)]
    weights = operand(rng, "f64", size, wild=0)
    weights.flat = np.round(weights.flat * 100)
    edges = [np.unique(rng.integers(-20, 20, 8)) / 4 for _ in range(rank)]
    counts = [int(count) for count in rng.integers(1, 30, rank)]
    ranges = [(-2.0, 3.0) if axis % 2 else None for axis in range(rank)]
    points = np.stack([x.values.astype("f8").ravel() for x in variables], 1)
    options: Any = {"bins": counts, "range": ranges} if is_even else {"bins": edges}
    found, used = np.histogramdd(points, **options)
    sums, _ = np.histogramdd(points, **options, weights=weights.values.ravel())
    expected = [
        Expected("i64", found),
        Expected("f64", sums, any_zero=True),
        Expected("f64", np.concatenate(used)),
    ]
    settings = {
        "even": is_even,
        "counts": counts,
        **{f"edges{axis}": edges[axis].tolist() for axis in range(rank)},
    }
    return Case([*variables, weights], expected, settings)


def from_roots(roots: Any) -> Any:
    return (
        np.polynomial.polynomial.polyfromroots(roots)[::-1]
        if roots.dtype.kind in "fc"
        else np.poly(roots.astype("i1"))
    )


SIGNALS: Table = {
    "convolve": (NUMBERS, sliding(np.convolve)),
    "correlate": (NUMBERS, sliding(np.correlate)),
    "interp": (INEXACT, interp),
    "histogramdd": (REALS, histogramdd),
    **{name: (FLOATS, window(name)) for name in ("bartlett", "blackman", "hamming", "hanning", "kaiser")},
}
SPECTRAL: Table = {"fftconvolve": (["f32", "f64", *COMPLEX], fftconvolve)}
POLYNOMIALS: Table = {
    "polyval": (NUMBERS, polyval),
    "polyvalfromroots": (
        INEXACT,
        exact(lambda roots, x: np.polynomial.polynomial.polyvalfromroots(x, roots), 0, 1),
    ),
    "poly": (["i32", "i64", *INEXACT], exact(from_roots, 0)),
    "polyadd": (NUMBERS, exact(np.polyadd, 0, 1)),
    "polysub": (NUMBERS, exact(np.polysub, 1, 0)),
    "polymul": (NUMBERS, exact(np.convolve, 1, 1)),
    "polyder": (["i8", "i64", *INEXACT], exact(np.polyder, 1)),
    "polyint": (INEXACT, exact(lambda p: np.polyint(p, k=3), 1)),
    "companion": (INEXACT, companion),
}
FAMILIES = {"signals": SIGNALS, "polynomials": POLYNOMIALS, "spectral": SPECTRAL}
