"""Linear algebra. Factors are judged by their residuals, and what is unique by NumPy or SciPy."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import scipy.linalg
from case import Case, Expected, Table
from matrices import (
    Judged,
    adjoint,
    awkward,
    exact,
    gaussian,
    held,
    near,
    orthonormal,
    regular,
    require,
    sizes,
    stacked,
    tolerance,
    with_spectrum,
)
from values import (
    COMPLEX,
    INTEGERS,
    Operand,
    Rng,
    Shape,
    Values,
    epsilon,
    largest,
    operand,
    part,
    tiniest,
    to,
)

KINDS = ["f32", "f64", *COMPLEX]
NORMS: list[Any] = ["fro", "nuc", 1, -1, 2, -2, np.inf, -np.inf]

WIDE = 33
"""A stack of so many matrices gets enough right-hand sides to be solved in blocks."""

Sized = Callable[[Rng, str, int, int], Case]
"""Makes a case for a type, with so many matrices of about this side."""


def oblong(rng: Rng, n: int) -> Shape:
    other = int(rng.choice([n, n + 1, n + n // 2 + 3, 9 * n + 1 if n < 8 else n]))
    return (n, other) if rng.random() < 0.5 else (other, n)


def sides(rng: Rng, a: Operand) -> Operand:
    """A vector, or matrices that broadcast with those of `a`."""
    n, columns = a.shape[-1], int(rng.choice([1, 2, 5, 37]))
    if a.shape[:-2] == (WIDE,):
        return held(rng, a.kind, gaussian(rng, a.kind, (n, 2**22 // (WIDE * n) + 1)))
    shapes = [(n,), (n, columns), (*a.shape[:-1], columns), (2, *[1] * (len(a.shape) - 2), n, columns)]
    return held(rng, a.kind, gaussian(rng, a.kind, shapes[rng.integers(4)]))


def is_solution(what: str, kind: str, x: Values, a: Values, b: Values) -> None:
    want = np.linalg.solve(a, b)
    size = abs(want).max(-1, keepdims=True) if b.ndim == 1 else sizes(want)
    near(what, x, want, 10 * tolerance(kind, a.shape) * size)


def lu(rng: Rng, kind: str, n: int, count: int) -> Case:
    x = stacked(rng, kind, awkward(rng, kind, oblong(rng, n)), count)
    a, k = exact(x), min(x.shape[-2:])

    def judge(p: Values, lower: Values, upper: Values, both: Values, pivots: Values) -> None:
        near("P L U", p @ lower @ upper, a, tolerance(kind, a.shape) * np.maximum(sizes(a), sizes(upper)))
        require("the bound on L", abs(lower) <= (1.4143 if kind in COMPLEX else 1))
        near("L", lower, np.tril(both, -1)[..., :k] + np.eye(a.shape[-2], k), 0)
        near("U", upper, np.triu(both)[..., :k, :], 0)
        for at in np.ndindex(a.shape[:-2]):
            rows = np.eye(a.shape[-2])
            for step, other in enumerate(pivots[at]):
                rows[[step, other]] = rows[[other, step]]
            near("P", p[at], rows.T, 0)

    return Judged([x], [], {}, judge)


def det(rng: Rng, kind: str, n: int, count: int) -> Case:
    repeated, hollow = gaussian(rng, kind, (2, n, n))
    repeated[-1], hollow[:, n // 2] = repeated[0] * (n > 1), 0
    # A library's blocked factorisation need not treat equal rows alike.
    x = stacked(rng, kind, [*regular(rng, kind, n), hollow, repeated if n < 100 else hollow], count)
    sign, log = np.linalg.slogdet(exact(x))
    is_singular = np.linalg.matrix_rank(exact(x)) < n
    sign, log = np.where(is_singular, 0, sign), np.where(is_singular, -np.inf, log)
    allowed = 5 * tolerance(kind, x.shape)

    def judge(value: Values, signs: Values, logs: Values) -> None:
        near("the sign", signs, sign, allowed)
        near("the logarithm", logs, log, allowed + 4 * epsilon(kind) * abs(np.where(is_singular, 0, log)))
        fits = log < np.log(largest(kind))
        want = (sign * np.exp(log))[fits]
        near("det", value[fits], want, (allowed + 1e-12) * abs(want) + tiniest(kind))
        require("an overflow", np.isinf(value[~fits]))

    return Judged([x], [], {}, judge)


def solve(rng: Rng, kind: str, n: int, count: int) -> Case:
    x = stacked(rng, kind, regular(rng, kind, n), count)
    a, b = exact(x), sides(rng, x)

    def judge(*results: Values) -> None:
        systems = {"solve": a, "lu_solve": a, "transposed": a.swapaxes(-1, -2), "adjoint": adjoint(a)}
        for (what, matrix), got in zip(systems.items(), results, strict=True):
            is_solution(what, kind, got, matrix, exact(b))

    return Judged([x, b], [], {}, judge)


def inv(rng: Rng, kind: str, n: int, count: int) -> Case:
    x = stacked(rng, kind, regular(rng, kind, n), count)
    return Judged([x], [], {}, lambda got: is_solution("inv", kind, got, exact(x), np.eye(n)))


def one_half(rng: Rng, x: Operand, upper: bool, hermitian: bool) -> Operand:
    """The same matrices, with NaN or noise wherever they are not to be read."""
    rows, columns = np.indices(x.shape[-2:])
    values = np.where(rows > columns if upper else rows < columns, np.nan, x.values)
    if hermitian and x.kind in COMPLEX:
        values = values + 3j * np.eye(x.shape[-1])
    return held(rng, x.kind, values)


def solve_triangular(rng: Rng, kind: str, n: int, count: int) -> Case:
    upper, unit = map(bool, rng.integers(2, size=2))
    factors = [np.linalg.qr(matrix).R for matrix in regular(rng, kind, n)]
    factors = [r / np.diag(r) if unit else r for r in factors]
    x = stacked(rng, kind, [r if upper else r.T for r in factors], count)
    a, b = exact(x), sides(rng, x)
    if unit:
        a = np.where(np.eye(n), 1, a)
        x.holding(np.where(np.eye(n), 0, x.values))
    inputs, settings = [one_half(rng, x, upper, False), b], {"upper": upper, "unit": unit}
    return Judged(inputs, [], settings, lambda got: is_solution("x", kind, got, a, exact(b)))


def hermitian(x: Operand) -> Operand:
    lower = np.tril(x.values, -1)
    return x.holding(lower + adjoint(lower) + x.values.real * np.eye(x.shape[-1]))


def cholesky(rng: Rng, kind: str, n: int, count: int) -> Case:
    x = hermitian(stacked(rng, kind, regular(rng, kind, n, definite=True), count))
    a, b, upper = exact(x), sides(rng, x), bool(rng.integers(2))

    def judge(factor: Values, solution: Values) -> None:
        want = np.linalg.cholesky(a, upper=upper)
        near("the factor", factor, want, tolerance(kind, a.shape) * sizes(want))
        near("its other half", factor, np.triu(factor) if upper else np.tril(factor), 0)
        is_solution("cholesky_solve", kind, solution, a, exact(b))

    return Judged([one_half(rng, x, upper, True), b], [], {"upper": upper}, judge)


def tensorinv(rng: Rng, kind: str, n: int, _: int) -> Case:
    a = held(rng, kind, regular(rng, kind, 6 * n)[0].reshape(2, 3 * n, n, 3, 2))
    b = held(rng, kind, gaussian(rng, kind, (2, 3 * n)))
    results = [np.linalg.tensorinv(exact(a)), np.linalg.tensorsolve(exact(a), exact(b))]
    return Case([a, b], [Expected(kind, x, slack=1e3 * epsilon(kind) * abs(x).max()) for x in results])


def qr(rng: Rng, kind: str, n: int, count: int) -> Case:
    x, full = stacked(rng, kind, awkward(rng, kind, oblong(rng, n)), count), bool(rng.integers(2))
    a, allowed = exact(x), tolerance(kind, x.shape)

    def judge(q: Values, r: Values, alone: Values) -> None:
        want = np.linalg.qr(a, "complete" if full else "reduced")
        require("the shapes", [q.shape == want.Q.shape, r.shape == want.R.shape])
        near("Q R", q @ r, a, allowed * sizes(r))
        orthonormal("Q", q, allowed)
        near("R's lower half", r, np.triu(r), 0)
        near("R alone", alone, r[..., :n, :], allowed * sizes(r))
        near("R's first row", r[..., :1, :], want.R[..., :1, :], allowed * sizes(r))

    return Judged([x], [], {"full": full}, judge)


def eigh(rng: Rng, kind: str, n: int, count: int) -> Case:
    matrices = awkward(rng, kind, (n, n))
    if count == 5:
        # The library takes these together.
        matrices = [matrix for matrix in matrices if 1e-3 < abs(matrix).max() < 1e3]
    x, upper = hermitian(stacked(rng, kind, matrices, count)), bool(rng.integers(2))
    a, allowed = exact(x), tolerance(kind, x.shape)

    def judge(values: Values, alone: Values, vectors: Values) -> None:
        want = np.linalg.eigvalsh(a)
        size = abs(want).max(-1, keepdims=True, initial=0)
        for got in values, alone:
            near("the values", got, want, allowed * size)
            require("their order", np.diff(got) >= 0)
        near("A V", a @ vectors, vectors * values[..., None, :], allowed * size[..., None])
        orthonormal("V", vectors, allowed)

    return Judged([one_half(rng, x, upper, True)], [], {"upper": upper}, judge)


def svd(rng: Rng, kind: str, n: int, count: int) -> Case:
    x, full = stacked(rng, kind, awkward(rng, kind, oblong(rng, n)), count), bool(rng.integers(2))
    a, allowed = exact(x), tolerance(kind, x.shape)

    def judge(values: Values, alone: Values, u: Values, vh: Values) -> None:
        want = np.linalg.svd(a, full)
        require("the shapes", [u.shape == want.U.shape, vh.shape == want.Vh.shape])
        for got in values, alone:
            near("the values", got, want.S, allowed * want.S[..., :1])
            require("their order", np.diff(got, append=0) <= 0)
        largest = want.S.max(-1, keepdims=True, initial=0)[..., None]
        near("U S Vh", u[..., :n] * values[..., None, :] @ vh[..., :n, :], a, allowed * largest)
        orthonormal("U", u, allowed)
        orthonormal("V", adjoint(vh), allowed)

    return Judged([x], [], {"full": full}, judge)


def same_set(what: str, got: Values, want: Values, allowed: float) -> None:
    require(f"the shape of {what}", got.shape == want.shape)
    gaps = abs(got[:, None] - want)
    require(what, [gaps.min(axis, initial=np.inf) <= allowed for axis in (0, 1)])


def eig(rng: Rng, kind: str, n: int, count: int) -> Case:
    # Balancing spoils the vectors of some of these, even in NumPy.
    uneven = [gaussian(rng, kind, (n, n)) * 10 ** rng.uniform(-9, 9, (n, n)) for _ in range(4 * (n < 20))]
    x = stacked(rng, kind, awkward(rng, kind, (n, n)) + uneven, count)
    a, allowed = exact(x), 2 * tolerance(kind, x.shape)

    def judge(values: Values, alone: Values, vectors: Values) -> None:
        require("the shapes", [values.shape == alone.shape == a.shape[:-1], vectors.shape == a.shape])
        size = np.linalg.norm(a, 2, (-2, -1), keepdims=True)
        near("A V", a @ vectors, vectors * values[..., None, :], allowed * size)
        near("the lengths", np.linalg.norm(vectors, axis=-2), np.ones(values.shape), allowed)
        for at in np.ndindex(a.shape[:-2] if n else 0):
            want, basis = np.linalg.eig(a[at])
            # Values are only as certain as the vectors are independent, but a triangle shows them exactly.
            is_triangle = not np.triu(a[at], 1).any() or not np.tril(a[at], -1).any()
            spread = allowed * size[at].item() * (1 if is_triangle else min(np.linalg.cond(basis), 1e8))
            for got in values[at], alone[at]:
                same_set(f"the values of {at}", got, want, spread)
                near("the trace", got.sum(), np.trace(a[at]), n * allowed * size[at].item())
                if kind not in COMPLEX:
                    near("the conjugates", np.sort(got), np.sort(got.conj()), 0)

    return Judged([x], [], {}, judge)


def roots(rng: Rng, kind: str, n: int, _: int) -> Case:
    inner = gaussian(rng, kind, (n,)) * 3.0 ** np.arange(n)
    x = held(rng, kind, np.concatenate([np.zeros(rng.integers(3)), inner, np.zeros(rng.integers(3))]))
    want = np.roots(exact(x))
    allowed = 1e3 * epsilon(kind) * abs(want).max(initial=0)
    return Judged([x], [], {}, lambda got: same_set("the roots", got, want, allowed))


def matrix_norm(order: Any, rng: Rng, kind: str, n: int, count: int) -> Case:
    x = stacked(rng, kind, awkward(rng, kind, oblong(rng, n)), count)
    scale = np.where(sizes(exact(x)) > 0, sizes(exact(x)), 1)
    want = np.linalg.matrix_norm(exact(x) / scale, ord=order) * scale[..., 0, 0]
    slack = n * tolerance(kind, x.shape) * scale[..., 0, 0]
    return Case([x], [Expected(part(kind), want, slack=slack)], {"norm": order})


def cond(order: Any, rng: Rng, kind: str, n: int, count: int) -> Case:
    x = stacked(rng, kind, [*regular(rng, kind, n), np.zeros((n, n)), np.diag(np.arange(n) * 1.0)], count)
    a = exact(x) / np.where(sizes(exact(x)) > 0, sizes(exact(x)), 1)
    # NumPy's nuclear norm fails on the inverse of a singular matrix.
    is_left_out = (np.linalg.det(a) == 0) & (order == "nuc")
    want = np.linalg.cond(np.where(is_left_out[..., None, None], np.eye(n), a), order)
    want[is_left_out] = np.inf
    return Case([x], [Expected(part(kind), want, ulps=2000)], {"norm": order})


def of_some_ranks(rng: Rng, kind: str, n: int, count: int) -> tuple[list[Operand], Any]:
    """Matrices with no singular value near any cutoff, a cutoff for each, and one for all."""
    shape = oblong(rng, n)
    matrices = [with_spectrum(rng, kind, shape, rng.choice([0, 0.02, 1], n)) for _ in range(4)]
    x = stacked(rng, kind, [*matrices, np.zeros(shape), np.ones(shape) * 1e20], count)
    cutoffs = held(rng, part(kind), rng.choice([1e-3, 0.1], x.shape[:-2]))
    return [x, cutoffs], [None, 0.1][rng.integers(2)]


def matrix_rank(rng: Rng, kind: str, n: int, count: int) -> Case:
    inputs, cutoff = of_some_ranks(rng, kind, n, count)
    ranks = [
        np.linalg.matrix_rank(inputs[0].values, rtol=rtol) if n else 0 for rtol in (cutoff, inputs[1].values)
    ]
    return Case(
        inputs, [Expected("i64", np.broadcast_to(x, inputs[1].shape)) for x in ranks], {"cutoff": cutoff}
    )


def pinv(rng: Rng, kind: str, n: int, count: int) -> Case:
    inputs, cutoff = of_some_ranks(rng, kind, n, count)
    a = inputs[0].values
    results = [np.linalg.pinv(a, rtol=rtol) for rtol in (cutoff, inputs[1].values)]
    expected = [
        Expected(kind, x, slack=50 * tolerance(kind, a.shape) * sizes(x) + tiniest(kind)) for x in results
    ]
    return Case(inputs, expected, {"cutoff": cutoff})


def expm(rng: Rng, kind: str, n: int, count: int) -> Case:
    plain = gaussian(rng, kind, (n, n)) / max(n, 1) ** 0.5
    humped = np.diag(np.linspace(-1, 1, n)) + 1e6 * np.eye(n, k=max(n - 1, 1))
    stiff = np.diag(-np.geomspace(0.5, 1e9, n))
    matrices = [stiff, *(plain * factor for factor in (0, 1e-20, 0.1, 1, 8))]
    x = stacked(rng, kind, [*matrices, 10 * (plain - adjoint(plain)), plain - 30 * np.eye(n), humped], count)
    # SciPy loses digits on a matrix that decays fast, unless that decay is taken out first.
    decay = np.diagonal(exact(x).real, 0, -2, -1).max(-1, initial=-99)[..., None, None]
    want = scipy.linalg.expm(exact(x) - decay * np.eye(n)) * np.exp(decay)
    return Case([x], [Expected(kind, want, slack=1000 * epsilon(kind) * sizes(want) + tiniest(kind))])


def matrix_power(rng: Rng, kind: str, n: int, count: int) -> Case:
    power = int(rng.choice([-3, -1, 0, 1, 2, 5, 12]))
    if kind in INTEGERS:
        x = operand(rng, kind, (count, n, n))
        wrapped = [Expected(kind, np.linalg.matrix_power(x.values, abs(power)))]
        return Case([x], "cannot invert" if power < 0 else wrapped, {"power": power})
    x = stacked(rng, kind, [with_spectrum(rng, kind, (n, n), np.linspace(1, 2, n)) for _ in range(3)], count)
    want = np.linalg.matrix_power(exact(x), power)
    slack = 10 * tolerance(kind, x.shape) * sizes(want)
    return Case([x], [Expected(kind, want, slack=slack)], {"power": power})


def polyfit(rng: Rng, kind: str, n: int, count: int) -> Case:
    degree, points = min(n, 5), 12 + 10 * n
    x = held(rng, kind, to(kind, gaussian(rng, kind, (points,))) * 10)
    y = held(rng, kind, gaussian(rng, kind, (points, count) if rng.random() < 0.5 else (points,)))
    weights = held(rng, part(kind), rng.uniform(0.5, 2, points))
    fits = [np.polyfit(exact(x), exact(y), degree, w=w) for w in (None, exact(weights))]
    slack = 1000 * epsilon(kind) * (10.0 ** -np.arange(degree, -1, -1)).reshape(-1, *[1] * (len(y.shape) - 1))
    return Case([x, y, weights], [Expected(kind, fit, slack=slack) for fit in fits], {"degree": degree})


def table(makers: list[Sized], classes: dict[str, tuple[list[int], int]], kinds: list[str] = KINDS) -> Table:
    """Each operation for each class, which has sides to choose from and a number of matrices."""

    def case(make: Sized, name: str, choices: list[int], count: int, rng: Rng, kind: str, _: int) -> Case:
        made = make(rng, kind, int(rng.choice(choices)), count)
        made.settings["op"] = name
        return made

    entries: Table = {}
    for make in makers:
        name = getattr(make, "func", make).__name__
        for size, (choices, count) in classes.items():
            label = "_".join(map(str, [name, *getattr(make, "args", []), size]))
            entries[label] = (kinds, partial(case, make, name, choices, count))
    return entries


FEW = {"tiny": ([1, 2, 3, 4], 16), "small": ([5, 8, 11, 16, 17], 16)}
SMALL = {**FEW, "empty": ([0], 2), "medium": ([31, 32, 33, 37], 2)}
LARGE = {"stack": ([48, 64, 65, 100], 16), "large_stack": ([128, 177, 256], 16), "alone": ([200, 301], 1)}
LARGEST = {"stack": ([513, 600], 4), "alone": ([1025], 1), "pair": ([1025], 2)}
NOT_EMPTY = {size: choice for size, choice in SMALL.items() if size != "empty"}
ONE_CLASS = {"small": ([1, 2, 5, 7], 16)}

FAMILIES = {
    "lu": table([lu], SMALL) | table([det], NOT_EMPTY),
    "solves": table([solve, inv, solve_triangular, cholesky], NOT_EMPTY)
    | table([tensorinv], {"small": ([1, 2], 1)}),
    "qr": table([qr], SMALL),
    "eigh": table([eigh], SMALL),
    "svd": table([svd], SMALL) | table([matrix_rank], {**ONE_CLASS, "empty": ([0], 2)}),
    "eig": table([eig], SMALL) | table([roots], {"small": ([0, 1, 2, 4, 7], 1)}),
    "matrix_norms": table(
        [partial(make, order) for make in (matrix_norm, cond) for order in NORMS], ONE_CLASS
    ),
    "matrix_functions": table([pinv, expm], {**FEW, "empty": ([0], 2), "medium": ([33, 35], 3)})
    | table([matrix_power], {**ONE_CLASS, "empty": ([0], 2)}, [*KINDS, "i32", "u8"]),
    "fits": table([polyfit], {"small": ([0, 1, 2, 3, 5], 3), "long": ([300], 2)}),
    "large_functions": table([pinv, expm], {"stack": ([32, 40, 70], 9), "alone": ([150], 1)}),
    "large_lu": table([lu, det], LARGE),
    "large_solves": table([solve, inv], LARGE),
    "large_cholesky": table([cholesky, solve_triangular], {**LARGE, "blocks": ([385, 520], 3)}),
    "large_qr": table([qr], LARGE),
    "large_eigh": table([eigh], {**LARGE, "many": ([128, 177, 256], 20), "few": ([110, 300], 5)})
    | table([eigh], {"teams": ([129, 175], 16)}, ["f64", "c32", "c64"])
    | table([eigh], {"single_teams": ([257, 330], 16), "single_batch": ([331], 16)}, ["f32"]),
    "large_svd": table([svd], {**LARGE, "few": ([300, 330], 4)}),
    "large_eig": table([eig], {**LARGE, "large_stack": ([128, 177], 16)}),
    "solves_in_blocks": table([solve, cholesky], {"wide": ([129, 200], WIDE)}, ["c32"]),
    "largest_lu": table([lu, det], LARGEST, ["f32"]),
    "largest_solves": table([solve, cholesky], LARGEST, ["c32"]),
}
