//! The shape of a launch.

use crate::Priority;

/// A size in up to three dimensions, made from a number or an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dim(pub(super) [usize; 3]);

impl From<usize> for Dim {
    #[inline]
    fn from(x: usize) -> Self {
        Self([x, 1, 1])
    }
}

impl From<[usize; 2]> for Dim {
    #[inline]
    fn from([x, y]: [usize; 2]) -> Self {
        Self([x, y, 1])
    }
}

impl From<[usize; 3]> for Dim {
    #[inline]
    fn from(sizes: [usize; 3]) -> Self {
        Self(sizes)
    }
}

impl From<(usize, usize)> for Dim {
    #[inline]
    fn from((x, y): (usize, usize)) -> Self {
        Self([x, y, 1])
    }
}

impl From<(usize, usize, usize)> for Dim {
    #[inline]
    fn from((x, y, z): (usize, usize, usize)) -> Self {
        Self([x, y, z])
    }
}

/// How many blocks and threads a kernel runs with, and how.
///
/// It is checked at launch, and an error names the limit that it passed. A grid with no blocks is valid,
/// and launches nothing.
///
/// ```
/// use cuprous::Grid;
///
/// assert_eq!(Grid::cover(1000), Grid::new(4, 256));
///
/// let image = Grid::cover_with([1920, 1080], [16, 16]);
/// assert_eq!(image.blocks(), [120, 68, 1]); // the last row of blocks passes the edge
/// assert_eq!(image.threads(), [16, 16, 1]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Grid {
    pub(super) blocks: Dim,
    pub(super) threads: Dim,
    pub(super) shared: usize,
    pub(crate) options: Options,
}

/// What the driver takes as launch attributes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Options {
    pub(super) cluster: Option<Dim>,
    pub(super) cooperative: bool,
    pub(super) overlap: bool,
    pub(crate) priority: Option<Priority>,
}

impl Grid {
    /// Whether it has some blocks and no options.
    pub(crate) fn is_plain(&self) -> bool {
        self.options == Options::default() && !self.blocks.0.contains(&0)
    }

    /// `blocks` blocks of `threads` threads each.
    #[inline]
    pub fn new(blocks: impl Into<Dim>, threads: impl Into<Dim>) -> Self {
        Self { blocks: blocks.into(), threads: threads.into(), shared: 0, options: Options::default() }
    }

    /// Enough blocks of 256 threads to give each of `items` a thread. The last block may have some to spare.
    #[inline]
    pub fn cover(items: usize) -> Self {
        Self::cover_with(items, 256)
    }

    /// Enough blocks of `threads` to give each of `items` a thread, in each dimension.
    #[inline]
    pub fn cover_with(items: impl Into<Dim>, threads: impl Into<Dim>) -> Self {
        let items = items.into();
        let threads = threads.into();
        Self::new(Dim(std::array::from_fn(|axis| items.0[axis].div_ceil(threads.0[axis].max(1)))), threads)
    }

    /// Gives each block this much dynamic shared memory. The opt-in that more than 48 KiB needs is made for you.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// use cuprous::{Device, Grid, InOut};
    ///
    /// const SOURCE: &str = r#"
    /// extern "C" __global__ void reverse(int* x) {
    ///     extern __shared__ int tile[];
    ///     tile[threadIdx.x] = x[threadIdx.x];
    ///     __syncthreads();
    ///     x[threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x];
    /// }"#;
    ///
    /// let gpu = Device::new(0)?;
    /// let stream = gpu.stream()?;
    /// let reverse = gpu.compile(SOURCE)?.kernel::<(InOut<i32>,)>("reverse")?;
    /// let mut x = stream.upload(&[1, 2, 3, 4])?;
    /// let grid = Grid::new(1, x.len()).shared_bytes(x.len() * size_of::<i32>());
    /// // SAFETY: the one block has a thread and a shared `int` for each element.
    /// unsafe { reverse.launch(&stream, grid, (&mut x,)) }?;
    /// assert_eq!(stream.download(&x)?, [4, 3, 2, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn shared_bytes(self, bytes: usize) -> Self {
        Self { shared: bytes, ..self }
    }

    /// How many blocks there are in each dimension.
    #[inline]
    pub fn blocks(&self) -> [usize; 3] {
        self.blocks.0
    }

    /// How many threads a block has in each dimension.
    #[inline]
    pub fn threads(&self) -> [usize; 3] {
        self.threads.0
    }

    /// What [`Grid::shared_bytes`] has asked for.
    #[inline]
    pub fn dynamic_shared_bytes(&self) -> usize {
        self.shared
    }

    /// Runs all the blocks at once, so that they can synchronise with each other. There can be at most
    /// [`Kernel::resident_blocks`](crate::Kernel::resident_blocks), or a [partition](crate::Partition)'s share of those.
    #[doc(alias = "cuLaunchCooperativeKernel")]
    pub fn cooperative(mut self) -> Self {
        self.options.cooperative = true;
        self
    }

    /// Groups the blocks into clusters of this size, which must divide the grid. Needs compute capability 9.0.
    pub fn cluster(mut self, blocks: impl Into<Dim>) -> Self {
        self.options.cluster = Some(blocks.into());
        self
    }

    /// Gives the kernel this priority in place of its stream's, or the device's highest if that is lower.
    ///
    /// In a graph that has such a launch, all the other kernels have the ordinary priority, whichever stream
    /// replays it.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_PRIORITY")]
    pub fn priority(mut self, priority: Priority) -> Self {
        self.options.priority = Some(priority);
        self
    }

    /// Lets the kernel start before the previous one on its stream has ended: programmatic dependent launch.
    /// Before compute capability 9.0 this does nothing.
    ///
    /// Such a kernel is safe to launch only if it runs `griddepcontrol.wait`, which is
    /// `cudaGridDependencySynchronize()`, before it touches a buffer and before it ends.
    pub fn overlap_previous(mut self) -> Self {
        self.options.overlap = true;
        self
    }
}
