//! A file as an object file would hold it: named sections that each start at 0, symbols, and relocations.
//!
//! ```
//! # #[cfg(feature = "riscv")] {
//! use isa_asm::{Options, Program, dialect};
//!
//! let rv64: isa_riscv::Subtarget = "rv64i".parse()?;
//! let text = "top: call puts\n bnez a0, top";
//! let program = Program::read("a.s", text, &rv64, &mut dialect::Riscv::new(), &Options::new())?;
//! let object = program.object()?;
//! let code = object.sections().find(|section| section.name == ".text").ok_or("no code")?;
//! let branch = code.instructions().last().ok_or("no instruction")?;
//! assert_eq!((branch.offset, branch.line, branch.destination), (8, 2, Some((code.index, 0))));
//! assert_eq!(code.relocations().next().and_then(|it| it.symbol).as_deref(), Some("puts"));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt;

use isa_core::{Inst, Specifier, Target};

use crate::layout::{Extent, Placed};
use crate::resolve::{Link, Real};
use crate::text::fault::Diagnostic;
use crate::unit::{self, Atom, Entry, Item, Meaning, SymbolKind, Term, is_temporary};

/// A file that has been laid out. What has an error is left out of it.
#[derive(Clone, Copy)]
pub struct Object<'a>(Placed<'a>);

/// A section.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Section<'a> {
    /// The number that symbols and destinations know it by.
    pub index: usize,
    /// Its name. Sections of different groups may share one.
    pub name: &'a str,
    /// Its size in bytes.
    pub size: u64,
    /// Its alignment in bytes.
    pub alignment: u64,
    /// Whether it is executable.
    pub is_code: bool,
    /// Whether it holds only zeros, and takes no room in a file.
    pub is_zeroed: bool,
    object: Object<'a>,
    extent: &'a Extent,
}

/// A symbol that the file defines or declares. Labels that start with `.L`, and numeric ones, are not among them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol<'a> {
    /// Its name.
    pub name: &'a str,
    /// The section that it lies in, unless it is a constant or an outside symbol.
    pub section: Option<usize>,
    /// Its offset in that section, or the constant. An outside symbol has none.
    pub value: Option<i64>,
    /// Whether it is global or weak.
    pub is_global: bool,
    /// Whether `.type` calls it a function.
    pub is_function: bool,
}

/// A value that is left to the linker: `symbol - minus + addend`, or the part of it that the specifier picks.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Relocation {
    /// The offset in its section of the instruction or the data that takes it.
    pub offset: u64,
    /// The symbol, unless it is an absolute address.
    pub symbol: Option<String>,
    /// The symbol that is taken from it, if any.
    pub minus: Option<String>,
    /// The number that is added.
    pub addend: i64,
    /// Which part the instruction or the data takes.
    pub specifier: Specifier,
}

/// A real instruction. A pseudo-instruction or a relaxed branch gives several.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Instruction<'a> {
    /// Its offset in its section.
    pub offset: u64,
    /// Its size in bytes.
    pub size: usize,
    /// It, with any symbol still open. `destination` or `relocation` says what that is.
    pub inst: Inst,
    /// The subtarget that it is for.
    pub target: &'a Target,
    /// The name of its file.
    pub file: &'a str,
    /// Its line, from 1. For text that a macro produced, that of the outermost call.
    pub line: usize,
    /// The section and offset that its symbol names, if this file has that, though a linker may have the last word.
    pub destination: Option<(usize, u64)>,
    /// What it leaves to the linker.
    pub relocation: Option<Relocation>,
}

/// A dialect's block of fields, such as a kernel descriptor.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Block<'a> {
    /// The symbol at its start, such as `name.kd`.
    pub symbol: &'a str,
    /// The line that opens it.
    pub line: usize,
    /// Each field's directive and line, and its value if that is a number.
    pub fields: Vec<(&'a str, usize, Option<i64>)>,
}

impl<'a> Object<'a> {
    pub(crate) fn new(placed: Placed<'a>) -> Result<Self, Box<Diagnostic>> {
        match placed.layout.failure.clone() {
            Some(failure) => Err(Box::new(placed.unit.sources.diagnose(failure.span, failure.fault))),
            None => Ok(Self(placed)),
        }
    }

