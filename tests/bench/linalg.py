"""CuPy and PyTorch on the cases of linalg.rs, which says how to choose them. Prints "who/name value unit".

The peers take some stacks a matrix at a time, for minutes. So a stack is timed in ever larger parts, and if
one takes over CUPROUS_BENCH_PATIENCE seconds its time is printed as a lower bound: "over 812000 us for 512
matrices".
"""

import os
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import cupy
import cupyx.scipy.linalg
import torch

PATIENCE = float(os.environ.get("CUPROUS_BENCH_PATIENCE", "0.5"))
FEWEST_SAMPLES, MOST_SAMPLES, ENOUGH_SECONDS = 3, 15, 0.01
KINDS = {"f32": torch.float32, "f64": torch.float64, "c32": torch.complex64, "c64": torch.complex128}
# These can be slow, and the rest are timed whole.
ITERATIVE = ("qr", "eig", "svd", "pinv")
Work = Callable[[], Any]


def once(work: Work) -> float:
    torch.cuda.synchronize()
    start = time.perf_counter()
    work()
    torch.cuda.synchronize()
    return time.perf_counter() - start


def seconds(work: Work) -> float:
    work()
    samples: list[float] = []
    while len(samples) < MOST_SAMPLES:
        if sum(samples) > (PATIENCE if len(samples) < FEWEST_SAMPLES else ENOUGH_SECONDS):
            break
        samples.append(once(work))
    return statistics.median_low(samples)


def prepare(xp: Any, call: str, shape: list[int], kind: str) -> Work | None:
    """The call on new operands, or nothing if the peer lacks it for a stack."""
    count, m, n = shape
    options: dict[str, Any] = {"device": "cuda", "dtype": KINDS[kind]}
    a, b = (
        torch.randn(shape, **options),
        torch.randn(count, m, n if call == "solve_triangular" else 1, **options),
    )
    if call in ("cholesky", "solve_triangular"):
        a = a.tril(-1) + a.tril(-1).mH + torch.eye(n, **options) * (8 + n)
    if call == "svd_singular":
        a[..., n - n // 2 :] = a[..., : n // 2]
        call = "svd"
    x, y = (xp.from_dlpack(array[0] if count == 1 else array) for array in (a, b))
    if xp is torch:
        special: dict[str, Work | None] = {
            "solve_triangular": lambda: torch.linalg.solve_triangular(x, y, upper=False),
            "expm": lambda: torch.linalg.matrix_exp(x),
        }
    else:
        special = {
            "solve_triangular": lambda: cupyx.scipy.linalg.solve_triangular(x, y, lower=True),
            "svdvals": lambda: cupy.linalg.svd(x, compute_uv=False),
            "expm": (lambda: cupyx.scipy.linalg.expm(x)) if count == 1 else None,
            "lu_factor": (lambda: cupyx.scipy.linalg.lu_factor(x, check_finite=False))
            if count == 1
            else None,
        }
    special |= {"solve": lambda: xp.linalg.solve(x, y), "svd": lambda: xp.linalg.svd(x, full_matrices=False)}
    return special[call] if call in special else partial(getattr(xp.linalg, call), x)


def measure(xp: Any, call: str, shape: list[int], kind: str) -> str | None:
    count = shape[0]
    part = min(count, 2) if call.startswith(ITERATIVE) else count
    while True:
        work = prepare(xp, call, [part, *shape[1:]], kind)
        if work is None:
            return None
        if part == count:
            return f"{seconds(work) * 1e6:.1f} us"
        # The first call may load or compile kernels.
        if once(work) > PATIENCE and (again := once(work)) > PATIENCE:
            return f"over {again * 1e6:.0f} us for {part} matrices"
        part = min(count, 3 * part)


def names() -> list[str]:
    words = os.environ.get("CUPROUS_BENCH_LINALG", "").split() or [""]
    whole = [word for word in words if sum(map(bool, word.split("."))) == 3]
    listed = []
    for line in Path(__file__).with_suffix(".txt").read_text().splitlines():
        if not line.startswith("#"):
            sizes, kind, *calls = line.split()
            listed += [f"{call}.{sizes}.{kind}" for call in calls]
    return [name for name in listed if any(word in name for word in words if word not in whole)] + whole


def main() -> None:
    # PyTorch's MAGMA prints warnings on standard output, which is for figures alone.
    figures = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    for name in names():
        call, sizes, kind = name.split(".")
        for xp in cupy, torch:
            try:
                result = measure(xp, call, [int(size) for size in sizes.split("x")], kind)
            except (RuntimeError, ValueError, TypeError, AttributeError) as error:
                result = f"fails: {str(error)[:80]!r}"
            if result:
                print(f"{xp.__name__}/{name} {result}", file=figures, flush=True)


if __name__ == "__main__":
    main()
