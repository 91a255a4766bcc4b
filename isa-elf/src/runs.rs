//! Cuts the executable sections into runs of instructions, by their symbols.

use std::collections::HashMap;

use object::read::elf::{FileHeader, SectionHeader, Sym};
use object::{Endianness, elf};

use crate::{Error, Sections, amdgpu};

/// Consecutive instructions under one symbol.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Run<'a> {
    /// The name of the section.
    pub section: &'a str,
    /// The address of the first byte. In a relocatable file it counts from the start of the section.
    pub address: u64,
    /// The code.
    pub bytes: &'a [u8],
    /// The function or label that the run is part of.
    pub symbol: Option<Symbol<'a>>,
    /// Whether a zero word between instructions is padding, as it is in GPU code outside every function.
    pub zeros_are_padding: bool,
    /// How its subtarget differs from the file's.
    pub mode: Mode<'a>,
}

/// A name for an address.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol<'a> {
    /// The name, not demangled.
    pub name: &'a str,
    /// Where it starts.
    pub address: u64,
}

/// A subtarget setting that can change within a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode<'a> {
    /// That of the file.
    Default,
    /// The ISA string of a RISC-V mapping symbol.
    Arch(&'a str),
    /// 32 lanes, by the kernel's descriptor. A function that has none follows the file's first kernel.
    Wave32,
    /// 64 lanes, likewise.
    Wave64,
}

/// What starts at an offset. Of several marks at one offset, the later kinds have the last word.
#[derive(Clone, Copy)]
enum Mark<'a> {
    /// A function or an object may end here.
    End,
    Label(&'a str),
    Data,
    Code(Mode<'a>),
    Object {
        end: u64,
    },
    Function {
        name: &'a str,
        end: u64,
        local: bool,
    },
}

impl Mark<'_> {
    fn rank(&self) -> u8 {
        match self {
            Mark::End | Mark::Label(_) | Mark::Data => 0,
            Mark::Code(_) | Mark::Object { .. } | Mark::Function { local: true, .. } => 1,
            Mark::Function { .. } => 2,
        }
    }
}

#[derive(Default)]
struct Marks<'a> {
    by_section: HashMap<usize, Vec<(u64, Mark<'a>)>>,
    kernels: HashMap<&'a str, Mode<'a>>,
    first_kernel: Option<Mode<'a>>,
}

fn is_code<S: SectionHeader>(section: &S, endian: S::Endian) -> bool {
    section.sh_flags(endian).0 & elf::SHF_EXECINSTR.0 != 0
}

fn name(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or("<name is not UTF-8>")
}

pub(crate) fn find<'a, Elf: FileHeader<Endian = Endianness>>(
    header: &Elf,
    endian: Endianness,
    sections: &Sections<'a, Elf>,
    bytes: &'a [u8],
) -> Result<Vec<Run<'a>>, Error> {
    let mut marks = read_marks(header, endian, sections, bytes)?;
    let (mut runs, mut total) = (Vec::new(), 0);
    for (index, section) in sections.enumerate().filter(|(_, section)| is_code(*section, endian)) {
        let whole = Run {
            section: name(sections.section_name(endian, section)?),
            address: section.sh_addr(endian).into(),
            bytes: section.data(endian, bytes)?,
            symbol: None,
            zeros_are_padding: header.e_machine(endian) == elf::EM_AMDGPU,
            mode: marks.first_kernel.unwrap_or(Mode::Default),
        };
        total += whole.bytes.len();
        if total > bytes.len() || whole.address.checked_add(whole.bytes.len() as u64).is_none() {
            return Err(Error::Damaged("its code sections overlap, or run past the last address".into()));
        }
        cut(whole, marks.by_section.remove(&index.0).unwrap_or_default(), &marks.kernels, &mut runs);
    }
    Ok(runs)
}

