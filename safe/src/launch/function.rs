//! A kernel without its type: its limits, and checking a launch against them.

use std::ffi::{CString, c_void};
use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering};

use cuprous_cuda_sys::driver as sys;
use sys::CUfunction_attribute as Attribute;

use super::{Grid, Module, Options};
use crate::device::Context;
use crate::sync::Sendable;
use crate::{Error, ErrorKind, Result};

type Failed = cuprous_softlink::Error<sys::CUresult>;

const AXES: [char; 3] = ['x', 'y', 'z'];
/// The largest cluster that needs no opt-in, and the largest that any device takes.
const PORTABLE_CLUSTER: usize = 8;
const LARGEST_CLUSTER: usize = 16;

pub(crate) struct Function {
    pub(super) module: Module,
    pub(crate) context: &'static Context,
    pub(crate) raw: Sendable<sys::CUfunction>,
    pub(crate) name: String,
    pub(super) sizes: Vec<usize>,
    pub(super) max_threads: usize,
    pub(super) static_shared: usize,
    /// The dynamic shared memory that needs no opt-in.
    default_shared: usize,
    opted_in: AtomicBool,
}

/// A grid that has passed its checks.
#[derive(Clone, Copy)]
pub(crate) struct Launch<'a>(&'a Grid);

impl Function {
    pub(super) fn find(module: &Module, name: &str) -> Result<Self> {
        let context = module.0.context;
        let image = module.image();
        let _current = context.enter()?;
        let mut raw = ptr::null_mut();
        let symbol = image.lowered_name(name).unwrap_or(name);
        let c_symbol =
            CString::new(symbol).map_err(|_| Error::invalid("a kernel's name cannot hold a NUL"))?;
        // SAFETY: the module is alive, `raw` is writable and the name ends in a NUL.
        let get = || Ok(unsafe { sys::cuModuleGetFunction(&mut raw, module.as_raw(), c_symbol.as_ptr()) }?);
        // The driver may load the kernel's code only now.
        match module.device().retry_if_out_of_memory(get) {
            Err(error) if error.status_name() == Some("CUDA_ERROR_NOT_FOUND") => {
                let known = image.kernels().take(20).collect::<Vec<_>>().join(", ");
                // A template that nothing instantiates leaves no symbol at all.
                let stem = name.rsplit("::").next().unwrap_or(name);
                let mangled =
                    name.contains('<') || image.kernels().any(|k| k.starts_with("_Z") && k.contains(stem));
                let advice =
                    if mangled { "; declare it `extern \"C\"`, or add a name expression" } else { "" };
                return Err(Error::invalid(format!(
                    "the module has no kernel `{name}`, but has [{known}]{advice}"
                ))
                .with_status_of(error));
            }
            other => other?,
        }
        // The image knows on any driver. Asking the driver ends in a failed call, which debuggers report.
        let sizes = match image.parameter_sizes(symbol) {
            Some(sizes) => sizes,
            None => parameter_sizes(raw).map_err(|error| error.context("checking a kernel's parameters"))?,
        };
        Ok(Self {
            module: module.clone(),
            context,
            raw: Sendable(raw),
            name: name.to_owned(),
            sizes,
            max_threads: attribute(raw, Attribute::CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK)?,
            static_shared: attribute(raw, Attribute::CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES)?,
            default_shared: attribute(raw, Attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES)?,
            opted_in: AtomicBool::new(false),
        })
    }

    pub(super) fn attribute(&self, which: Attribute) -> Result<usize> {
        let _current = self.context.enter()?;
        attribute(self.raw.0, which)
    }

    pub(super) fn set_attribute(&self, which: Attribute, value: i32) -> Result<()> {
        let _current = self.context.enter()?;
        // SAFETY: the function's module is alive.
        Ok(unsafe { sys::cuFuncSetAttribute(self.raw.0, which, value) }?)
    }

    #[cold]
    fn refuse(&self, why: std::fmt::Arguments<'_>) -> Error {
        Error::invalid(format!("kernel `{}`: {why}", self.name))
    }

