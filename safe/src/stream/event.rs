//! Points in a stream: waiting for them, and timing between them.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use cuprous_cuda_sys::driver as sys;

use super::Stream;
use crate::device::thread;
use crate::order::{self, Accesses, Mark, RawEvent, Target};
use crate::{Device, Error, ErrorKind, Node, Result};

/// A point in a stream, which is reached when all the work before it has finished.
///
/// Work on buffers is ordered without events. They are for timing, for the host to wait on, and for an
/// order that no buffer implies. An event can also be awaited.
///
/// [`Stream::record_into`] moves an event to a new point, so that events can be pooled. Only that handle moves. Its
/// clones, its futures and the waits that were made for it keep the old point.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous::{Device, EventOptions};
///
/// let gpu = Device::new(0)?;
/// let stream = gpu.stream()?;
/// let mut x = stream.zeros::<u32>(1024)?;
/// let mut start = gpu.event(EventOptions::new().timed())?;
/// let mut end = gpu.event(EventOptions::new().timed().blocking())?;
/// for round in 0..3 {
///     stream.record_into(&mut start)?;
///     stream.fill(&mut x, round)?;
///     stream.record_into(&mut end)?;
///     println!("round {round} took {:?}", end.duration_since(&start)?);
///     assert!(end.is_done()?); // asking for the time has waited for it
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Event {
    device: Device,
    options: EventOptions,
    /// Absent if it has only ever been recorded in captures. It is recorded again only if nothing else has a share.
    raw: Option<Arc<RawEvent>>,
    point: Point,
}

#[derive(Clone, Copy)]
enum Point {
    Unrecorded,
    Live(Mark),
    Captured(Node),
}

/// What an event from [`Device::event`] can do. By default it takes no time, and a wait for it may spin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct EventOptions {
    is_timed: bool,
    is_blocking: bool,
}

impl EventOptions {
    /// The options of [`Stream::record`].
    pub const fn new() -> Self {
        Self { is_timed: false, is_blocking: false }
    }

    /// Notes the time at which the device reaches the event, for [`Event::duration_since`].
    pub const fn timed(self) -> Self {
        Self { is_timed: true, ..self }
    }

    /// Has a thread that waits for the event sleep. That frees its core, but it wakes later than one that spins.
    #[doc(alias = "CU_EVENT_BLOCKING_SYNC")]
    pub const fn blocking(self) -> Self {
        Self { is_blocking: true, ..self }
    }

    fn flags(self) -> u32 {
        let timing = if self.is_timed { 0 } else { sys::CUevent_flags::CU_EVENT_DISABLE_TIMING.0 };
        let waiting = if self.is_blocking { sys::CUevent_flags::CU_EVENT_BLOCKING_SYNC.0 } else { 0 };
        timing | waiting
    }
}

/// A driver event and its point, which cannot move while this lives.
#[derive(Clone)]
pub(crate) struct Recorded {
    pub(crate) mark: Mark,
    pub(crate) raw: Arc<RawEvent>,
    options: EventOptions,
}

impl Recorded {
    /// Whether a thread that waits for it sleeps instead of spinning.
    pub(super) fn sleeps(&self) -> bool {
        self.options.is_blocking
    }

    pub(super) fn is_done(&self) -> Result<bool> {
        let _current = self.mark.timeline.context.enter()?;
        let done = self.raw.is_done()?;
        if done {
            self.mark.set_finished();
        }
        Ok(done)
    }

    pub(super) fn synchronize(&self) -> Result<()> {
        let _current = self.mark.timeline.context.enter()?;
        self.raw.synchronize()?;
        self.mark.set_finished();
        Ok(())
    }
}

impl Device {
    /// Makes an event for [`Stream::record_into`]. Until it is recorded it counts as reached, and has no time.
    #[doc(alias = "cuEventCreate")]
    pub fn event(&self, options: EventOptions) -> Result<Event> {
        Ok(Event { raw: Some(self.raw_event(options)?), ..Event::unrecorded(*self, options) })
    }

    pub(crate) fn raw_event(&self, options: EventOptions) -> Result<Arc<RawEvent>> {
        let _current = self.enter()?;
        self.retry_if_out_of_memory(|| RawEvent::new(self.0, options.flags())).map(Arc::new)
    }
}

