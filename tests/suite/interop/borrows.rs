//! Foreign memory for one closure, and what becomes of whatever keeps it longer.

use cuprous::interop::{borrow_raw, borrow_raw_mut};
use cuprous::{Buffer, Error, ErrorKind, Shared, Stream};
use cuprous_array::Array;
use cuprous_tests::rig::*;
use cuprous_tests::{Result, call, make, tests};

use crate::kit::{Kit, assert_invalid, assert_refused, kit};

tests! {
    [Device, Nvrtc]
        a_borrow_is_ordered_on_both_sides, memory_that_is_borrowed_for_reading_cannot_be_written,
        nothing_reaches_memory_after_its_borrow, an_expression_keeps_its_value_after_the_borrow,
        a_late_failure_ends_a_borrow_as_an_error;
}

const LEN: usize = 256;

/// Other code, with a stream and `LEN` nines that are still on their way.
struct Owner {
    stream: Stream,
    address: u64,
}

impl Owner {
    fn new(kit: &Kit) -> Result<Self> {
        let _current = kit.gpu.enter()?;
        let stream = kit.gpu.stream()?;
        let address = make!(cuMemAllocAsync(4 * LEN, stream.as_raw()));
        kit.pause_raw(stream.as_raw())?;
        call!(cuMemsetD32Async(address, 9, LEN, stream.as_raw()));
        Ok(Self { stream, address })
    }

    fn lend<R>(&self, work: impl FnOnce(Shared<u32>) -> cuprous::Result<R>) -> cuprous::Result<R> {
        // SAFETY: all the owner's work on the memory is on its stream.
        unsafe { borrow_raw(&self.stream, self.address, LEN, work) }
    }

    fn lend_mut<R>(&self, work: impl FnOnce(Buffer<u32>) -> cuprous::Result<R>) -> cuprous::Result<R> {
        // SAFETY: as above.
        unsafe { borrow_raw_mut(&self.stream, self.address, LEN, work) }
    }

    /// Gives the elements, and then overwrites and frees them.
    fn finish(self) -> Vec<u32> {
        let values = read(self.stream.as_raw(), self.address, LEN);
        call!(cuMemsetD32Async(self.address, 0, LEN, self.stream.as_raw()));
        call!(cuMemFreeAsync(self.address, self.stream.as_raw()));
        call!(cuStreamSynchronize(self.stream.as_raw()));
        values
    }
}

fn a_borrow_is_ordered_on_both_sides() -> Result {
    let (kit, ours) = kit()?;
    let owner = Owner::new(kit)?;
    let ones = ours.full(LEN, 1u32)?;
    owner.lend_mut(|mut buffer| {
        assert_eq!(buffer.address(), owner.address);
        kit.add(&ours, &mut buffer, &ones, 1)?;
        let second = kit.gpu.stream()?;
        kit.pause(&second)?;
        kit.pause(&second)?;
        kit.add(&second, buffer.slice_mut(1..)?, &ones, 10)
    })?;
    assert_eq!(owner.finish(), [&[10][..], &[20; LEN - 1]].concat());
    Ok(())
}

fn memory_that_is_borrowed_for_reading_cannot_be_written() -> Result {
    let (kit, ours) = kit()?;
    let owner = Owner::new(kit)?;
    let seen = owner.lend(|shared| {
        let seen = ours.download(&shared)?;
        let graph = ours.capture(|stream| shared.fill(stream, 1))?;
        for refused in [shared.fill(&ours, 1), shared.upload_from(&ours, &[1; LEN]), ours.replay(&graph)] {
            assert_refused(refused, ErrorKind::InvalidState, &["reading only"]);
        }
        Ok(seen)
    })?;
    assert_eq!([seen, owner.finish()], [[9; LEN]; 2]);
    Ok(())
}

fn nothing_reaches_memory_after_its_borrow() -> Result {
    let (kit, ours) = kit()?;
    let owner = Owner::new(kit)?;
    let (mut kept, graph) = owner.lend_mut(|mut buffer| {
        let graph = ours.capture(|stream| stream.fill(&mut buffer, 1))?;
        ours.replay(&graph)?;
        // The last use repeats below, which is the case that the tracker lets through soonest.
        ours.fill(&mut buffer, 2)?;
        Ok((buffer, graph))
    })?;
    let read_only = owner.lend(Ok)?;
    let parent = ours.capture(|stream| stream.replay(&graph))?;
    assert_eq!(owner.finish(), [2; LEN]);
    let attempts = [
        ours.fill(&mut kept, 3),
        ours.download(&kept).map(drop),
        kept.view().check(),
        ours.duplicate(&read_only).map(drop),
        ours.replay(&graph),
        ours.replay(&parent),
        Array::<u32>::from_buffer(&ours, &[LEN], read_only)?.to_vec().map(drop),
    ];
    for refused in attempts {
        assert_refused(refused, ErrorKind::InvalidState, &["borrow has ended"]);
    }
    Ok(ours.synchronize()?)
}

fn an_expression_keeps_its_value_after_the_borrow() -> Result {
    let (kit, ours) = kit()?;
    let owner = Owner::new(kit)?;
    let doubled = owner.lend(|shared| Ok(Array::<u32>::from_buffer(&ours, &[LEN], shared)? * 2))?;
    owner.finish();
    assert_eq!(doubled.eval()?.to_vec()?, [18; LEN]);
    Ok(())
}

fn a_late_failure_ends_a_borrow_as_an_error() -> Result {
    let (kit, ours) = kit()?;
    let owner = Owner::new(kit)?;
    let with_code = |code: i32| {
        owner.lend_mut(|mut buffer| {
            let explain = |_, code| Error::invalid(format!("the code is {code}"));
            ours.fail_unless_zero(&ours.upload(&[code])?, &mut buffer, explain)
        })
    };
    with_code(0)?;
    assert_invalid(with_code(5), &["the code is 5"]);
    owner.finish();
    Ok(())
}
