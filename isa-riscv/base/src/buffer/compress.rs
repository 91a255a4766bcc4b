//! The instruction of two bytes that does what one of four does.
//!
//! A row says only where the operands go. Whether they fit, and whether the subtarget has the short instruction, is
//! for its definition to say.

use isa_core::{Inst, Instruction, Target, Value};

use super::build;
use crate::reg::{RA, ZERO};
use crate::table::*;

/// Each row is a long instruction with names for its operands, and then the short ones to try, in order.
macro_rules! first_that_verifies {
    ($inst:ident, $target:ident; $($long:ident $operands:tt => $($short:ident $values:tt $(if $condition:expr)?),+;)*) => {{
        let definition = $inst.descriptor().definition();
        $(
            if definition == $long::DEFINITION && let $operands = *$inst.values() {
                $(
                    if $($condition &&)? let Some(short) = build::<$short>(&$values) && short.verify($target).is_ok() {
                        return Some(short);
                    }
                )+
                return None;
            }
        )*
        None
    }};
}

pub(super) fn compress(inst: &Inst, target: &Target) -> Option<Inst> {
    let (zero, ra) = (ZERO.value(), RA.value());
    let is = |value: Value, number| value.int() == Some(number);
    // A short instruction that writes `zero` or changes nothing is a hint, which may mean something else.
    first_that_verifies! {
        inst, target;

        Addi[rd, rs, imm] =>
            CNop[] if rd == zero && rs == zero && is(imm, 0),
            CLi[rd, imm] if rd != zero && rs == zero,
            CMv[rd, rs] if rd != zero && is(imm, 0),
            CAddi[rd, rs, imm],
            CAddi16sp[rd, rs, imm],
            CAddi4spn[rd, rs, imm];
        Addiw[rd, rs, imm] => CLi[rd, imm] if rd != zero && rs == zero, CAddiw[rd, rs, imm];
        Lui[rd, imm] => CLui[rd, imm] if rd != zero;
        Andi[rd, rs, imm] => CAndi[rd, rs, imm], CZextB[rd, rs] if is(imm, 255);
        Xori[rd, rs, imm] => CNot[rd, rs] if is(imm, -1);
        Slli[rd, rs, by] => CSlli[rd, rs, by] if rd != zero && !is(by, 0);
        Srli[rd, rs, by] => CSrli[rd, rs, by] if !is(by, 0);
        Srai[rd, rs, by] => CSrai[rd, rs, by] if !is(by, 0);

        Add[rd, a, b] =>
            CMv[rd, b] if rd != zero && a == zero,
            CMv[rd, a] if rd != zero && b == zero,
            CAdd[rd, a, b] if rd != zero,
            CAdd[rd, b, a] if rd != zero;
        Sub[rd, a, b] => CSub[rd, a, b];
        Subw[rd, a, b] => CSubw[rd, a, b];
        Addw[rd, a, b] => CAddw[rd, a, b], CAddw[rd, b, a];
        And[rd, a, b] => CAnd[rd, a, b], CAnd[rd, b, a];
        Or[rd, a, b] => COr[rd, a, b], COr[rd, b, a];
        Xor[rd, a, b] => CXor[rd, a, b], CXor[rd, b, a];
        Mul[rd, a, b] => CMul[rd, a, b], CMul[rd, b, a];
        AddUw[rd, a, b] => CZextW[rd, a] if b == zero;
        SextB[rd, rs] => CSextB[rd, rs];
        SextH[rd, rs] => CSextH[rd, rs];
        ZextH[rd, rs] => CZextH[rd, rs];
        ZextHRv32[rd, rs] => CZextH[rd, rs];

        Beq[a, b, to] => CBeqz[a, to] if b == zero, CBeqz[b, to] if a == zero;
        Bne[a, b, to] => CBnez[a, to] if b == zero, CBnez[b, to] if a == zero;
        Jal[rd, to] => CJ[to] if rd == zero, CJal[to] if rd == ra;
        Jalr[rd, rs, at] => CJr[rs] if rd == zero && is(at, 0), CJalr[rs] if rd == ra && is(at, 0);
        Ebreak[] => CEbreak[];
        Unimp[] => CUnimp[];

        Lbu[data, base, at] => CLbu[data, base, at];
        Lh[data, base, at] => CLh[data, base, at];
        Lhu[data, base, at] => CLhu[data, base, at];
        Sb[data, base, at] => CSb[data, base, at];
        Sh[data, base, at] => CSh[data, base, at];
        Lw[data, base, at] => CLw[data, base, at], CLwsp[data, base, at];
        Sw[data, base, at] => CSw[data, base, at], CSwsp[data, base, at];
        Ld[data, base, at] => CLd[data, base, at], CLdsp[data, base, at];
        Sd[data, base, at] => CSd[data, base, at], CSdsp[data, base, at];
        Flw[data, base, at] => CFlw[data, base, at], CFlwsp[data, base, at];
        Fsw[data, base, at] => CFsw[data, base, at], CFswsp[data, base, at];
        Fld[data, base, at] => CFld[data, base, at], CFldsp[data, base, at];
        Fsd[data, base, at] => CFsd[data, base, at], CFsdsp[data, base, at];
        LdPair[data, base, at] => CLdPair[data, base, at], CLdspPair[data, base, at];
        SdPair[data, base, at] => CSdPair[data, base, at], CSdspPair[data, base, at];
    }
}
