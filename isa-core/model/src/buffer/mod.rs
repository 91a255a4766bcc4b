//! A code buffer: labels, range-checked fix-ups, branch relaxation, relocations and patching, for any architecture.
//!
//! Emit into a [`CodeBuffer`], [`finish`](CodeBuffer::finish) it to get [`Code`], and [`link`](Code::link) that into
//! memory of your own. How a label becomes an operand comes from the instruction's descriptor; what a descriptor cannot
//! say, such as the longer form of a branch, comes from the architecture's [`CodeRules`].
//!
//! ```
//! use isa_core::buffer::{Assemble, CodeBuffer};
//! # use isa_core::{Instruction, Subtarget, architecture};
//! # architecture! { pub struct Tiny { name: "tiny", byte_order: Big } }
//!
//! #[derive(Instruction)]
//! #[instruction(isa = Tiny, name = "jump", flags(branch), encoding(0001 to[3:0]))]
//! struct Jump {
//!     #[operand(range = -8..=7, pc_relative)]
//!     to: i8,
//! }
//!
//! impl Assemble for Tiny {}
//!
//! let mut buffer = CodeBuffer::new(&Subtarget::<Tiny>::new());
//! let end = buffer.label();
//! buffer.emit_to(Jump { to: 0 }, end)?;
//! buffer.data(&[0, 0]);
//! buffer.bind(end)?;
//! assert_eq!(buffer.finish()?.bytes(), [0x13, 0, 0]);
//! # Ok::<(), isa_core::buffer::Error>(())
//! ```

mod code;
mod emit;
mod error;
mod flow;
mod hole;
mod layout;
mod names;
mod open;
mod patch;
mod pool;
mod rules;
mod word;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

pub use code::{Code, Relocation};
pub use emit::Emit;
pub use error::{Error, ErrorKind};
pub use patch::{Patch, PatchSite};
pub use pool::Word;
pub use rules::{Access, Assemble, Base, CodeRules, Part, PoolAccess, Relaxation};
pub use word::{Slot, SlotSite};
// For `isa-asm`, which lays code out itself.
#[doc(hidden)]
pub use {
    hole::Hole,
    open::{Open, Shape},
};

use crate::{Encoded, Finding, Inst, Reg, Subtarget, Symbol, SymbolKind, Target, Value, Verified};
use flow::Mark;
use layout::{Fit, Site, SiteKind};
use names::Names;
use pool::Pool;
use word::WordFormat;

/// A place in the code that instructions can refer to before it is known. It belongs to the buffer that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(u32);

impl Label {
    /// It as a symbol, to give it a specifier or an addend.
    #[inline]
    pub const fn symbol(self) -> Symbol {
        Symbol::new(SymbolKind::Label, self.0)
    }
}

impl From<Label> for Symbol {
    #[inline]
    fn from(label: Label) -> Self {
        label.symbol()
    }
}

impl From<Label> for Value {
    #[inline]
    fn from(label: Label) -> Self {
        label.symbol().into()
    }
}

/// A place in a buffer. Its offset is known once the branches before it are: see [`Code::offset`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// How many sites lie before it.
    sites: usize,
    /// How many settled bytes do.
    bytes: usize,
}

/// Collects instructions and data for the architecture `A`. Every instruction is verified as it goes in, and a call
/// that fails adds nothing.
pub struct CodeBuffer<A = ()> {
    subtarget: Subtarget<A>,
    rules: CodeRules,
    /// What no label can change. The sites go in between.
    bytes: Vec<u8>,
    sites: Vec<Site>,
    marks: Vec<(Position, Mark)>,
    names: Names,
    compress: bool,
    scratch: Option<Reg>,
    /// The least alignment that any of its subtargets asks of an instruction.
    alignment: u64,
    pool: Pool,
    /// The first error of a call that has none to return.
    deferred: Option<Error>,
}

impl CodeBuffer {
    /// A buffer for an architecture that is known only at run time. It takes no typed instructions.
    #[inline]
    pub fn untyped(target: &Target, rules: CodeRules) -> Self {
        Self::with_rules(target, rules)
    }

    /// Changes the subtarget for what follows.
    #[inline]
    pub fn set_target(&mut self, target: &Target) {
        self.set_subtarget(&Subtarget::unchecked(*target));
    }
}

impl<A: Assemble> CodeBuffer<A> {
    /// An empty buffer, with compression off.
    pub fn new(subtarget: &Subtarget<A>) -> Self {
        Self::with_rules(subtarget, A::RULES)
    }
}

