//! Joins images with nvJitLink.

use std::collections::HashMap;
use std::ptr;

use cuprous_cuda_sys::nvjitlink::{self as sys, nvJitLinkInputType as Input};

use super::cache::Key;
use super::image::Notes;
use super::text::{self, CStrings, c_string, fetch};
use super::{Arch, Cache, DebugInfo, Image, ImageKind, Math, device_runtime};
use crate::{Error, ErrorKind, Result, Version};

/// Links images into one cubin. Functions that come as LTO-IR are inlined into their callers.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous::compile::{Linkage, Linker, Program};
/// use cuprous::{Device, Grid, InOut};
///
/// const LIBRARY: &str = r#"
/// __device__ float op(float x);
/// extern "C" __global__ void map(float* x) { x[threadIdx.x] = op(x[threadIdx.x]); }"#;
/// const USER: &str = "__device__ float op(float x) { return x * x; }";
///
/// let gpu = Device::new(0)?;
/// let stream = gpu.stream()?;
/// let library = Program::new(LIBRARY).linkage(Linkage::Lto).compile(gpu.arch())?;
/// let user = Program::new(USER).linkage(Linkage::Lto).compile(gpu.arch())?;
/// let image = Linker::new().input(&library).input(&user).with_ptx().link(gpu.arch())?;
///
/// let map = gpu.load(&image)?.kernel::<(InOut<f32>,)>("map")?;
/// let mut x = stream.upload(&[2.0f32, 3.0])?;
/// // SAFETY: there is a thread for each element.
/// unsafe { map.launch(&stream, Grid::new(1, 2), (&mut x,)) }?;
/// assert_eq!(stream.download(&x)?, [4.0, 9.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
#[doc(alias = "nvJitLinkHandle")]
pub struct Linker {
    inputs: Vec<Image>,
    math: Option<Math>,
    debug: DebugInfo,
    max_registers: Option<u8>,
    with_ptx: bool,
    has_device_runtime: bool,
    cache: Option<Cache>,
}

impl Linker {
    /// A link with no inputs yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The version of nvJitLink. Those before 12.3 cannot tell, and are all given as 12.0.
    ///
    /// # Errors
    /// [`ErrorKind::MissingLibrary`] if there is none.
    #[doc(alias = "nvJitLinkVersion")]
    pub fn version() -> Result<Version> {
        sys::LIBRARY.load()?;
        let mut major = 0;
        let mut minor = 0;
        // SAFETY: both pointers are to live integers.
        match unsafe { sys::nvJitLinkVersion(&mut major, &mut minor) } {
            Err(error) if error.load_error().is_some() => Ok(Version::new(12, 0)),
            outcome => Ok(outcome.map(|()| Version::new(major, minor))?),
        }
    }

    /// Adds an image: LTO-IR, a relocatable cubin, PTX, or a fatbin of those. Where it has both a cubin and
    /// PTX, the cubin is used if it is relocatable and for the architecture being linked.
    #[doc(alias = "nvJitLinkAddData")]
    pub fn input(mut self, image: &Image) -> Self {
        self.inputs.push(image.clone());
        self
    }

    /// Sets the rules of floating-point arithmetic for LTO-IR. By default they are those it was compiled with.
    pub fn math(mut self, math: Math) -> Self {
        self.math = Some(math);
        self
    }

    /// Sets what the code says about its source.
    pub fn debug_info(mut self, debug: DebugInfo) -> Self {
        self.debug = debug;
        self
    }

    /// Limits the registers of each thread.
    pub fn max_registers(mut self, count: u8) -> Self {
        self.max_registers = Some(count);
        self
    }

    /// Makes PTX as well as the cubin, so that later devices are served. Every input must be LTO-IR.
    #[doc(alias = "nvJitLinkGetLinkedPtx")]
    pub fn with_ptx(mut self) -> Self {
        self.with_ptx = true;
        self
    }

    /// Adds CUDA's device runtime, so that kernels can launch kernels with `<<<…>>>`. Compile those with
    /// [`Linkage::Relocatable`](super::Linkage::Relocatable). The runtime is an archive that is found beside nvJitLink,
    /// where `cuprous fetch runtime` puts it.
    ///
    /// A kernel ends only when those that it has launched do, so their accesses are ordered as its own, and its
    /// launch must declare them.
    #[doc(alias = "cudadevrt", alias = "dynamic parallelism")]
    pub fn device_runtime(mut self) -> Self {
        self.has_device_runtime = true;
        self
    }

    /// Uses this cache in place of [`Cache::global`].
    pub fn cache(mut self, cache: &Cache) -> Self {
        self.cache = Some(cache.clone());
        self
    }

