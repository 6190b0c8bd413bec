//! A kernel whose parameters are known.

use std::ffi::c_void;
use std::marker::PhantomData;
use std::sync::Arc;
use std::{fmt, ptr};

use cuprous_cuda_sys::driver as sys;

use super::{Args, Function, Grid, Launch, Module, Signature};
use crate::device::Context;
use crate::{Accesses, Error, ErrorKind, Result, Stream};

/// A kernel with the parameters `S`, from [`Module::kernel`]. It keeps its module loaded.
///
/// `S` has [`In`](crate::In) for a pointer that is read, [`Out`](crate::Out) or [`InOut`](crate::InOut) for one that is
/// written, and the type itself for plain data:
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous::{Device, Grid, In, Kernel, Out};
///
/// const SOURCE: &str = r#"
/// extern "C" __global__ void square(const int* x, int* y, size_t n) {
///     size_t i = blockIdx.x * size_t(blockDim.x) + threadIdx.x;
///     if (i < n) y[i] = x[i] * x[i];
/// }"#;
///
/// let gpu = Device::new(0)?;
/// let stream = gpu.stream()?;
/// let square: Kernel<(In<i32>, Out<i32>, usize)> = gpu.compile(SOURCE)?.kernel("square")?;
/// let x = stream.upload(&[1, 2, 3])?;
/// let mut y = stream.alloc::<i32>(x.len())?;
/// // SAFETY: the kernel touches the first n elements of x and y.
/// unsafe { square.launch(&stream, Grid::cover(x.len()), (&x, &mut y, x.len())) }?;
/// assert_eq!(stream.download(&y)?, [1, 4, 9]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Kernel<S> {
    pub(crate) function: Arc<Function>,
    signature: PhantomData<fn(S) -> S>,
}

/// What a kernel needs of a multiprocessor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct KernelInfo {
    /// The largest block that its registers and launch bounds allow.
    pub max_threads_per_block: usize,
    /// 32-bit registers for each thread.
    pub registers: usize,
    /// Bytes of local memory for each thread, spills included.
    pub local_bytes: usize,
    /// Bytes of static shared memory for each block.
    pub static_shared_bytes: usize,
    /// The most that [`Grid::shared_bytes`] can ask for.
    pub max_dynamic_shared_bytes: usize,
}

impl<S: Signature> Kernel<S> {
    pub(super) fn new(function: Function) -> Result<Self> {
        if let Some(sizes) = S::SIZES {
            function.check_sizes(sizes)?;
        }
        Ok(Self { function: Arc::new(function), signature: PhantomData })
    }

