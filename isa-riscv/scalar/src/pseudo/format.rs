//! The operands of the pseudo-instructions.

use isa_core::{Choice, Finding, Inst, Operand, OperandType, Specifier, Target, Value};

use base::feature::{RV32, RV64};
use base::formats;
use base::operand::Address;
use base::operand::class::OFFSET12;
use base::reg::{A0, TP, ZERO};
use base::rules::scratch_is_free;
use base::specifier::{PLT, TLSDESC_CALL, TPREL_ADD};
use base::{Fpr, Gpr};

// `jalr` drops the low bit of its target.
const FUNCTION: OperandType = OperandType::new(&[Choice::symbols(&[Specifier::NONE, PLT]).align(2)]);
const TARGET: OperandType = OperandType::new(&[Choice::symbols(&[Specifier::NONE]).align(2)]);
const THREAD_OFFSET: OperandType = OperandType::new(&[Choice::symbols(&[TPREL_ADD])]);
const DESCRIPTOR: OperandType = OperandType::new(&[Choice::symbols(&[TLSDESC_CALL])]);
const ONLY_TP: OperandType = OperandType::new(&[Choice::register(TP.reg())]);

/// MIR marks the target of a far jump as it marks a callee, since they share a relocation. Assembly does not.
fn without_call_flag(inst: &mut Inst, _: &str, _: &[Value], _: &Target) -> Option<Finding> {
    let target = inst.get_mut("symbol")?;
    *target = target.symbol().filter(|symbol| symbol.specifier == PLT)?.with_specifier(Specifier::NONE).into();
    None
}

formats! {
    /// A constant of up to XLEN bits, with or without a sign.
    #[format(mir(rd, imm))]
    pub struct Constant {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The constant.
        #[operand(range(RV64 => i64::MIN..=i64::MAX, RV32 => i32::MIN..=u32::MAX))]
        pub imm: i64,
    }

    /// A function.
    #[format(mir(symbol))]
    pub struct Callee {
        /// The function.
        #[operand(class = FUNCTION)]
        pub symbol: Address,
    }

    /// A function, and where its return address goes.
    #[format(flags(call, barrier), mir(rd, symbol))]
    pub struct LinkingCallee {
        /// Gets the return address, and before that the upper part of the function's.
        #[operand(def, exclude(ZERO))]
        pub rd: Gpr,
        /// The function.
        #[operand(class = FUNCTION)]
        pub symbol: Address,
    }

    /// A target, and a register to reach it with.
    #[format(flags(branch, barrier), mir(scratch, symbol, hook = without_call_flag))]
    pub struct FarJump {
        /// The target.
        #[operand(class = TARGET)]
        pub symbol: Address,
        /// Overwritten.
        #[operand(def, exclude(ZERO))]
        pub scratch: Gpr,
    }

    /// A value that follows from a symbol.
    #[format(mir(rd, symbol))]
    pub struct AddressOf {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The symbol.
        pub symbol: Address,
    }

    /// A load from a symbol, which forms the address in its own result.
    #[format(flags(load), mir(rd, symbol))]
    pub struct SymbolLoad<R: Operand = Gpr> {
        /// What is loaded.
        #[operand(def, exclude(ZERO, ZERO.reg().with_width(2)))]
        pub rd: R,
        /// The address.
        pub symbol: Address,
    }

    /// A load of a float from a symbol.
    #[format(flags(load), mir(scratch, rd, symbol))]
    pub struct SymbolFloatLoad {
        /// What is loaded.
        #[operand(def)]
        pub rd: Fpr,
        /// The address.
        pub symbol: Address,
        /// Overwritten.
        #[operand(def, exclude(ZERO))]
        pub scratch: Gpr,
    }

    /// A store to a symbol.
    #[format(flags(store), rules(scratch_is_free), mir(scratch, rs2, symbol))]
    pub struct SymbolStore<R: Operand = Gpr> {
        /// What is stored.
        pub rs2: R,
        /// The address.
        pub symbol: Address,
        /// Overwritten before the store.
        #[operand(def, early_clobber, exclude(ZERO))]
        pub scratch: Gpr,
    }

    /// An addition of the thread pointer.
    #[format(syntax = "{rd}, {rs1}, {rs2}, {symbol}", mir(rd, rs1, rs2, symbol))]
    pub struct ThreadPointerAdd {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The upper part of the offset.
        pub rs1: Gpr,
        /// Always `tp`.
        #[operand(class = ONLY_TP, default = TP, implied)]
        pub rs2: Gpr,
        /// The thread-local symbol, with `%tprel_add`.
        #[operand(class = THREAD_OFFSET)]
        pub symbol: Address,
    }

    /// A call of the function of a TLS descriptor.
    #[format(syntax = "{rd}, {!{offset}}({rs1}), {symbol}", flags(call, barrier), reads(A0), writes(A0))]
    #[format(mir(rd, rs1, offset, symbol))]
    pub struct DescriptorCall {
        /// Gets the return address.
        #[operand(def)]
        pub rd: Gpr,
        /// The base of the target.
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = OFFSET12)]
        pub offset: i32,
        /// The label of the descriptor's `auipc`, with `%tlsdesc_call`.
        #[operand(class = DESCRIPTOR)]
        pub symbol: Address,
    }

    /// An extension of the low bits of a register.
    #[format(mir(rd, rs1))]
    pub struct Extension {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The input.
        pub rs1: Gpr,
    }
}
