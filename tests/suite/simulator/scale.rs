//! The simulator's own memory stays flat, and its threads do not get in each other's way.

use std::time::Duration;

use cuprous_sim::{Config, Scope, assert_no_reports};
use cuprous_tests::bench::resident;
use cuprous_tests::rig::*;
use cuprous_tests::{Result, call, heap, ignore, make, tests};

use super::start;

tests! {
    [Simulator] huge_buffers_cost_only_what_is_written, memory_stays_flat_with_and_without_synchronising,
        many_callbacks_can_block_at_once, work_runs_for_a_program_that_only_watches_memory;
}

fn huge_buffers_cost_only_what_is_written() -> Result {
    let rig = start(Config::new())?;
    let Some(before) = resident() else { return ignore("needs /proc") };
    let count = (1 << 32) + 2;
    let last = rig.zeros(count) + 4 * (count as u64 - 3);
    rig.increase(rig.a, last, 2, 7);
    assert_eq!(read(rig.a, last, 3), [7, 7, 0]);
    assert!(resident().is_some_and(|after| after < before + 16.0));
    Ok(())
}

fn memory_stays_flat_with_and_without_synchronising() -> Result {
    let rig = start(Config::new())?;
    let word = rig.zeros(1);
    let shared = rig.zeros(1);
    let graph = replay(capture(rig.a, || rig.increase(rig.a, word, 1, 1)), rig.a);
    let rounds = |count, synchronise| {
        for _ in 0..count {
            let passing = stream();
            order(rig.a, passing);
            let scratch = make!(cuMemAllocAsync(4, passing));
            call!(cuMemcpyAsync(scratch, shared, 4, passing));
            call!(cuMemFreeAsync(scratch, passing));
            call!(cuGraphLaunch(graph, passing));
            order(passing, rig.a);
            call!(cuStreamDestroy_v2(passing));
            if synchronise {
                call!(cuStreamSynchronize(rig.a));
            }
        }
    };
    rounds(5_000, false);
    rounds(5_000, true);
    rounds(5_000, false);
    assert_eq!(read(rig.a, word, 1), [15_001]);
    let growth = heap::growth(|| {
        rounds(60_000, true);
        rounds(20_000, false);
        assert_eq!(read(rig.a, word, 1), [95_001]);
    });
    assert!(growth < 8 * 80_000, "the heap grew by {growth} bytes in 80,000 rounds");
    assert_no_reports(Scope::Process);
    Ok(())
}

fn many_callbacks_can_block_at_once() -> Result {
    let rig = start(Config::new())?;
    let streams = [(); 8].map(|()| stream());
    let held = streams.map(|stream| (hold(stream), signal(stream)));
    signal(rig.a).recv_timeout(Duration::from_secs(60))?;
    for (gate, finished) in held.into_iter().rev() {
        assert!(finished.try_recv().is_err());
        drop(gate);
        finished.recv_timeout(Duration::from_secs(60))?;
    }
    Ok(())
}

fn work_runs_for_a_program_that_only_watches_memory() -> Result {
    let rig = start(Config::new())?;
    let flag = pinned(1);
    call!(cuMemsetD32Async(flag, 1, 1, rig.a));
    let mut watches = (0..6000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(watches.any(|_| peek(flag) == 1));
    Ok(())
}