    /// Launches the kernel on `stream`, after all earlier work that conflicts with its arguments.
    ///
    /// # Errors
    /// Fails if the grid passes a limit, which the message names, or the stream is another device's.
    /// Fails as busy if a host guard covers an argument.
    ///
    /// # Safety
    /// - Each parameter has the type that `S` says. Only their number and sizes are checked. Each view is
    ///   aligned for the kernel's own type: a `float4` needs 16 bytes, where `[f32; 4]` ensures only 4.
    /// - With this grid and these arguments the kernel stays inside the views that it is given, writes
    ///   none that is passed as [`In`](crate::In), and has no race or other undefined behaviour of its own.
    /// - It touches no other buffer, and no [variable of its module](Module::global) that other work uses.
    ///   If it does, declare that with [`Kernel::launch_with`].
    /// - With [`Grid::overlap_previous`], it waits for the previous kernel as that method says.
    /// - In a capture, all this holds at every replay, whatever the buffers contain by then.
    #[doc(alias = "cuLaunchKernel", alias = "cuLaunchKernelEx")]
    #[inline]
    pub unsafe fn launch<'a>(&self, stream: &Stream, grid: Grid, args: impl Args<'a, S>) -> Result<()> {
        // SAFETY: the caller's promise is the same.
        unsafe { self.launch_with(stream, grid, args, Accesses::new()) }
    }

    /// Launches a kernel that also uses what `extra` declares: buffers behind a table of pointers, say,
    /// or its module's globals.
    ///
    /// # Errors
    /// As for [`Kernel::launch`].
    ///
    /// # Safety
    /// As for [`Kernel::launch`], and the kernel may use `extra` as declared.
    #[inline]
    pub unsafe fn launch_with<'a>(
        &self,
        stream: &Stream,
        grid: Grid,
        args: impl Args<'a, S>,
        mut extra: Accesses<'a>,
    ) -> Result<()> {
        args.lower(&mut extra, |accesses, arguments, sizes| {
            // SAFETY: the arguments are checked against the parameters, and the caller vouches for the rest.
            unsafe { launch(&self.function, stream, &grid, accesses, arguments, sizes) }
        })
    }

    /// The name that it was looked up by.
    pub fn name(&self) -> &str {
        &self.function.name
    }

    /// The module that it is in.
    pub fn module(&self) -> &Module {
        &self.function.module
    }

    /// The size in bytes of each parameter.
    pub fn parameter_sizes(&self) -> &[usize] {
        &self.function.sizes
    }

    /// The driver's handle, valid while the kernel lives.
    pub fn as_raw(&self) -> sys::CUfunction {
        self.function.raw.0
    }

    /// Reports what the kernel needs.
    #[doc(alias = "cuFuncGetAttribute")]
    pub fn info(&self) -> Result<KernelInfo> {
        let function = &self.function;
        Ok(KernelInfo {
            max_threads_per_block: function.max_threads,
            registers: function.attribute(sys::CUfunction_attribute::CU_FUNC_ATTRIBUTE_NUM_REGS)?,
            local_bytes: function.attribute(sys::CUfunction_attribute::CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES)?,
            static_shared_bytes: function.static_shared,
            max_dynamic_shared_bytes: function.max_dynamic_shared(),
        })
    }

    /// Says what percentage of a multiprocessor's most shared memory the kernel would like, with the rest left to the
    /// level-1 cache. `None` lets the driver choose, as it does at first.
    ///
    /// It is a hint, which the device rounds up, and a block always gets what it needs. It holds for every handle
    /// to this kernel of this module, and [`Kernel::blocks_per_multiprocessor`] allows for it.
    ///
    /// # Errors
    /// Fails above 100.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT")]
    pub fn set_shared_carveout(&self, percent: Option<u8>) -> Result<()> {
        if let Some(percent @ 101..) = percent {
            return Err(Error::invalid(format!("a carve-out is from 0 to 100 per cent, not {percent}")));
        }
        let which = sys::CUfunction_attribute::CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT;
        self.function.set_attribute(which, percent.map_or(-1, i32::from))
    }

    /// How many blocks of `threads` threads and `shared_bytes` of dynamic shared memory fit on one multiprocessor.
    #[doc(alias = "cuOccupancyMaxActiveBlocksPerMultiprocessor")]
    pub fn blocks_per_multiprocessor(&self, threads: usize, shared_bytes: usize) -> Result<usize> {
        self.function.blocks_per_multiprocessor(threads, shared_bytes)
    }

    /// How many such blocks fit on the whole device at once.
    ///
    /// A grid that just fills the device, for a kernel that loops over its elements:
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// use cuprous::{Device, Grid, Out};
    ///
    /// const SOURCE: &str = r#"
    /// extern "C" __global__ void count(int* x, int n) {
    ///     for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) x[i] = i;
    /// }"#;
    ///
    /// let gpu = Device::new(0)?;
    /// let stream = gpu.stream()?;
    /// let count = gpu.compile(SOURCE)?.kernel::<(Out<i32>, i32)>("count")?;
    /// let threads = count.best_block_size(0)?;
    /// let blocks = count.resident_blocks(threads, 0)?;
    /// let mut x = stream.alloc::<i32>(100)?;
    /// // SAFETY: with any grid, each of the first n elements is written by one thread.
    /// unsafe { count.launch(&stream, Grid::new(blocks, threads), (&mut x, 100)) }?;
    /// assert_eq!(stream.download(&x)?, Vec::from_iter(0..100));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resident_blocks(&self, threads: usize, shared_bytes: usize) -> Result<usize> {
        self.function.resident_blocks(threads, shared_bytes)
    }

    /// The block size that keeps the most threads resident, given each block's dynamic shared memory.
    #[doc(alias = "cuOccupancyMaxPotentialBlockSize")]
    pub fn best_block_size(&self, shared_bytes: usize) -> Result<usize> {
        self.function.best_block_size(shared_bytes)
    }
}