impl Stream {
    pub(crate) fn record_with(&self, what: &str, options: EventOptions) -> Result<Recorded> {
        let target = self.live(what)?;
        let raw = self.device().raw_event(options)?;
        Ok(Recorded { mark: record_raw(target, &raw)?, raw, options })
    }

    fn record_new(&self, options: EventOptions) -> Result<Event> {
        let mut event = Event::unrecorded(self.device(), options);
        self.record_into(&mut event)?;
        Ok(event)
    }

    /// Marks the point after the work submitted so far.
    #[doc(alias = "cuEventRecord")]
    pub fn record(&self) -> Result<Event> {
        self.record_new(EventOptions::new())
    }

    /// Marks a point as [`Stream::record`] does, and notes the time at which the device reaches it.
    ///
    /// # Errors
    /// Fails in a capture: time the replay instead, or use [`Stream::timestamp`].
    pub fn record_timed(&self) -> Result<Event> {
        self.record_new(EventOptions::new().timed())
    }

    /// Moves `event` to the point after the work submitted so far, whether or not it has reached its last.
    ///
    /// That reuses the driver's event, unless a clone or a future still needs the old point. In a capture it marks a
    /// place in the graph, as [`Stream::record`] does, and a replay does not move it.
    ///
    /// # Errors
    /// Fails for an event of another device, and for a timed one in a capture. The event then stays where it was.
    #[doc(alias = "cuEventRecord")]
    pub fn record_into(&self, event: &mut Event) -> Result<()> {
        if event.device != self.device() {
            let there = event.device.ordinal();
            let here = self.device().ordinal();
            return Err(Error::invalid(format!(
                "an event of device {there} cannot be recorded on a stream of device {here}"
            )));
        }
        if let Some(branch) = self.branch().filter(|_| !event.options.is_timed) {
            event.point = Point::Captured(branch.last_node()?);
            return Ok(());
        }
        let target = self.live("timing")?;
        let is_unshared = event.raw.as_mut().and_then(Arc::get_mut).is_some();
        let raw = match &event.raw {
            Some(raw) if is_unshared => Arc::clone(raw),
            _ => self.device().raw_event(event.options)?,
        };
        event.point = Point::Live(record_raw(target, &raw)?);
        event.raw = Some(raw);
        Ok(())
    }

    /// Makes later work on this stream wait for `event`, which may be another device's. The host does not wait.
    ///
    /// No buffer orders these two callbacks, so an event does:
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// let gpu = cuprous::Device::new(0)?;
    /// let producer = gpu.stream()?;
    /// let consumer = gpu.stream()?;
    /// let (first, log) = std::sync::mpsc::channel();
    /// let second = first.clone();
    ///
    /// producer.callback(move || _ = first.send("produced"))?;
    /// consumer.wait(&producer.record()?)?;
    /// consumer.callback(move || _ = second.send("consumed"))?;
    /// consumer.synchronize()?;
    /// assert_eq!(log.try_iter().collect::<Vec<_>>(), ["produced", "consumed"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// An event cannot cross into or out of a capture.
    #[doc(alias = "cuStreamWaitEvent")]
    pub fn wait(&self, event: &Event) -> Result<()> {
        match (self.branch(), event.point) {
            (Some(branch), Point::Captured(node)) => branch.wait(&[node]),
            _ => event.live()?.map_or(Ok(()), |recorded| self.wait_for_recorded(&recorded)),
        }
    }

    pub(super) fn wait_for_recorded(&self, recorded: &Recorded) -> Result<()> {
        let (timeline, stream) = self.live("waiting for a running stream")?;
        let _current = timeline.context.enter()?;
        timeline.wait(stream, recorded.mark, &recorded.raw)
    }

