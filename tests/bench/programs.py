"""Twenty whole programs in CuPy and under jax.jit. Most are after the problems of the NPBench suite.

    programs.py cupy|jax [NAME...]    warm times and checksums
    programs.py numpy [NAME...]       the same at tiny sizes on the CPU
    programs.py names                 the programs' names

A program that is named alone has its first call timed too. For CuPy, that needs an empty CUPY_CACHE_DIR.
"""

import math
import os
import sys
import time
from collections.abc import Callable
from typing import Any

os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
import numpy as np

who = sys.argv[1]
TINY, JAX = who == "numpy", who == "jax"
if JAX:
    import jax

    jax.config.update("jax_enable_x64", True)
    jax.config.update("jax_default_matmul_precision", "highest")  # no TF32, as for the others
    import jax.numpy as xp
    from jax.scipy.special import erf
elif who == "cupy":
    import cupy as xp
    from cupyx.scipy.ndimage import gaussian_filter
    from cupyx.scipy.special import erf
else:
    xp = np
    np.seterr(divide="ignore")
    from scipy.ndimage import gaussian_filter
    from scipy.special import erf

# An array of whichever library runs, and a program with its arguments.
Array = Any
Case = tuple[Callable[..., Any], Any]

S, f32 = np.s_, np.float32


def size(full: Any, tiny: Any) -> Any:
    return tiny if TINY else full


def mix(i: Array, offset: Array, scale: float, shift: float) -> Array:
    u = np.uint64
    h = (i + offset) * u(0x9E3779B97F4A7C15)
    h = (h ^ (h >> u(32))) * u(0xD6E8FEB86659FD93)
    return (h >> u(40)).astype(np.float64) / 16777216.0 * scale + shift


if JAX:
    mix = jax.jit(mix)


def noise(
    shape: tuple[int, ...], seed: int, scale: float = 1.0, shift: float = 0.0, dtype: Any = np.float64
) -> Array:
    i = xp.arange(math.prod(shape), dtype=np.uint64)
    return mix(i, np.uint64(seed * 1000000007), scale, shift).astype(dtype).reshape(shape)


# In place for NumPy and CuPy, and functional for JAX.
def put(a: Array, where: Any, value: Any) -> Array:
    if JAX:
        return a.at[where].set(value)
    a[where] = value
    return a


def add(a: Array, where: Any, value: Any) -> Array:
    if JAX:
        return a.at[where].add(value)
    view = a[where]
    view += value
    return a


def loop(n: int, body: Callable[[int, Any], Any], state: Any) -> Any:
    if JAX:
        return jax.lax.fori_loop(0, n, body, state)
    for t in range(n):
        state = body(t, state)
    return state


CASES: dict[str, Callable[[], Case]] = {}


def case(f: Callable[[], Case]) -> Callable[[], Case]:
    CASES[f.__name__] = f
    return f


M = S[1:-1]


def star(a: Array) -> Any:
    return (a[M, M], a[M, 2:], a[M, :-2], a[2:, M], a[:-2, M])


@case
def jacobi_2d() -> Case:
    n, steps = size((2800, 50), (10, 2))

    def sweep(a: Array, b: Array) -> Any:
        c, e, w, north, south = star(a)
        return put(b, S[M, M], 0.2 * (c + w + e + north + south))

    def step(t: int, ab: Any) -> Any:
        b = sweep(*ab)
        return sweep(b, ab[0]), b

    return (lambda a, b: loop(steps, step, (a, b))[:1]), (noise((n, n), 1), noise((n, n), 2))


@case
def heat_3d() -> Case:
    n, steps = size((120, 100), (6, 2))

    def sweep(u: Array, to: Array) -> Any:
        c = u[M, M, M]
        dxx = u[2:, M, M] - 2.0 * c + u[:-2, M, M]
        dyy = u[M, 2:, M] - 2.0 * c + u[M, :-2, M]
        dzz = u[M, M, 2:] - 2.0 * c + u[M, M, :-2]
        return put(to, S[M, M, M], (dxx + dyy + dzz) * 0.125 + c)

    def step(t: int, ab: Any) -> Any:
        b = sweep(*ab)
        return sweep(b, ab[0]), b

    return (lambda a, b: loop(steps, step, (a, b))[:1]), (noise((n, n, n), 1), noise((n, n, n), 2))


