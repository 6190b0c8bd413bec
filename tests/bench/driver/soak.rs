//! Ten million mixed operations, with the host's and the device's memory at each tenth.

use std::time::{Duration, Instant};

use cuprous::{Buffer, Graph, Grid, Kernel, Stream};
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, report, resident};

use super::{Add, Peers, amount, check};

/// The words at the start of each buffer that the host keeps track of.
const HEAD: usize = 32;
const SLOTS: usize = 64;
/// A slow device stops here, and `soak_operations` says how far it got.
const TIME_LIMIT: Duration = Duration::from_secs(27);
const MIB: f64 = 1024.0 * 1024.0;

struct Soak {
    state: u64,
    streams: Vec<Stream>,
    add: Kernel<Add>,
    buffers: Vec<Buffer<u32>>,
    /// What every word in the head of each buffer should hold.
    values: [u32; SLOTS],
    /// Allocations that nothing uses.
    spare: Vec<Buffer<u32>>,
    /// Adds 1 to `replays` by way of a temporary.
    graph: Option<Graph>,
    replays: (Buffer<u32>, u32),
}

impl Soak {
    fn random(&mut self, below: usize) -> usize {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.state >> 33) as usize % below
    }

    fn step(&mut self, lane: usize) -> Result {
        let to = self.random(SLOTS);
        let value = self.random(1 << 20) as u32;
        let from = (to + 1 + self.random(SLOTS - 1)) % SLOTS;
        let len = (HEAD << self.random(10)) + self.random(HEAD);
        let kind = self.random(10_000);
        let stream = &self.streams[lane];
        let [target, source] = self.buffers.get_disjoint_mut([to, from])?;
        match kind {
            0..6500 => self.spare[to] = stream.alloc(len)?,
            6500..7300 => (*target, self.values[to]) = (stream.full(len, value)?, value),
            7300..7900 => {
                stream.fill(target.slice_mut(..HEAD)?, value)?;
                self.values[to] = value;
            }
            7900..8300 => {
                stream.copy(source.slice(..HEAD)?, target.slice_mut(..HEAD)?)?;
                self.values[to] = self.values[from];
            }
            8300..9500 => {
                // SAFETY: the kernel touches the head of each buffer.
                unsafe {
                    self.add.launch(stream, Grid::new(1, HEAD), (target, &*source, &*source, HEAD as u32))
                }?;
                self.values[to] = self.values[to].wrapping_add(self.values[from].wrapping_mul(2));
            }
            9500..9700 => (*target, self.values[to]) = (stream.upload(&[value; HEAD])?, value),
            9700..9900 => drop(stream.record()?),
            9900..9970 => {
                if let Some(graph) = &self.graph {
                    stream.replay(graph)?;
                    self.replays.1 += 1;
                }
            }
            9970..9988 => check(
                stream.download(source.slice(..HEAD)?)? == [self.values[from]; HEAD],
                "cuprous",
                "the soak",
            )?,
            9988..9998 => drop(stream.download_async(source.slice(..HEAD)?)?),
            9998 => self.streams[lane] = stream.device().stream()?,
            _ => {
                self.graph = Some(stream.capture(|stream| {
                    let one = stream.full(HEAD, 1)?;
                    let zero = stream.zeros(HEAD)?;
                    // SAFETY: each buffer is as long as a head.
                    unsafe {
                        self.add.launch(
                            stream,
                            Grid::new(1, HEAD),
                            (&mut self.replays.0, &one, &zero, HEAD as u32),
                        )
                    }
                })?);
            }
        }
        Ok(())
    }
}

pub(crate) fn run(_: &Bench) -> Result {
    /// Operations between changes of stream.
    const BURST: usize = 100;
    let peers = Peers::new()?;
    let gpu = peers.gpu;
    let first = peers.gpu.stream()?;
    let mut soak = Soak {
        state: 1,
        add: peers.module.kernel("add")?,
        buffers: (0..SLOTS).map(|_| first.zeros(HEAD)).collect::<Result<_, _>>()?,
        values: [0; SLOTS],
        spare: (0..SLOTS).map(|_| Buffer::default()).collect(),
        graph: None,
        replays: (first.zeros(HEAD)?, 0),
        streams: vec![first, gpu.stream()?, gpu.stream()?, gpu.stream()?],
    };
    let tenth = amount(gpu, 1_000_000, 5000);
    let start = Instant::now();
    let mut done = 0;
    let mut readings = Vec::new();
    for part in 1..=10 {
        let began = Instant::now();
        let before = done;
        while done < part * tenth && start.elapsed() < TIME_LIMIT {
            let lane = soak.random(soak.streams.len());
            (0..BURST).try_for_each(|_| soak.step(lane))?;
            done += BURST;
        }
        if done == before {
            break;
        }
        gpu.synchronize()?;
        let each = began.elapsed().as_secs_f64() * 1e9 / (done - before) as f64;
        let stats = gpu.memory_stats()?;
        let host = resident().unwrap_or(f64::NAN);
        let device = (gpu.total_memory() - stats.free) as f64 / MIB;
        report("cuprous", &format!("soak_{done}_operation"), each, "ns");
        report("cuprous", &format!("soak_{done}_host"), host, "MiB");
        report("cuprous", &format!("soak_{done}_device"), device, "MiB");
        report("cuprous", &format!("soak_{done}_cache"), (stats.in_use + stats.cached) as f64 / MIB, "MiB");
        readings.push((host, device));
    }
    report("cuprous", "soak_operations", done as f64, "operations");
    if let [first, .., last] = readings[..] {
        report("cuprous", "soak_host_growth", last.0 - first.0, "MiB");
        report("cuprous", "soak_device_growth", last.1 - first.1, "MiB");
    }
    let counter = [(&soak.replays.0, soak.replays.1)];
    soak.buffers.iter().zip(soak.values).chain(counter).try_for_each(|(buffer, value)| {
        check(soak.streams[0].download(buffer.slice(..HEAD)?)? == [value; HEAD], "cuprous", "the soak")
    })
}
