//! Compiled device code, and the checks on its structure.
//!
//! Every [`Image`] holds only parts that passed those checks and that either came from NVIDIA's compilers,
//! are PTX without debug tables, or were vouched for through [`Image::from_bytes`]. Loading and linking rely on that.

mod bytes;
mod container;
mod elf;
mod ptx;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use self::bytes::Aligned;
use self::elf::Elf;
use super::Arch;
use super::text::LONGEST_NAME;
use crate::{Error, Result};

/// The largest image accepted, in bytes.
pub const MAX_IMAGE_SIZE: usize = (1 << 31) - 1;

/// A form of device code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ImageKind {
    /// Machine code for one architecture.
    Cubin,
    /// A container of the other kinds, for several architectures.
    Fatbin,
    /// Portable assembly, which the driver compiles as it loads.
    Ptx,
    /// Input to link-time optimisation. It must be linked before it can be loaded.
    LtoIr,
    /// Tile kernels in their portable form.
    TileIr,
}

impl ImageKind {
    pub(super) const ALL: [Self; 5] = [Self::Cubin, Self::Fatbin, Self::Ptx, Self::LtoIr, Self::TileIr];
}

impl fmt::Display for ImageKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cubin => "cubin",
            Self::Fatbin => "fatbin",
            Self::Ptx => "PTX",
            Self::LtoIr => "LTO-IR",
            Self::TileIr => "Tile IR",
        })
    }
}

/// Device code that is safe to load or link, in one or more forms. Clones share their bytes.
#[derive(Clone)]
pub struct Image(Arc<Inner>);

struct Inner {
    /// In the order of [`ImageKind`], which is the order of preference.
    parts: BTreeMap<ImageKind, Aligned>,
    notes: Notes,
    kernels: OnceLock<Vec<Signature>>,
    launches_kernels: OnceLock<bool>,
}

/// What is known of an image besides its bytes.
#[derive(Default)]
pub(super) struct Notes {
    pub(super) arch: Option<Arch>,
    pub(super) log: String,
    /// Name expressions and the symbols that they stand for.
    pub(super) names: BTreeMap<String, String>,
}

#[cfg(any(feature = "nvfatbin", feature = "nvjitlink"))]
impl Notes {
    /// Takes over the names of an image that goes into this one, and its log unless that is a repeat.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.names.extend(other.names.clone());
        if !self.log.contains(&other.log) {
            self.log += &other.log;
        }
    }
}

struct Signature {
    name: String,
    sizes: Option<Vec<usize>>,
}

impl Signature {
    /// Sorts by name, and forgets the sizes of a kernel that is listed with different ones.
    fn merge(all: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut merged = BTreeMap::new();
        for Self { name, sizes } in all {
            let known = merged.entry(name).or_insert_with(|| sizes.clone());
            known.take_if(|known| Some(&*known) != sizes.as_ref());
        }
        merged.into_iter().map(|(name, sizes)| Self { name, sizes }).collect()
    }
}

impl Image {
    /// Wraps PTX text.
    ///
    /// This is [as safe as](super#what-is-trusted) compiling CUDA C++: NVIDIA's parser reports mistakes, and
    /// none of it runs until an `unsafe` launch. Debug tables are the exception, since they are raw bytes that
    /// the parser trusts. PTX that has them needs [`Image::from_bytes`].
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// use cuprous::compile::Image;
    /// use cuprous::{Device, Grid, Out};
    ///
    /// const PTX: &str = "
    /// .version 7.8
    /// .target sm_75
    /// .address_size 64
    /// .visible .entry answer(.param .u64 x) {
    ///     .reg .b64 %address;
    ///     ld.param.u64 %address, [x];
    ///     st.u32 [%address], 42;
    ///     ret;
    /// }";
    ///
    /// let gpu = Device::new(0)?;
    /// let stream = gpu.stream()?;
    /// let answer = gpu.load(&Image::from_ptx(PTX)?)?.kernel::<(Out<u32>,)>("answer")?;
    /// let mut x = stream.alloc::<u32>(1)?;
    /// // SAFETY: one thread writes the one element.
    /// unsafe { answer.launch(&stream, Grid::new(1, 1), (&mut x,)) }?;
    /// assert_eq!(stream.download(&x)?, [42]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Fails if the text does not start with `.version` and `.target`, stops inside a definition, or has
    /// debug tables or a file name of over 4,096 bytes. The line information of
    /// [`DebugInfo::Lines`](super::DebugInfo::Lines) is accepted.
    pub fn from_ptx(text: &str) -> Result<Self> {
        if ptx::has_debug_tables(text) {
            return Err(Error::invalid(
                "the PTX has debug tables, which NVIDIA's compiler trusts; remove its `.section` blocks, \
                 or vouch for them with `Image::from_bytes`",
            ));
        }
        if ptx::has_long_string(text) {
            return Err(Error::invalid(format!(
                "the PTX has a file name over the limit of {LONGEST_NAME} bytes"
            )));
        }
        // SAFETY: without debug tables, PTX needs no trust beyond its check.
        unsafe { Self::from_trusted_ptx(text) }
    }

