//! The kernels of one token. Weights and the cache are `bf16`, and all else is `f32`.
//!
//! Each product of a matrix and a vector also does what comes before and after it, so a layer is five kernels. An index
//! that comes from memory is bounded with `min`. That leaves no check in any kernel, and so no kernel to collect one.

use cuprous_array::bf16;
use cuprous_kernel::prelude::*;

/// A warp of a product takes two rows of the matrix, and a block has so many warps.
pub(crate) const WARPS: usize = 4;
/// How many loads of each row or head a thread has on their way.
const AHEAD: usize = 4;
pub(crate) const ATTENTION_THREADS: usize = 1024;
pub(crate) const MOST_CANDIDATES: usize = 256;

/// The numbers from `8 * index` on. One instruction loads eight of `bf16`.
#[device]
fn octet<T: Number>(numbers: &[T], index: usize) -> [T; 8] {
    numbers.as_chunks::<8>().0[index]
}

/// The products of `x` with a row of each of two matrices, in every lane. With `NORM`, `x` first goes through an RMS norm
/// with these `gains`, which are otherwise not read.
#[device]
fn two_products<const NORM: bool>(
    first: &[bf16],
    second: &[bf16],
    rows: [usize; 2],
    x: &[f32],
    gains: &[bf16],
    eps: f32,
) -> (f32, f32) {
    let octets = x.len() / 8;
    let mut sums = [0.0f32; 2];
    let mut squares = 0.0f32;
    for start in (warp::lane()..octets).step_by(warp::SIZE * AHEAD) {
        let mut weights = [[[bf16::ZERO; 8]; 2]; AHEAD];
        for ahead in 0..AHEAD {
            let index = (start + warp::SIZE * ahead).min(octets - 1);
            weights[ahead] =
                [octet(first, rows[0] * octets + index), octet(second, rows[1] * octets + index)];
        }
        for ahead in 0..AHEAD {
            let index = start + warp::SIZE * ahead;
            if index < octets {
                let mut inputs = octet(x, index);
                if NORM {
                    let gains = octet(gains, index);
                    for i in 0..8 {
                        squares = inputs[i].mul_add(inputs[i], squares);
                        inputs[i] *= gains[i] as f32;
                    }
                }
                for row in 0..2 {
                    for i in 0..8 {
                        sums[row] = inputs[i].mul_add(weights[ahead][row][i] as f32, sums[row]);
                    }
                }
            }
        }
    }
    let scale = if NORM { (warp::sum(squares) / x.len() as f32 + eps).rsqrt() } else { 1.0 };
    (warp::sum(sums[0]) * scale, warp::sum(sums[1]) * scale)
}

/// This warp's place along the grid's first axis.
#[device]
fn own_warp() -> usize {
    block::index().x * WARPS + warp::index()
}

/// Looks up the token at the position.
#[kernel]
pub(crate) fn embed(embeddings: &Strided<bf16, 2>, tokens: &[u32], position: &[u32], hidden: Each<f32>) {
    let token = tokens[(position[0] as usize).min(tokens.len() - 1)] as usize;
    *hidden = embeddings[[token.min(embeddings.shape()[0] - 1), hidden.index()]] as f32;
}

/// What [`project`] needs besides its arrays.
#[derive(Clone, Copy, Data)]
pub(crate) struct Heads {
    pub(crate) of_queries: usize,
    pub(crate) of_keys: usize,
    pub(crate) eps: f32,
}

/// Makes the queries, and the keys and values at the position, from a `matrix` that has the rows of all three. The grid's
/// second axis is their heads. A warp has the two elements that the rotation mixes.
#[kernel(threads = 128)]
pub(crate) fn project(
    matrix: &[bf16],
    hidden: &[f32],
    gains: &[bf16],
    frequencies: &[f32],
    position: &[u32],
    heads: Heads,
    queries: &mut Strided<f32, 2>,
    cache: &mut Strided<bf16, 3>,
) {
    let half = frequencies.len();
    let head = block::index().y;
    let pair = own_warp();
    let row = 2 * half * head + pair;
    let (a, b) = two_products::<true>(matrix, matrix, [row, row + half], hidden, gains, heads.eps);
    if warp::lane() == 0 {
        let position = (position[0] as usize).min(cache.shape()[1] - 1);
        let is_value = head >= heads.of_queries + heads.of_keys;
        let (sin, cos) = (if is_value { 0.0 } else { position as f32 * frequencies[pair] }).sin_cos();
        let turned = [a * cos - b * sin, b * cos + a * sin];
        for side in 0..2 {
            if head < heads.of_queries {
                queries[[head, pair + side * half]] = turned[side];
            } else {
                cache[[head - heads.of_queries, position, pair + side * half]] = turned[side] as bf16;
            }
        }
    }
}

