//! What the tests share.

pub mod sample;
pub mod tiny;

#[cfg(doctest)]
#[doc = include_str!("../../docs/jit.md")]
struct Jit;

#[cfg(doctest)]
#[doc = include_str!("../../docs/tablegen.md")]
struct TableGen;

#[cfg(doctest)]
#[doc = include_str!("../../docs/riscv.md")]
struct Riscv;
