//! Keeping kernels to some of a device's multiprocessors.

use std::collections::BTreeSet;

use cuprous::{Attribute, Device, ErrorKind, Grid, InOut, Partition, Priority, Stream, Update};
use cuprous_tests::{Result, tests};

use crate::kit::{assert_invalid, assert_refused, kit, needs_driver};

tests! {
    [Device, Alone] a_split_covers_the_device_and_is_remembered;
    [Device, Nvrtc, Alone] work_is_ordered_across_partitions, launches_are_held_to_their_partition;
    [Gpu, Nvrtc, Alone] kernels_forks_and_graphs_stay_in_their_partition;
}

fn a_split_covers_the_device_and_is_remembered() -> Result {
    needs_driver(12, 5)?;
    let gpu = Device::new(0)?;
    let total = gpu.attribute(Attribute::MULTIPROCESSORS)? as usize;
    gpu.stream()?.capture(|_| {
        assert_refused(gpu.partition(1, 1), ErrorKind::InvalidState, &["capture is open"]);
        Ok(())
    })?;
    let partitions = gpu.partition(1, 1)?;
    assert_eq!(partitions.len(), 2);
    assert_eq!(partitions.iter().map(Partition::multiprocessors).sum::<usize>(), total);
    assert_eq!(gpu.partition(1, partitions[0].multiprocessors())?, partitions);

    let urgent = partitions[1].stream_with_priority(Priority(1))?;
    assert_eq!((urgent.partition(), urgent.priority()?), (Some(partitions[1]), Priority(1)));
    assert_eq!(urgent.fork()?.partition(), Some(partitions[1]));
    assert_eq!(gpu.stream()?.partition(), None);
    for (parts, each) in [(0, 1), (1, 0), (2, total), (usize::MAX, 2), (total, 1)] {
        assert_invalid(gpu.partition(parts, each), &[&format!("cannot have {parts} partitions")]);
    }
    Ok(())
}

fn work_is_ordered_across_partitions() -> Result {
    needs_driver(12, 5)?;
    let (kit, plain) = kit()?;
    let partitions = kit.gpu.partition(1, 1)?;
    let small = partitions[0].stream()?;
    let large = partitions[1].stream()?;
    let mut x = small.zeros::<u32>(3)?;
    let mut sum = large.zeros::<u32>(3)?;
    kit.pause(&small)?;
    kit.iota(&small, &mut x, 1)?;
    kit.add(&large, &mut sum, &x, 2)?;
    let graph = small.capture(|s| kit.add(s, &mut sum, &x, 10))?;
    drop(small);
    large.replay(&graph)?;
    assert_eq!(plain.download(&sum)?, [12, 24, 36]);
    Ok(())
}

fn launches_are_held_to_their_partition() -> Result {
    needs_driver(12, 5)?;
    let (kit, plain) = kit()?;
    let partition = kit.gpu.partition(1, 1)?[0];
    let stream = partition.stream()?;
    let term = stream.full(1, 1u32)?;
    let mut sum = stream.zeros::<u32>(1)?;
    let fitting = kit.add.blocks_per_multiprocessor(256, 0)? * partition.multiprocessors();
    // SAFETY: one thread adds to the one element.
    let mut add = |stream: &Stream, grid| unsafe { kit.add.launch(stream, grid, (&mut sum, &term, 1, 1)) };
    add(&stream, Grid::new(fitting, 256).cooperative())?;
    add(&plain, Grid::new(fitting + 1, 256).cooperative())?;
    assert_invalid(
        add(&stream, Grid::new(fitting + 1, 256).cooperative()),
        &[&format!("the {fitting} that fit")],
    );

    let one = Grid::new(1, 1);
    let (mut graph, node) = stream.capture_returning(|s| add(s, one).and_then(|()| s.last_node()))?;
    let mut parent = plain.capture(|s| s.replay(&graph))?;
    assert_eq!(parent.recapture(|s| s.replay(&graph))?, Update::Rebuilt);
    // SAFETY: as above.
    let changed =
        unsafe { graph.set_launch(node, &kit.add, one, (&mut sum, &term, 2, 1), Default::default()) };
    assert_invalid(changed, &["partition", "recapture"]);
    plain.replay(&parent)?;
    assert_eq!(plain.download(&sum)?, [3]);
    Ok(())
}

fn kernels_forks_and_graphs_stay_in_their_partition() -> Result {
    const SOURCE: &str = r#"
    extern "C" __global__ void mark(unsigned* seen) {
        unsigned own;
        asm("mov.u32 %0, %%smid;" : "=r"(own));
        if (threadIdx.x == 0) atomicOr(seen + own, 1);
        __nanosleep(20000);
    }"#;
    needs_driver(12, 5)?;
    let gpu = Device::new(0)?;
    let plain = gpu.stream()?;
    let kernel = gpu.compile(SOURCE)?.kernel::<(InOut<u32>,)>("mark")?;
    let seen = plain.zeros::<u32>(1024)?.into_shared();
    // SAFETY: no device has as many multiprocessors as there are elements.
    let mark = |stream: &Stream| unsafe { kernel.launch(stream, Grid::new(4096, 256), (&seen,)) };
    let marked = || -> Result<BTreeSet<usize>> {
        let flags = plain.download(&seen)?;
        seen.fill(&plain, 0)?;
        Ok((0..flags.len()).filter(|&at| flags[at] != 0).collect())
    };
    let mut used = Vec::new();
    for partition in gpu.partition(2, 8)? {
        let stream = partition.stream()?;
        mark(&stream)?;
        let own = marked()?;
        assert_eq!(own.len(), partition.multiprocessors());
        mark(&stream.fork()?)?;
        assert_eq!(marked()?, own, "a fork");

        let flag = plain.full(1, 1u32)?;
        let mut graph = stream.capture(|s| s.run_if(&flag, mark))?;
        drop(stream);
        plain.replay(&graph)?;
        assert_eq!(marked()?, own, "a conditional's body");
        graph.recapture(mark)?;
        plain.replay(&graph)?;
        assert_eq!(marked()?, own, "a recapture");

        let capture = plain.begin_capture()?;
        mark(capture.stream())?;
        assert_eq!(capture.finish_into(&mut graph)?, Update::Rebuilt);
        plain.replay(&graph)?;
        assert!(marked()?.len() > own.len());
        used.extend(own);
    }
    assert_eq!(BTreeSet::from_iter(&used).len(), used.len(), "the partitions overlap");
    Ok(())
}