impl<A> CodeBuffer<A> {
    fn with_rules(target: &Target, rules: CodeRules) -> Self {
        let (subtarget, names) = (Subtarget::unchecked(*target), Names::default());
        let (bytes, sites, alignment) = (Vec::new(), Vec::new(), (rules.alignment)(target));
        Self {
            subtarget,
            rules,
            bytes,
            sites,
            marks: alloc::vec![(Position::default(), Mark::Subtarget(*target))],
            names,
            compress: false,
            scratch: None,
            alignment,
            pool: Pool::default(),
            deferred: None,
        }
    }

    /// The subtarget that instructions are verified for.
    pub fn subtarget(&self) -> &Subtarget<A> {
        &self.subtarget
    }

    /// Changes the subtarget for what follows, as for a path that runs only after a test for a feature.
    pub fn set_subtarget(&mut self, subtarget: &Subtarget<A>) {
        self.alignment = self.alignment.min((self.rules.alignment)(subtarget));
        self.subtarget = *subtarget;
        self.marks.push((self.position(), Mark::Subtarget(**subtarget)));
    }

    /// Lets what follows take a shorter encoding where the subtarget has one, or stops that. Gives the old setting.
    pub fn set_compression(&mut self, on: bool) -> bool {
        core::mem::replace(&mut self.compress, on)
    }

    /// Names a register that the branches which follow may overwrite, if they need one to reach their labels.
    pub fn set_scratch(&mut self, register: Option<Reg>) {
        self.scratch = register;
    }

    /// A new label, not yet bound.
    pub fn label(&mut self) -> Label {
        Label(self.names.label(None))
    }

    /// A new label, which errors call by this name.
    pub fn named_label(&mut self, name: impl Into<String>) -> Label {
        Label(self.names.label(Some(name.into())))
    }

    /// The outside symbol of this name. Each reference to it comes back as a [`Relocation`].
    pub fn external(&mut self, name: &str) -> Symbol {
        Symbol::new(SymbolKind::External, self.names.external(name))
    }

    /// Where the next instruction will go.
    pub fn position(&self) -> Position {
        Position { sites: self.sites.len(), bytes: self.bytes.len() }
    }

    /// Makes `label` mean the current position.
    ///
    /// # Errors
    /// If it is already bound, or is another buffer's.
    pub fn bind(&mut self, label: Label) -> Result<(), Error> {
        let position = self.position();
        let kind = match self.names.binding(label.0) {
            Some(slot @ None) => {
                *slot = Some(position);
                return Ok(());
            }
            Some(_) => ErrorKind::BoundTwice,
            None => ErrorKind::Foreign,
        };
        Err(self.error(kind, label.symbol()))
    }

    /// Adds an instruction, typed or dynamic, or those that a pseudo-instruction stands for. One of its operands may be a
    /// label or an outside symbol.
    ///
    /// # Errors
    /// If it is illegal, or cannot be encoded for any reason but that symbol.
    #[inline]
    pub fn emit<I: Emit<A>>(&mut self, inst: I) -> Result<(), Error> {
        inst.__emit(self)
    }

    /// Adds an instruction with a label or an outside symbol in place of its number, where [`Inst::open`] puts it.
    ///
    /// # Errors
    /// If it is illegal, or has no operand that takes the symbol.
    pub fn emit_to<I: Emit<A>>(&mut self, inst: I, symbol: impl Into<Symbol>) -> Result<(), Error> {
        self.emit_inst(&inst.__dynamic(&self.subtarget)?.open(symbol, &self.subtarget)?)
    }

    /// Adds an instruction that is already verified. It never compresses.
    ///
    /// A proof for another subtarget will do if the instruction is legal on this one too, with the same bytes. If not,
    /// [`finish`](Self::finish) fails.
    #[inline]
    pub fn put<I>(&mut self, verified: &Verified<A, I>) {
        if *verified.subtarget() != self.subtarget {
            self.check_proof(&verified.dynamic(), verified.encoded());
        }
        self.bytes.extend_from_slice(verified.as_ref());
    }

    #[cold]
    fn check_proof(&mut self, inst: &Inst, bytes: &Encoded) {
        let other_bytes = Finding::new("was verified for a subtarget on which it has other bytes");
        let violation = match inst.encode(&self.subtarget) {
            Ok(own) if own == *bytes => return,
            Ok(_) => inst.context(&self.subtarget).violation(&crate::rules::SUBTARGET_PREDICATE, other_bytes),
            Err(violation) => violation,
        };
        let position = self.position();
        self.deferred.get_or_insert_with(|| Error::from(violation).at(position));
    }

