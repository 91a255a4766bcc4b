//! The common aliases of assembly, as functions that give the instruction which each stands for.
//!
//! They are `const`, so they go in a `stub!` too. A branch takes its offset, which `emit_to` replaces with a label.
//!
//! ```
//! use isa_riscv::alias::{mv, ret};
//! use isa_riscv::{inst::Addi, reg::*};
//!
//! assert_eq!(mv(A0, A1), Addi::new(A0, A1, 0));
//! assert_eq!(ret().to_string(), "jalr zero, 0(ra)");
//! ```

use crate::inst::{
    Addi, Addiw, Andi, Beq, Bge, Bgeu, Blt, Bltu, Bne, Csrrc, Csrrs, Csrrw, FsgnjD, FsgnjS, FsgnjnD, FsgnjnS, FsgnjxD,
    FsgnjxS, Jal, Jalr, Slt, Sltiu, Sltu, Sub, Subw, Xori,
};
use crate::operand::Csr;
use crate::reg::{RA, ZERO};
use crate::{Fpr, Gpr};

macro_rules! aliases {
    ($(#[$doc:meta] $name:ident($($parameter:ident: $ty:ty),*) = $inst:ident($($operand:expr),*);)*) => {$(
        #[$doc]
        #[inline]
        #[must_use]
        pub const fn $name($($parameter: $ty),*) -> $inst {
            $inst::new($($operand),*)
        }
    )*};
}

aliases! {
    /// Does nothing.
    nop() = Addi(ZERO, ZERO, 0);
    /// Copies a register.
    mv(rd: Gpr, rs: Gpr) = Addi(rd, rs, 0);
    /// Inverts every bit.
    not(rd: Gpr, rs: Gpr) = Xori(rd, rs, -1);
    /// Negates.
    neg(rd: Gpr, rs: Gpr) = Sub(rd, ZERO, rs);
    /// Negates a word.
    negw(rd: Gpr, rs: Gpr) = Subw(rd, ZERO, rs);
    /// Extends the sign of a word.
    sext_w(rd: Gpr, rs: Gpr) = Addiw(rd, rs, 0);
    /// Extends a byte with zeros.
    zext_b(rd: Gpr, rs: Gpr) = Andi(rd, rs, 255);
    /// Gives 1 if `rs` is zero, and else 0.
    seqz(rd: Gpr, rs: Gpr) = Sltiu(rd, rs, 1);
    /// Gives 1 if `rs` is not zero, and else 0.
    snez(rd: Gpr, rs: Gpr) = Sltu(rd, ZERO, rs);
    /// Gives 1 if `rs` is negative, and else 0.
    sltz(rd: Gpr, rs: Gpr) = Slt(rd, rs, ZERO);
    /// Gives 1 if `rs` is positive, and else 0.
    sgtz(rd: Gpr, rs: Gpr) = Slt(rd, ZERO, rs);

    /// Jumps.
    j(offset: i32) = Jal(ZERO, offset);
    /// Calls, and links in `ra`.
    jal(offset: i32) = Jal(RA, offset);
    /// Jumps to the address in a register.
    jr(rs: Gpr) = Jalr(ZERO, rs, 0);
    /// Calls the address in a register, and links in `ra`.
    jalr(rs: Gpr) = Jalr(RA, rs, 0);
    /// Returns to `ra`.
    ret() = Jalr(ZERO, RA, 0);

    /// Branches if `rs` is zero.
    beqz(rs: Gpr, offset: i32) = Beq(rs, ZERO, offset);
    /// Branches if `rs` is not zero.
    bnez(rs: Gpr, offset: i32) = Bne(rs, ZERO, offset);
    /// Branches if `rs` is negative.
    bltz(rs: Gpr, offset: i32) = Blt(rs, ZERO, offset);
    /// Branches unless `rs` is negative.
    bgez(rs: Gpr, offset: i32) = Bge(rs, ZERO, offset);
    /// Branches if `rs` is positive.
    bgtz(rs: Gpr, offset: i32) = Blt(ZERO, rs, offset);
    /// Branches unless `rs` is positive.
    blez(rs: Gpr, offset: i32) = Bge(ZERO, rs, offset);
    /// Branches if `left` is the greater, with sign.
    bgt(left: Gpr, right: Gpr, offset: i32) = Blt(right, left, offset);
    /// Branches unless `left` is the greater, with sign.
    ble(left: Gpr, right: Gpr, offset: i32) = Bge(right, left, offset);
    /// Branches if `left` is the greater, without sign.
    bgtu(left: Gpr, right: Gpr, offset: i32) = Bltu(right, left, offset);
    /// Branches unless `left` is the greater, without sign.
    bleu(left: Gpr, right: Gpr, offset: i32) = Bgeu(right, left, offset);

    /// Copies a single.
    fmv_s(rd: Fpr, rs: Fpr) = FsgnjS(rd, rs, rs);
    /// Negates a single.
    fneg_s(rd: Fpr, rs: Fpr) = FsgnjnS(rd, rs, rs);
    /// Clears the sign of a single.
    fabs_s(rd: Fpr, rs: Fpr) = FsgnjxS(rd, rs, rs);
    /// Copies a double.
    fmv_d(rd: Fpr, rs: Fpr) = FsgnjD(rd, rs, rs);
    /// Negates a double.
    fneg_d(rd: Fpr, rs: Fpr) = FsgnjnD(rd, rs, rs);
    /// Clears the sign of a double.
    fabs_d(rd: Fpr, rs: Fpr) = FsgnjxD(rd, rs, rs);

    /// Reads a CSR.
    csrr(rd: Gpr, csr: Csr) = Csrrs(rd, csr, ZERO);
    /// Writes a CSR.
    csrw(csr: Csr, rs: Gpr) = Csrrw(ZERO, csr, rs);
    /// Sets bits of a CSR.
    csrs(csr: Csr, rs: Gpr) = Csrrs(ZERO, csr, rs);
    /// Clears bits of a CSR.
    csrc(csr: Csr, rs: Gpr) = Csrrc(ZERO, csr, rs);
}
