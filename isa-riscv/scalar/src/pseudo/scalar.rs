//! The scalar pseudo-instructions.

use super::expand;
use super::format::{
    AddressOf, Callee, Constant, DescriptorCall, Extension, FarJump, LinkingCallee, SymbolFloatLoad, SymbolLoad,
    SymbolStore, ThreadPointerAdd,
};
use crate::table::{Fld, Flw, Fsd, Fsw, Lb, Lbu, Ld, LdPair, Lh, Lhu, Lw, Lwu, Sb, Sd, SdPair, Sh, Sw};
use base::feature::{D, F, RV64, ZBA, ZBB, ZBKB, ZILSD};
use base::reg::{Fpr, GprPair, RA, SP};

base::instructions! {
    /// The scalar pseudo-instructions.
    pub static SCALAR;

    /// Loads any constant that fits a register.
    #[instruction(name = "li", llvm = "PseudoLI", expands = expand::li)]
    #[instruction(alias("la {rd}, {imm}", parse_only), alias("lla {rd}, {imm}", parse_only))]
    pub struct Li(pub Constant);

    /// Calls a function at any distance.
    #[instruction(name = "call", llvm = "PseudoCALL", flags(call), writes(RA), expands = expand::call)]
    pub struct Call(pub Callee);

    /// Calls a function at any distance, and links in a given register.
    #[instruction(name = "call.link", mnemonic = "call", llvm = "PseudoCALLReg", expands = expand::call)]
    pub struct CallLinking(pub LinkingCallee);

    /// Goes on in a function at any distance, through `t1`, or with Zicfilp `t2`.
    #[instruction(name = "tail", llvm = "PseudoTAIL", flags(call, return, barrier), reads(SP))]
    #[instruction(expands = expand::tail)]
    pub struct Tail(pub Callee);

    /// Jumps any distance.
    #[instruction(name = "jump", llvm = "PseudoJump", expands = expand::jump)]
    pub struct Jump(pub FarJump);

    /// Loads the address of a symbol in the same module.
    #[instruction(name = "lla", llvm = "PseudoLLA", expands = expand::lla)]
    pub struct Lla(pub AddressOf);

    /// Loads the address of a symbol, as `lla` does. Position-independent code needs `lga` for it.
    #[instruction(name = "la", llvm = "PseudoLA", flags(load), expands = expand::lla)]
    pub struct La(pub AddressOf);

    /// Loads the address of a symbol from the global offset table.
    #[instruction(name = "lga", llvm = "PseudoLGA", flags(load), expands = expand::lga)]
    pub struct Lga(pub AddressOf);

    /// Loads the offset of a thread-local symbol from the global offset table.
    #[instruction(name = "la.tls.ie", llvm = "PseudoLA_TLS_IE", flags(load), expands = expand::la_tls_ie)]
    pub struct LaTlsIe(pub AddressOf);

    /// Loads the argument of `__tls_get_addr` for a thread-local symbol.
    #[instruction(name = "la.tls.gd", llvm = "PseudoLA_TLS_GD", expands = expand::la_tls_gd)]
    pub struct LaTlsGd(pub AddressOf);

    /// An `add` of the thread pointer, marked for the linker.
    #[instruction(name = "add.tprel", mnemonic = "add", llvm = "PseudoAddTPRel", expands = expand::add_tprel)]
    pub struct AddTprel(pub ThreadPointerAdd);

    /// A `jalr` to the function of a TLS descriptor, marked for the linker.
    #[instruction(name = "jalr.tlsdesc", mnemonic = "jalr", llvm = "PseudoTLSDESCCall")]
    #[instruction(expands = expand::jalr_tlsdesc)]
    pub struct JalrTlsdesc(pub DescriptorCall);

    /// Extends the sign of a byte with two shifts.
    #[instruction(name = "sext.b", llvm = "PseudoSEXT_B", requires = !ZBB, expands = expand::sign_extend::<8>)]
    pub struct SextBShifts(pub Extension);

    /// Extends the sign of a halfword with two shifts.
    #[instruction(name = "sext.h", llvm = "PseudoSEXT_H", requires = !ZBB, expands = expand::sign_extend::<16>)]
    pub struct SextHShifts(pub Extension);

    /// Extends a halfword with zeros, with two shifts.
    #[instruction(name = "zext.h", llvm = "PseudoZEXT_H", requires = !ZBB & !ZBKB)]
    #[instruction(expands = expand::zero_extend::<16>)]
    pub struct ZextHShifts(pub Extension);

    /// Extends a word with zeros, with two shifts.
    #[instruction(name = "zext.w", llvm = "PseudoZEXT_W", requires = RV64 & !ZBA)]
    #[instruction(expands = expand::zero_extend::<32>)]
    pub struct ZextWShifts(pub Extension);

    /// `lb` at a symbol.
    #[instruction(name = "lb.symbol", mnemonic = "lb", llvm = "PseudoLB", expands = expand::access::<Lb>)]
    pub struct LbSymbol(pub SymbolLoad);

    /// `lh` at a symbol.
    #[instruction(name = "lh.symbol", mnemonic = "lh", llvm = "PseudoLH", expands = expand::access::<Lh>)]
    pub struct LhSymbol(pub SymbolLoad);

    /// `lw` at a symbol.
    #[instruction(name = "lw.symbol", mnemonic = "lw", llvm = "PseudoLW", expands = expand::access::<Lw>)]
    pub struct LwSymbol(pub SymbolLoad);

    /// `ld` at a symbol.
    #[instruction(name = "ld.symbol", mnemonic = "ld", llvm = "PseudoLD", requires = RV64)]
    #[instruction(expands = expand::access::<Ld>)]
    pub struct LdSymbol(pub SymbolLoad);

    /// `lbu` at a symbol.
    #[instruction(name = "lbu.symbol", mnemonic = "lbu", llvm = "PseudoLBU", expands = expand::access::<Lbu>)]
    pub struct LbuSymbol(pub SymbolLoad);

    /// `lhu` at a symbol.
    #[instruction(name = "lhu.symbol", mnemonic = "lhu", llvm = "PseudoLHU", expands = expand::access::<Lhu>)]
    pub struct LhuSymbol(pub SymbolLoad);

    /// `lwu` at a symbol.
    #[instruction(name = "lwu.symbol", mnemonic = "lwu", llvm = "PseudoLWU", requires = RV64)]
    #[instruction(expands = expand::access::<Lwu>)]
    pub struct LwuSymbol(pub SymbolLoad);

    /// `sb` at a symbol.
    #[instruction(name = "sb.symbol", mnemonic = "sb", llvm = "PseudoSB", expands = expand::access::<Sb>)]
    pub struct SbSymbol(pub SymbolStore);

    /// `sh` at a symbol.
    #[instruction(name = "sh.symbol", mnemonic = "sh", llvm = "PseudoSH", expands = expand::access::<Sh>)]
    pub struct ShSymbol(pub SymbolStore);

    /// `sw` at a symbol.
    #[instruction(name = "sw.symbol", mnemonic = "sw", llvm = "PseudoSW", expands = expand::access::<Sw>)]
    pub struct SwSymbol(pub SymbolStore);

    /// `sd` at a symbol.
    #[instruction(name = "sd.symbol", mnemonic = "sd", llvm = "PseudoSD", requires = RV64)]
    #[instruction(expands = expand::access::<Sd>)]
    pub struct SdSymbol(pub SymbolStore);

    /// `ld` of a pair at a symbol.
    #[instruction(name = "ld.pair.symbol", mnemonic = "ld", llvm = "PseudoLD_RV32", requires = ZILSD)]
    #[instruction(expands = expand::access::<LdPair>)]
    pub struct LdPairSymbol(pub SymbolLoad<GprPair>);

    /// `sd` of a pair at a symbol.
    #[instruction(name = "sd.pair.symbol", mnemonic = "sd", llvm = "PseudoSD_RV32", requires = ZILSD)]
    #[instruction(expands = expand::access::<SdPair>)]
    pub struct SdPairSymbol(pub SymbolStore<GprPair>);

    /// `flw` at a symbol.
    #[instruction(name = "flw.symbol", mnemonic = "flw", llvm = "PseudoFLW", requires = F)]
    #[instruction(expands = expand::access::<Flw>)]
    pub struct FlwSymbol(pub SymbolFloatLoad);

    /// `fsw` at a symbol.
    #[instruction(name = "fsw.symbol", mnemonic = "fsw", llvm = "PseudoFSW", requires = F)]
    #[instruction(expands = expand::access::<Fsw>)]
    pub struct FswSymbol(pub SymbolStore<Fpr>);

    /// `fld` at a symbol.
    #[instruction(name = "fld.symbol", mnemonic = "fld", llvm = "PseudoFLD", requires = D)]
    #[instruction(expands = expand::access::<Fld>)]
    pub struct FldSymbol(pub SymbolFloatLoad);

    /// `fsd` at a symbol.
    #[instruction(name = "fsd.symbol", mnemonic = "fsd", llvm = "PseudoFSD", requires = D)]
    #[instruction(expands = expand::access::<Fsd>)]
    pub struct FsdSymbol(pub SymbolStore<Fpr>);
}
