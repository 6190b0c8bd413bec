//! What a subject declares about its tests.

use std::error::Error;
use std::fmt;

use super::machine;
use crate::Result;

/// What a test needs, or how it must be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// A GPU, or else the simulator.
    Device,
    /// A real GPU.
    Gpu,
    /// The test installs the simulator itself, configured as it likes. Runs alone, so on a GPU host too.
    Simulator,
    /// The NVRTC library.
    Nvrtc,
    /// The nvFatbin library.
    NvFatbin,
    /// The nvJitLink library.
    NvJitLink,
    /// The cuBLAS library. To compute with it, add `Gpu`, or `Device` for the routines that the simulator has.
    Cublas,
    /// The cuSPARSE library. To compute with it, add `Gpu`.
    Cusparse,
    /// The cuSPARSELt library. To compute with it, add `Gpu`.
    CusparseLt,
    /// The cuDNN library. To compute with it, add `Gpu`.
    Cudnn,
    /// The cuSOLVER library. To compute with it, add `Gpu`.
    Cusolver,
    /// The cuFFT library. To compute with it, add `Gpu`.
    Cufft,
    /// The cuRAND library. To compute with it, add `Gpu`.
    Curand,
    /// The NCCL library. Runs alone, with NCCL kept to the loopback interface. To compute with it, add `Gpu`.
    Nccl,
    /// Runs alone with NVIDIA's stub as the driver.
    Stub,
    /// Runs alone with no driver to be found, even on a GPU host.
    NoDriver,
    /// Runs alone with `CUPROUS_PATH` set to this fetched release, such as `"12.9"`.
    Toolkit(&'static str),
    /// Runs in a child process of its own. A test that replays a conditional node needs it, since under
    /// compute-sanitizer such a replay can fault after other tests in its process.
    Alone,
    /// Takes many GiB of device memory. Runs alone, and one such test at a time.
    Large,
    /// Fills the device's memory. No other test runs meanwhile.
    WholeDevice,
    /// Runs alone with this environment variable.
    Env(&'static str, &'static str),
    /// Runs alone, and fails after this many seconds in place of the usual 120.
    TimeLimit(u64),
    /// Runs alone, and is left out under compute-sanitizer.
    FaultsOnPurpose,
    /// Not a test, but a program that tests start with [`helper`](crate::helper).
    Helper,
}

/// One test of the suite. [`tests!`](crate::tests) makes these.
pub struct Test {
    pub(super) name: String,
    pub(super) tags: Vec<Tag>,
    body: Box<dyn Fn() -> Result + Send + Sync>,
}

impl Test {
    /// A test with a computed name, such as one for each row of a table. Begin the name with `subject::`.
    pub fn new(name: String, tags: &[Tag], body: impl Fn() -> Result + Send + Sync + 'static) -> Test {
        Test { name, tags: tags.to_vec(), body: Box::new(body) }
    }

    /// A test named after its function.
    pub fn of(tags: &[Tag], function: impl Fn() -> Result + Send + Sync + 'static) -> Test {
        Test::new(name_of(&function).to_owned(), tags, function)
    }

    pub(super) fn has(&self, tag: Tag) -> bool {
        self.tags.contains(&tag)
    }

    pub(super) fn runs_alone(&self) -> bool {
        self.has(Tag::Nccl)
            || !self.tags.iter().all(|tag| *tag == Tag::Device || machine::PROBED.contains(tag))
    }

    /// In seconds, where the test runs in another process.
    pub(super) fn time_limit(&self) -> u64 {
        let own = self.tags.iter().find_map(|tag| if let Tag::TimeLimit(s) = tag { Some(*s) } else { None });
        own.unwrap_or(120)
    }

    pub(super) fn suits_sanitizer(&self) -> bool {
        (self.has(Tag::Device) || self.has(Tag::Gpu)) && !self.has(Tag::FaultsOnPurpose)
    }

    pub(super) fn run_here(&self) -> Result {
        // Whether a fetched release has a library depends on the release: nvFatbin came with 12.4.
        let has_fixture = self.tags.iter().any(|tag| matches!(tag, Tag::Toolkit(_)));
        // The library of a `Simulator` test is probed in another process, as that loads the real driver.
        let lacks = if self.has(Tag::Simulator) { machine::lacks_elsewhere } else { machine::lacks };
        match lacks(&self.tags) {
            None => (self.body)(),
            Some(lack) if has_fixture => ignore(lack),
            Some(lack) => missing(lack),
        }
    }
}

impl fmt::Debug for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Test").field("name", &self.name).field("tags", &self.tags).finish_non_exhaustive()
    }
}

/// A function's path within its crate.
pub(super) fn name_of<F>(function: &F) -> &'static str {
    let path = std::any::type_name_of_val(function);
    path.split_once("::").map_or(path, |(_, within)| within)
}

/// Lists a module's tests, each a `fn() -> Result`, in groups that share their [`Tag`]s.
///
/// It defines `pub(crate) fn tests() -> Vec<Test>`. A last line `.. more()` adds a list made elsewhere,
/// by a submodule or with [`Test::new`]; several are separated by commas.
///
/// ```text
/// tests! {
///     [] sizes_are_checked;
///     [Device] upload_round_trips, fill_sets_every_element;
///     [Gpu, Nvrtc, FaultsOnPurpose] drop_after_a_fault_does_not_panic;
///     .. views::tests(), one_for_each_type()
/// }
/// ```
#[macro_export]
macro_rules! tests {
    ($([$($tag:expr),* $(,)?] $($function:path),+ $(,)?;)* $(.. $($more:expr),+ $(,)? $(;)?)?) => {
        #[allow(unused_imports, clippy::vec_init_then_push)]
        pub(crate) fn tests() -> Vec<$crate::Test> {
            let mut all = Vec::new();
            $(
                let tags: &[$crate::Tag] = { use $crate::Tag::*; &[$($tag),*] };
                $(all.push($crate::Test::of(tags, $function));)+
            )*
            $($(all.extend($more);)+)?
            all
        }
    };
}

#[derive(Debug)]
struct Ignored(String);

impl fmt::Display for Ignored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Ignored {}

/// Return this from a test that finds it cannot run, for want of a second GPU, say.
/// The test is reported as ignored, with or without `CUPROUS_REQUIRE_GPU`.
pub fn ignore<T>(reason: impl Into<String>) -> Result<T> {
    Err(Box::new(Ignored(reason.into())))
}

/// Return this from a test that lacks something that a GPU host must have.
/// The test fails under `CUPROUS_REQUIRE_GPU`, and is otherwise ignored.
pub fn missing<T>(lack: impl fmt::Display) -> Result<T> {
    if machine::gpu_is_required() {
        return Err(format!("{lack}, and CUPROUS_REQUIRE_GPU is set").into());
    }
    ignore(lack.to_string())
}

/// The reason, if `error` came from [`ignore`], and otherwise the failure with its causes.
pub(super) fn ignore_reason(error: Box<dyn Error + Send + Sync>) -> Result<String, String> {
    let error: Box<dyn Error> = match error.downcast::<Ignored>() {
        Ok(ignored) => return Ok(ignored.0),
        Err(error) => error,
    };
    let causes = std::iter::successors(Some(&*error), |&error| error.source());
    Err(causes.map(ToString::to_string).collect::<Vec<_>>().join("\ncaused by: "))
}
