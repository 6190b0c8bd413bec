//! Cubins, and the host objects that `nvcc -dc` writes: both are 64-bit little-endian ELF files.

use elf::endian::LittleEndian;
use elf::file::{Class, FileHeader};
use elf::section::SectionHeader;
use elf::string_table::StringTable;
use elf::symbol::{Symbol, SymbolTable};
use elf::{ElfBytes, ParseError, abi};

use super::Signature;
use super::bytes::{Checked, field, span};
use crate::compile::Arch;

pub(super) const MAGIC: &[u8] = &abi::ELFMAGIC;

/// Section types that have a size in memory and no bytes in the file: ELF's own, then CUDA's global, local,
/// shared and reserved shared memory in relocatable code.
const WITHOUT_BYTES: [u32; 6] =
    [abi::SHT_NULL, abi::SHT_NOBITS, 0x7000_0007, 0x7000_0009, 0x7000_000a, 0x7000_0015];

/// The bit of a symbol's `st_other` that marks a kernel.
const ENTRY_POINT: u8 = 0x10;
const PARAMETER: u8 = 0x17;
const WIDE_PARAMETER: u8 = 0x45;
const PARAMETER_BYTES: u8 = 0x19;
const SPECIFIC_TARGET: u8 = 0x09;

/// An ELF file whose tables, sections and segments all lie inside it.
pub(in crate::compile) struct Elf<'a> {
    header: FileHeader<LittleEndian>,
    sections: Vec<Section<'a>>,
    /// Each with its name.
    symbols: Vec<(&'a [u8], Symbol)>,
}

struct Section<'a> {
    name: &'a [u8],
    header: SectionHeader,
    bytes: &'a [u8],
}

impl<'a> Elf<'a> {
    pub(in crate::compile) fn parse(file: &'a [u8]) -> Checked<Self> {
        let parsed = ElfBytes::<LittleEndian>::minimal_parse(file).map_err(complaint)?;
        if parsed.ehdr.class != Class::ELF64 {
            return Err("it is not a 64-bit ELF file".into());
        }
        let (Some(headers), Some(names)) = parsed.section_headers_with_strtab().map_err(complaint)? else {
            return Err("it has no table of section names".into());
        };
        let mut sections = Vec::new();
        for header in headers {
            if header.sh_link as usize >= headers.len() {
                return Err("a section links to one that does not exist".into());
            }
            let name =
                names.get_raw(header.sh_name as usize).or(Err("a section's name lies outside its table"))?;
            let bytes = match WITHOUT_BYTES.contains(&header.sh_type) {
                true => &[],
                false => span(file, header.sh_offset, header.sh_size, "a section")?,
            };
            sections.push(Section { name, header, bytes });
        }
        for segment in parsed.segments().into_iter().flatten() {
            span(file, segment.p_offset, segment.p_filesz, "a segment")?;
        }
        let symbols = symbols(&sections)?;
        Ok(Self { header: parsed.ehdr, sections, symbols })
    }

    pub(super) fn parse_cubin(file: &'a [u8]) -> Checked<Self> {
        let elf = Self::parse(file)?;
        match elf.header.e_machine {
            abi::EM_CUDA => Ok(elf),
            _ => Err("it is an ELF file for a CPU, not for a GPU".into()),
        }
    }

