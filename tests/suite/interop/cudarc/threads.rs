//! Hand-overs whose parts are on different threads, each with a default stream of its own.

use std::thread;

use cudarc::driver::sys::{CUgraphInstantiate_flags, CUstreamCaptureMode};
use cuprous::ErrorKind;
use cuprous::interop::cudarc::{borrow_slices, export, import, lend};
use cuprous_tests::Result;

use super::{Both, LEN};
use crate::kit::{assert_refused, on_a_lasting_thread};

cases![
    an_import_follows_another_threads_work,
    a_borrow_lies_between_the_work_of_other_threads,
    an_export_is_used_and_given_back_on_other_threads,
    a_loan_on_another_thread_is_followed,
    threads_hand_over_at_the_same_time,
    a_capture_on_another_thread_is_refused_and_left_whole,
];

fn an_import_follows_another_threads_work(both: &Both) -> Result {
    let slice = on_a_lasting_thread(|| both.late_slice())?;
    let buffer = on_a_lasting_thread(|| Ok(import(slice)?))?;
    let copy = both.ours.duplicate(&buffer)?;
    on_a_lasting_thread(|| {
        drop(buffer);
        Ok(both.kit.gpu.synchronize()?)
    })?;
    assert_eq!(both.ours.download(&copy)?, [7; LEN]);
    Ok(())
}

fn a_borrow_lies_between_the_work_of_other_threads(both: &Both) -> Result {
    let mut slice = on_a_lasting_thread(|| both.late_slice())?;
    let mut copies = both.ours.zeros(2 * LEN)?;
    let (first, second) = copies.split_at_mut(LEN)?;
    borrow_slices(&slice, |slice| {
        both.ours.copy(&slice, first)?;
        both.kit.pause(&both.ours)?;
        both.ours.copy(&slice, second)
    })?;
    on_a_lasting_thread(|| {
        both.theirs.memset_zeros(&mut slice)?;
        drop(slice);
        Ok(())
    })?;
    assert_eq!(both.ours.download(&copies)?, [7; 2 * LEN]);
    Ok(())
}

fn an_export_is_used_and_given_back_on_other_threads(both: &Both) -> Result {
    for is_dropped in [false, true] {
        let mut exported = on_a_lasting_thread(|| Ok(export(&both.theirs, both.late(1)?)?))?;
        on_a_lasting_thread(|| {
            assert_eq!(both.theirs.clone_dtoh(&*exported)?, [1; LEN]);
            both.pause(&both.theirs)?;
            Ok(both.theirs.memcpy_dtod(&both.sevens, &mut exported.as_view_mut())?)
        })?;
        if is_dropped {
            on_a_lasting_thread(|| {
                drop(exported);
                Ok(())
            })?;
            both.kit.gpu.trim()?;
            let next = both.ours.full(LEN, 3u32)?;
            both.context.synchronize()?;
            assert_eq!(both.ours.download(&next)?, [3; LEN]);
        } else {
            assert_eq!(both.ours.download(&exported.into_buffer()?)?, [7; LEN]);
        }
    }
    Ok(())
}

fn a_loan_on_another_thread_is_followed(both: &Both) -> Result {
    let mut buffer = both.late(1)?;
    on_a_lasting_thread(|| {
        both.pause(&both.theirs)?;
        both.pause(&both.theirs)?;
        Ok(lend(&both.theirs, &mut buffer, |mut view| {
            Ok(both.theirs.memcpy_dtod(&both.sevens, &mut view)?)
        })?)
    })?;
    assert_eq!(both.ours.download(&buffer)?, [7; LEN]);
    Ok(())
}

fn threads_hand_over_at_the_same_time(both: &Both) -> Result {
    let add_up = |scale: u32| {
        let ours = both.kit.gpu.stream()?;
        let mut sum = both.theirs.alloc_zeros::<u32>(LEN)?;
        for _ in 0..10 {
            borrow_slices((&mut sum, &both.sevens), |(mut sum, term)| {
                both.kit.add(&ours, &mut sum, &term, scale)
            })?;
            sum = both.theirs.clone_dtod(&sum)?;
        }
        assert_eq!(both.theirs.clone_dtoh(&sum)?, [70 * scale; LEN]);
        Ok(())
    };
    thread::scope(|scope| {
        let threads = [1, 2, 3, 4].map(|scale| scope.spawn(move || add_up(scale)));
        threads.into_iter().try_for_each(|thread| thread.join().map_err(|_| "a thread panicked")?)
    })
}

fn a_capture_on_another_thread_is_refused_and_left_whole(both: &Both) -> Result {
    let buffer = both.ours.full(LEN, 1u32)?;
    // An export of an idle buffer has nothing to wait for, so only the synchronise below would need its event.
    both.ours.synchronize()?;
    let slice = both.late_slice()?;
    let exported = export(&both.theirs, buffer)?;
    both.theirs.begin_capture(CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED)?;
    let refused = on_a_lasting_thread(|| {
        both.kit.gpu.synchronize()?;
        Ok(import(slice).expect_err("its stream is being captured"))
    })?;
    // This fails if the capture has been broken.
    both.theirs.end_capture(CUgraphInstantiate_flags(0))?;
    assert_refused(Err::<(), _>(refused.error), ErrorKind::InvalidState, &["capturing"]);
    assert_eq!(both.ours.download(&import(*refused.value)?)?, [7; LEN]);
    assert_eq!(both.ours.download(&exported.into_buffer()?)?, [1; LEN]);
    Ok(())
}
