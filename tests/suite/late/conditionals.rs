//! Late failures around bodies that may not run, or run many times.

use cuprous::ErrorKind;
use cuprous_tests::{Result, ignore, is_sanitizing, tests};

use super::Bench;
use crate::kit::{assert_refused, needs_driver};

tests! {
    [Device, Alone] a_body_counts_only_if_it_runs, what_a_body_wrote_depends_on_its_flag,
        a_failure_in_any_round_of_a_loop_is_kept, only_the_chosen_body_counts, every_body_that_a_loop_chooses_counts;
}

fn a_body_counts_only_if_it_runs() -> Result {
    let bench = Bench::new()?;
    let stream = &bench.stream;
    let failed = bench.failed()?;
    let mut flag = stream.full(1, 1)?;
    let mut mended = bench.failed()?;
    let mut spoilt = stream.upload(&[1, 2])?;
    let mut made = None;
    let graph = stream.capture(|s| {
        s.run_if(&flag, |body| {
            body.fill(&mut mended, 7)?;
            body.copy(&failed, &mut spoilt)?;
            body.full(1, 3u32).map(|buffer| made = Some(buffer))
        })
    })?;
    let made = made.ok_or("the body was not recorded")?;
    stream.fill(&mut flag, 0)?;
    stream.replay(&graph)?;
    bench.assert_fails_over(&mended, 4);
    assert_eq!(stream.download(&spoilt)?, [1, 2]);
    assert_refused(stream.download(&made), ErrorKind::InvalidState, &["no replay"]);

    for value in [1, 0] {
        stream.fill(&mut flag, value)?;
        stream.replay(&graph)?;
        assert_eq!((stream.download(&mended)?, stream.download(&made)?), (vec![7, 7], vec![3]));
        bench.assert_fails_over(&spoilt, 4);
    }
    Ok(())
}

fn what_a_body_wrote_depends_on_its_flag() -> Result {
    let bench = Bench::new()?;
    let stream = &bench.stream;
    let mut flag = bench.stream.full(1, 1)?;
    let mut output = bench.stream.zeros(1)?;
    let graph = stream.capture(|s| s.run_if(&flag, |body| body.fill(&mut output, 7)))?;
    // Nothing is in doubt in this replay, so nothing asks whether the body ran. The next must not think so.
    stream.replay(&graph)?;
    stream.copy(bench.failed()?.slice(..1)?, &mut output)?;
    stream.fill(&mut flag, 0)?;
    stream.replay(&graph)?;
    bench.assert_fails_over(&output, 4);

    stream.fill(&mut output, 0)?;
    bench.picky(stream, &stream.upload(&[8])?, &mut flag)?;
    stream.replay(&graph)?;
    bench.assert_fails_over(&output, 8);
    Ok(())
}

fn a_failure_in_any_round_of_a_loop_is_kept() -> Result {
    if is_sanitizing() {
        return ignore("the sanitizer faults on a loop with a copy in its body");
    }
    let bench = Bench::new()?;
    let stream = &bench.stream;
    let mut flag = stream.alloc(1)?;
    let mut rounds = stream.alloc::<u32>(3)?;
    let mut number = stream.alloc(1)?;
    let mut previous = stream.alloc(1)?;
    let graph = stream.capture(|s| {
        s.run_while(&mut flag, |body, flag| {
            body.copy(&number, &mut previous)?;
            bench.picky(body, &previous, &mut number)?;
            body.copy(rounds.slice(..1)?, flag)?;
            let rest = body.duplicate(rounds.slice(1..)?)?;
            body.copy(&rest, rounds.slice_mut(..2)?)
        })
    })?;
    let mut three_rounds_from = |first| {
        stream.fill(&mut number, first)?;
        stream.fill(&mut flag, 1)?;
        stream.upload_into(&[1, 1, 0], &mut rounds)?;
        stream.replay(&graph)?;
        stream.download(&previous)
    };
    assert_eq!(three_rounds_from(1)?, [3]);
    crate::kit::assert_invalid(three_rounds_from(3), &["4 is refused"]);
    Ok(())
}

fn only_the_chosen_body_counts() -> Result {
    needs_driver(12, 8)?;
    let bench = Bench::new()?;
    let stream = &bench.stream;
    let failed = bench.failed()?;
    let mut index = stream.full(1, 3)?;
    let mut output = stream.alloc(2)?;
    let graph = stream.capture(|s| {
        s.run_switch(&index, 3, |body, case| match case {
            0 => body.fill(&mut output, 7),
            1 => body.copy(&failed, &mut output),
            _ => Ok(()),
        })
    })?;
    stream.replay(&graph)?;
    assert_refused(stream.download(&output), ErrorKind::InvalidState, &["no replay"]);
    for (case, is_fine) in [(0, true), (2, true), (1, false), (2, false), (3, false), (0, true)] {
        stream.fill(&mut index, case)?;
        stream.replay(&graph)?;
        if is_fine {
            assert_eq!(stream.download(&output)?, [7, 7]);
        } else {
            bench.assert_fails_over(&output, 4);
        }
    }
    bench.picky(stream, &stream.upload(&[8])?, &mut index)?;
    stream.replay(&graph)?;
    assert!(stream.download(&output).is_err());
    Ok(())
}

/// The later body fails in the first round, and the earlier one passes that on in the second.
fn every_body_that_a_loop_chooses_counts() -> Result {
    needs_driver(12, 8)?;
    if is_sanitizing() {
        return ignore("the sanitizer faults on a loop with a copy in its body");
    }
    let bench = Bench::new()?;
    let stream = &bench.stream;
    let failed = bench.failed()?;
    let mut goes_on = stream.full(1, 1)?;
    let mut is_second = stream.zeros(1)?;
    let mut carried = stream.zeros(2)?;
    let mut output = stream.zeros(2)?;
    let graph = stream.capture(|s| {
        s.run_while(&mut goes_on, |round, mut goes_on| {
            round.run_if_else(&is_second, |body, is_second| {
                if !is_second {
                    return body.copy(&failed, &mut carried);
                }
                body.copy(&carried, &mut output)?;
                body.fill(&mut goes_on, 0)
            })?;
            round.fill(&mut is_second, 1)
        })
    })?;
    stream.replay(&graph)?;
    bench.assert_fails_over(&output, 4);
    Ok(())
}