    pub(in crate::compile) fn section(&self, name: &str) -> Option<&'a [u8]> {
        self.sections.iter().find(|section| section.name == name.as_bytes()).map(|section| section.bytes)
    }

    #[cfg(feature = "nvjitlink")]
    pub(super) fn is_relocatable(&self) -> bool {
        self.header.e_type == abi::ET_REL
    }

    /// A cubin's architecture. The `f` suffix is not recorded in the file.
    pub(super) fn arch(&self) -> Arch {
        let flags = self.header.e_flags;
        // Version 8 of CUDA's ELF ABI moved the number up a byte, and the `a` suffix to a section.
        let (number, specific) = if self.header.abiversion < 8 {
            (flags & 0xff, flags & 0x800 != 0)
        } else {
            let mut compatibility = attributes(self.section(".nv.compat").unwrap_or_default());
            let marked = compatibility.any(|(id, value)| id == SPECIFIC_TARGET && value.first() == Some(&1));
            (flags >> 8 & 0xff, marked || flags & 0x8 != 0)
        };
        let arch = Arch::from_number(number);
        if specific { arch.specific() } else { arch }
    }

    pub(super) fn kernels(&self) -> Vec<Signature> {
        let info: std::collections::HashMap<_, _> = self
            .sections
            .iter()
            .filter_map(|s| Some((s.name.strip_prefix(b".nv.info.")?, s.bytes)))
            .collect();
        let is_kernel =
            |symbol: &Symbol| symbol.st_other & ENTRY_POINT != 0 && symbol.st_symtype() == abi::STT_FUNC;
        let kernels = self.symbols.iter().filter(|(_, symbol)| is_kernel(symbol));
        kernels
            .map(|(name, _)| {
                let sizes = info.get(name).and_then(|info| parameter_sizes(info));
                Signature { name: String::from_utf8_lossy(name).into_owned(), sizes }
            })
            .collect()
    }

    /// The global symbols that are neither weak, common nor undefined.
    #[cfg(feature = "nvjitlink")]
    pub(super) fn definitions(&self) -> Vec<String> {
        /// Indices from here on are not sections.
        const RESERVED: u16 = 0xff00;
        let is_strong =
            |symbol: &Symbol| symbol.st_bind() == abi::STB_GLOBAL && (1..RESERVED).contains(&symbol.st_shndx);
        let strong = self.symbols.iter().filter(|(_, symbol)| is_strong(symbol));
        strong.map(|(name, _)| String::from_utf8_lossy(name).into_owned()).collect()
    }

    pub(super) fn launches_kernels(&self) -> bool {
        self.symbols.iter().any(|(name, _)| name.starts_with(b"__cudaCDP2LaunchDevice"))
    }
}

fn complaint(error: ParseError) -> String {
    match error {
        ParseError::SliceReadError((start, end)) => {
            format!("its header, section table or segment table (bytes {start} to {end}) lies past the end")
        }
        ParseError::IntegerOverflow => "its section table or segment table lies past the end".into(),
        other => format!("it is not a sound little-endian ELF file: {other}"),
    }
}

/// A file has at most one table of symbols.
fn symbols<'a>(sections: &[Section<'a>]) -> Checked<Vec<(&'a [u8], Symbol)>> {
    let Some(table) = sections.iter().find(|section| section.header.sh_type == abi::SHT_SYMTAB) else {
        return Ok(Vec::new());
    };
    let names = StringTable::new(sections[table.header.sh_link as usize].bytes);
    let named = |symbol: Symbol| match names.get_raw(symbol.st_name as usize) {
        Ok(name) => Ok((name, symbol)),
        Err(_) => Err("a symbol's name lies outside its table".into()),
    };
    SymbolTable::new(LittleEndian, Class::ELF64, table.bytes).into_iter().map(named).collect()
}

/// The records of an `.nv.info` section: a format, an id, then two bytes that are the value or its length.
fn attributes(mut bytes: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    const SIZED: u8 = 4;
    std::iter::from_fn(move || {
        let (head, rest) = bytes.split_at_checked(4)?;
        let (value, rest) = if head[0] == SIZED {
            rest.split_at_checked(field(head, 2, 2) as usize)?
        } else {
            (&head[2..], rest)
        };
        bytes = rest;
        Some((head[1], value))
    })
}

/// `None` if the parameters found do not add up, as they would not in an encoding newer than this code.
fn parameter_sizes(info: &[u8]) -> Option<Vec<usize>> {
    let mut parameters = Vec::new();
    let mut total = 0;
    for (id, value) in attributes(info) {
        let size = match (id, value.len()) {
            (PARAMETER, 12) => field(value, 8, 4) >> 18,
            (WIDE_PARAMETER, 12) => field(value, 8, 2),
            (PARAMETER_BYTES, 2) => {
                total = field(value, 0, 2);
                continue;
            }
            _ => continue,
        };
        parameters.push((field(value, 4, 2), field(value, 6, 2), size));
    }
    parameters.sort_unstable();
    let numbered = parameters.iter().zip(0..).all(|(&(ordinal, ..), expected)| ordinal == expected);
    let end = parameters.last().map_or(0, |&(_, offset, size)| offset + size);
    (numbered && end == total).then(|| parameters.iter().map(|&(.., size)| size as usize).collect())
}