@case
def fdtd_2d() -> Case:
    nx, ny, steps = size((1000, 1200, 200), (6, 8, 3))

    def run(ex: Array, ey: Array, hz: Array, source: Array) -> Any:
        def step(t: int, fields: Any) -> Any:
            ex, ey, hz = fields
            ey = put(ey, 0, source[t])
            ey = add(ey, S[1:], -0.5 * (hz[1:] - hz[:-1]))
            ex = add(ex, S[:, 1:], -0.5 * (hz[:, 1:] - hz[:, :-1]))
            curl = ex[:-1, 1:] - ex[:-1, :-1] + ey[1:, :-1] - ey[:-1, :-1]
            return ex, ey, add(hz, S[:-1, :-1], -0.7 * curl)

        return loop(steps, step, (ex, ey, hz))

    return run, (*(noise((nx, ny), s) for s in (1, 2, 3)), noise((steps,), 4))


@case
def hdiff() -> Case:
    i, j, k = size((384, 384, 160), (5, 4, 4))

    def run(f: Array, coeff: Array) -> Any:
        lap = 4.0 * f[M, M] - (f[2:, M] + f[:-2, M] + f[M, 2:] + f[M, :-2])

        def limited(flux: Array, slope: Array) -> Any:
            return xp.where(flux * slope > 0, 0.0, flux)

        fx = limited(lap[1:, M] - lap[:-1, M], f[2:-1, 2:-2] - f[1:-2, 2:-2])
        fy = limited(lap[M, 1:] - lap[M, :-1], f[2:-2, 2:-1] - f[2:-2, 1:-2])
        return (f[2:-2, 2:-2] - coeff * (fx[1:] - fx[:-1] + fy[:, 1:] - fy[:, :-1]),)

    return run, (noise((i + 4, j + 4, k), 1), noise((i, j, k), 2))


@case
def cavity_flow() -> Case:
    n, steps, sweeps = size((201, 50, 20), (7, 3, 2))
    h, rho, nu, dt = 2 / (n - 1), 1.0, 0.1, 0.1 / (n - 1) ** 2

    def step(t: int, fields: Any) -> Any:
        u, v, p = fields
        (uc, ue, uw, un, us), (vc, ve, vw, vn, vs) = star(u.copy()), star(v.copy())
        ux, uy, vx, vy = (ue - uw) / (2 * h), (un - us) / (2 * h), (ve - vw) / (2 * h), (vn - vs) / (2 * h)
        b = ((ux + vy) / dt - ux * ux - uy * vx * 2.0 - vy * vy) * rho

        def sweep(_: int, p: Array) -> Any:
            _, pe, pw, pn, ps = star(p)
            p = put(p, S[M, M], (pe + pw + pn + ps) * 0.25 - b * (h * h / 4))
            p = put(p, S[:, -1], p[:, -2])
            p = put(p, 0, p[1])
            p = put(p, S[:, 0], p[:, 1])
            return put(p, -1, 0.0)

        p = loop(sweeps, sweep, p)
        _, pe, pw, pn, ps = star(p)

        def advance(
            field: Array, lid: float, c: Array, e: Array, w: Array, n: int, s: Array, dp: Array
        ) -> Any:
            new = (
                c
                - (uc * (c - w) + vc * (c - s)) * (dt / h)
                - dp * (dt / (2 * rho * h))
                + (e + w + n + s - c * 4.0) * (nu * dt / h / h)
            )
            field = put(field, S[M, M], new)
            for wall in (0, S[:, 0], S[:, -1]):
                field = put(field, wall, 0.0)
            return put(field, -1, lid)

        return advance(u, 1.0, uc, ue, uw, un, us, pe - pw), advance(v, 0.0, vc, ve, vw, vn, vs, pn - ps), p

    return (lambda *fields: loop(steps, step, fields)), tuple(xp.zeros((n, n)) for _ in range(3))


@case
def nbody() -> Case:
    n, steps = size((4096, 10), (9, 2))
    dt, soft = 0.001, 0.1

    def run(pos: Array, vel: Array, mass: Array) -> Any:
        def gaps(pos: Array) -> Any:
            d = [pos[None, :, k] - pos[:, k, None] for k in range(3)]
            return d, d[0] * d[0] + d[1] * d[1] + d[2] * d[2]

        def accelerate(d: Array, r2: Array) -> Any:
            w = (r2 + soft * soft) ** -1.5
            return xp.stack([(g * w) @ mass for g in d], 1)

        def step(t: int, state: Any) -> Any:
            pos, vel, acc, energy = state
            vel = vel + acc * (dt / 2)
            pos = pos + vel * dt
            d, r2 = gaps(pos)
            acc = accelerate(d, r2)
            vel = vel + acc * (dt / 2)
            energy = put(energy, (t, 0), 0.5 * (mass[:, None] * vel * vel).sum())
            return pos, vel, acc, put(energy, (t, 1), -xp.triu(mass[:, None] * mass / xp.sqrt(r2), 1).sum())

        state = loop(steps, step, (pos, vel, accelerate(*gaps(pos)), xp.zeros((steps, 2))))
        return state[0], state[3]

    return run, (noise((n, 3), 1), noise((n, 3), 2, 1.0, -0.5), noise((n,), 3, 1 / n, 0.5 / n))


