"""Fourier transforms, with every option of the Array API standard."""

from importlib import import_module

from case import Case, Expected, Maker, Table
from values import COMPLEX, Rng, epsilon, operand, part, widened

REAL = ["f32", "f64"]


def transform(name: str) -> Maker:
    """SciPy has the Hermitian transforms over several axes, which NumPy lacks."""
    halves = name in ("irfft", "hfft")

    def case(rng: Rng, kind: str, _: int) -> Case:
        whole = tuple(int(size) for size in rng.choice([2, 3, 4, 7, 16, 30], rng.integers(1, 5)))
        x = operand(rng, kind, whole, wild=0)
        chosen = rng.permutation(len(whole))[: rng.integers(1, len(whole) + 1)]
        axes = [int(axis - len(whole) * rng.integers(2)) for axis in chosen]
        lengths = [int(rng.choice([-1, -1, -1, 1, 5, 8, 33])) for _ in axes]
        default = [whole[axis] for axis in axes]
        if halves:
            default[-1] = 2 * default[-1] - 2
        sizes = [own if own > 0 else other for own, other in zip(lengths, default, strict=True)]
        norm = str(rng.choice(["backward", "ortho", "forward"]))
        values = getattr(import_module("scipy.fft"), f"{name}n")(widened(kind, x.values), sizes, axes, norm)
        result = part(kind) if halves else f"c{kind[1:]}"
        slack = 64 * epsilon(kind) * max(abs(values).max(), 1)
        return Case(
            [x], [Expected(result, values, 1, slack)], {"axes": axes, "lengths": lengths, "norm": norm}
        )

    return case


FOURIER: Table = {
    **{name: (REAL + COMPLEX, transform(name)) for name in ("fft", "ifft", "irfft", "hfft")},
    **{name: (REAL, transform(name)) for name in ("rfft", "ihfft")},
}
FAMILIES = {"fourier": FOURIER}
