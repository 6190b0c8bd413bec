//! Our buffers as cudarc's slices.

use std::mem::{self, ManuallyDrop};
use std::ops::Deref;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::{fmt, ptr};

use ::cudarc::driver::{CudaSlice, CudaStream, CudaViewMut, DevicePtrMut};

use self::sealed::{Alias, Declare, Reader, Slices};
use super::{check_not_capturing, visit};
use crate::interop::capture::is_captured;
use crate::interop::loan::{abandon, claim, start_loan};
use crate::{Accesses, Buffer, Element, Error, ErrorKind, Refused, Result, Stream, View, ViewMut, sys};

mod sealed {
    use super::*;

    /// A slice over memory of ours, which is leaked so that cudarc never frees it.
    #[derive(Debug)]
    pub struct Alias<T>(pub(super) ManuallyDrop<CudaSlice<T>>);

    #[derive(Debug)]
    pub struct Reader<T>(pub(super) Alias<T>);

    pub trait Slices: 'static {
        type Lent<'s>;
        /// Makes cudarc's other streams wait for this point on the slices' own, and gives them out.
        fn open(&mut self) -> Self::Lent<'_>;
    }

    pub trait Declare<'a> {
        type Slices: Slices;
        /// Unsafe because a bound on `Lend` lets any crate call it.
        ///
        /// # Safety
        /// The slices are opened only inside a submission of `accesses` to `theirs`, and dropped before it ends.
        unsafe fn declare(
            self,
            accesses: &mut Accesses<'a>,
            theirs: &Arc<CudaStream>,
        ) -> Result<Self::Slices>;
    }
}

impl<T> Alias<T> {
    /// # Safety
    /// The range holds `len` elements, and stays valid and ordered for as long as cudarc is given the slice.
    unsafe fn new(theirs: &Arc<CudaStream>, address: u64, len: usize) -> Result<Self> {
        // cudarc panics below if it cannot make an event, so a fault is met here first.
        theirs.context().new_event(None)?;
        // SAFETY: the caller vouches for the range, any bits are elements, and the slice is never dropped.
        Ok(Self(ManuallyDrop::new(unsafe { theirs.upgrade_device_ptr(address, len) })))
    }
}

impl<T> Drop for Alias<T> {
    fn drop(&mut self) {
        // Leaking makes the slice's own stream wait for its uses on others.
        // SAFETY: the field is not used again.
        unsafe { ManuallyDrop::take(&mut self.0) }.leak();
    }
}

impl<T: Element> Slices for Alias<T> {
    // A `&mut CudaSlice` could be swapped for another, and then dropped.
    type Lent<'s> = CudaViewMut<'s, T>;

    fn open(&mut self) -> CudaViewMut<'_, T> {
        let theirs = Arc::clone(self.0.stream());
        drop(self.0.device_ptr_mut(&theirs));
        self.0.as_view_mut()
    }
}

impl<T: Element> Slices for Reader<T> {
    type Lent<'s> = &'s CudaSlice<T>;

    fn open(&mut self) -> &CudaSlice<T> {
        self.0.open();
        &self.0.0
    }
}

/// What [`lend`] takes, and what its closure gets for it.
///
/// | Lent | Seen by cudarc |
/// |---|---|
/// | `&Buffer<T>`, `View<T>` | `&CudaSlice<T>` |
/// | `&mut Buffer<T>`, `ViewMut<T>` | `CudaViewMut<T>` |
/// | A tuple of two to four of these, or of tuples | A tuple |
pub trait Lend<'a>: Declare<'a> {}

impl<'a, L: Declare<'a>> Lend<'a> for L {}

macro_rules! lendable {
    ($($lent:ty => $slices:ident, $mode:ident, $wrap:expr;)*) => {$(
        impl<'a, T: Element> Declare<'a> for $lent {
            type Slices = $slices<T>;

            unsafe fn declare(self, accesses: &mut Accesses<'a>, theirs: &Arc<CudaStream>) -> Result<$slices<T>> {
                let len = self.len();
                // SAFETY: the range is declared, and the caller gives it out only inside the submission.
                unsafe { Alias::new(theirs, accesses.$mode(self), len) }.map($wrap)
            }
        }
    )*};
}