/// A block attends for one head, over the cache up to the position. The cache has the shape `[shared heads of keys and
/// then of values, context, width]`. Sums are kept relative to the largest score so far, and fade when that rises.
#[kernel(threads = 1024)]
pub(crate) fn attend(
    queries: &[f32],
    cache: &[bf16],
    position: &[u32],
    shape: [usize; 3],
    mixed: &mut [f32],
) {
    let [cached_heads, context, width] = shape;
    let octets = width / 8;
    let head = block::index().x;
    let shared_head = head / (queries.len() / width / (cached_heads / 2));
    let keys = shared_head * context;
    let values = (cached_heads / 2 + shared_head) * context;
    let last = (position[0] as usize).min(context - 1);
    let scale = (width as f32).rsqrt();

    // A thread scores one key of each tile. Then teams take turns at the tile's values, with a thread for each octet.
    let weights = shared::<[f32; ATTENTION_THREADS]>();
    let rank = thread::rank();
    let teams = ATTENTION_THREADS / octets;
    let mut peak = f32::NEG_INFINITY;
    let mut total = 0.0f32;
    let mut sums = [0.0f32; 8];
    for start in (0..last + 1).step_by(ATTENTION_THREADS) {
        let mut score = f32::NEG_INFINITY;
        if start + rank <= last {
            let mut product = 0.0f32;
            for first in (0..octets).step_by(AHEAD) {
                let mut key = [[bf16::ZERO; 8]; AHEAD];
                for ahead in 0..AHEAD {
                    let index = (first + ahead).min(octets - 1);
                    key[ahead] = octet(cache, (keys + (start + rank).min(last)) * octets + index);
                }
                for ahead in 0..AHEAD {
                    if first + ahead < octets {
                        let query = octet(queries, head * octets + first + ahead);
                        for i in 0..8 {
                            product = query[i].mul_add(key[ahead][i] as f32, product);
                        }
                    }
                }
            }
            score = product * scale;
        }
        let new_peak = peak.max(block::max(score));
        let fade = (peak - new_peak).exp();
        let weight = (score - new_peak).exp();
        peak = new_peak;
        total = total.mul_add(fade, weight);
        weights[rank] = weight;
        block::sync();
        for i in 0..8 {
            sums[i] *= fade;
        }
        if rank / octets < teams {
            let places = (last + 1 - start).min(ATTENTION_THREADS);
            for first in (rank / octets..places).step_by(teams * AHEAD) {
                let mut value = [[bf16::ZERO; 8]; AHEAD];
                for ahead in 0..AHEAD {
                    let place = (start + first + teams * ahead).min(last);
                    value[ahead] = octet(cache, (values + place) * octets + rank % octets);
                }
                for ahead in 0..AHEAD {
                    let place = first + teams * ahead;
                    if place < places {
                        for i in 0..8 {
                            sums[i] = weights[place].mul_add(value[ahead][i] as f32, sums[i]);
                        }
                    }
                }
            }
        }
        block::sync();
    }

    let parts = shared::<[[f32; 8]; ATTENTION_THREADS]>();
    parts[rank] = sums;
    let total = block::sum(total);
    block::sync();
    if rank < width {
        let mut sum = 0.0f32;
        for team in 0..teams {
            sum += parts[team * octets + rank / 8][rank % 8];
        }
        mixed[head * width + rank] = sum / total;
    }
}

/// `hidden += matrix @ x`. The grid has a warp for every two rows.
#[kernel(threads = 128)]
pub(crate) fn add_product(matrix: &[bf16], x: &[f32], hidden: &mut [f32]) {
    let row = 2 * own_warp();
    let (a, b) = two_products::<false>(matrix, matrix, [row, row + 1], x, matrix, 0.0);
    if warp::lane() == 0 {
        hidden[row] += a;
        hidden[row + 1] += b;
    }
}

/// `inner = silu(gate @ x) * (up @ x)`, where `x` is the norm of `hidden`. The grid has a warp for each row.
#[kernel(threads = 128)]
pub(crate) fn widen(gate: &[bf16], up: &[bf16], hidden: &[f32], gains: &[bf16], eps: f32, inner: &mut [f32]) {
    let row = own_warp();
    let (gate, up) = two_products::<true>(gate, up, [row, row], hidden, gains, eps);
    if warp::lane() == 0 {
        inner[row] = gate / (1.0 + (-gate).exp()) * up;
    }
}

/// `logits = matrix @ x`, where `x` is the norm of `hidden`. The grid has at least a warp for every two rows.
#[kernel(threads = 128)]
pub(crate) fn unembed(matrix: &[bf16], hidden: &[f32], gains: &[bf16], eps: f32, logits: &mut [f32]) {
    let row = 2 * own_warp();
    let next = row + 1;
    let last = logits.len() - 1;
    let (a, b) = two_products::<true>(matrix, matrix, [row.min(last), next.min(last)], hidden, gains, eps);
    if warp::lane() == 0 && row < logits.len() {
        logits[row] = a;
    }
    if warp::lane() == 0 && next < logits.len() {
        logits[next] = b;
    }
}

/// Draws one of the `candidates` by the softmax of their `logits`, which fall, and moves on to the next position. The draw
/// becomes the token there, unless the prompt has one. The grid is one block.
#[kernel(threads = 256)]
pub(crate) fn choose(
    logits: &[f32],
    candidates: &[i64],
    uniform: &[f32],
    temperature: f32,
    prompt_len: &[u32],
    tokens: &mut [u32],
    position: &mut [u32],
) {
    let rank = thread::rank();
    let weight = if rank < logits.len() { ((logits[rank] - logits[0]) / temperature).exp() } else { 0.0 };
    let running = block::scan(weight, |a, b| a + b);
    let threshold = uniform[0] * block::sum(weight);
    let drawn = block::count_where(running <= threshold).min(candidates.len() - 1);
    if rank == 0 {
        let next = position[0] as usize + 1;
        if next >= prompt_len[0] as usize && next < tokens.len() {
            tokens[next] = candidates[drawn] as u32;
        }
        position[0] = next as u32;
    }
}