@case
def arc_distance() -> Case:
    def run(t1: Array, p1: Array, t2: Array, p2: Array) -> Any:
        h = xp.square(xp.sin((t2 - t1) / 2)) + xp.cos(t1) * xp.cos(t2) * xp.square(xp.sin((p2 - p1) / 2))
        return (2 * xp.arctan2(xp.sqrt(h), xp.sqrt(1 - h)),)

    return run, tuple(noise((size(10_000_000, 37),), s) for s in (1, 2, 3, 4))


def normalise(x: Array) -> Array:
    e = xp.exp(x - x.max(-1, keepdims=True))
    return e / e.sum(-1, keepdims=True)


@case
def softmax() -> Case:
    return (lambda x: (normalise(x),)), (noise(size((64, 16, 448, 448), (2, 2, 3, 8)), 1, dtype=f32),)


@case
def mlp() -> Case:
    w, args = size((3, 30000, 10000, 1000), (3, 12, 8, 4)), [noise((8, 3), 1, dtype=f32)]
    for k in range(3):
        scale = 4 / math.sqrt(w[k])
        args += [noise(w[k : k + 2], 2 + k, scale, -scale / 2, f32), noise((w[k + 1],), 5 + k, dtype=f32)]

    def run(x: Array, w1: Array, b1: Array, w2: Array, b2: Array, w3: Array, b3: Array) -> Any:
        return (normalise(xp.maximum(xp.maximum(x @ w1 + b1, 0) @ w2 + b2, 0) @ w3 + b3),)

    return run, args


@case
def gemver() -> Case:
    n = size(10000, 8)

    def run(a: Array, u1: Array, v1: Array, u2: Array, v2: Array, y: Array, z: Array) -> Any:
        a += u1[:, None] * v1 + u2[:, None] * v2
        return (a @ (y @ a * 1.2 + z)) * 1.5, a  # `a` is returned so that JAX must store it too

    return run, (noise((n, n), 1), *(noise((n,), s) for s in range(2, 8)))


@case
def covariance() -> Case:
    return (lambda data: (xp.cov(data.T),)), (noise(size((4000, 3200), (9, 6)), 1),)


@case
def azimint_hist() -> Case:
    n, bins = size((40_000_000, 1000), (200, 5))

    def run(data: Array, radius: Array) -> Any:
        return (xp.histogram(radius, bins, weights=data)[0] / xp.histogram(radius, bins)[0],)

    return run, (noise((n,), 1), noise((n,), 2))


@case
def mandelbrot() -> Case:
    n, rounds = size((1000, 200), (8, 12))

    def run(left: Array) -> Any:
        c = xp.linspace(-2.25, 0.75, n) + xp.linspace(-1.25, 1.25, n)[:, None] * 1j + left

        def step(t: int, state: Any) -> Any:
            z, count = state
            inside = xp.abs(z) < 2.0
            return xp.where(inside, z * z + c, z), xp.where(inside, t, count)

        return loop(rounds, step, (xp.zeros((n, n), np.complex128), xp.zeros((n, n), np.int64)))[1:]

    return run, (0.0,)  # an argument, so that XLA cannot fold the whole loop


@case
def floyd_warshall() -> Case:
    n = size(2800, 8)

    def step(k: int, path: Array) -> Any:
        via = path[:, k][:, None] + path[k]
        return xp.minimum(path, via) if JAX else xp.minimum(path, via, out=path)

    return (lambda path: (loop(n, step, path),)), (noise((n, n), 1, 4096.0, 1.0, np.int32),)


@case
def compute() -> Case:
    n = size(12500, 6)
    return (lambda a, b: (xp.clip(a, 2, 10) * 4 + b * 3 + 9,)), (
        noise((n, n), 1, 16.0, 0.0, np.int64),
        noise((n, n), 2, 1024.0, 0.0, np.int64),
    )