    /// A new stream that starts after the work submitted to this one so far. In a capture it is a
    /// parallel branch of the graph, and need not be joined.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// let stream = cuprous::Device::new(0)?.stream()?;
    /// let mut x = stream.alloc::<u32>(4)?;
    /// let graph = stream.capture(|s| {
    ///     let (front, back) = x.split_at_mut(2)?;
    ///     let branch = s.fork()?;
    ///     s.fill(front, 1)?;
    ///     branch.fill(back, 2) // may run beside the other fill
    /// })?;
    /// stream.replay(&graph)?;
    /// assert_eq!(stream.download(&x)?, [1, 1, 2, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fork(&self) -> Result<Self> {
        let fork = match self.branch() {
            Some(branch) => Self::capturing(branch.sibling()?),
            None => self.device().stream_in(self.partition(), self.priority()?)?,
        };
        fork.join(self)?;
        Ok(fork)
    }

    /// Makes later work on this stream wait for the work submitted to `other` so far.
    ///
    /// # Errors
    /// Fails unless both are streams of one capture, or neither is capturing.
    pub fn join(&self, other: &Self) -> Result<()> {
        self.wait(&other.record()?)
    }
}

/// Records `event`, which is of the target's device.
fn record_raw(target: Target, event: &RawEvent) -> Result<Mark> {
    // SAFETY: the event and the stream are alive, and belong to the context that a submission makes current.
    let record = || Ok(unsafe { sys::cuEventRecord(event.raw(), target.1) }?);
    order::submit(target, &mut Accesses::new(), record).map(|((), mark)| mark)
}

impl Event {
    fn unrecorded(device: Device, options: EventOptions) -> Self {
        Self { device, options, raw: None, point: Point::Unrecorded }
    }

    /// Its point in a running stream, or `None` if it has never been recorded.
    pub(super) fn live(&self) -> Result<Option<Recorded>> {
        match self.point {
            Point::Unrecorded => thread::check().map(|()| None),
            Point::Live(mark) => {
                Ok(self.raw.clone().map(|raw| Recorded { mark, raw, options: self.options }))
            }
            Point::Captured(_) => Err(Error::new(
                ErrorKind::InvalidState,
                "an event from a capture can only be waited for in that capture",
            )),
        }
    }

    /// The device on whose streams it can be recorded.
    pub fn device(&self) -> Device {
        self.device
    }

    /// The driver's handle, for other code to wait on until the event is dropped or recorded again. That code must
    /// not record it. An event that was last recorded in a capture has none.
    pub fn as_raw(&self) -> Option<sys::CUevent> {
        self.raw.as_ref().filter(|_| !matches!(self.point, Point::Captured(_))).map(|raw| raw.raw())
    }

    /// Whether the point has been reached. Does not wait.
    ///
    /// # Errors
    /// As for [`Event::synchronize`].
    #[doc(alias = "cuEventQuery")]
    pub fn is_done(&self) -> Result<bool> {
        self.live()?.map_or(Ok(true), |recorded| recorded.is_done())
    }

    /// Waits until the point has been reached. The thread may spin, unless the event is
    /// [blocking](EventOptions::blocking).
    ///
    /// # Errors
    /// Returns the fault of any earlier work on the device. Fails for an event from a capture.
    #[doc(alias = "cuEventSynchronize")]
    pub fn synchronize(&self) -> Result<()> {
        let Some(recorded) = self.live()? else { return Ok(()) };
        recorded.synchronize()?;
        recorded.mark.timeline.context.sweep();
        Ok(())
    }

    /// Waits for both events, and gives the device's time from `earlier` to this one, or zero if it came later.
    ///
    /// # Errors
    /// Both must be [timed](EventOptions::timed), and have been recorded on one device.
    #[doc(alias = "cuEventElapsedTime")]
    pub fn duration_since(&self, earlier: &Self) -> Result<Duration> {
        let (Some(start), Some(end)) = (earlier.live()?, self.live()?) else {
            return Err(Error::invalid("an event has no time until it is recorded"));
        };
        if !(earlier.options.is_timed && self.options.is_timed && earlier.device == self.device) {
            return Err(Error::invalid(
                "timing needs two events on one device, from `record_timed` or with the option `timed`",
            ));
        }
        let _current = self.device.enter()?;
        start.synchronize()?;
        end.synchronize()?;
        end.raw.duration_since(&start.raw)
    }
}

impl fmt::Debug for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Event").field("raw", &self.as_raw()).finish()
    }
}
