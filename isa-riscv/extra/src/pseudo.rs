//! The pseudo-instructions of half and quad precision.

use crate::table::{Flh, Flq, Fsh, Fsq};
use base::feature::{Q, ZFBFMIN, ZFHMIN};
use base::reg::Fpr;
use scalar::pseudo::expand;
use scalar::pseudo::format::{SymbolFloatLoad, SymbolStore};

base::instructions! {
    /// The pseudo-instructions of half and quad precision.
    pub static EXTRA;

    /// `flh` at a symbol.
    #[instruction(name = "flh.symbol", mnemonic = "flh", llvm = "PseudoFLH", requires = ZFHMIN | ZFBFMIN)]
    #[instruction(expands = expand::access::<Flh>)]
    pub type FlhSymbol = Row<SymbolFloatLoad>;

    /// `fsh` at a symbol.
    #[instruction(name = "fsh.symbol", mnemonic = "fsh", llvm = "PseudoFSH", requires = ZFHMIN | ZFBFMIN)]
    #[instruction(expands = expand::access::<Fsh>)]
    pub type FshSymbol = Row<SymbolStore<Fpr>>;

    /// `flq` at a symbol.
    #[instruction(name = "flq.symbol", mnemonic = "flq", llvm = "PseudoFLQ", requires = Q)]
    #[instruction(expands = expand::access::<Flq>)]
    pub type FlqSymbol = Row<SymbolFloatLoad>;

    /// `fsq` at a symbol.
    #[instruction(name = "fsq.symbol", mnemonic = "fsq", llvm = "PseudoFSQ", requires = Q)]
    #[instruction(expands = expand::access::<Fsq>)]
    pub type FsqSymbol = Row<SymbolStore<Fpr>>;
}