lendable! {
    &'a Buffer<T> => Reader, read, Reader;
    View<'a, T> => Reader, read, Reader;
    &'a mut Buffer<T> => Alias, write, std::convert::identity;
    ViewMut<'a, T> => Alias, write, std::convert::identity;
}

macro_rules! tuples {
    ($(($($part:ident $index:tt),*))*) => {$(
        impl<$($part: Slices),*> Slices for ($($part,)*) {
            type Lent<'s> = ($($part::Lent<'s>,)*);

            fn open(&mut self) -> Self::Lent<'_> {
                ($(self.$index.open(),)*)
            }
        }

        impl<'a, $($part: Declare<'a>),*> Declare<'a> for ($($part,)*) {
            type Slices = ($($part::Slices,)*);

            unsafe fn declare(self, accesses: &mut Accesses<'a>, theirs: &Arc<CudaStream>) -> Result<Self::Slices> {
                // SAFETY: passed on from the caller.
                Ok(unsafe { ($(self.$index.declare(accesses, theirs)?,)*) })
            }
        }
    )*};
}

tuples!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3));

/// Lets cudarc use our buffers for one closure, as slices of the stream `theirs`. Its work comes after our
/// earlier work on them, and before our later work.
///
/// This is one [submission](Stream::submit), so calls into this crate are refused inside `work`.
///
/// ```no_run
/// use cudarc::driver::CudaContext;
/// use cuprous::interop::cudarc::lend;
///
/// let ours = cuprous::Device::new(0)?.stream()?;
/// let theirs = CudaContext::new(0)?.default_stream();
/// let x = ours.upload(&[1.0f32, 2.0])?;
/// let mut y = ours.zeros::<f32>(2)?;
/// lend(&theirs, (&x, &mut y), |(x, mut y)| Ok(theirs.memcpy_dtod(x, &mut y)?))?;
/// assert_eq!(ours.download(&y)?, [1.0, 2.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Fails if `theirs` cannot reach the memory, is not of a primary context or is being captured, and with any
/// error of `work`. If `work` leaves a capture open on `theirs`, the capture is discarded and the call fails.
pub fn lend<'a, L: Lend<'a>, R>(
    theirs: &Arc<CudaStream>,
    buffers: L,
    work: impl FnOnce(<L::Slices as Slices>::Lent<'_>) -> Result<R>,
) -> Result<R> {
    let stream = visit(theirs)?;
    let mut accesses = Accesses::new();
    let _current = stream.device().enter()?;
    // SAFETY: the slices move into the submission, so they have been dropped by the time that it ends.
    let mut slices = unsafe { buffers.declare(&mut accesses, theirs) }?;
    accesses.check_doubts()?;
    let result = stream.run(&mut accesses, move |_| {
        let lent = slices.open();
        theirs.context().check_err()?;
        let outcome = catch_unwind(AssertUnwindSafe(|| work(lent)));
        // SAFETY: `theirs` keeps the stream alive, and the submission has made its context current.
        let uncaptured = unsafe { discard_capture(theirs.cu_stream().cast()) };
        match outcome {
            Ok(value) => uncaptured.and(value).map(Ok),
            // cudarc's calls are each whole, so the memory stays readable, as it does after a panic under a guard.
            Err(panic) => Ok(Err(panic)),
        }
    })?;
    let result = result.unwrap_or_else(|panic| resume_unwind(panic));
    theirs.context().check_err()?;
    Ok(result)
}

/// Ends and reports a capture on a borrower's stream. The event that follows a loan would otherwise
/// be captured too, and draw each stream of ours that waits for it into cudarc's graph.
///
/// # Safety
/// `raw` is a live stream, and its context is current.
unsafe fn discard_capture(raw: sys::CUstream) -> Result<()> {
    // SAFETY: the caller's promise.
    if !unsafe { is_captured(raw) }? {
        return Ok(());
    }
    let mut graph = ptr::null_mut();
    // SAFETY: as above, and nothing else has the graph. A capture that is already broken ends with an error.
    unsafe {
        if sys::cuStreamEndCapture(raw, &mut graph).is_ok() && !graph.is_null() {
            sys::cuGraphDestroy(graph)?;
        }
    }
    Err(Error::new(ErrorKind::InvalidState, "a capture was left open during a loan, and has been discarded"))
}

/// A buffer of ours that cudarc can keep, from [`export`]. It dereferences to a `CudaSlice`.
///
/// When it drops, the memory is reused only after cudarc's work on it. Forgetting it leaks the memory.
#[must_use]
pub struct Exported<T: Element> {
    /// Absent only during the drop.
    alias: Option<Alias<T>>,
    buffer: Buffer<T>,
    /// Our side of the slice's stream. It is kept, since a drop must not have to make one.
    stream: Stream,
}

/// Hands a buffer to cudarc, as a slice of the stream `theirs` whose work follows ours.
///
/// # Errors
/// As for [`lend`]. A buffer that a graph of ours holds can only be lent.
pub fn export<T: Element>(
    theirs: &Arc<CudaStream>,
    mut buffer: Buffer<T>,
) -> Result<Exported<T>, Refused<Buffer<T>>> {
    let begin = |buffer: &mut Buffer<T>| -> Result<_> {
        let stream = visit(theirs)?;
        let _current = stream.device().enter()?;
        start_loan(buffer, &stream)?;
        // Recorded later, as by a synchronise of the device, this event could fall into a capture of cudarc's.
        stream.live("a loan")?.0.end().event()?;
        // SAFETY: the result owns the buffer, and orders it after the slice's work before letting it go.
        let mut alias = unsafe { Alias::new(theirs, buffer.address(), buffer.len()) }?;
        alias.open();
        theirs.context().check_err()?;
        Ok((alias, stream))
    };
    match begin(&mut buffer) {
        Ok((alias, stream)) => Ok(Exported { alias: Some(alias), buffer, stream }),
        Err(error) => Err(Refused { error, value: buffer }),
    }
}

/// Makes a slice's stream wait for all of cudarc's work on the slice. Its context must be current.
fn gather<T>(slice: &mut CudaSlice<T>) -> Result<()> {
    let theirs = Arc::clone(slice.stream());
    check_not_capturing(&theirs)?;
    drop(slice.device_ptr_mut(&theirs));
    Ok(theirs.context().check_err()?)
}

impl<T: Element> Exported<T> {
    fn slice_mut(&mut self) -> &mut CudaSlice<T> {
        &mut self.alias.as_mut().expect("present until the drop").0
    }

    /// All the elements, for cudarc to write.
    pub fn as_view_mut(&mut self) -> CudaViewMut<'_, T> {
        self.slice_mut().as_view_mut()
    }

    /// The slice itself, for code that asks for a `&mut CudaSlice`.
    ///
    /// # Safety
    /// The slice is not replaced or swapped, since cudarc would then free memory that is not its own.
    pub unsafe fn as_slice_mut(&mut self) -> &mut CudaSlice<T> {
        self.slice_mut()
    }

    /// Takes the buffer back. Work on it follows cudarc's.
    ///
    /// # Errors
    /// Fails while cudarc captures the slice's stream, and inside a host callback or a submission.
    pub fn into_buffer(mut self) -> Result<Buffer<T>, Refused<Box<Self>>> {
        let claimed = self.stream.device().enter().and_then(|_current| {
            gather(self.slice_mut())?;
            claim(&mut self.buffer, &self.stream)
        });
        match claimed {
            Ok(()) => Ok(mem::take(&mut self.buffer)),
            Err(error) => Err(Refused { error, value: Box::new(self) }),
        }
    }
}

impl<T: Element> Deref for Exported<T> {
    type Target = CudaSlice<T>;

    fn deref(&self) -> &CudaSlice<T> {
        &self.alias.as_ref().expect("present until the drop").0
    }
}

impl<T: Element> fmt::Debug for Exported<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Exported").field(&self.buffer).finish()
    }
}

impl<T: Element> Drop for Exported<T> {
    fn drop(&mut self) {
        let stream = self.stream.clone();
        let mut alias = super::Theirs(stream.device(), self.alias.take());
        abandon(stream.device(), mem::take(&mut self.buffer), move || {
            // The whole value moves in, with its drop.
            let alias = &mut alias;
            gather(&mut alias.1.as_mut().expect("present until the drop").0).map(|()| stream)
        });
    }
}