impl Function {
    /// All the checks of a launch in `context`. `sizes` are those of arguments that no signature has fixed.
    #[inline]
    pub(crate) fn check<'a>(
        &self,
        context: &Context,
        grid: &'a Grid,
        sizes: Option<&[usize]>,
    ) -> Result<Option<Launch<'a>>> {
        if !ptr::eq(context, self.context) {
            let name = &self.name;
            let here = self.context.ordinal;
            let there = context.ordinal;
            return Err(Error::invalid(format!(
                "kernel `{name}` is loaded in a context of device {here}, but the stream is in another, of device {there}"
            )));
        }
        sizes.map_or(Ok(()), |sizes| self.check_sizes(sizes))?;
        self.prepare(grid)
    }
}

/// The part of a launch that does not depend on the signature.
///
/// # Safety
/// As for [`Kernel::launch_with`]. `arguments` point to values of `sizes`, or else of the kernel's own sizes.
unsafe fn launch(
    function: &Arc<Function>,
    stream: &Stream,
    grid: &Grid,
    accesses: &mut Accesses<'_>,
    arguments: &mut [*mut c_void],
    sizes: Option<&[usize]>,
) -> Result<()> {
    let Some(launch) = function.check(stream.device().0, grid, sizes)? else {
        // An empty step keeps `last_node` from naming the launch before this one.
        return stream.branch().map_or(Ok(()), |branch| branch.wait(&[]));
    };
    if grid.options.cooperative
        && let Some(partition) = stream.partition()
    {
        function.check_fit(grid, partition.multiprocessors())?;
    }
    if let Some(branch) = stream.branch() {
        if function.module.image().launches_kernels() {
            return Err(Error::invalid(format!(
                "`{}` cannot be captured, since its module launches kernels from the device, and a graph would not \
                wait for those",
                function.name
            )));
        }
        accesses.keep_alive(function);
        // SAFETY: the stream is of the function's context, and the caller vouches for the rest.
        let enqueue = || unsafe { function.enqueue(stream.as_raw(), launch, arguments.as_mut_ptr()) };
        return branch.record(stream, accesses, Some((function.raw, grid.options)), enqueue);
    }
    let mut is_retried = false;
    loop {
        let mut is_refused = false;
        let enqueue = |raw| {
            // SAFETY: the stream is of the function's context, and the caller vouches for the rest.
            unsafe { function.enqueue(raw, launch, arguments.as_mut_ptr()) }
                .inspect_err(|_| is_refused = true)
        };
        match stream.run(accesses, enqueue) {
            // The driver allocates local memory for a kernel that needs more than any before it.
            Err(error) if is_refused && !is_retried && error.kind() == ErrorKind::OutOfMemory => {
                stream.device().trim()?
            }
            other => return other,
        }
        is_retried = true;
    }
}

impl<S> Clone for Kernel<S> {
    fn clone(&self) -> Self {
        Self { function: Arc::clone(&self.function), signature: PhantomData }
    }
}

impl<S> fmt::Debug for Kernel<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Kernel")
            .field("name", &self.function.name)
            .field("sizes", &self.function.sizes)
            .finish()
    }
}
