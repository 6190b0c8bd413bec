//! A kernel in Rust fills a buffer, and wgpu draws it on Vulkan. The buffer is never copied, and the host waits only at
//! the end. Every pixel of every frame is checked, and the last frame is written as a picture.

mod julia;
mod painter;
mod vulkan;

use std::fs::File;

use anyhow::{Result, ensure};
use cuprous::Device;

use crate::julia::{HEIGHT, PIXELS, WIDTH};
use crate::painter::Painter;
use crate::vulkan::Vulkan;

const FRAMES: u32 = 12;

fn main() -> Result<()> {
    let path = std::env::args().nth(1).unwrap_or_else(|| "julia.png".to_owned());
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let vulkan = Vulkan::open(gpu)?;
    // SAFETY: wgpu reads the buffer only in frames that lie between a release and the next acquire.
    let (mut steps, their_steps) = unsafe { vulkan.shared_buffer::<u32>(PIXELS) }?;
    // SAFETY: the two sides signal 1, 2, 3 and so on, in turns.
    let timeline = unsafe { vulkan.shared_timeline() }?;
    let painter = Painter::new(&vulkan.device, &their_steps, FRAMES);

    for frame in 0..FRAMES {
        let computed = 2 * u64::from(frame) + 1;
        let drawn = computed + 1;
        julia::fill(&stream, frame, &mut steps)?;
        timeline.ours.release(&stream, &mut steps, computed)?;
        timeline.submit(painter.draw(frame), computed, drawn)?;
        timeline.ours.acquire(&stream, &mut steps, drawn)?;
    }

    let frames = painter.read()?;
    stream.synchronize()?;
    for (frame, pixels) in (0..).zip(frames.chunks(PIXELS)) {
        let wrong = (0..PIXELS).filter(|&at| pixels[at] != julia::expected_colour(frame, at)).count();
        ensure!(wrong == 0, "{wrong} pixels of frame {frame} are wrong");
    }
    let mut encoder = png::Encoder::new(File::create(&path)?, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(frames[frames.len() - PIXELS..].as_flattened())?;
    println!("all {} pixels of {FRAMES} frames are right, and the last is in {path}", frames.len());
    Ok(())
}
