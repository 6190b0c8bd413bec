//! What the tests of the safe layer share: a few kernels, and ways to hold a stream back.

use std::future::IntoFuture;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll, Wake, Waker};
use std::thread::{self, Thread};
use std::time::Duration;

use cuprous::sys::{CUresult, CUstream, cuLaunchKernel};
use cuprous::{Device, ErrorKind, Grid, In, InOut, Kernel, Module, Out, Stream, View, ViewMut};
use cuprous_tests::{Result, assert_contains, call, rig};

pub(crate) const SOURCE: &str = r#"
extern "C" __global__ void add(unsigned* sum, const unsigned* term, unsigned scale, size_t n) {
    size_t i = blockIdx.x * size_t(blockDim.x) + threadIdx.x;
    if (i < n) sum[i] += scale * term[i];
}

extern "C" __global__ void iota(unsigned* out, unsigned first, size_t n) {
    size_t i = blockIdx.x * size_t(blockDim.x) + threadIdx.x;
    if (i < n) out[i] = first + unsigned(i);
}

extern "C" __global__ void pause(unsigned long long nanoseconds) {
    unsigned long long start, now;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(start));
    do {
        __nanosleep(100000);
        asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    } while (now - start < nanoseconds);
}
"#;

const PAUSE_NANOSECONDS: u64 = 30_000_000;

pub(crate) type Add = (InOut<u32>, In<u32>, u32, usize);

/// Device 0 with the kernels of [`SOURCE`]. Needs the tags `Device` and `Nvrtc`.
pub(crate) struct Kit {
    pub(crate) gpu: Device,
    pub(crate) module: Module,
    pub(crate) add: Kernel<Add>,
    iota: Kernel<(Out<u32>, u32, usize)>,
    pause: Kernel<(u64,)>,
}

/// The kit and a new stream.
pub(crate) fn kit() -> Result<(&'static Kit, Stream)> {
    static KIT: OnceLock<cuprous::Result<Kit>> = OnceLock::new();
    let kit = KIT.get_or_init(|| Kit::load(Device::new(0)?)).as_ref().map_err(Clone::clone)?;
    Ok((kit, kit.gpu.stream()?))
}

impl Kit {
    pub(crate) fn load(gpu: Device) -> cuprous::Result<Self> {
        let module = gpu.compile(SOURCE)?;
        let add = module.kernel("add")?;
        let iota = module.kernel("iota")?;
        let pause = module.kernel("pause")?;
        Ok(Self { gpu, module, add, iota, pause })
    }

    /// `sum += scale * term`.
    pub(crate) fn add<'a>(
        &self,
        stream: &Stream,
        sum: impl Into<ViewMut<'a, u32>>,
        term: impl Into<View<'a, u32>>,
        scale: u32,
    ) -> cuprous::Result<()> {
        let sum = sum.into();
        let term = term.into();
        let n = sum.len().min(term.len());
        // SAFETY: the kernel touches the first n elements of each.
        unsafe { self.add.launch(stream, Grid::cover(n), (sum, term, scale, n)) }
    }

    /// Counts up from `first`.
    pub(crate) fn iota<'a>(
        &self,
        stream: &Stream,
        out: impl Into<ViewMut<'a, u32>>,
        first: u32,
    ) -> cuprous::Result<()> {
        let out = out.into();
        let n = out.len();
        // SAFETY: the kernel writes the first n elements.
        unsafe { self.iota.launch(stream, Grid::cover(n), (out, first, n)) }
    }

    /// Keeps the stream busy for long enough that work which is not ordered after it runs first.
    pub(crate) fn pause(&self, stream: &Stream) -> cuprous::Result<()> {
        // SAFETY: the kernel touches no memory.
        unsafe { self.pause.launch(stream, Grid::new(1, 1), (PAUSE_NANOSECONDS,)) }
    }

    /// [`Kit::pause`] as other code would do it, on a stream of this device by its handle.
    pub(crate) fn pause_raw(&self, stream: CUstream) -> Result {
        let _current = self.gpu.enter()?;
        let mut arguments = [rig::argument(&PAUSE_NANOSECONDS)];
        let kernel = self.pause.as_raw();
        call!(cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, stream, arguments.as_mut_ptr(), ptr::null_mut()));
        Ok(())
    }
}

/// Holds the stream until the result drops. It occupies the driver's one callback thread, so the test must run alone.
pub(crate) fn gate(stream: &Stream) -> Result<Sender<()>> {
    let (gate, opened) = mpsc::channel();
    stream.callback(move || _ = opened.recv_timeout(Duration::from_secs(20)))?;
    Ok(gate)
}

/// Runs `work` on a new thread, which then sleeps for the rest of the process. A thread that ends with work left on its
/// default stream can hang in driver 580.
pub(crate) fn on_a_lasting_thread<R: Send>(work: impl FnOnce() -> Result<R> + Send) -> Result<R> {
    let (sender, receiver) = mpsc::channel();
    let run = move || {
        _ = sender.send(catch_unwind(AssertUnwindSafe(work)));
        loop {
            thread::park();
        }
    };
    // SAFETY: this waits until `work` has returned, and the thread uses nothing that is borrowed after that.
    unsafe { thread::Builder::new().spawn_unchecked::<_, ()>(run) }?;
    receiver.recv()?.map_err(|_| "the thread panicked")?
}

/// Has the test ignored on a driver for an earlier release of CUDA.
pub(crate) fn needs_driver(major: u32, minor: u32) -> Result {
    let version = cuprous::driver_version()?;
    if (version.major, version.minor) < (major, minor) {
        return cuprous_tests::ignore(format!("needs a driver for CUDA {major}.{minor}"));
    }
    Ok(())
}

/// Asserts that `result` is an error of this kind that mentions each of `parts`.
#[track_caller]
pub(crate) fn assert_refused<T>(result: cuprous::Result<T>, kind: ErrorKind, parts: &[&str]) {
    let Err(error) = result else { panic!("expected {kind:?}, but the call succeeded") };
    assert_eq!(error.kind(), kind, "{error}");
    assert_contains(error, parts);
}

/// Asserts that `result` refuses an argument, and mentions each of `parts`.
#[track_caller]
pub(crate) fn assert_invalid<T>(result: cuprous::Result<T>, parts: &[&str]) {
    assert_refused(result, ErrorKind::InvalidArgument, parts);
}

/// The smallest executor. Gives the output, and how often the future was polled.
pub(crate) fn block_on<F: IntoFuture>(future: F) -> (F::Output, usize) {
    struct Unpark(Thread);
    impl Wake for Unpark {
        fn wake(self: Arc<Self>) {
            self.0.unpark();
        }
    }
    let mut future = std::pin::pin!(future.into_future());
    let waker = Waker::from(Arc::new(Unpark(thread::current())));
    let mut polls = 0;
    loop {
        polls += 1;
        match future.as_mut().poll(&mut Context::from_waker(&waker)) {
            Poll::Ready(output) => return (output, polls),
            Poll::Pending => thread::park(),
        }
    }
}
