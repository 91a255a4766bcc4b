//! The setters of the rarer modifiers. One trait costs far less to compile than a dozen methods on each instruction.

use isa_core::Instruction;

use base::Amdgpu;
use base::operand::vector::dpp::{Dpp8, DppCtrl};
use base::operand::vector::modifier::{Omod, OpSel, Select, Unused};

macro_rules! setters {
    ($($(#[$meta:meta])* $field:ident: $ty:ty;)*) => {
        /// A trait for each field, which the formats that have it implement.
        #[allow(non_camel_case_types)]
        pub mod has {
            use super::*;

            $(pub trait $field: Copy {
                fn field(&mut self) -> &mut $ty;
            })*
        }

        /// Sets the modifiers of VOP3, SDWA and DPP. The instruction then takes an encoding that has them, and fails to
        /// verify if there is none.
        pub trait Modifiers: Instruction<Isa = Amdgpu> {$(
            $(#[$meta])*
            #[must_use]
            fn $field(self, $field: $ty) -> Self
            where
                Self::Operands: has::$field,
            {
                let mut operands = *self.operands();
                *has::$field::field(&mut operands) = $field;
                Self::from_operands(operands)
            }
        )*}
    };
}

setters! {
    /// Which operands use their high half.
    op_sel: OpSel;
    /// What the result is multiplied by.
    omod: Omod;
    /// SDWA: the part of the result's register to write.
    dst_sel: Select;
    /// SDWA: what becomes of the rest of it.
    dst_unused: Unused;
    /// SDWA: the part of the first source to read.
    src0_sel: Select;
    /// SDWA: the part of the second source to read.
    src1_sel: Select;
    /// DPP16: which lane each lane takes its first source from.
    dpp_ctrl: DppCtrl;
    /// DPP16: a bit for each row that is written.
    row_mask: u8;
    /// DPP16: a bit for each four lanes of a row that are written.
    bank_mask: u8;
    /// DPP16: a lane whose source is out of range reads 0, and is not disabled.
    bound_ctrl: bool;
    /// DPP8: which lane each lane takes its first source from.
    dpp8: Dpp8;
    /// DPP: inactive lanes can be read too.
    fi: bool;
}

impl<I: Instruction<Isa = Amdgpu>> Modifiers for I {}
