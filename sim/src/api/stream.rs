//! Streams, events and host callbacks.

use std::ffi::{c_int, c_uint, c_void};
use std::ops::RangeInclusive;

use cuprous_cuda_sys::driver::{CUdevice, CUevent_flags, CUhostFn, CUstreamCallback};

use super::abi::Out;
use super::node::event_node;
use crate::model::graph::NodeKind;
use crate::model::stream::{Action, Callback, Event, Frontier, Recorded, StreamKind, synchronize};
use crate::model::{Id, Locked, Resource, Result, require, status};

/// From the greatest priority to the least.
pub(super) const PRIORITIES: RangeInclusive<c_int> = -5..=0;

/// All that the host must see finish for a stream to be idle.
pub(super) fn host_frontier(w: &mut Locked, stream: Id) -> Result<Frontier> {
    w.refuse_capturing(stream)?;
    w.refuse_in_strict_capture()?;
    if w.streams.get(stream)?.kind == StreamKind::Legacy {
        w.join_legacy(stream)?;
    }
    Ok(w.streams.frontier(stream))
}

pub(super) fn host_function(function: CUhostFn, data: *mut c_void) -> Result<Callback> {
    Ok(Callback::Function(function.ok_or(status::INVALID_VALUE)?, data.expose_provenance()))
}

/// Whether the flags ask for an event to be a node of the graph that the stream is capturing.
fn is_external(w: &mut Locked, stream: Id, flags: c_uint) -> Result<bool> {
    require(flags <= 1)?;
    if !w.is_capturing(stream)? && flags == 1 { Err(status::ILLEGAL_STATE.into()) } else { Ok(flags == 1) }
}

/// A stream that the program owns.
pub(super) fn create(w: &mut Locked, context: Id, kind: StreamKind, priority: c_int) -> Id {
    let stream = w.create_stream(context, kind, priority.clamp(*PRIORITIES.start(), *PRIORITIES.end()));
    w.ledger.add(Resource::Stream, stream.0, context, 0);
    stream
}