    /// Adds bytes as they are.
    #[inline]
    pub fn data(&mut self, bytes: &[u8]) {
        let position = self.position();
        match self.marks.last_mut() {
            Some((start, Mark::Data(len))) if Position { bytes: start.bytes + *len, ..*start } == position => {
                *len += bytes.len();
            }
            _ if bytes.is_empty() => {}
            _ => self.marks.push((position, Mark::Data(bytes.len()))),
        }
        self.bytes.extend_from_slice(bytes);
    }

    /// What [`emit`](Self::emit) does with an instruction in dynamic form.
    ///
    /// # Errors
    /// As `emit`.
    pub fn emit_inst(&mut self, inst: &Inst) -> Result<(), Error> {
        if inst.values().iter().any(|value| value.symbol().is_some()) {
            return self.open(inst, false).map(|open| self.push(SiteKind::Open(open)));
        }
        let (target, start, mut outcome) = (&*self.subtarget, self.bytes.len(), Ok(()));
        let compress = self.rules.compress.filter(|_| self.compress);
        inst.expand(target, &mut |real| {
            let short = compress.and_then(|compress| compress(&real, target)?.encode(target).ok());
            match short.map_or_else(|| real.encode(target), Ok) {
                Ok(encoded) => self.bytes.extend_from_slice(encoded.as_bytes()),
                Err(violation) => outcome = outcome.and(Err(violation)),
            }
        })?;
        outcome.map_err(|violation| {
            self.bytes.truncate(start);
            violation.into()
        })
    }

    /// As [`emit_inst`](Self::emit_inst), but a branch to a label starts from a form of at least `size` bytes, if it has
    /// one. Code that is laid out again and again, with padding that depends on the last layout, needs this to settle.
    ///
    /// # Errors
    /// As `emit_inst`.
    pub fn emit_at_least(&mut self, inst: &Inst, size: usize) -> Result<(), Error> {
        let before = self.sites.len();
        self.emit_inst(inst)?;
        if let Some(Site { kind: SiteKind::Open(open), .. }) = self.sites.get_mut(before) {
            open.grow_to(size, &self.rules);
        }
        Ok(())
    }

    /// Adds one real instruction that is neither compressed nor relaxed, so that it can be patched later. A branch
    /// to a symbol takes the form of its family that reaches furthest.
    ///
    /// # Errors
    /// If it is illegal or a pseudo-instruction.
    pub fn emit_patchable(&mut self, inst: &Inst) -> Result<PatchSite, Error> {
        let (position, target) = (self.position(), *self.subtarget);
        if inst.descriptor().is_pseudo() || inst.values().iter().all(|value| value.symbol().is_none()) {
            self.bytes.extend_from_slice(inst.encode(&target)?.as_bytes());
            return Ok(PatchSite { position, descriptor: inst.descriptor(), target, open: None });
        }
        let open = self.open(inst, true)?;
        let (inst, multiple) = (open.inst(), open.shape.multiple());
        self.push(SiteKind::Open(open));
        let open = Hole::of(&inst, &self.rules).map(|hole| (hole, multiple));
        Ok(PatchSite { position, descriptor: inst.descriptor(), target, open })
    }

    fn open(&self, inst: &Inst, pinned: bool) -> Result<Open, Error> {
        let open = Open::with(inst, &self.subtarget, &self.rules, self.scratch, self.compress, pinned)?;
        self.check_known(open.symbol).map(|()| open)
    }

    /// Adds the address of a label or an outside symbol, in `size` bytes. It comes back as a [`Relocation`].
    ///
    /// # Errors
    /// If `size` is not 1 to 8, or the symbol is another buffer's or has a specifier.
    pub fn address(&mut self, symbol: impl Into<Symbol>, size: u8) -> Result<(), Error> {
        self.word(symbol.into(), None, size)
    }

    /// Adds the signed distance from the label `from` to `symbol`, in `size` bytes, as in a jump table.
    ///
    /// # Errors
    /// As [`address`](Self::address).
    pub fn distance(&mut self, symbol: impl Into<Symbol>, from: Label, size: u8) -> Result<(), Error> {
        self.word(symbol.into(), Some(from), size)
    }

    fn word(&mut self, symbol: Symbol, from: Option<Label>, size: u8) -> Result<(), Error> {
        let format = self.word_format(size);
        self.check_word(symbol, format)?;
        from.map_or(Ok(()), |from| self.check_known(from.symbol()))?;
        self.push(SiteKind::Word { symbol, from, format });
        Ok(())
    }

