//! What the tests share.

pub mod sample;
pub mod tiny;

/// The manual's snippets, as tests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../README.md")]
    struct Readme;
    #[doc = include_str!("../../docs/assembly.md")]
    struct Assembly;
    #[doc = include_str!("../../docs/attributes.md")]
    struct Attributes;
    #[doc = include_str!("../../docs/code-buffer.md")]
    struct CodeBuffer;
    #[doc = include_str!("../../docs/flow.md")]
    struct Flow;
    #[doc = include_str!("../../docs/functions.md")]
    struct Functions;
    #[doc = include_str!("../../docs/jit.md")]
    struct Jit;
    #[doc = include_str!("../../docs/operands.md")]
    struct Operands;
    #[doc = include_str!("../../docs/riscv.md")]
    struct Riscv;
    #[doc = include_str!("../../docs/tablegen.md")]
    struct Tablegen;
}