    /// Links for `arch`, or takes the result from the cache. The image keeps its inputs' lowered names.
    ///
    /// # Errors
    /// [`ErrorKind::Compile`], with the log, for a symbol that is undefined or defined twice,
    /// or an input that is for another architecture or from a newer toolkit than nvJitLink.
    #[doc(alias = "nvJitLinkComplete")]
    pub fn link(&self, arch: Arch) -> Result<Image> {
        if self.inputs.is_empty() {
            return Err(Error::invalid("a link needs at least one input"));
        }
        let mut inputs = self.inputs.iter().map(|image| choose(image, arch)).collect::<Result<Vec<_>>>()?;
        if self.with_ptx && !self.inputs.iter().all(has_lto_ir) {
            return Err(Error::invalid("a link gives PTX only if every input is LTO-IR"));
        }
        if self.with_ptx && self.has_device_runtime {
            return Err(Error::invalid("a link with the device runtime gives no PTX"));
        }
        let runtime = self.has_device_runtime.then(device_runtime::read).transpose()?;
        inputs.extend(runtime.as_deref().map(|archive| (Input::NVJITLINK_INPUT_LIBRARY, archive)));
        let mut flags = self.flags(arch);
        let mut notes = Notes { arch: Some(arch), ..Notes::default() };
        self.inputs.iter().for_each(|image| notes.absorb(image.notes()));

        let version = Self::version()?;
        check_target(arch, version)?;
        flags.extend((version >= Version::new(12, 9)).then(|| "-no-cache".to_owned()));
        let mut key = Key::of_tool("nvJitLink", sys::LIBRARY.path()).builder();
        key.list([[u8::from(self.with_ptx)]])
            .list(&flags)
            .list(inputs.iter().map(|&(_, bytes)| bytes))
            .list([&notes.log]);
        key.list(notes.names.iter().flat_map(|(expression, symbol)| [expression, symbol]));
        let cache = self.cache.as_ref().unwrap_or_else(|| Cache::global());
        cache.get_or_make(key.finish(), || {
            let context = |error: Error| error.context(format_args!("cannot link for {arch}"));
            check_definitions(&self.inputs, &inputs).map_err(context)?;
            let cubin = run(ImageKind::Cubin, &flags, &inputs, &mut notes.log).map_err(context)?;
            flags.push("-ptx".to_owned());
            let ptx = self.with_ptx.then(|| run(ImageKind::Ptx, &flags, &inputs, &mut String::new()));
            let ptx = ptx.transpose().map_err(context)?;
            let parts = [(ImageKind::Cubin, &cubin[..])]
                .into_iter()
                .chain(ptx.as_deref().map(|ptx| (ImageKind::Ptx, ptx)));
            // SAFETY: nvJitLink has just made these.
            unsafe { Image::assemble(parts, notes) }
        })
    }

    fn flags(&self, arch: Arch) -> Vec<String> {
        let has_lto = self.inputs.iter().any(has_lto_ir);
        let mut flags = vec![format!("-arch={arch}")];
        flags.extend(has_lto.then(|| "-lto".to_owned()));
        flags.extend(self.max_registers.map(|count| format!("-maxrregcount={count}")));
        match self.debug {
            DebugInfo::None => {}
            DebugInfo::Lines => flags.push("-lineinfo".to_owned()),
            DebugInfo::Full => flags.push("-g".to_owned()),
        }
        if let Some(math) = self.math.filter(|_| has_lto) {
            let flush = matches!(math, Math::FlushToZero | Math::Fast);
            let precise = math != Math::Fast;
            let rules = [
                ("fma", math != Math::Strict),
                ("ftz", flush),
                ("prec-div", precise),
                ("prec-sqrt", precise),
            ];
            flags.extend(rules.map(|(rule, on)| format!("-{rule}={}", u8::from(on))));
        }
        flags
    }
}

/// nvJitLink 12 can crash on an architecture that it does not know. Later ones refuse it.
fn check_target(arch: Arch, Version { major, minor }: Version) -> Result<()> {
    const SINCE_MINOR: [(u32, &str); 3] = [
        (0, "50 52 53 60 61 62 70 72 75 80 86 87 89 90 90a"),
        (8, "100 100a 101 101a 120 120a"),
        (9, "100f 101f 103 103a 103f 120f 121 121a 121f"),
    ];
    let mut known =
        SINCE_MINOR.iter().filter(|(since, _)| *since <= minor).flat_map(|(_, names)| names.split(' '));
    if major > 12 || known.any(|name| name == arch.bare()) {
        return Ok(());
    }
    Err(Error::new(
        ErrorKind::TooOld,
        format!("nvJitLink {major}.{minor} cannot link for {arch}: use a newer one"),
    ))
}

fn has_lto_ir(image: &Image) -> bool {
    image.contents().iter().any(|&(kind, _)| kind == ImageKind::LtoIr)
}

/// The form of an image that suits a link for `arch` best.
fn choose(image: &Image, arch: Arch) -> Result<(Input, &[u8])> {
    let cubin_suits = image.is_relocatable() && (image.arch() == Some(arch) || image.ptx().is_none());
    let forms = [
        (ImageKind::LtoIr, Input::NVJITLINK_INPUT_LTOIR),
        (ImageKind::Cubin, Input::NVJITLINK_INPUT_CUBIN),
        (ImageKind::Ptx, Input::NVJITLINK_INPUT_PTX),
        (ImageKind::Fatbin, Input::NVJITLINK_INPUT_FATBIN),
    ];
    let mut suitable = forms.into_iter().filter(|&(kind, _)| kind != ImageKind::Cubin || cubin_suits);
    suitable.find_map(|(kind, input)| Some((input, image.input(kind)?))).ok_or_else(|| {
        Error::invalid(format!(
            "{image:?} cannot be linked: compile it with Linkage::Relocatable, or `nvcc -dc`"
        ))
    })
}