    fn word_format(&self, size: u8) -> WordFormat {
        WordFormat { size, order: self.subtarget.arch().byte_order, multiple: 1 }
    }

    fn check_word(&self, symbol: Symbol, format: WordFormat) -> Result<(), Error> {
        self.check_known(symbol)?;
        let is_plain = (1..=8).contains(&format.size) && symbol.specifier == crate::Specifier::NONE;
        if is_plain { Ok(()) } else { Err(self.error(ErrorKind::BadWord, symbol)) }
    }

    /// Pads with the architecture's no-operation up to a multiple of `bytes`.
    ///
    /// # Errors
    /// If that is no power of two.
    pub fn align_to(&mut self, bytes: usize) -> Result<(), Error> {
        self.align_to_with(bytes, None, usize::MAX)
    }

    /// As [`align_to`](Self::align_to), but pads by repeating `pattern` if there is one, and not at all if that would take
    /// more than `most` bytes.
    ///
    /// # Errors
    /// As `align_to`.
    pub fn align_to_with(&mut self, bytes: usize, pattern: Option<&[u8]>, most: usize) -> Result<(), Error> {
        if !bytes.is_power_of_two() {
            return Err(Error::from(ErrorKind::BadAlignment(bytes)).at(self.position()));
        }
        self.align_with(bytes.ilog2() as u8, pattern, most);
        Ok(())
    }

    /// As [`align_to`](Self::align_to), given an exponent as `.p2align` is: `align(4)` pads to 16 bytes, and `align(16)` to
    /// 65,536.
    pub fn align(&mut self, log2: u8) {
        self.align_with(log2, None, usize::MAX);
    }

    /// As [`align_to_with`](Self::align_to_with), given an exponent.
    pub fn align_with(&mut self, log2: u8, pattern: Option<&[u8]>, most: usize) {
        self.push(SiteKind::Align { log2, most, pattern: pattern.map(Into::into), target: *self.subtarget });
    }

    /// Puts the constant pool at the end, relaxes the branches and fills in the distances to labels.
    ///
    /// # Errors
    /// The first reference to a label that is unbound or out of reach, or a proof that [`put`](Self::put) could not use.
    pub fn finish(self) -> Result<Code, Error> {
        let mut first = None;
        let code = self.finish_reporting(|error| first = first.take().or(Some(error)));
        first.map_or(Ok(code), Err)
    }

    /// As [`finish`](Self::finish), but hands every error to `report`. If there is one the code is fit only for a
    /// listing: the instructions at fault are zeros.
    pub fn finish_reporting(mut self, mut report: impl FnMut(Error)) -> Code {
        self.place_pool();
        let (mut code, mut errors) = self.lay_out(Fit::Bounds);
        if errors.iter().any(|error| matches!(error.kind(), ErrorKind::OutOfReach { needs_scratch: false, .. })) {
            self.names = code.names;
            (code, errors) = self.lay_out(Fit::Encoding);
        }
        self.map(&mut code);
        self.deferred.into_iter().chain(errors).for_each(&mut report);
        code.aligned(self.alignment)
    }

    fn lay_out(&mut self, fit: Fit) -> (Code, Vec<Error>) {
        let (names, mut errors) = (core::mem::take(&mut self.names), Vec::new());
        let shifts = layout::relax(&mut self.sites, &names, &self.rules, fit);
        let report = &mut |error| errors.push(error);
        (Code::write(&mut self.bytes, &self.sites, shifts, names, &self.rules, report), errors)
    }

    fn push(&mut self, kind: SiteKind) {
        self.sites.push(Site { bytes_before: self.bytes.len(), kind });
    }

    fn check_known(&self, symbol: Symbol) -> Result<(), Error> {
        if self.names.has(symbol) { Ok(()) } else { Err(self.error(ErrorKind::Foreign, symbol)) }
    }

    fn error(&self, kind: ErrorKind, symbol: Symbol) -> Error {
        Error::from(kind).about(self.names.name(symbol), self.position())
    }
}

impl<A> Clone for CodeBuffer<A> {
    fn clone(&self) -> Self {
        let Self { bytes, sites, marks, names, pool, deferred, .. } = self;
        let (bytes, sites, marks) = (bytes.clone(), sites.clone(), marks.clone());
        Self { bytes, sites, marks, names: names.clone(), pool: pool.clone(), deferred: deferred.clone(), ..*self }
    }
}

impl<A> fmt::Debug for CodeBuffer<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CodeBuffer")
            .field("subtarget", &self.subtarget)
            .field("position", &self.position())
            .finish_non_exhaustive()
    }
}
