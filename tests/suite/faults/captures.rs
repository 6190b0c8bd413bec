//! Captures that are cut short while a node is being added, that are in others' way, or that are given the
//! wrong stream.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use cuprous::{Device, ErrorKind};
use cuprous_sim::{Failure, Scope};
use cuprous_tests::{Result, tests};

use super::works;
use crate::kit::assert_refused;

tests! {
    [Device, TimeLimit(30)] a_capture_that_ends_during_another_threads_conditional_fails,
        work_between_captures_never_overlaps_one;
    [Device, TimeLimit(60)] endless_captures_starve_nobody;
    [Device, Alone] the_outer_stream_is_refused_in_a_body_and_in_a_recapture;
    [Simulator] a_dropped_module_is_unloaded_between_endless_captures;
    [Simulator] a_child_that_cannot_be_joined_fails_the_capture;
}

/// Runs `work` while three threads make captures that overlap, so that one is always open.
fn among_endless_captures(gpu: Device, work: impl FnOnce() -> Result) -> Result {
    let done = AtomicBool::new(false);
    let (started, inside) = mpsc::channel();
    thread::scope(|scope| {
        for index in 0..3 {
            let done = &done;
            let started = started.clone();
            scope.spawn(move || {
                thread::sleep(Duration::from_millis(10 * index));
                let stream = gpu.stream().unwrap();
                let slowly = |_: &_| {
                    let _ = started.send(());
                    thread::sleep(Duration::from_millis(30));
                    Ok(())
                };
                while !done.load(SeqCst) {
                    stream.capture(slowly).unwrap();
                }
            });
        }
        inside.iter().take(6).for_each(drop);
        let outcome = work();
        done.store(true, SeqCst);
        outcome
    })
}

fn endless_captures_starve_nobody() -> Result {
    let gpu = Device::new(0)?;
    among_endless_captures(gpu, || Ok((0..5).try_for_each(|_| gpu.between_captures(|| Ok(())))?))
}

fn a_dropped_module_is_unloaded_between_endless_captures() -> Result {
    cuprous_sim::install()?;
    let gpu = Device::new(0)?;
    let module = gpu.load(&crate::model::kernels()?)?;
    among_endless_captures(gpu, || {
        drop(module);
        let is_unloaded = |_| {
            thread::sleep(Duration::from_millis(20));
            cuprous_sim::live(Scope::Process).modules == 0
        };
        if (0..250).any(is_unloaded) { Ok(()) } else { Err("the module is still loaded".into()) }
    })
}

fn the_outer_stream_is_refused_in_a_body_and_in_a_recapture() -> Result {
    let stream = Device::new(0)?.stream()?;
    let flag = stream.zeros::<u32>(1)?;
    let mut value = stream.zeros::<u32>(1)?;
    let refusal = &["the stream that the closure is lent"];
    let mut graph = stream.capture(|s| {
        s.run_if(&flag, |body| {
            assert_refused(s.fill(&mut value, 1), ErrorKind::InvalidState, refusal);
            body.fill(&mut value, 2)
        })
    })?;
    stream.replay(&graph)?;
    assert_refused(graph.recapture(|_| stream.fill(&mut value, 3)), ErrorKind::InvalidState, refusal);
    assert_eq!(stream.download(&value)?, [0]);
    Ok(())
}

fn work_between_captures_never_overlaps_one() -> Result {
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let (started, inside) = mpsc::channel();
    let open = AtomicBool::new(true);
    let nested = stream.capture(|_| gpu.between_captures(|| Ok(())));
    assert_refused(nested, ErrorKind::InvalidState, &["capture is open"]);
    assert_refused(
        gpu.between_captures(|| stream.capture(|_| Ok(()))),
        ErrorKind::InvalidState,
        &["cannot begin"],
    );
    thread::scope(|scope| {
        let other = scope.spawn(|| {
            stream.capture(|_| {
                let _ = started.send(());
                thread::sleep(Duration::from_millis(200));
                open.store(false, SeqCst);
                Ok(())
            })
        });
        inside.recv()?;
        assert!(!gpu.between_captures(|| Ok(open.load(SeqCst)))?, "it did not wait");
        Ok(other.join().expect("no panic").map(drop)?)
    })
}

/// The graph would have a node without edges, whose body uses memory that the graph does not own.
fn a_capture_that_ends_during_another_threads_conditional_fails() -> Result {
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let mut other = None;
    let flag = stream.full(1, 1)?;
    let graph = stream.capture(|lent| {
        let lent = lent.clone();
        let (started, inside) = mpsc::channel();
        other = Some(thread::spawn(move || {
            lent.run_if(&flag, |body| {
                body.zeros::<u32>(8)?;
                let _ = started.send(());
                thread::sleep(Duration::from_millis(500));
                body.zeros::<u32>(8).map(drop)
            })
        }));
        let _ = inside.recv();
        Ok(())
    });
    let conditional = other.ok_or("no thread")?.join().map_err(|_| "a panic")?;
    assert_refused(graph, ErrorKind::InvalidState, &["conditional"]);
    assert_refused(conditional, ErrorKind::InvalidState, &["ended"]);
    works(gpu)
}

/// The child would run, and beside the work that comes after it.
fn a_child_that_cannot_be_joined_fails_the_capture() -> Result {
    cuprous_sim::install()?;
    let stream = Device::new(0)?.stream()?;
    let mut buffer = stream.zeros::<u32>(8)?;
    let child = stream.capture(|s| s.fill(&mut buffer, 1))?;
    let parent = stream.capture(|s| {
        Failure::of("cuStreamUpdateCaptureDependencies").inject(Scope::Thread);
        assert!(s.replay(&child).is_err());
        s.fill(&mut buffer, 2)
    });
    assert_refused(parent, ErrorKind::InvalidState, &["child graph"]);
    works(stream.device())
}