    #[inline]
    pub(crate) fn check_sizes(&self, given: &[usize]) -> Result<()> {
        if self.sizes == given { Ok(()) } else { Err(self.refuse_sizes(given)) }
    }

    #[cold]
    fn refuse_sizes(&self, given: &[usize]) -> Error {
        let has = &self.sizes;
        match has.iter().zip(given).position(|(has, given)| has != given) {
            Some(index) if has.len() == given.len() => self.refuse(format_args!(
                "parameter {} has {} bytes, but {} were given; its sizes are {has:?}",
                index + 1,
                has[index],
                given[index]
            )),
            _ => self.refuse(format_args!(
                "it has {} parameters, of {has:?} bytes, but {} were given, of {given:?} bytes",
                has.len(),
                given.len()
            )),
        }
    }

    /// Checks `grid` and makes the opt-ins that it needs. Gives `None` if it has no blocks.
    #[inline]
    pub(crate) fn prepare<'a>(&self, grid: &'a Grid) -> Result<Option<Launch<'a>>> {
        let limits = &self.context.limits;
        let blocks = grid.blocks.0;
        let threads = grid.threads.0;
        let within = |count: usize, most: u32| count.wrapping_sub(1) < most as usize;
        let plain = (0..3)
            .all(|axis| within(threads[axis], limits.block[axis]) & within(blocks[axis], limits.grid[axis]))
            && threads[0] * threads[1] * threads[2] <= self.max_threads
            && grid.shared <= self.default_shared
            && grid.options == Options::default();
        Ok((plain || self.prepare_unusual(grid)?).then_some(Launch(grid)))
    }

    /// Says whether there are any blocks. It is kept apart so that the usual launch touches little code.
    #[cold]
    fn prepare_unusual(&self, grid: &Grid) -> Result<bool> {
        let limits = &self.context.limits;
        let blocks = grid.blocks.0;
        let threads = grid.threads.0;
        for axis in 0..3 {
            let name = AXES[axis];
            let count = threads[axis];
            let most = limits.block[axis];
            if !(1..=most as usize).contains(&count) {
                return Err(self.refuse(format_args!(
                    "a block has {count} threads in {name}, but must have from 1 to {most}"
                )));
            }
            let count = blocks[axis];
            let most = limits.grid[axis];
            if count > most as usize {
                return Err(self
                    .refuse(format_args!("the grid has {count} blocks in {name}, but the limit is {most}")));
            }
        }
        let per_block = threads[0] * threads[1] * threads[2];
        if per_block > self.max_threads {
            let most = self.max_threads;
            return Err(self.refuse(format_args!(
                "a block has {per_block} threads, but the limit for this kernel is {most}"
            )));
        }
        if grid.shared > self.default_shared {
            self.allow_shared(grid.shared)?;
        }
        if blocks.contains(&0) {
            return Ok(false);
        }
        self.check_options(grid).map(|()| true)
    }

    pub(super) fn max_dynamic_shared(&self) -> usize {
        (self.context.limits.shared_opt_in as usize)
            .saturating_sub(self.static_shared)
            .max(self.default_shared)
    }

    /// Opts in to the most at once, so that launches on other threads never find the limit lowered.
    fn allow_shared(&self, bytes: usize) -> Result<()> {
        let most = self.max_dynamic_shared();
        if bytes > most {
            let fixed = self.static_shared;
            return Err(self.refuse(format_args!(
                "a block asks for {bytes} bytes of dynamic shared memory, but the limit is {most} beside its {fixed} static ones"
            )));
        }
        if bytes > self.default_shared && !self.opted_in.load(Ordering::Acquire) {
            self.set_attribute(Attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, most as i32)?;
            self.opted_in.store(true, Ordering::Release);
        }
        Ok(())
    }

    fn check_options(&self, grid: &Grid) -> Result<()> {
        let limits = &self.context.limits;
        let blocks = grid.blocks.0;
        let lacks = |what| {
            Error::new(ErrorKind::Unsupported, format!("{} has no {what} launches", self.context.name))
        };
        if grid.options.cooperative {
            if !limits.cooperative_launch {
                return Err(lacks("cooperative"));
            }
            self.check_fit(grid, limits.multiprocessors as usize)?;
        }
        let Some(cluster) = grid.options.cluster.map(|cluster| cluster.0) else { return Ok(()) };
        if !limits.cluster_launch {
            return Err(lacks("cluster"));
        }
        if (0..3).any(|axis| !blocks[axis].is_multiple_of(cluster[axis])) {
            return Err(self
                .refuse(format_args!("clusters of {cluster:?} blocks do not divide a grid of {blocks:?}")));
        }
        match cluster[0] * cluster[1] * cluster[2] {
            ..=PORTABLE_CLUSTER => Ok(()),
            size if size <= LARGEST_CLUSTER => {
                self.set_attribute(Attribute::CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, 1)
            }
            size => {
                Err(self
                    .refuse(format_args!("a cluster has {size} blocks, but the limit is {LARGEST_CLUSTER}")))
            }
        }
    }

    /// Refuses a cooperative grid unless all its blocks fit on so many multiprocessors at once.
    #[cold]
    pub(super) fn check_fit(&self, grid: &Grid, multiprocessors: usize) -> Result<()> {
        let all: usize = grid.blocks.0.iter().product();
        let most =
            self.blocks_per_multiprocessor(grid.threads.0.iter().product(), grid.shared)? * multiprocessors;
        if all > most {
            return Err(self.refuse(format_args!(
                "a cooperative grid has {all} blocks, but the limit is the {most} that fit at once"
            )));
        }
        Ok(())
    }

    pub(super) fn blocks_per_multiprocessor(&self, threads: usize, shared: usize) -> Result<usize> {
        self.prepare(&Grid::new(1, threads).shared_bytes(shared))?;
        let _current = self.context.enter()?;
        let mut blocks = 0;
        // SAFETY: the function's module is alive, and `blocks` is writable.
        unsafe {
            sys::cuOccupancyMaxActiveBlocksPerMultiprocessor(&mut blocks, self.raw.0, threads as i32, shared)
        }?;
        Ok(blocks.unsigned_abs() as usize)
    }

    pub(super) fn resident_blocks(&self, threads: usize, shared: usize) -> Result<usize> {
        Ok(self.blocks_per_multiprocessor(threads, shared)? * self.context.limits.multiprocessors as usize)
    }

    pub(super) fn best_block_size(&self, shared: usize) -> Result<usize> {
        self.allow_shared(shared)?;
        let _current = self.context.enter()?;
        let mut blocks = 0;
        let mut threads = 0;
        // SAFETY: the function's module is alive, and both outputs are writable.
        unsafe {
            sys::cuOccupancyMaxPotentialBlockSize(&mut blocks, &mut threads, self.raw.0, None, shared, 0)
        }?;
        Ok(threads.unsigned_abs() as usize)
    }

    /// # Safety
    /// `arguments` points to a value for each parameter, the stream is alive and of the current context,
    /// which is this function's, and the kernel may run with them.
    #[inline]
    pub(crate) unsafe fn enqueue(
        &self,
        stream: sys::CUstream,
        launch: Launch<'_>,
        arguments: *mut *mut c_void,
    ) -> Result<()> {
        let ([gx, gy, gz], [bx, by, bz], shared) = launch.sizes();
        // SAFETY: the caller's promise.
        let launched = unsafe {
            if launch.0.options == Options::default() {
                sys::cuLaunchKernel(
                    self.raw.0,
                    gx,
                    gy,
                    gz,
                    bx,
                    by,
                    bz,
                    shared,
                    stream,
                    arguments,
                    ptr::null_mut(),
                )
            } else {
                self.enqueue_with_options(stream, launch, arguments)
            }
        };
        launched.map_err(|error| self.failed(error))
    }

    /// # Safety
    /// As for [`Function::enqueue`].
    #[inline(never)]
    unsafe fn enqueue_with_options(
        &self,
        stream: sys::CUstream,
        launch: Launch<'_>,
        arguments: *mut *mut c_void,
    ) -> Result<(), Failed> {
        let mut attributes = launch.0.options.attributes(self.context.limits.arch.major() >= 9);
        let mut config = sys::CUlaunchConfig::default();
        let (blocks, threads, shared) = launch.sizes();
        [config.gridDimX, config.gridDimY, config.gridDimZ] = blocks;
        [config.blockDimX, config.blockDimY, config.blockDimZ] = threads;
        (config.sharedMemBytes, config.hStream) = (shared, stream);
        (config.attrs, config.numAttrs) = (attributes.as_mut_ptr(), attributes.len() as u32);
        // SAFETY: the caller's promise.
        unsafe { sys::cuLaunchKernelEx(&config, self.raw.0, arguments, ptr::null_mut()) }
    }

    #[cold]
    fn failed(&self, error: Failed) -> Error {
        Error::from(error).context(format_args!("launching `{}`", self.name))
    }
}