@case
def go_fast() -> Case:
    n = size(12500, 6)
    return (lambda a: (a + xp.tanh(a.diagonal()).sum(),)), (noise((n, n), 1),)


@case
def black_scholes() -> Case:
    n = (size(1 << 25, 33),)

    def run(spot: Array, strike: Array, years: Array, rate: Array, vol: Array) -> Any:
        def cdf(x: Array) -> Any:
            return (erf(x * math.sqrt(0.5)) + 1.0) * 0.5

        spread = vol * xp.sqrt(years)
        d1 = (xp.log(spot / strike) + (rate + vol * vol * 0.5) * years) / spread
        discounted = strike * xp.exp(-rate * years)
        call = spot * cdf(d1) - discounted * cdf(d1 - spread)
        return call, call - spot + discounted

    return run, (
        noise(n, 1, 32.0, 8.0),
        noise(n, 2, 32.0, 8.0),
        noise(n, 3, 4.0, 0.25),
        noise(n, 4, 0.0625, 0.0),
        noise(n, 5, 0.5, 0.125),
    )


@case
def kmeans_step() -> Case:
    n, d, k = size((1_000_000, 32, 64), (40, 4, 3))

    def run(x: Array, centres: Array) -> Any:
        sums = xp.zeros((k, d), f32)
        # The usual expansion: the direct form would need an 8 GB temporary in CuPy.
        label = ((centres * centres).sum(1) - x @ (2 * centres.T)).argmin(1)
        if JAX:
            sums, counts = sums.at[label].add(x), xp.bincount(label, length=k)
        else:
            xp.add.at(sums, label, x)
            counts = xp.bincount(label, minlength=k)
        return (sums / counts[:, None].astype(f32),)

    x = noise((n, d), 1, dtype=f32)
    return run, (x, x[:k].copy())


@case
def layer_norm() -> Case:
    n, d = size((32768, 4096), (5, 16))

    def run(x: Array, gain: Array, bias: Array) -> Any:
        return ((x - x.mean(-1, keepdims=True)) / xp.sqrt(x.var(-1, keepdims=True) + 1e-5) * gain + bias,)

    return run, (noise((n, d), 1, dtype=f32), noise((d,), 2, dtype=f32), noise((d,), 3, dtype=f32))


@case
def gaussian_blur() -> Case:
    n = size(8192, 12)

    def run(a: Array) -> Any:
        if not JAX:
            return (gaussian_filter(a, 2.0),)
        bell = np.exp(-(np.arange(-8, 9) ** 2) / 8)
        taps = [float(w) for w in bell / bell.sum()]
        a = xp.pad(a, 8, mode="symmetric")
        a = jax.lax.optimization_barrier(sum(a[i : i + n] * w for i, w in enumerate(taps)))
        return (sum(a[:, i : i + n] * w for i, w in enumerate(taps)),)

    return run, (noise((n, n), 1, dtype=f32),)


def weigh(a: Array) -> Array:
    return (xp.abs(a.ravel()).astype(np.float64) * (xp.arange(a.size) % 13 + 1)).sum()


def wait(value: Any) -> None:
    if JAX:
        jax.block_until_ready(value)
    elif who == "cupy":
        xp.cuda.Device().synchronize()


def timed(run: Callable[..., Any], args: Any) -> tuple[float, Any]:
    wait(args)
    start = time.perf_counter()
    outputs = run(*args)
    wait(outputs)
    return (time.perf_counter() - start) * 1e3, outputs


if who == "names":
    print(*CASES)
    sys.exit()

for name in sys.argv[2:] or CASES:
    run, args = CASES[name]()
    run = jax.jit(run) if JAX else run
    first, outputs = timed(run, args)
    total = sum(
        float((jax.jit(weigh) if JAX else weigh)(a)) for a in (outputs[:1] if name == "gemver" else outputs)
    )
    del outputs
    start = time.perf_counter()
    times: list[float] = []
    while len(times) < 3 or (len(times) < size(21, 3) and time.perf_counter() - start < 0.25):
        times.append(timed(run, args)[0])
    print(f"{who}/program_{name} {sorted(times)[len(times) // 2]:.3f} ms")
    if sys.argv[2:] == [name]:
        print(f"{who}/program_{name}_first {first:.0f} ms")
    print(f"{who}/program_{name}_checksum {total:.10e} sum", flush=True)
