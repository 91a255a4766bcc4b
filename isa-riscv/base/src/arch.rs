//! The architecture: its register files, notation and instruction lengths.

use isa_core::function::mir::Signature;
use isa_core::text::{Notation, SpecifierStyle};
use isa_core::{Arch, Architecture, InstructionSet, RegisterFile, Target, architecture};

use crate::{feature, specifier, subtarget};

const X_NAMES: [&str; 32] = [
    "zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1", "a0", "a1", "a2", "a3", "a4", "a5", "a6", "a7", "s2",
    "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "t3", "t4", "t5", "t6",
];

const F_NAMES: [&str; 32] = [
    "ft0", "ft1", "ft2", "ft3", "ft4", "ft5", "ft6", "ft7", "fs0", "fs1", "fa0", "fa1", "fa2", "fa3", "fa4", "fa5",
    "fa6", "fa7", "fs2", "fs3", "fs4", "fs5", "fs6", "fs7", "fs8", "fs9", "fs10", "fs11", "ft8", "ft9", "ft10", "ft11",
];

const STATE_NAMES: [&str; 8] = ["vl", "vtype", "vxrm", "vxsat", "vlenb", "frm", "fflags", "ssp"];

architecture! {
    /// What is known of it before any instruction is.
    pub struct Facts {
        name: "riscv",
        byte_order: Little,
        features: feature::FEATURES,
        files: {
            /// The integer registers.
            X = RegisterFile::new("x", 32).names(&X_NAMES).other_names(&[("fp", 8)]),
            /// The floating-point registers.
            F = RegisterFile::new("f", 32).names(&F_NAMES),
            /// The vector registers.
            V = RegisterFile::new("v", 32),
            /// The CSRs that instructions read and write without naming them.
            STATE = RegisterFile::new("", STATE_NAMES.len() as u16).names(&STATE_NAMES),
        },
        notation: Notation::new().specifiers(SpecifierStyle::Percent, specifier::NAMES).fold_specifier(specifier::fold),
        length: length,
        parse_subtarget: subtarget::parse,
    }
}

/// Works out a vector pseudo-instruction of MIR from the real instructions.
type Derive = fn(&InstructionSet, &str, &Target) -> Option<Signature>;

/// RISC-V, in its 32-bit and 64-bit bases.
///
/// The constant of the same name is its value.
#[derive(Clone, Copy, Debug)]
pub struct Riscv {
    /// The instructions that MIR may name. They are built on this type, so only its value can refer to them.
    pub(crate) pseudo: &'static InstructionSet,
    pub(crate) real: &'static InstructionSet,
    pub(crate) vector_pseudos: Option<Derive>,
    #[cfg(feature = "alloc")]
    pub(crate) checks: Option<&'static isa_core::flow::Checks>,
}

impl Riscv {
    #[doc(hidden)]
    pub const fn with_sets(pseudo: &'static InstructionSet, real: &'static InstructionSet) -> Self {
        Self {
            pseudo,
            real,
            vector_pseudos: None,
            #[cfg(feature = "alloc")]
            checks: None,
        }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn with_vector_pseudos(self, derive: Derive) -> Self {
        Self { vector_pseudos: Some(derive), ..self }
    }

    #[doc(hidden)]
    #[cfg(feature = "alloc")]
    #[must_use]
    pub const fn with_checks(self, checks: &'static isa_core::flow::Checks) -> Self {
        Self { checks: Some(checks), ..self }
    }
}

impl Architecture for Riscv {
    const ARCH: &'static Arch = Facts::ARCH;
}

impl PartialEq for Riscv {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Riscv {}

/// The length that the low bits of the first parcel announce.
fn length(bytes: &[u8]) -> usize {
    let byte = |at: usize| bytes.get(at).copied().unwrap_or(0);
    match (byte(0).trailing_ones(), byte(1) >> 4 & 7) {
        (0..2, _) => 2,
        (2..5, _) => 4,
        (5, _) => 6,
        (6, _) => 8,
        // Reserved for 192 bits and more, which have no length yet.
        (_, 7) => 2,
        (_, parcels) => 10 + 2 * usize::from(parcels),
    }
}
