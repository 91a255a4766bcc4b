//! An instruction of any kind in 32 bytes.

mod record;

use alloc::boxed::Box;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::{Definition, Descriptor, Inst, Instruction, Reg, SingleForm};

const INLINE: usize = 22;

/// An [`Inst`] in 32 bytes, to keep many of mixed kinds, as in a `Vec`.
///
/// It gives back exactly what it was made from, legal or not, with virtual registers, symbols and marks. Operands that
/// take more than 22 bytes go to the heap, so making one never fails.
///
/// | An operand that is | Takes, in bytes |
/// |---|---|
/// | at its default | 1 for each run of them |
/// | a number | 1 from -8 to 23, or else 1 more than its own bytes |
/// | a register | 1 more than the bytes of its number or id; about 6 for an unusual one |
/// | a label or symbol | 6, and those of its addend |
///
/// ```
/// # use isa_core::{CompactInst, Inst, Instruction, architecture};
/// # architecture! { pub struct Tiny { name: "tiny", byte_order: Big } }
/// #[derive(Instruction, Debug, PartialEq)]
/// #[instruction(isa = Tiny, syntax = "wait {ticks}", encoding(0001 ticks[3:0]))]
/// struct Wait {
///     #[operand(range = 0..=15)]
///     ticks: u8,
/// }
///
/// let trace: Vec<CompactInst> = vec![Wait { ticks: 1 }.into(), Wait { ticks: 200 }.into()];
/// assert_eq!(trace[0].to(), Some(Wait { ticks: 1 }));
/// assert_eq!(trace[1].inst(), Inst::from(Wait { ticks: 200 }));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct CompactInst {
    definition: &'static Definition,
    operands: Operands,
}

/// The form is in each variant, where it shares a word with the tag.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Operands {
    Inline { form: u8, record: [u8; INLINE] },
    Spilled { form: u8, record: Box<[u8]> },
}

const _: () = assert!(size_of::<Option<CompactInst>>() <= 32);

impl CompactInst {
    /// Records `inst`.
    #[inline]
    pub fn new(inst: &Inst) -> Self {
        let (descriptor, mut room) = (inst.descriptor(), [0; record::LONGEST]);
        let (form, len) = (descriptor.form_index() as u8, record::write(inst, &mut room));
        let operands = match room.first_chunk() {
            Some(record) if len <= INLINE => Operands::Inline { form, record: *record },
            _ => Operands::Spilled { form, record: room[..len].into() },
        };
        Self { definition: descriptor.definition(), operands }
    }

    /// Which instruction it is. The operands are not unpacked for this.
    #[inline]
    pub const fn descriptor(&self) -> Descriptor {
        let (Operands::Inline { form, .. } | Operands::Spilled { form, .. }) = self.operands;
        Descriptor::new(self.definition, form as usize)
    }

    /// The instruction that it was made from.
    #[inline]
    pub fn inst(&self) -> Inst {
        match &self.operands {
            Operands::Inline { record, .. } => record::read(self.descriptor(), record),
            Operands::Spilled { record, .. } => record::read(self.descriptor(), record),
        }
    }

    /// As [`Inst::to`].
    pub fn to<I: Instruction>(&self) -> Option<I> {
        if self.definition == I::DEFINITION { self.inst().to() } else { None }
    }

    /// As [`Inst::visit_registers`].
    pub fn visit_registers(&mut self, visit: impl FnMut(usize, &mut Reg)) {
        let mut inst = self.inst();
        inst.visit_registers(visit);
        *self = Self::new(&inst);
    }

    /// Whether it has nothing on the heap.
    #[inline]
    pub const fn is_inline(&self) -> bool {
        matches!(self.operands, Operands::Inline { .. })
    }
}

impl From<&Inst> for CompactInst {
    #[inline]
    fn from(inst: &Inst) -> Self {
        Self::new(inst)
    }
}

impl From<Inst> for CompactInst {
    #[inline]
    fn from(inst: Inst) -> Self {
        Self::new(&inst)
    }
}

/// An instruction with several forms needs a subtarget to choose one: see [`Instruction::to_inst`].
impl<I: Instruction<Operands: SingleForm>> From<I> for CompactInst {
    #[inline]
    fn from(typed: I) -> Self {
        Self::new(&typed.into())
    }
}

impl From<&CompactInst> for Inst {
    #[inline]
    fn from(compact: &CompactInst) -> Self {
        compact.inst()
    }
}

impl From<CompactInst> for Inst {
    #[inline]
    fn from(compact: CompactInst) -> Self {
        compact.inst()
    }
}

impl Hash for CompactInst {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.descriptor(), &self.operands).hash(state);
    }
}

impl fmt::Display for CompactInst {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inst().fmt(f)
    }
}

impl fmt::Debug for CompactInst {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CompactInst({self})")
    }
}