/// nvJitLink only prints that a cubin or PTX repeats a definition, and then succeeds with one of the two.
fn check_definitions(images: &[Image], inputs: &[(Input, &[u8])]) -> Result<()> {
    let mut first = HashMap::new();
    for (number, (image, &(input, _))) in (1..).zip(images.iter().zip(inputs)) {
        let symbols = match input {
            Input::NVJITLINK_INPUT_CUBIN => image.definitions(ImageKind::Cubin),
            Input::NVJITLINK_INPUT_PTX => image.definitions(ImageKind::Ptx),
            Input::NVJITLINK_INPUT_FATBIN => image.definitions(ImageKind::Fatbin),
            _ => continue,
        };
        for symbol in symbols {
            if let Some(earlier) = first.insert(symbol.clone(), number).filter(|&earlier| earlier != number) {
                return Err(Error::compile(
                    format!("inputs {earlier} and {number} both define {symbol}"),
                    "",
                ));
            }
        }
    }
    Ok(())
}

/// One link, which gives a cubin or PTX as `flags` say.
fn run(output: ImageKind, flags: &[String], inputs: &[(Input, &[u8])], log: &mut String) -> Result<Vec<u8>> {
    let options = CStrings::options(flags)?;
    // nvJitLink keeps these pointers for its messages.
    let names = (1..=inputs.len()).map(|number| c_string(&format!("input {number}"), "an input's name"));
    let names = names.collect::<Result<Vec<_>>>()?;
    // A failed create may still set the handle, so its owner exists first.
    let mut handle = RawLinker(ptr::null_mut());
    // SAFETY: the array has this many strings.
    unsafe { sys::nvJitLinkCreate(&mut handle.0, options.count().unsigned_abs(), options.as_ptr()) }
        .map_err(|error| Error::from(error).with_log(handle.errors()))?;
    let raw = handle.0;
    let failed = |message: String| Error::compile(message, handle.errors());
    // Completing a link reports success even after an input was refused, so the first failure ends it.
    for (name, &(input, bytes)) in names.iter().zip(inputs) {
        // SAFETY: the handle is live, the bytes and the name outlive it, and an image's parts are valid.
        unsafe { sys::nvJitLinkAddData(raw, input, bytes.as_ptr().cast(), bytes.len(), name.as_ptr()) }
            .map_err(|error| {
                failed(format!("{error} on {}", name.to_string_lossy())).with_status_of(error)
            })?;
    }
    // SAFETY: the handle is live.
    unsafe { sys::nvJitLinkComplete(raw) }
        .map_err(|error| failed(error.to_string()).with_status_of(error))?;
    // Some versions report an undefined symbol only in the log.
    if handle.errors().lines().any(|line| line.trim_start().to_ascii_lowercase().starts_with("error")) {
        return Err(failed("nvJitLink reported errors".to_owned()));
    }
    // SAFETY: the handle is live, and `fetch` gives each second call the room that the first asked for.
    unsafe {
        let info = fetch(
            |len| sys::nvJitLinkGetInfoLogSize(raw, len),
            |to| sys::nvJitLinkGetInfoLog(raw, to.cast()),
        );
        *log += &text::from_c(&info?);
        if output == ImageKind::Ptx {
            fetch(
                |len| sys::nvJitLinkGetLinkedPtxSize(raw, len),
                |to| sys::nvJitLinkGetLinkedPtx(raw, to.cast()),
            )
        } else {
            fetch(
                |len| sys::nvJitLinkGetLinkedCubinSize(raw, len),
                |to| sys::nvJitLinkGetLinkedCubin(raw, to.cast()),
            )
        }
    }
    .map_err(|error| failed(error.to_string()).with_status_of(error))
}

struct RawLinker(sys::nvJitLinkHandle);

impl RawLinker {
    fn errors(&self) -> String {
        if self.0.is_null() {
            return String::new();
        }
        // SAFETY: the handle is live, and `fetch` gives the second call the room that the first asked for.
        let log = unsafe {
            fetch(
                |len| sys::nvJitLinkGetErrorLogSize(self.0, len),
                |to| sys::nvJitLinkGetErrorLog(self.0, to.cast()),
            )
        };
        text::from_c(&log.unwrap_or_default())
    }
}

impl Drop for RawLinker {
    fn drop(&mut self) {
        // SAFETY: the handle is live, and is not used again.
        if let Some(Err(error)) = (!self.0.is_null()).then(|| unsafe { sys::nvJitLinkDestroy(&mut self.0) }) {
            tracing::warn!(%error, "could not free an nvJitLink handle");
        }
    }
}
