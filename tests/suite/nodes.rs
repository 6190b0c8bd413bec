//! The nodes of a graph that choose among bodies, and those that note the time.

use std::time::Duration;

use cuprous::{Device, Error, ErrorKind, Stream, Timestamp};
use cuprous_array::Array;
use cuprous_sim::Config;
use cuprous_tests::{Result, tests};

use crate::kit::{Kit, assert_invalid, assert_refused, kit, needs_driver};

tests! {
    [Device, Nvrtc, Alone] one_of_two_bodies_runs, a_switch_runs_the_body_of_its_index,
        array_work_goes_into_each_body, timestamps_time_the_last_replay;
    [Device, Nvrtc] a_recapture_has_timestamps_of_its_own;
    [Device] a_failure_in_a_later_body_fails_the_capture, a_misplaced_timestamp_is_refused;
    [Simulator] several_bodies_need_a_newer_driver;
}

const PAUSE: Duration = Duration::from_millis(29);

fn one_of_two_bodies_runs() -> Result {
    needs_driver(12, 8)?;
    let (kit, stream) = kit()?;
    let mut flag = stream.zeros::<u32>(1)?;
    let mut sum = stream.zeros(2)?;
    let mut term = stream.zeros(2)?;
    let graph = stream.capture(|s| {
        // Only the second body reads what this writes, and the node must follow it all the same.
        let slow = s.fork()?;
        kit.pause(&slow)?;
        kit.iota(&slow, &mut term, 1)?;
        s.run_if_else(&flag, |body, is_set| match is_set {
            true => kit.add(body, &mut sum, &body.full(2, 100)?, 1),
            false => kit.add(body, &mut sum, &term, 1),
        })
    })?;
    for (value, expected) in [(0, [1, 2]), (7, [101, 102]), (1, [201, 202]), (0, [202, 204])] {
        stream.fill(&mut flag, value)?;
        stream.replay(&graph)?;
        assert_eq!(stream.download(&sum)?, expected);
    }
    Ok(())
}

fn a_switch_runs_the_body_of_its_index() -> Result {
    needs_driver(12, 8)?;
    let (kit, stream) = kit()?;
    let mut index = stream.zeros::<u32>(1)?;
    let mut sum = stream.zeros(1)?;
    let one = stream.full(1, 1)?;
    let graph = stream.capture(|s| {
        for cases in [0, 1025] {
            assert_invalid(
                s.run_switch(&index, cases, |_, _| Ok(())),
                &["1 to 1024", &format!("not {cases}")],
            );
        }
        s.run_switch(&index, 3, |body, case| kit.add(body, &mut sum, &one, [1, 10, 100][case]))
    })?;
    for (value, expected) in [(2, 100), (0, 101), (3, 101), (1, 111), (u32::MAX, 111), (2, 211)] {
        stream.fill(&mut index, value)?;
        stream.replay(&graph)?;
        assert_eq!(stream.download(&sum)?, [expected]);
    }
    Ok(())
}

fn array_work_goes_into_each_body() -> Result {
    needs_driver(12, 8)?;
    let stream = Device::new(0)?.stream()?;
    let mut flag = stream.zeros::<u32>(1)?;
    let x = Array::from_slice(&stream, &[2], &[1i32, 2])?;
    let (graph, before) = stream.capture_returning(|s| {
        let before = &x * 10;
        s.run_if_else(&flag, |_, is_set| x.assign(&x + if is_set { 1 } else { 100 }))?;
        before.eval()
    })?;
    for (value, old, new) in [(0, [10, 20], [101, 102]), (1, [1010, 1020], [102, 103])] {
        stream.fill(&mut flag, value)?;
        stream.replay(&graph)?;
        assert_eq!([before.to_vec()?, x.to_vec()?], [old, new]);
    }
    Ok(())
}

fn a_failure_in_a_later_body_fails_the_capture() -> Result {
    needs_driver(12, 8)?;
    let stream = Device::new(0)?.stream()?;
    let index = stream.zeros::<u32>(1)?;
    let swallowed = stream.capture(|s| {
        let body = |_: &Stream, case| if case == 1 { Err(Error::invalid("no thanks")) } else { Ok(()) };
        assert_invalid(s.run_switch(&index, 3, body), &["no thanks"]);
        Ok(())
    });
    assert_refused(swallowed, ErrorKind::InvalidState, &["conditional body failed"]);
    Ok(())
}