    /// # Safety
    /// Any debug tables are as a compiler wrote them.
    unsafe fn from_trusted_ptx(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        // SAFETY: the caller's promise.
        unsafe { Self::assemble([(ImageKind::Ptx, text.as_bytes())], Notes::default()) }
    }

    /// Copies a cubin, a fatbin or PTX, whichever `bytes` holds.
    ///
    /// # Errors
    /// Fails if it is none of those, or if a table, section or entry lies outside it, as in a file cut short.
    ///
    /// # Safety
    /// A cubin or fatbin must be the unaltered output of NVIDIA's tools, or a prefix of it. The driver and
    /// the linker trust its contents, and one changed byte that no check can find may corrupt the process.
    /// The same goes for the debug tables of PTX.
    pub unsafe fn from_bytes(bytes: impl AsRef<[u8]>) -> Result<Self> {
        let bytes = bytes.as_ref();
        let kind = if bytes.starts_with(elf::MAGIC) {
            ImageKind::Cubin
        } else if bytes.starts_with(container::MAGIC) {
            ImageKind::Fatbin
        } else {
            check_size(bytes.len())?;
            // SAFETY: the caller vouches for any debug tables.
            return unsafe { Self::from_trusted_ptx(&String::from_utf8_lossy(bytes)) }.map_err(|error| {
                Error::invalid(format!("the image is not a cubin or a fatbin, and {error}"))
            });
        };
        // SAFETY: the caller vouches for the bytes.
        unsafe { Self::assemble([(kind, bytes)], Notes::default()) }
    }

    /// Checks and copies the forms of one piece of code.
    ///
    /// # Safety
    /// Every part but PTX, and the debug tables of that, must be the output of NVIDIA's tools.
    pub(super) unsafe fn assemble<'a>(
        parts: impl IntoIterator<Item = (ImageKind, &'a [u8])>,
        mut notes: Notes,
    ) -> Result<Self> {
        let mut checked = BTreeMap::new();
        for (kind, mut bytes) in parts {
            check_size(bytes.len())?;
            let arch = match kind {
                ImageKind::Cubin => Elf::parse_cubin(bytes).map(|elf| Some(elf.arch())),
                ImageKind::Fatbin => container::parse(bytes).map(|_| None),
                ImageKind::Ptx => {
                    bytes = &bytes[..bytes.iter().rposition(|&b| b != 0).map_or(0, |last| last + 1)];
                    str::from_utf8(bytes).map_err(|_| "it is not UTF-8".into()).and_then(ptx::check).map(Some)
                }
                ImageKind::LtoIr | ImageKind::TileIr => Ok(None),
            };
            let arch =
                arch.map_err(|fault| Error::invalid(format!("the {kind} is not whole or valid: {fault}")))?;
            notes.arch = notes.arch.or(arch);
            checked.insert(kind, Aligned::new(bytes));
        }
        Ok(Self(Arc::new(Inner {
            parts: checked,
            notes,
            kernels: OnceLock::new(),
            launches_kernels: OnceLock::new(),
        })))
    }

    /// The code in one form, if the image has that form. PTX comes without a final NUL.
    pub fn bytes(&self, kind: ImageKind) -> Option<&[u8]> {
        self.0.parts.get(&kind).map(|part| &**part)
    }

    /// The machine code, if the image has it outside a fatbin.
    pub fn cubin(&self) -> Option<&[u8]> {
        self.bytes(ImageKind::Cubin)
    }

    /// The PTX, if the image has it outside a fatbin.
    pub fn ptx(&self) -> Option<&str> {
        str::from_utf8(self.bytes(ImageKind::Ptx)?).ok()
    }

    /// The fatbin, if the image is one.
    pub fn fatbin(&self) -> Option<&[u8]> {
        self.bytes(ImageKind::Fatbin)
    }

    /// The architecture that the code was compiled for. A fatbin has several: see [`contents`](Self::contents).
    pub fn arch(&self) -> Option<Arch> {
        self.0.notes.arch
    }

    /// Each piece of code in the image, or in its fatbin, with its architecture.
    pub fn contents(&self) -> Vec<(ImageKind, Arch)> {
        match self.fatbin().map(container::parse) {
            Some(Ok((entries, _))) => {
                entries.iter().filter_map(|entry| Some((entry.kind?, entry.arch))).collect()
            }
            _ => self.0.parts.keys().filter_map(|&kind| Some((kind, self.arch()?))).collect(),
        }
    }

    /// The warnings and remarks of the compiler or linker.
    pub fn log(&self) -> &str {
        &self.0.notes.log
    }