    /// The sections: code, data, zeros, and then those that are not loaded, each kind in the order of the file.
    pub fn sections(self) -> impl Iterator<Item = Section<'a>> {
        self.0.layout.extents.iter().map(move |extent| {
            let (section, Extent { addresses, alignment, .. }) = (&self.0.unit.sections[extent.section], extent);
            Section {
                index: extent.section,
                name: &section.name,
                size: addresses.end - addresses.start,
                alignment: *alignment,
                is_code: section.is_code(),
                is_zeroed: section.is_zeroed(),
                object: self,
                extent,
            }
        })
    }

    /// The symbols, in the order that the file first defines or declares them, each with its last value.
    pub fn symbols(self) -> impl Iterator<Item = Symbol<'a>> {
        let symbols = &self.0.unit.symbols;
        let all = (0..symbols.name_count()).map(|number| symbols.by_number(number));
        all.filter(|(name, named, _)| !name.is_empty() && !is_temporary(name) && named.kind != SymbolKind::Section).map(
            move |(name, named, id)| {
                let term = id.and_then(|id| match symbols.meaning(id) {
                    Meaning::Label { .. } => Some(Term { plus: Some(Atom::Label(id)), ..Term::default() }),
                    Meaning::Constant(number) => Some(number.into()),
                    Meaning::Formula(formula) => self.0.view().formulas.get(formula)?.value.clone().ok(),
                });
                let place = term.as_ref().and_then(|term| self.destination(term));
                Symbol {
                    name,
                    section: place.map(|(section, _)| section),
                    value: place.map(|(_, offset)| offset as i64).or(term.and_then(|term| term.number())),
                    is_global: named.binding.is_some_and(|binding| binding != unit::Binding::Local),
                    is_function: named.kind == SymbolKind::Function,
                }
            },
        )
    }

    /// The dialect's blocks, in the order of the file.
    pub fn blocks(self) -> impl Iterator<Item = Block<'a>> {
        let unit = self.0.unit;
        let line = |span| unit.sources.place(span).1 as usize;
        unit.blocks.iter().map(move |block| {
            let fields = block
                .fields
                .iter()
                .map(|(name, value)| (unit.sources.text(*name), line(*name), self.0.view().number(*value).ok()));
            Block { symbol: unit.symbols.name_of(block.label).0, line: line(block.opening), fields: fields.collect() }
        })
    }

    fn offset(self, section: usize, address: u64) -> u64 {
        address.wrapping_sub(self.0.layout.label(self.0.unit.sections[section].start))
    }

    fn destination(self, term: &Term) -> Option<(usize, u64)> {
        let (label, section) = term.label().and_then(|label| Some((label, self.0.unit.section_of(label)?)))?;
        Some((section, self.offset(section, self.0.layout.label(label).wrapping_add_signed(term.addend))))
    }

    fn relocation(self, offset: u64, link: &Link) -> Option<Relocation> {
        let Link::Open(term) = link else { return None };
        let [symbol, minus] =
            [&term.plus, &term.minus].map(|atom| atom.as_ref().map(|it| self.0.atom_name(it).to_owned()));
        Some(Relocation { offset, symbol, minus, addend: term.addend, specifier: term.specifier })
    }

    /// The real instructions of a statement at `address` in `section`.
    fn instructions(self, section: usize, statement: usize, address: u64) -> Vec<Instruction<'a>> {
        let (unit, mut all) = (self.0.unit, Vec::new());
        let (file, line) = unit.sources.place(unit.statements[statement].span);
        let mut take = |Real { inst, address, encoded, link }: Real<'_>| {
            let offset = self.offset(section, address);
            let destination = match &link {
                Link::None => None,
                Link::Resolved(section, address) => Some((*section, self.offset(*section, *address))),
                Link::Open(term) => self.destination(term),
            };
            let (target, relocation) = (&unit.mode(statement).target, self.relocation(offset, &link));
            all.push(Instruction {
                offset,
                size: encoded.len(),
                inst: *inst,
                target,
                file,
                line: line as usize,
                destination,
                relocation,
            });
        };
        if self.0.instruction(statement, address, &mut drop, &mut take) { all } else { Vec::new() }
    }
}

impl<'a> Section<'a> {
    /// Its instructions in order, but for those that are written as numbers. Each is parsed anew.
    pub fn instructions(&self) -> impl Iterator<Item = Instruction<'a>> + use<'a> {
        let (object, section) = (self.object, self.index);
        object.0.contents(self.extent).flat_map(move |(entry, addresses)| match entry {
            Entry::Instruction(statement) if !object.0.unit.numeric.contains_key(&statement) => {
                object.instructions(section, statement, addresses.start)
            }
            _ => Vec::new(),
        })
    }

    /// What its instructions and integers leave to the linker, in order.
    pub fn relocations(&self) -> impl Iterator<Item = Relocation> + use<'a> {
        let (object, section) = (self.object, self.index);
        object.0.contents(self.extent).flat_map(move |(entry, addresses)| match entry {
            Entry::Instruction(statement) => object
                .instructions(section, statement, addresses.start)
                .into_iter()
                .filter_map(|it| it.relocation)
                .collect(),
            Entry::Item(_, Item::Integer(expression, width)) => {
                let link = object.0.integer(*expression, *width, section).map_or(Link::None, |(_, link)| link);
                Vec::from_iter(object.relocation(object.offset(section, addresses.start), &link))
            }
            Entry::Item(..) => Vec::new(),
        })
    }
}

impl fmt::Debug for Object<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Object").field(&self.0.unit.sources.file(self.0.unit.start()).name).finish()
    }
}
