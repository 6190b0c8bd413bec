"""CuPy on the workloads of science/maths.rs. Prints "who/name value unit"."""

import os

import cupy
from cupyx.scipy import interpolate, spatial, special
from layouts import Work, seconds

SIDE = 8192
WORDS = os.environ.get("CUPROUS_BENCH_CASES", "").split()

finish = cupy.ElementwiseKernel("T product, T a, T b", "T out", "out = sqrt(max(a + b - 2 * product, T(0)))")


def distances(points: cupy.ndarray) -> cupy.ndarray:
    """CuPy's `cdist` needs cuVS. This is that library's formula, which loses the digits of close points."""
    squares = (points * points).sum(1)
    return finish(points @ points.T, squares[:, None], squares)


def main() -> None:
    random = cupy.random.default_rng(0)
    shares = random.random((SIDE, SIDE), dtype=cupy.float32)
    sizes = shares * 20
    points = random.random((SIDE, 64), dtype=cupy.float32)
    tree = spatial.KDTree(random.random((32 * SIDE, 3), dtype=cupy.float32))
    queries = random.random((SIDE, 3), dtype=cupy.float32)
    knots = cupy.linspace(0, 1, SIDE // 8, dtype=cupy.float32)
    spline = interpolate.CubicSpline(knots, random.random(SIDE // 8, dtype=cupy.float32))
    heights = random.random((SIDE // 8, SIDE // 8), dtype=cupy.float32)
    field = interpolate.RegularGridInterpolator((knots, knots), heights)
    places = random.random((SIDE * SIDE // 4, 2), dtype=cupy.float32)
    cases: dict[str, Work] = {
        "science_gammaln": lambda: special.gammaln(sizes),
        "science_ndtri": lambda: special.ndtri(shares),
        "science_gammainc": lambda: special.gammainc(cupy.float32(5), sizes),
        "science_neighbors": lambda: tree.query(queries, 8),
        "science_spline": lambda: spline(shares),
        "science_grid": lambda: field(places),
        "science_cdist": lambda: distances(points),
    }
    for name, work in cases.items():
        if not WORDS or any(word in name for word in WORDS):
            print(f"cupy/{name} {seconds(work, 5, 3) * 1e3:.4f} ms", flush=True)


if __name__ == "__main__":
    main()
