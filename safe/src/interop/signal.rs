//! Handing a buffer to and from code whose work is out of sight: another process, or another API.

use std::ptr;
use std::sync::Arc;

use cuprous_cuda_sys::driver as sys;

use crate::device::Context;
use crate::{Accesses, Element, Error, Result, Stream, ViewMut};

/// Enqueues `work` after all earlier work on `buffer`, and before all later work. It signals `object`, or waits for it.
/// That is `what`, of `context`, and it is kept until then.
pub(crate) fn hand_over<T: Element>(
    stream: &Stream,
    what: &str,
    context: &Context,
    object: &Arc<impl Send + Sync + 'static>,
    buffer: ViewMut<'_, T>,
    work: impl FnOnce(sys::CUstream) -> Result<()>,
) -> Result<()> {
    let own = stream.live(format_args!("using {what}"))?.0.context;
    if !ptr::eq(own, context) {
        let there = context.ordinal;
        let here = own.ordinal;
        return Err(Error::invalid(format!(
            "{what} of device {there} cannot be used on a stream of device {here}"
        )));
    }
    let mut accesses = Accesses { any_device: true, ..Accesses::new() };
    accesses.write(buffer);
    accesses.keep_alive(object);
    stream.run(&mut accesses, work)
}
