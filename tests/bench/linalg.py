"""CuPy and PyTorch on the cases of linalg.rs. Prints "who/name value unit".

A stack that would take a peer over LIMIT seconds, judging by a small part of it, is printed as "over" that.
CUPROUS_BENCH_LINALG keeps the cases whose names contain one of its words.
"""

import os
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import cupy
import cupyx.scipy.linalg
import torch

LIMIT, PART, SLOW, ROUNDS = 0.8, 20, 0.005, 7
Work = Callable[[], Any]


def once(work: Work) -> float:
    torch.cuda.synchronize()
    start = time.perf_counter()
    work()
    torch.cuda.synchronize()
    return time.perf_counter() - start


def seconds(work: Work) -> float:
    work()
    first = once(work)
    return first if first > SLOW else statistics.median(once(work) for _ in range(ROUNDS))


def prepare(xp: Any, call: str, shape: list[int], kind: str) -> Work | None:
    """The call on new operands, or nothing if the peer lacks it for a stack."""
    count, n, _ = shape
    options: dict[str, Any] = {"device": "cuda", "dtype": torch.float32 if kind == "f32" else torch.float64}
    a, b = torch.randn(shape, **options), torch.randn(count, n, 1 if call == "solve" else n, **options)
    if call in ("cholesky", "solve_triangular"):
        a = a.tril() + a.tril(-1).mT + torch.eye(n, **options) * (8 + n)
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
        }
    special |= {"solve": lambda: xp.linalg.solve(x, y), "svd": lambda: xp.linalg.svd(x, full_matrices=False)}
    return special[call] if call in special else partial(getattr(xp.linalg, call), x)


def measure(xp: Any, call: str, shape: list[int], kind: str) -> str | None:
    part = max(shape[0] // PART, min(shape[0], 2))
    trial = prepare(xp, call, [part, *shape[1:]], kind)
    if trial is None:
        return None
    # A batched routine takes about as long for a part as for the whole, and is never near the limit.
    estimate = seconds(trial) * shape[0] / part
    if part < shape[0] and estimate > LIMIT:
        return f"over {LIMIT * 1e3:.0f} ms"
    work = prepare(xp, call, shape, kind)
    assert work is not None
    if part < shape[0]:
        estimate = once(work) if estimate > LIMIT / 4 else seconds(work)
    return f"{estimate * 1e3:.3f} ms"


def main() -> None:
    words = os.environ.get("CUPROUS_BENCH_LINALG", "").split() or [""]
    for line in Path(__file__).with_suffix(".txt").read_text().splitlines():
        if line.startswith("#"):
            continue
        sizes, kind, *calls = line.split()
        for call in calls:
            name = f"{call}.{sizes}.{kind}"
            for xp in (cupy, torch) if any(word in name for word in words) else ():
                try:
                    result = measure(xp, call, [int(size) for size in sizes.split("x")], kind)
                except (RuntimeError, ValueError, AttributeError) as error:
                    result = f"fails: {str(error)[:80]!r}"
                if result:
                    print(f"{xp.__name__}/{name} {result}", flush=True)


if __name__ == "__main__":
    main()