impl Launch<'_> {
    /// The blocks, the threads and the dynamic shared memory, in the driver's types.
    #[inline]
    pub(crate) fn sizes(self) -> ([u32; 3], [u32; 3], u32) {
        let narrow = |sizes: [usize; 3]| sizes.map(|size| size as u32);
        (narrow(self.0.blocks.0), narrow(self.0.threads.0), self.0.shared as u32)
    }

    /// This launch as a node of a graph. The result points to `arguments`.
    pub(crate) fn as_node(
        self,
        function: &Function,
        arguments: &mut [*mut c_void],
    ) -> sys::CUDA_KERNEL_NODE_PARAMS {
        let mut parameters = sys::CUDA_KERNEL_NODE_PARAMS::default();
        let (blocks, threads, shared) = self.sizes();
        [parameters.gridDimX, parameters.gridDimY, parameters.gridDimZ] = blocks;
        [parameters.blockDimX, parameters.blockDimY, parameters.blockDimZ] = threads;
        (parameters.func, parameters.sharedMemBytes) = (function.raw.0, shared);
        parameters.kernelParams = arguments.as_mut_ptr();
        parameters
    }
}

impl Options {
    fn attributes(&self, can_overlap: bool) -> smallvec::SmallVec<[sys::CUlaunchAttribute; 4]> {
        use sys::CUlaunchAttributeID as Id;
        let mut attributes = smallvec::SmallVec::new();
        let mut add = |id, set: &dyn Fn(&mut sys::CUlaunchAttributeValue)| {
            let mut attribute = sys::CUlaunchAttribute { id, ..Default::default() };
            set(&mut attribute.value);
            attributes.push(attribute);
        };
        if self.cooperative {
            add(Id::CU_LAUNCH_ATTRIBUTE_COOPERATIVE, &|value| value.cooperative = 1);
        }
        if self.overlap && can_overlap {
            add(Id::CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION, &|value| {
                value.programmaticStreamSerializationAllowed = 1;
            });
        }
        if let Some(priority) = self.priority {
            // The driver's sign is the reverse, and it clamps the value.
            add(Id::CU_LAUNCH_ATTRIBUTE_PRIORITY, &|value| value.priority = -i32::from(priority.0));
        }
        if let Some(cluster) = self.cluster {
            add(Id::CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, &|value| {
                [value.clusterDim.x, value.clusterDim.y, value.clusterDim.z] =
                    cluster.0.map(|size| size as u32);
            });
        }
        attributes
    }
}

fn attribute(function: sys::CUfunction, which: Attribute) -> Result<usize> {
    let mut value = 0;
    // SAFETY: callers hold the function's module, and `value` is writable.
    unsafe { sys::cuFuncGetAttribute(&mut value, which, function) }?;
    Ok(value.unsigned_abs() as usize)
}

fn parameter_sizes(function: sys::CUfunction) -> Result<Vec<usize>> {
    let mut sizes = Vec::new();
    loop {
        let mut offset = 0;
        let mut size = 0;
        // SAFETY: the caller holds the function's module, and both outputs are writable.
        match unsafe { sys::cuFuncGetParamInfo(function, sizes.len(), &mut offset, &mut size) } {
            Err(error) if error.status() == Some(sys::CUresult::CUDA_ERROR_INVALID_VALUE) => {
                return Ok(sizes);
            }
            other => other?,
        }
        sizes.push(size);
    }
}