    /// The symbol for an expression given to [`Program::name_expression`](super::Program::name_expression).
    #[doc(alias = "nvrtcGetLoweredName")]
    pub fn lowered_name(&self, expression: &str) -> Option<&str> {
        self.0.notes.names.get(expression).map(String::as_str)
    }

    /// The kernels' symbols, sorted. Those found only in LTO-IR or a compressed fatbin entry are not listed.
    pub fn kernels(&self) -> impl ExactSizeIterator<Item = &str> {
        self.signatures().iter().map(|kernel| kernel.name.as_str())
    }

    /// The size of each of a kernel's parameters, where the image tells them and its architectures agree.
    pub fn parameter_sizes(&self, kernel: &str) -> Option<Vec<usize>> {
        let kernels = self.signatures();
        kernels[kernels.binary_search_by(|k| k.name.as_str().cmp(kernel)).ok()?].sizes.clone()
    }

    /// What to offer the driver, best first. Each slice is aligned to 16 bytes and ends in a NUL.
    /// There is nothing for an image of LTO-IR alone.
    pub(crate) fn loadable(&self) -> impl Iterator<Item = (ImageKind, &[u8])> {
        let parts = self.0.parts.iter().filter(|(kind, _)| **kind <= ImageKind::Ptx);
        parts.map(|(&kind, part)| (kind, part.terminated()))
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = (ImageKind, &Aligned)> {
        self.0.parts.iter().map(|(&kind, part)| (kind, part))
    }

    /// One form as nvFatbin and nvJitLink take it: the length of PTX counts its NUL.
    #[cfg(any(feature = "nvfatbin", feature = "nvjitlink"))]
    pub(super) fn input(&self, kind: ImageKind) -> Option<&[u8]> {
        self.0.parts.get(&kind).map(|part| if kind == ImageKind::Ptx { part.terminated() } else { part })
    }

    #[cfg(feature = "nvjitlink")]
    pub(super) fn is_relocatable(&self) -> bool {
        self.cubin().is_some_and(|cubin| Elf::parse_cubin(cubin).is_ok_and(|elf| elf.is_relocatable()))
    }

    /// The symbols that one form defines for other images to use, and that no other may define.
    #[cfg(feature = "nvjitlink")]
    pub(super) fn definitions(&self, kind: ImageKind) -> Vec<String> {
        let of = |kind, bytes| match kind {
            ImageKind::Cubin => Elf::parse_cubin(bytes).map(|elf| elf.definitions()).unwrap_or_default(),
            ImageKind::Ptx => ptx::definitions(&String::from_utf8_lossy(bytes)),
            _ => Vec::new(),
        };
        let bytes = self.bytes(kind).unwrap_or_default();
        match container::parse(bytes) {
            Ok((entries, _)) => {
                entries.iter().filter_map(|e| Some(of(e.kind?, e.payload?))).flatten().collect()
            }
            Err(_) => of(kind, bytes),
        }
    }

    /// Whether it is a cubin that has the device runtime's launch linked in.
    pub(crate) fn launches_kernels(&self) -> bool {
        let launches = |cubin| Elf::parse_cubin(cubin).is_ok_and(|elf| elf.launches_kernels());
        *self.0.launches_kernels.get_or_init(|| self.cubin().is_some_and(launches))
    }

    pub(super) fn notes(&self) -> &Notes {
        &self.0.notes
    }

    fn signatures(&self) -> &[Signature] {
        self.0.kernels.get_or_init(|| {
            if let Some(Ok((entries, _))) = self.fatbin().map(container::parse) {
                container::kernels(&entries)
            } else if let Some(Ok(elf)) = self.cubin().map(Elf::parse_cubin) {
                Signature::merge(elf.kernels())
            } else {
                Signature::merge(ptx::kernels(self.ptx().unwrap_or_default()))
            }
        })
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Image").field("contents", &self.contents()).finish_non_exhaustive()
    }
}

/// Checks the host object that `nvcc -dc` writes, and the fatbins of relocatable code inside it.
#[cfg(feature = "nvfatbin")]
pub(super) fn check_host_object(object: &[u8]) -> Result<()> {
    check_size(object.len())?;
    let check = || {
        let section = Elf::parse(object)?.section("__nv_relfatbin");
        let mut rest = section.ok_or("it has no relocatable device code; compile it with `nvcc -dc`")?;
        while rest.iter().any(|&byte| byte != 0) {
            let (_, len) = container::parse(rest)?;
            rest = rest.get(len.next_multiple_of(8)..).unwrap_or_default();
        }
        Ok(())
    };
    check().map_err(|fault: String| Error::invalid(format!("the host object is not whole or valid: {fault}")))
}

pub(super) fn check_size(len: usize) -> Result<()> {
    if len > MAX_IMAGE_SIZE {
        return Err(Error::invalid(format!("an image of {len} bytes is over the limit of {MAX_IMAGE_SIZE}")));
    }
    Ok(())
}
