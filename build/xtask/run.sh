#!/bin/sh
# Runs the bundle on a GPU host. `cargo xtask bundle` copies this file to the top of the bundle.
set -eu

bin=$(cd "$(dirname "$0")" && pwd)/bin
task=${1:-}
[ $# -eq 0 ] || shift
export CUPROUS_REQUIRE_GPU="${CUPROUS_REQUIRE_GPU:-1}"

case $task in
test)
    exec "$bin/suite" "$@"
    ;;
sanitize)
    PATH=$PATH:${CUDA_HOME:-/usr/local/cuda}/bin
    command -v compute-sanitizer >/dev/null || {
        echo "cannot find compute-sanitizer: put it on PATH, or set CUDA_HOME" >&2
        exit 1
    }
    # With the memory cache off, each buffer has its true extent and lifetime.
    export CUPROUS_MEMORY_CACHE="${CUPROUS_MEMORY_CACHE:-0}"
    # The sanitizer reports false faults in the loops of graphs.
    export CUPROUS_SOLVER_LOOPS="${CUPROUS_SOLVER_LOOPS:-0}"
    # Tests provoke and check failing calls, so those are not reported. Many sanitizers run at once, and
    # one that cannot reach its process must not let it go on unchecked.
    export CUPROUS_SUITE_SANITIZER="compute-sanitizer --tool ${SANITIZER_TOOL:-memcheck} --target-processes all \
        --max-connections 200 --kill --report-api-errors no --error-exitcode 86"
    exec "$bin/suite" "$@"
    ;;
bench)
    exec "$bin/bench" "$@"
    ;;
peers)
    code=0
    for script in arrays cg composed layouts linalg resnet18 decode products science_maths science_ndimage \
        science_signal science_solvers selection spmv sparse_arrays; do
        case $script in
        resnet18 | decode) echo "# models" ;;
        spmv) echo "# sparse" ;;
        *) echo "# $script" ;;
        esac
        python3 "$bin/../peers/$script.py" "$@" || code=1
    done
    echo "# programs"
    python3 "$bin/../peers/programs.py" cupy || code=1
    # A first call is true only in a process of its own.
    for name in $(python3 "$bin/../peers/programs.py" names); do
        python3 "$bin/../peers/programs.py" jax "$name" || code=1
    done
    exit $code
    ;;
*)
    cat >&2 <<USAGE
usage: run.sh test [FILTER] [OPTION...]         the suite; a test that lacks the GPU or a library fails
       run.sh sanitize [FILTER] [OPTION...]     its GPU tests under compute-sanitizer (SANITIZER_TOOL=memcheck)
       run.sh bench [SUBJECT...] [FILE.mtx...]  the benchmarks
       run.sh peers [FILE.mtx...]               the same workloads in CuPy, PyTorch and JAX
USAGE
    exit 2
    ;;
esac
