"""Stacks of the matrices that break factorisations, and judging results by their residuals."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from case import Case
from values import COMPLEX, Operand, Rng, Shape, Values, decode, dtype, epsilon, operand, to, widened


def gaussian(rng: Rng, kind: str, shape: Shape) -> Values:
    real = rng.standard_normal(shape)
    return real + 1j * rng.standard_normal(shape) if kind in COMPLEX else real


def adjoint(a: Values) -> Values:
    return a.conj().swapaxes(-1, -2)


def with_spectrum(rng: Rng, kind: str, shape: Shape, values: Values, hermitian: bool = False) -> Values:
    """A matrix with these singular values, or these eigenvalues."""
    left, right = (np.linalg.qr(gaussian(rng, kind, (side, len(values))))[0] for side in shape)
    return np.asarray(left * values @ adjoint(left if hermitian else right))


def extremes(kind: str) -> list[float]:
    """Factors that take a moderate matrix to where its squares overflow and underflow."""
    return [1e33, 1e-33] if epsilon(kind) > 1e-10 else [1e295, 1e-295]


def regular(rng: Rng, kind: str, n: int, definite: bool = False) -> list[Values]:
    """Matrices with a condition number of at most 30."""
    plain = [with_spectrum(rng, kind, (n, n), np.geomspace(1, 30, n), definite) for _ in range(4)]
    sparse = np.diag(rng.uniform(1, 2, n))
    scaled = [matrix * factor for matrix, factor in zip(plain[2:], extremes(kind), strict=True)]
    return [*plain[:2], *scaled, sparse if definite else rng.permutation(sparse)]


def awkward(rng: Rng, kind: str, shape: Shape) -> list[Values]:
    """Matrices of every rank and scale, with repeated, clustered and graded values."""
    m, n = shape
    k = min(shape)
    rows, columns = np.indices(shape)
    spectra = [
        np.ones(k),
        np.arange(k) % 2 * 1.0,
        np.geomspace(1, 1e-20, k),
        1 + np.arange(k) * epsilon(kind),
    ]
    return [
        gaussian(rng, kind, shape),
        *(gaussian(rng, kind, shape) * factor for factor in extremes(kind)),
        *(with_spectrum(rng, kind, shape, values, m == n and k % 2 == 0) for values in spectra),
        np.zeros(shape),
        np.ones(shape),
        np.eye(m, n, -1) + np.eye(m, n),
        np.eye(m, n, 1),
        (columns == (rows + 1) % max(n, 1)) * 1.0,
        np.eye(m, n, 1) + np.eye(m, n, -1) + np.eye(m, n) * abs(rows - k // 2),
        1 / (1 + rows + columns),
        gaussian(rng, kind, shape) * 10.0 ** (12 * (rows + columns) / (1 + sum(shape))),
        rng.integers(-1, 2, shape) * (rng.random(shape) < 0.3) * 1.0,
    ]


def held(rng: Rng, kind: str, values: Any) -> Operand:
    """Any view that holds these values."""
    values = to(kind, values)
    return operand(rng, kind, values.shape, writable=True).holding(values)


def stacked(rng: Rng, kind: str, matrices: list[Values], count: int) -> Operand:
    """So many of the matrices, on one or two outer axes. One is a matrix, with none."""
    chosen = np.array(
        [matrices[i % len(matrices)] for i in rng.permutation(max(count, len(matrices)))[:count]]
    )
    outer = () if count == 1 else (2, count // 2) if count % 2 == 0 and rng.random() < 0.5 else (count,)
    return held(rng, kind, chosen.reshape(outer + matrices[0].shape))


def exact(x: Operand) -> Values:
    return widened(x.kind, x.values)


def sizes(a: Values) -> Values:
    """The largest element of each matrix, with axes of 1 in their place."""
    return np.asarray(abs(a).max((-2, -1), keepdims=True, initial=0))


class Wrong(Exception):
    pass


def require(what: str, holds: Any) -> None:
    if not np.all(holds):
        raise Wrong(f"{what} fails at {np.argwhere(~np.atleast_1d(holds))[:3].tolist()}")


def near(what: str, got: Values, want: Any, allowed: Any) -> None:
    if got.shape != np.shape(want):
        raise Wrong(f"{what} has shape {got.shape}, not {np.shape(want)}")
    is_near = (abs(got - want) <= allowed) | (got == want)
    excess = np.nanmax(abs(got - want) / allowed, initial=0) if not is_near.all() else 0
    require(f"{what}, up to {excess:.3g} times too far off,", is_near)


def orthonormal(what: str, q: Values, allowed: float) -> None:
    products = adjoint(q) @ q
    near(
        f"the orthogonality of {what}",
        products,
        np.broadcast_to(np.eye(q.shape[-1]), products.shape),
        allowed,
    )


def tolerance(kind: str, shape: Shape) -> float:
    return 20 * epsilon(kind) * math.pow(max(*shape[-2:], 4), 0.75)


@dataclass
class Judged(Case):
    """A case with many right answers. `judge` gets the results in double precision, and raises `Wrong`."""

    judge: Callable[..., None] = print

    def fault(self, answer: str) -> str | None:
        if answer.startswith("error"):
            return answer
        results = []
        for result in answer.split("\t"):
            kind, lengths, data = result.split(":")
            values = np.asarray(decode(kind, data), dtype(kind))
            results.append(widened(kind, values.reshape([int(n) for n in lengths.split()])))
        try:
            self.judge(*results)
        except Wrong as wrong:
            return str(wrong)
        return None
