//! A buffer in the hands of other code.

use std::{fmt, mem};

use crate::{Accesses, Buffer, Device, Element, Error, ErrorKind, Refused, Result, Stream};

/// A buffer that other code may read and write on one stream, from [`Buffer::lend`].
///
/// When the loan ends or drops, whatever is on that stream counts as work on the buffer, so the memory is
/// reused only after it. Forgetting a loan leaks the memory.
#[must_use]
pub struct Loan<T: Element> {
    buffer: Buffer<T>,
    stream: Stream,
}

impl<T: Element> Buffer<T> {
    /// Lends the buffer to code that enqueues on `stream` by its raw handle, which is usually a foreign
    /// stream from [`Stream::from_raw`]. The stream waits for all earlier work on the buffer. The host waits
    /// only for work that can [fail late](crate::LateStatus), and returns that failure.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// use cuprous::{Device, Stream, sys};
    ///
    /// let gpu = Device::new(0)?;
    /// let stream = gpu.stream()?;
    /// // SAFETY: the legacy default stream is always alive, and nothing is captured.
    /// let theirs = unsafe { Stream::from_raw(&gpu, std::ptr::null_mut(), ()) }?;
    ///
    /// let loan = stream.upload(&[1u32, 2, 3])?.lend(&theirs)?;
    /// let _current = gpu.enter()?;
    /// // SAFETY: the memset is on the loan's stream, and within the buffer.
    /// unsafe { sys::cuMemsetD32Async(loan.address(), 0, 2, theirs.as_raw()) }?;
    /// let x = loan.end()?;
    /// assert_eq!(stream.download(&x)?, [0, 0, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Fails in a capture, and as busy if a graph, texture or tensor map holds the buffer, since work through
    /// that could not be ordered with the borrower's. [`Stream::submit`] works in both cases.
    pub fn lend(mut self, stream: &Stream) -> Result<Loan<T>, Refused<Self>> {
        match start_loan(&mut self, stream) {
            Ok(()) => Ok(Loan { buffer: self, stream: stream.clone() }),
            Err(error) => Err(Refused { error, value: self }),
        }
    }
}

impl<T: Element> Loan<T> {
    /// The device address of the first element, valid for work on the loan's stream until the loan ends.
    pub fn address(&self) -> u64 {
        self.buffer.address()
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.buffer.len()
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.buffer.is_empty()
    }

    /// Takes the buffer back. Work on it follows everything that is on the loan's stream now.
    ///
    /// # Errors
    /// Fails inside a host callback or a submission, and then the loan goes on.
    pub fn end(mut self) -> Result<Buffer<T>, Refused<Self>> {
        match claim(&mut self.buffer, &self.stream) {
            Ok(()) => Ok(mem::take(&mut self.buffer)),
            Err(error) => Err(Refused { error, value: self }),
        }
    }
}

impl<T: Element> fmt::Debug for Loan<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Loan").field("buffer", &self.buffer).field("stream", &self.stream).finish()
    }
}

impl<T: Element> Drop for Loan<T> {
    fn drop(&mut self) {
        let stream = self.stream.clone();
        abandon(stream.device(), mem::take(&mut self.buffer), move || Ok(stream));
    }
}

/// Starts a loan of `buffer` to `stream`.
pub(super) fn start_loan<T: Element>(buffer: &mut Buffer<T>, stream: &Stream) -> Result<()> {
    let context = stream.live("lending a buffer")?.0.context;
    let _current = context.enter()?;
    // A graph that has been dropped lets go of its buffers here.
    context.sweep();
    if buffer.has_other_owners() {
        return Err(Error::new(
            ErrorKind::Busy,
            "a graph holds this buffer, or a texture or tensor map does, or it is borrowed itself, and their work \
             cannot be ordered with a borrower's; drop them and synchronise, or lend the buffer for one call",
        ));
    }
    buffer.view().check()?;
    claim(buffer, stream)?;
    // The borrower has only an address, and nothing to declare.
    buffer.device().inspect(|device| device.0.unguard(buffer.address()));
    Ok(())
}

/// Makes `stream` wait for the work on `buffer`, and later work on `buffer` wait for all that is on `stream`.
pub(super) fn claim<T: Element>(buffer: &mut Buffer<T>, stream: &Stream) -> Result<()> {
    let mut accesses = Accesses::new();
    accesses.write(buffer);
    accesses.list.iter().for_each(|access| access.memory.guard());
    // This is no work that a graph could lack, so it goes on while the stream is being captured.
    crate::order::submit(stream.live("a loan")?, &mut accesses, || Ok(())).map(drop)
}

/// Ends a loan from a drop. The memory leaks unless it can be ordered after the borrower's stream.
pub(super) fn abandon<T: Element>(
    device: Device,
    buffer: Buffer<T>,
    stream: impl FnOnce() -> Result<Stream> + Send + 'static,
) {
    if buffer.location().is_none() {
        return;
    }
    let mut buffer = mem::ManuallyDrop::new(buffer);
    device.0.release(move || {
        claim(&mut buffer, &stream()?)?;
        drop(mem::ManuallyDrop::into_inner(buffer));
        Ok(())
    });
}