fn read_marks<'a, Elf: FileHeader<Endian = Endianness>>(
    header: &Elf,
    endian: Endianness,
    sections: &Sections<'a, Elf>,
    bytes: &'a [u8],
) -> Result<Marks<'a>, Error> {
    let gpu = header.e_machine(endian) == elf::EM_AMDGPU;
    let mut table = sections.symbols(endian, bytes, elf::SHT_SYMTAB)?;
    if table.is_empty() {
        table = sections.symbols(endian, bytes, elf::SHT_DYNSYM)?;
    }
    let mut marks = Marks::default();
    for (index, symbol) in table.enumerate() {
        let Some(section_index) = table.symbol_section(endian, symbol, index)? else { continue };
        let section = sections.section(section_index)?;
        let base = if header.e_type(endian) == elf::ET_REL { 0 } else { section.sh_addr(endian).into() };
        let Some(offset) = symbol.st_value(endian).into().checked_sub(base) else { continue };
        let name = name(table.symbol_name(endian, symbol)?);
        if gpu && let Some(kernel) = name.strip_suffix(".kd") {
            let data = section.data(endian, bytes)?;
            if let Some(mode) = usize::try_from(offset).ok().and_then(|at| amdgpu::wave_size(data.get(at..)?)) {
                marks.kernels.insert(kernel, mode);
                marks.first_kernel.get_or_insert(mode);
            }
        }
        if !is_code(section, endian) {
            continue;
        }
        let list = marks.by_section.entry(section_index.0).or_default();
        let end = offset.saturating_add(symbol.st_size(endian).into());
        match symbol.st_type() {
            kind @ (elf::STT_FUNC | elf::STT_GNU_IFUNC) => {
                let local = symbol.st_bind() == elf::STB_LOCAL;
                list.extend([(offset, Mark::Function { name, end, local }), (end, Mark::End)]);
                // AMDGPU gives this symbol type to a kernel that starts with a header.
                if gpu && kind == elf::STT_GNU_IFUNC {
                    let end = offset.saturating_add(amdgpu::KERNEL_HEADER_BYTES);
                    list.extend([(offset, Mark::Object { end }), (end, Mark::End)]);
                }
            }
            elf::STT_OBJECT => list.extend([(offset, Mark::Object { end }), (end, Mark::End)]),
            elf::STT_NOTYPE => list.extend(untyped(name).map(|mark| (offset, mark))),
            _ => {}
        }
    }
    Ok(marks)
}

/// Reads a mapping symbol or a label.
fn untyped(name: &str) -> Option<Mark<'_>> {
    match name.split('.').next()? {
        "" => None,
        "$d" => Some(Mark::Data),
        "$x" => Some(Mark::Code(Mode::Default)),
        stem if stem.starts_with("$xrv") => Some(Mark::Code(Mode::Arch(&stem[2..]))),
        _ => Some(Mark::Label(name)),
    }
}

fn cut<'a>(
    whole: Run<'a>,
    mut marks: Vec<(u64, Mark<'a>)>,
    kernels: &HashMap<&str, Mode<'a>>,
    runs: &mut Vec<Run<'a>>,
) {
    let size = whole.bytes.len() as u64;
    marks.retain(|(offset, _)| *offset < size);
    marks.sort_by_key(|(offset, mark)| (*offset, mark.rank()));
    marks.push((size, Mark::End));
    let (mut start, mut function_end, mut object_end, mut data) = (0, 0, 0, false);
    let (mut symbol, mut mode) = (None, whole.mode);
    for (offset, mark) in marks {
        if offset > start && !data && start >= object_end {
            runs.push(Run {
                address: whole.address + start,
                bytes: &whole.bytes[start as usize..offset as usize],
                zeros_are_padding: whole.zeros_are_padding && start >= function_end,
                symbol,
                mode,
                ..whole
            });
        }
        if start < function_end && function_end <= offset {
            symbol = None;
        }
        start = offset;
        let address = whole.address + offset;
        match mark {
            Mark::Label(name) if offset >= function_end => symbol = Some(Symbol { name, address }),
            Mark::End | Mark::Label(_) => {}
            Mark::Data => data = true,
            Mark::Code(next) => (data, mode) = (false, next),
            Mark::Object { end } => object_end = object_end.max(end),
            Mark::Function { name, end, .. } => {
                (symbol, function_end) = (Some(Symbol { name, address }), function_end.max(end));
                if !kernels.is_empty() {
                    mode = kernels.get(name).copied().unwrap_or(whole.mode);
                }
            }
        }
    }
}