entry_points!(
    fn cuStreamCreate(w: &mut Locked, out: Out<Id>, flags: c_uint) -> Result {
        cuStreamCreateWithPriority(w, out, flags, 0)
    }

    fn cuStreamCreateWithPriority(w: &mut Locked, out: Out<Id>, flags: c_uint, priority: c_int) -> Result {
        let context = w.current()?;
        require(flags <= 1 && !out.is_null())?;
        let kind = if flags == 0 { StreamKind::Blocking } else { StreamKind::NonBlocking };
        out.set(create(w, context, kind, priority))
    }

    #[also(cuStreamDestroy)]
    fn cuStreamDestroy_v2(w: &mut Locked, stream: Id) -> Result {
        if w.resolve_stream(stream)? != stream {
            return Err(status::INVALID_HANDLE.into());
        }
        w.ledger.remove(Resource::Stream, stream.0);
        w.retire_stream(stream);
        Ok(())
    }

    #[also(cuStreamGetPriority_ptsz)]
    fn cuStreamGetPriority(w: &mut Locked, stream: Id, priority: Out<c_int>) -> Result {
        let stream = w.resolve_stream(stream)?;
        priority.set(w.streams.get(stream)?.priority)
    }

    #[also(cuStreamGetFlags_ptsz)]
    fn cuStreamGetFlags(w: &mut Locked, stream: Id, flags: Out<c_uint>) -> Result {
        let stream = w.resolve_stream(stream)?;
        flags.set((w.streams.get(stream)?.kind == StreamKind::NonBlocking).into())
    }

    #[also(cuStreamGetId_ptsz)]
    fn cuStreamGetId(w: &mut Locked, stream: Id, id: Out<u64>) -> Result {
        id.set(w.resolve_stream(stream)?.0)
    }

    #[also(cuStreamGetCtx_ptsz)]
    fn cuStreamGetCtx(w: &mut Locked, stream: Id, context: Out<Id>) -> Result {
        let stream = w.resolve_stream(stream)?;
        context.set(w.streams.get(stream)?.context)
    }

    #[also(cuStreamGetCtx_v2_ptsz)]
    fn cuStreamGetCtx_v2(w: &mut Locked, stream: Id, context: Out<Id>, green: Out<Id>) -> Result {
        green.offer(Id::NULL);
        cuStreamGetCtx(w, stream, context)
    }

    #[also(cuStreamGetDevice_ptsz)]
    fn cuStreamGetDevice(w: &mut Locked, stream: Id, device: Out<CUdevice>) -> Result {
        let stream = w.resolve_stream(stream)?;
        let context = w.streams.get(stream)?.context;
        device.set(w.context(context)?.device as CUdevice)
    }

    #[also(cuStreamQuery_ptsz)]
    fn cuStreamQuery(w: &mut Locked, stream: Id) -> Result {
        let stream = w.resolve_stream(stream)?;
        let frontier = host_frontier(w, stream)?;
        w.poll(&frontier)
    }

    #[also(cuStreamSynchronize_ptsz)]
    fn cuStreamSynchronize(w: &mut Locked, stream: Id) -> Result {
        let stream = w.resolve_stream(stream)?;
        let frontier = host_frontier(w, stream)?;
        synchronize(w, &frontier)
    }

    #[also(cuStreamWaitEvent_ptsz)]
    fn cuStreamWaitEvent(w: &mut Locked, stream: Id, event: Id, flags: c_uint) -> Result {
        let stream = w.resolve_stream(stream)?;
        if is_external(w, stream, flags)? {
            return event_node(w, event, NodeKind::Wait).and_then(|node| w.capture_node(stream, node));
        }
        w.wait_event(stream, event)
    }

    #[also(cuLaunchHostFunc_ptsz)]
    fn cuLaunchHostFunc(w: &mut Locked, stream: Id, function: CUhostFn, data: *mut c_void) -> Result {
        let stream = w.resolve_stream(stream)?;
        w.submit(stream, Action::Callback(host_function(function, data)?))
    }

    fn cuLaunchHostFunc_v2(
        w: &mut Locked,
        stream: Id,
        function: CUhostFn,
        data: *mut c_void,
        _waiting: c_uint,
    ) -> Result {
        cuLaunchHostFunc(w, stream, function, data)
    }

    #[also(cuStreamAddCallback_ptsz)]
    fn cuStreamAddCallback(
        w: &mut Locked,
        handle: Id,
        function: CUstreamCallback,
        data: *mut c_void,
        flags: c_uint,
    ) -> Result {
        let stream = w.resolve_stream(handle)?;
        let function = function.filter(|_| flags == 0).ok_or(status::INVALID_VALUE)?;
        w.submit(stream, Action::Callback(Callback::Stream(function, data.expose_provenance(), handle)))
    }

    fn cuEventCreate(w: &mut Locked, out: Out<Id>, flags: c_uint) -> Result {
        let context = w.current()?;
        let event = w.new_id();
        let timed = flags & CUevent_flags::CU_EVENT_DISABLE_TIMING.0 == 0;
        require(flags < 8 && !(timed && flags & CUevent_flags::CU_EVENT_INTERPROCESS.0 != 0))?;
        out.set(event)?;
        w.events.insert(event, Event { context, timed, recorded: Recorded::Never });
        w.ledger.add(Resource::Event, event.0, context, 0);
        Ok(())
    }

    #[also(cuEventDestroy)]
    fn cuEventDestroy_v2(w: &mut Locked, event: Id) -> Result {
        w.ledger.remove(Resource::Event, event.0);
        w.events.remove(event).map(drop)
    }

    #[also(cuEventRecord_ptsz)]
    fn cuEventRecord(w: &mut Locked, event: Id, stream: Id) -> Result {
        cuEventRecordWithFlags(w, event, stream, 0)
    }

    #[also(cuEventRecordWithFlags_ptsz)]
    fn cuEventRecordWithFlags(w: &mut Locked, event: Id, stream: Id, flags: c_uint) -> Result {
        let stream = w.resolve_stream(stream)?;
        if is_external(w, stream, flags)? {
            return event_node(w, event, NodeKind::Record).and_then(|node| w.capture_node(stream, node));
        }
        w.record_event(event, stream)
    }

    fn cuEventQuery(w: &mut Locked, event: Id) -> Result {
        w.refuse_in_strict_capture()?;
        w.event_frontier(event)?.map_or(Ok(()), |frontier| w.poll(&frontier))
    }

    fn cuEventSynchronize(w: &mut Locked, event: Id) -> Result {
        w.refuse_in_strict_capture()?;
        w.event_frontier(event)?.map_or(Ok(()), |frontier| synchronize(w, &frontier))
    }

    fn cuEventElapsedTime(w: &mut Locked, millis: Out<f32>, start: Id, end: Id) -> Result {
        let start = w.event_nanos(start);
        let end = w.event_nanos(end);
        millis.set(((-(start? as f64) + end? as f64) / 1e6) as f32)
    }

    fn cuEventElapsedTime_v2(w: &mut Locked, millis: Out<f32>, start: Id, end: Id) -> Result {
        cuEventElapsedTime(w, millis, start, end)
    }
);
