//! Submitting operations, one or many at a time.

use std::ffi::c_void;
use std::sync::Arc;
use std::time::Instant;
use std::{fmt, ptr};

use super::link::{Activity, started};
use super::plan::{Call, Extent, Function, Operation, check_own_messages};
use super::{Communicator, sys};
use crate::library::pointer;
use crate::{Accesses, Element, Error, Result, Stream, View, ViewMut};

/// Operations that start together, as one submission. They may be of several communicators, streams and
/// devices, or of one stream in a capture.
///
/// Messages that would otherwise wait for each other need one, such as a send and a receive in a ring.
/// Nothing happens until [`Group::submit`].
///
/// ```no_run
/// use cuprous::nccl::{Communicator, Group};
///
/// // Each rank calls this.
/// fn pass_round_a_ring(world: &Communicator) -> cuprous::Result<()> {
///     let stream = world.device().stream()?;
///     let next = (world.rank() + 1) % world.size();
///     let previous = (world.rank() + world.size() - 1) % world.size();
///     let x = stream.upload(&[world.rank() as u32])?;
///     let mut y = stream.alloc::<u32>(1)?;
///
///     let mut group = Group::new();
///     world.send(group.on(&stream), &x, next)?;
///     world.receive(group.on(&stream), &mut y, previous)?;
///     group.submit()?;
///     assert_eq!(stream.download(&y)?, [previous as u32]);
///     Ok(())
/// }
/// ```
#[derive(Default)]
#[must_use = "a group does nothing until it is submitted"]
#[doc(alias = "ncclGroupStart")]
pub struct Group<'a> {
    accesses: Accesses<'a>,
    streams: Vec<&'a Stream>,
    members: Vec<Member<'a>>,
}

/// One communicator's part of a group. It has at least one call.
struct Member<'a> {
    communicator: &'a Communicator,
    calls: Vec<(Call, &'a Stream)>,
}

/// Where an operation goes: a `&Stream`, to be submitted at once, or the result of [`Group::on`].
#[derive(Debug)]
#[must_use = "a queue does nothing until an operation is given it"]
pub struct Queue<'g, 'a> {
    stream: &'a Stream,
    group: Option<&'g mut Group<'a>>,
}

impl<'a> From<&'a Stream> for Queue<'_, 'a> {
    fn from(stream: &'a Stream) -> Self {
        Self { stream, group: None }
    }
}

impl<'a> Queue<'_, 'a> {
    pub(super) fn add<T: Element>(
        self,
        communicator: &'a Communicator,
        operation: Operation,
        input: Option<View<'a, T>>,
        output: Option<ViewMut<'a, T>>,
    ) -> Result<()> {
        let from = input.map(|view| Extent { address: view.address(), len: view.len() });
        let to = output.as_ref().map(|view| Extent { address: view.address(), len: view.len() });
        let place = communicator.0.link.place;
        let calls =
            operation.plan(place, size_of::<T>(), from.unwrap_or_default(), to.unwrap_or_default())?;
        if calls.is_empty() {
            return Ok(());
        }
        let input = input.map(View::cast).transpose()?;
        let output = output.map(ViewMut::cast).transpose()?;
        self.add_calls(communicator, operation, calls, input, output)
    }

    fn add_calls(
        self,
        communicator: &'a Communicator,
        operation: Operation,
        calls: Vec<Call>,
        input: Option<View<'a, u8>>,
        output: Option<ViewMut<'a, u8>>,
    ) -> Result<()> {
        let Self { stream, group } = self;
        let own = communicator.device();
        let devices = [
            ("the stream", Some(stream.device())),
            ("the input", input.and_then(|view| view.device())),
            ("the output", output.as_ref().and_then(ViewMut::device)),
        ];
        if let Some((what, Some(other))) = devices.iter().find(|(_, device)| device.is_some_and(|d| d != own))
        {
            let name = operation.name();
            let other = other.ordinal();
            let own = own.ordinal();
            return Err(Error::invalid(format!(
                "{name}: {what} is on device {other}, and the rank on device {own}"
            )));
        }
        let mut alone = Group::new();
        let group = group.unwrap_or(&mut alone);
        input.map(|view| group.accesses.read(view));
        let is_replaced = operation.replaces_output(communicator.rank());
        output.map(
            |view| if is_replaced { group.accesses.overwrite(view) } else { group.accesses.write(view) },
        );
        group.push(communicator, stream, calls);
        alone.submit()
    }
}

impl<'a> Group<'a> {
    /// An empty group.
    pub fn new() -> Self {
        Self::default()
    }

    /// What to give an operation in place of `stream`, so that it joins this group. One that is refused
    /// leaves the group as it was.
    pub fn on(&mut self, stream: &'a Stream) -> Queue<'_, 'a> {
        Queue { stream, group: Some(self) }
    }

