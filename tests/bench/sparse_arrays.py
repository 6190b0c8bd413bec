"""CuPy and PyTorch on the cases of sparse_arrays.rs. Prints "who/name value unit".

CUPROUS_BENCH_CASES keeps the cases whose names contain one of its words.
"""

import os
import warnings
from functools import partial
from typing import Any

import cupy
import torch
from cupyx import cusparse
from cupyx.scipy import sparse
from cupyx.scipy.sparse import linalg
from layouts import Work, seconds

MILLION = 1_000_000
WORDS = os.environ.get("CUPROUS_BENCH_CASES", "").split()


def report(name: str, calls: int, **peers: Work) -> None:
    if WORDS and not any(word in name for word in WORDS):
        return
    for who, work in peers.items():
        try:
            print(f"{who}/{name} {seconds(work, 3, calls) * 1e3:.3f} ms", flush=True)
        except (RuntimeError, MemoryError) as error:
            print(f"{who}/{name} fails: {str(error).splitlines()[0]}", flush=True)


def tensor(a: Any) -> Any:
    offsets, indices, values = map(torch.from_dlpack, (a.indptr, a.indices, a.data))
    return torch.sparse_csr_tensor(offsets, indices, values, a.shape)


def grid(side: int, rank: int, dtype: str) -> Any:
    line = sparse.diags([-1.0, 2.0, -1.0], [-1, 0, 1], (side, side), "csr", dtype)
    whole = line
    for _ in range(1, rank):
        whole = sparse.kronsum(whole, line, "csr").astype(dtype)
    whole.sum_duplicates()
    return whole


def triplets(name: str, calls: int, side: int, rows: Any, columns: Any, values: Any) -> Any:
    def with_cupy() -> Any:
        return sparse.coo_matrix((values, (rows, columns)), (side, side)).tocsr()

    places = torch.from_dlpack(cupy.stack([rows, columns]).astype("int64"))
    coo = partial(torch.sparse_coo_tensor, places, torch.from_dlpack(values), (side, side))
    report(name, calls, cupy=with_cupy, torch=lambda: coo().coalesce().to_sparse_csr())
    return with_cupy()


def building() -> Any:
    rows, columns = (cupy.random.randint(0, MILLION, 20 * MILLION, "int32") for _ in range(2))
    values = cupy.random.random(20 * MILLION, "float32")
    scattered = triplets("triplets_20m", 2, MILLION, rows, columns, values)
    triplets("triplets_100k", 5, MILLION, rows[:100_000], columns[:100_000], values[:100_000])
    triplets("triplets_20m_repeated", 2, 1000, rows % 1000, columns % 1000, values)
    band, line = values[: MILLION - 1], grid(1000, 1, "float32")
    report("diags_1m", 5, cupy=lambda: sparse.diags([band, band], [-1, 1], format="csr"))
    report("eye_1m", 5, cupy=lambda: sparse.eye(MILLION, dtype="float32", format="csr"))
    report("kron_1000", 5, cupy=lambda: sparse.kron(line, line, "csr"))
    return scattered


def sums(name: str, a: Any) -> None:
    ones, t = torch.ones(a.shape[0], device="cuda"), tensor(a)
    report(f"row_sums_{name}", 20, cupy=lambda: a.sum(1), torch=lambda: t @ ones)
    report(f"column_sums_{name}", 20, cupy=lambda: a.sum(0))


def moving(name: str, a: Any) -> None:
    t, picks = tensor(a), cupy.arange(MILLION // 2) * 7919 % MILLION
    report(f"transpose_{name}", 3, cupy=lambda: a.T.tocsr(), torch=t.to_sparse_csc)
    report(f"first_column_sums_{name}", 3, cupy=lambda: a.sum(0))
    report(f"slice_rows_{name}", 5, cupy=lambda: a[1000 : MILLION // 2])
    report(f"slice_columns_{name}", 5, cupy=lambda: a[:, 1000 : MILLION // 2])
    report(f"step_columns_{name}", 5, cupy=lambda: a[:, ::3])
    report(f"take_rows_{name}", 5, cupy=lambda: a[picks])
    report(f"triu_{name}", 5, cupy=lambda: sparse.triu(a, format="csr"))
    report(f"diagonal_{name}", 5, cupy=a.diagonal)
    report(f"vstack_{name}", 5, cupy=lambda: sparse.vstack([a, a], "csr"))
    report(f"hstack_{name}", 3, cupy=lambda: sparse.hstack([a, a], "csr"))


def ilu0(a: Any, levels: bool) -> None:
    cusparse.csrilu02(a.copy(), level_info=levels)


def factors() -> None:
    cube, b = grid(100, 3, "float64"), cupy.ones(MILLION)
    lower = sparse.tril(cube, format="csr")
    others = ("square", grid(1000, 2, "float64")), ("rank_six", grid(10, 6, "float64"))
    for name, a in ("cube", cube), *others:
        report(f"ilu0_{name}", 1, cupy=partial(ilu0, a, False), cupy_levels=partial(ilu0, a, True))
    report("ilu0_factors_cube", 1, cupy=lambda: linalg.spilu(cube, fill_factor=1))
    report("solve_triangular_cube", 1, cupy=lambda: linalg.spsolve_triangular(lower, b))
    kept = linalg.spilu(cube, fill_factor=1)
    report("ilu0_solve_cube", 2, cupy=lambda: kept.solve(b))


def main() -> None:
    warnings.simplefilter("ignore")
    scattered, square = building(), grid(1000, 2, "float32")
    dense = cupy.random.random((2000, 2000), "float32")
    dense[dense >= 0.5] = 0
    half = sparse.csr_matrix(dense)
    half.sum_duplicates()
    from_torch = torch.from_dlpack(dense).to_sparse_csr
    report("from_dense_2000", 5, cupy=lambda: sparse.csr_matrix(dense), torch=from_torch)
    report("to_dense_2000", 5, cupy=half.toarray, torch=tensor(half).to_dense)

    full_row = sparse.csr_matrix(cupy.ones((1, MILLION), "float32"))
    skewed = sparse.vstack([full_row, sparse.eye(MILLION - 1, MILLION, dtype="float32").tocsr()], "csr")
    for name, a in ("one_full_row", skewed), ("grid", square), ("scattered", scattered), ("half", half):
        sums(name, a)
    report("row_max_grid", 20, cupy=lambda: square.max(1))
    report("row_argmax_grid", 20, cupy=lambda: square.argmax(1))
    for name, a in ("grid", square), ("scattered", scattered):
        moving(name, a)
    for name, calls, a in ("grid", 3, square), ("half", 1, half):
        t = tensor(a)
        report(f"square_{name}", calls, cupy=partial(a.__matmul__, a), torch=partial(torch.matmul, t, t))
    factors()


if __name__ == "__main__":
    main()
