//! A Julia set that changes from frame to frame. It is in fixed point, so that the host can tell each pixel exactly.

use cuprous_kernel::prelude::*;

pub const WIDTH: usize = 512;
pub const HEIGHT: usize = 320;
pub const PIXELS: usize = WIDTH * HEIGHT;

const ONE: i64 = 1 << 24;
const PIXEL: i64 = ONE / 160;
const MOST_STEPS: u32 = 255;

/// Counts the steps of `z = z² + c` until each pixel's `z` escapes.
#[kernel]
pub fn fill(frame: u32, steps: Each<u32>) {
    let mut x = ((steps.index() % WIDTH) as i64 - (WIDTH / 2) as i64) * PIXEL;
    let mut y = ((steps.index() / WIDTH) as i64 - (HEIGHT / 2) as i64) * PIXEL;
    let mut count = 0u32;
    while count < MOST_STEPS && x * x + y * y < 4 * ONE * ONE {
        let next = (x * x - y * y) / ONE - ONE * 4 / 5;
        y = 2 * x * y / ONE + ONE * (145 + frame as i64) / 1000;
        x = next;
        count += 1;
    }
    *steps = count;
}

/// What the kernel and the shader together must give for the pixel at `index`.
pub fn expected_colour(frame: u32, index: usize) -> [u8; 4] {
    let constant = [-ONE * 4 / 5, ONE * (145 + i64::from(frame)) / 1000];
    let start = [(index % WIDTH, WIDTH), (index / WIDTH, HEIGHT)]
        .map(|(at, side)| (at as i64 - side as i64 / 2) * PIXEL);
    let step =
        |&[x, y]: &[i64; 2]| Some([(x + y) * (x - y) / ONE + constant[0], 2 * x * y / ONE + constant[1]]);
    let inside =
        std::iter::successors(Some(start), step).take_while(|[x, y]| x.pow(2) + y.pow(2) < (2 * ONE).pow(2));
    let steps = inside.take(MOST_STEPS as usize).count() as u8;
    [steps, steps.saturating_mul(2), steps.saturating_mul(4).saturating_add(40), 255]
}