    fn push(&mut self, communicator: &'a Communicator, stream: &'a Stream, calls: Vec<Call>) {
        // The branches of a capture share one handle.
        let same = |other: &&Stream| {
            ptr::eq(*other, stream) || (!stream.is_capturing() && other.as_raw() == stream.as_raw())
        };
        if !self.streams.iter().any(same) {
            self.streams.push(stream);
        }
        // The members are kept in one order, in which they are locked.
        let key = |communicator: &Communicator| Arc::as_ptr(&communicator.0);
        let calls = calls.into_iter().map(|call| (call, stream));
        match self.members.binary_search_by_key(&key(communicator), |member| key(member.communicator)) {
            Ok(index) => self.members[index].calls.extend(calls),
            Err(index) => self.members.insert(index, Member { communicator, calls: calls.collect() }),
        }
    }

    /// Submits the operations. Each of their streams is ordered by all of their buffers.
    ///
    /// The host waits only while ranks connect, which they do when they first need to.
    ///
    /// # Errors
    /// Fails if a communicator has failed, or a rank's messages to itself do not pair up. If NCCL refuses the
    /// group, or connecting times out, all of its communicators fail.
    #[doc(alias = "ncclGroupEnd")]
    pub fn submit(self) -> Result<()> {
        let Self { mut accesses, streams, members } = self;
        if members.is_empty() {
            return Ok(());
        }
        for Member { communicator, calls } in &members {
            check_own_messages(communicator.rank(), calls.iter().map(|(call, _)| *call))?;
            communicator.0.link.health()?;
            communicator.0.link.declare(&mut accesses);
            accesses.keep_alive(&communicator.0);
        }
        // NCCL holds all of a rank's streams until its work is done, so the first serves for all.
        let mark = |activity| {
            let each = members.iter().map(|Member { communicator, calls }| {
                // SAFETY: the stream is in the submission and on the link's device, and the link is declared.
                unsafe { communicator.0.link.mark(calls[0].1.as_raw(), activity) }
            });
            each.fold(Ok(()), Result::and)
        };
        let work = || {
            // SAFETY: this is the submission that declares the calls' streams and operands.
            let launched = mark(Activity::Begun).and_then(|()| unsafe { launch(&members) });
            launched.and(mark(Activity::Idle))
        };
        // SAFETY: the calls were planned within the declared operands, and are on these streams. The
        // communicators are kept alive, and their creators vouch for the peers.
        unsafe { Stream::submit_all(&streams, accesses, work) }
    }
}

/// Makes the calls, and returns when NCCL has enqueued them or never will.
///
/// # Safety
/// This is inside a submission that declares the calls' streams and operands.
unsafe fn launch(members: &[Member<'_>]) -> Result<()> {
    let links = || members.iter().map(|member| &member.communicator.0.link);
    let handles: Vec<_> = links().map(|link| link.handle()).collect();
    links().try_for_each(|link| link.health())?;
    let start = Instant::now();
    // SAFETY: the caller's promise. The handles are locked and, being healthy, alive. The group always ends.
    let made = unsafe {
        sys::ncclGroupStart()?;
        let added = members.iter().zip(&handles).try_for_each(|(member, handle)| {
            member.calls.iter().try_for_each(|(call, stream)| make(*call, handle.0, stream.as_raw()))
        });
        added.and(started(sys::ncclGroupEnd()))
    };
    let settle =
        |()| links().zip(&handles).try_for_each(|(link, handle)| link.settle(handle, start, "connecting"));
    let Err(cause) = made.and_then(settle) else { return Ok(()) };
    // The peers may have their part under way, so no member can go on.
    let failures: Vec<_> = links().map(|link| link.fail(cause.clone())).collect();
    drop(handles);
    members.iter().for_each(|member| member.communicator.0.await_abort());
    Err(failures.into_iter().next().unwrap_or(cause))
}

/// # Safety
/// As for [`launch`], and the communicator is locked.
unsafe fn make(call: Call, comm: sys::ncclComm_t, stream: sys::cudaStream_t) -> Result<()> {
    let Call { function, from, to, bytes } = call;
    let from = pointer::<c_void>(from);
    let to = pointer::<c_void>(to);
    let byte = sys::ncclDataType_t::ncclUint8;
    // SAFETY: the caller's promise.
    started(unsafe {
        match function {
            Function::AllReduce(how) => {
                sys::ncclAllReduce(from, to, bytes / how.part_size, how.part, how.operator, comm, stream)
            }
            Function::Reduce(how, root) => {
                sys::ncclReduce(from, to, bytes / how.part_size, how.part, how.operator, root, comm, stream)
            }
            Function::ReduceScatter(how) => {
                sys::ncclReduceScatter(from, to, bytes / how.part_size, how.part, how.operator, comm, stream)
            }
            Function::AllGather => sys::ncclAllGather(from, to, bytes, byte, comm, stream),
            Function::Broadcast(root) => sys::ncclBroadcast(from, to, bytes, byte, root, comm, stream),
            Function::Send(peer) => sys::ncclSend(from, bytes, byte, peer, comm, stream),
            Function::Receive(peer) => sys::ncclRecv(to, bytes, byte, peer, comm, stream),
        }
    })
}

impl fmt::Debug for Group<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.members.iter().map(|member| member.communicator)).finish()
    }
}