fn several_bodies_need_a_newer_driver() -> Result {
    Config::new().driver_version(12, 6).install()?;
    let stream = Device::new(0)?.stream()?;
    let flag = stream.full(1, 1u32)?;
    let mut x = stream.zeros::<u32>(1)?;
    let graph = stream.capture(|s| {
        let versions = &["CUDA 12.8", "CUDA 12.6"];
        assert_refused(s.run_if_else(&flag, |_, _| Ok(())), ErrorKind::TooOld, versions);
        assert_refused(s.run_switch(&flag, 2, |_, _| Ok(())), ErrorKind::TooOld, versions);
        s.run_if(&flag, |body| body.fill(&mut x, 1))
    })?;
    stream.replay(&graph)?;
    assert_eq!(stream.download(&x)?, [1]);
    Ok(())
}

/// A timestamp on each side of `pauses` pauses.
fn around_pauses(kit: &Kit, stream: &Stream, pauses: usize) -> cuprous::Result<[Timestamp; 2]> {
    let start = stream.timestamp()?;
    (0..pauses).try_for_each(|_| kit.pause(stream))?;
    Ok([start, stream.timestamp()?])
}

fn timestamps_time_the_last_replay() -> Result {
    let (kit, stream) = kit()?;
    let mut flag = stream.zeros::<u32>(1)?;
    let (mut graph, ([start, middle], end)) = stream.capture_returning(|s| {
        let first = around_pauses(kit, s, 1)?;
        s.run_if(&flag, |body| kit.pause(body))?;
        Ok((first, s.timestamp()?))
    })?;
    assert_refused(
        graph.duration_between(&start, &end),
        ErrorKind::InvalidState,
        &["until its graph is replayed"],
    );
    stream.replay(&graph)?;
    stream.fill(&mut flag, 1)?;
    kit.gpu.stream()?.replay(&graph)?;
    assert!(graph.duration_between(&start, &middle)? >= PAUSE);
    assert!(graph.duration_between(&middle, &end)? >= PAUSE);
    assert!(graph.duration_between(&start, &end)? >= 2 * PAUSE);
    assert_eq!(graph.duration_between(&end, &start)?, Duration::ZERO);
    Ok(())
}

fn a_recapture_has_timestamps_of_its_own() -> Result {
    let (kit, stream) = kit()?;
    let (mut graph, [mut old, _]) = stream.capture_returning(|s| around_pauses(kit, s, 1))?;
    stream.replay(&graph)?;
    // The first has the same shape, and the second has not.
    for pauses in [1, 2] {
        let capture = stream.begin_capture()?;
        let [start, end] = around_pauses(kit, capture.stream(), pauses)?;
        capture.finish_into(&mut graph)?;
        assert_refused(graph.duration_between(&start, &end), ErrorKind::InvalidState, &["replayed"]);
        stream.replay(&graph)?;
        assert_invalid(graph.duration_between(&old, &end), &["before a recapture"]);
        assert!(graph.duration_between(&start, &end)? >= pauses as u32 * PAUSE);
        old = start;
    }
    Ok(())
}

fn a_misplaced_timestamp_is_refused() -> Result {
    let stream = Device::new(0)?.stream()?;
    let flag = stream.zeros::<u32>(1)?;
    assert_refused(stream.timestamp(), ErrorKind::InvalidState, &["a timestamp needs"]);
    let child = stream.capture(|s| s.timestamp().map(drop))?;
    let parent = stream.capture(|s| {
        assert_invalid(s.replay(&child), &["timestamps", "child"]);
        s.run_if(&flag, |body| {
            assert_refused(body.timestamp(), ErrorKind::InvalidState, &["body cannot have a timestamp"]);
            body.zeros::<u32>(1).map(drop)
        })
    })?;
    stream.replay(&parent)?;
    stream.replay(&child)?;
    Ok(stream.synchronize()?)
}
