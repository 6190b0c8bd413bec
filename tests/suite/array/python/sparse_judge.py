"""Compares the suite's sparse results with SciPy's. Usage: sparse_judge.py

Each line of steps.txt is "let FORM NAME" or "check FORM EXPRESSION", and takes its arrays from arrays.npy:
one if FORM is "dense", and the shape, offsets, indices and values if it is "sparse".
"""

import sys
import warnings
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import scipy.sparse as sp


def read(file: BinaryIO, form: str) -> Any:
    if form == "dense":
        return np.load(file)
    shape, offsets, indices, values = (np.load(file) for _ in range(4))
    matrix = sp.csr_array((values, indices, offsets), shape=tuple(shape))
    matrix.check_format()
    assert matrix.has_canonical_format and matrix.nnz == len(values), "the structure is not canonical"
    return matrix


def wide(a: Any) -> Any:
    """All the elements, in double precision."""
    return a.toarray().astype(np.result_type(a.dtype, np.float64))


def longest(a: Any) -> Any:
    """All the elements, in extended precision, since NumPy adds down a column one by one."""
    return a.toarray().astype(np.result_type(a.dtype, np.longdouble))


def compare(found: Any, expected: Any) -> None:
    assert found.shape == expected.shape, f"shape {found.shape} is not {expected.shape}"
    if found.dtype.kind in "bi":
        np.testing.assert_array_equal(found, expected)
    else:
        tolerance = 100 * np.finfo(found.dtype).eps
        largest = np.abs(expected[np.isfinite(expected)]).max(initial=0)
        np.testing.assert_allclose(found, expected, rtol=tolerance, atol=tolerance * largest)


def compare_sparse(found: Any, expected: Any) -> None:
    assert found.shape == expected.shape, f"shape {found.shape} is not {expected.shape}"
    expected = sp.csr_array(expected, copy=True)
    expected.sum_duplicates()
    # SciPy's routines differ among themselves in which zeros they keep.
    for matrix in found, expected:
        matrix.eliminate_zeros()
    compare(found.indptr, expected.indptr)
    compare(found.indices, expected.indices)
    compare(found.data, expected.data)


def main() -> int:
    warnings.simplefilter("ignore")
    names: dict[str, Any] = {"np": np, "sp": sp, "wide": wide, "longest": longest}
    failures = 0
    with Path("arrays.npy").open("rb") as file:
        for line in Path("steps.txt").read_text().splitlines():
            action, form, text = line.split(" ", 2)
            try:
                found = read(file, form)
                if action == "let":
                    names[text] = found
                elif form == "dense":
                    compare(found, np.asarray(eval(text, names)))
                else:
                    compare_sparse(found, eval(text, names))
            except AssertionError as error:
                failures += 1
                print(f"{line}, where a is {names.get('a')!r}: {error}")
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main())
