//! The rules that hold for every architecture.

use crate::Rule;

macro_rules! built_in {
    ($($(#[doc = $doc:literal])+ $constant:ident = $name:literal $(.$method:ident($($argument:expr),*))*;)*) => {
        $(
            $(#[doc = $doc])+
            pub static $constant: Rule = Rule::new($name, concat!($($doc),+).trim_ascii())$(.$method($($argument),*))*;
        )*

        /// Each of the rules in this module.
        pub static ALL: &[&Rule] = &[$(&$constant),*];
    };
}

built_in! {
    /// The mnemonic, opcode name or bit pattern is that of an instruction.
    KNOWN_OPCODE = "known-opcode".example("rv64i", "addd a0, a1, a2", "add a0, a1, a2");
    /// The text after the mnemonic has the shape that the instruction's syntax gives.
    SYNTAX = "syntax".example("rv64i", "lw a0, 4[sp]", "lw a0, 4(sp)");
    /// The subtarget has the instruction.
    SUBTARGET_PREDICATE = "subtarget-predicate".example("rv32i", "addw a0, a1, a2", "add a0, a1, a2");
    /// There are as many operands as the definition lists, or more if it is variadic.
    OPERAND_COUNT = "operand-count".example("rv64i", "sub a0, a1", "sub a0, a0, a1");
    /// A register stands where a register is due, and a number or symbol where one of those is.
    OPERAND_KIND = "operand-kind".example("gfx900", "s_movrels_b32 s0, 7", "s_movrels_b32 s0, s7");
    /// A register is of the operand's class: its file, range, width and alignment.
    REGISTER_CLASS = "register-class".example("rv64gc", "c.lw a6, 0(a0)", "c.lw a5, 0(a0)");
    /// Where other operands decide how many registers an operand covers, it covers that many.
    REGISTER_WIDTH = "register-width"
        .example("gfx900", "global_load_dword v0, v[2:3], s[0:1]", "global_load_dword v0, v2, s[0:1]");
    /// A number is one of those that the operand takes, so that no bit of it is lost.
    IMMEDIATE_RANGE = "immediate-range".example("rv64i", "addi a0, a0, 2048", "addi a0, a0, 2047");
    /// A number is a multiple of the operand's step, since its low bits are not encoded.
    IMMEDIATE_ALIGNMENT = "immediate-alignment".example("rv64gc", "c.lw a0, 6(a1)", "c.lw a0, 8(a1)");
    /// An operand that only some subtargets encode has its default on the others.
    OPERAND_UNAVAILABLE = "operand-unavailable"
        .example("gfx803", "flat_load_dword v0, v[2:3] offset:4", "flat_load_dword v0, v[2:3]");
    /// A value carries only modifiers, such as negation, that its operand takes in this encoding.
    OPERAND_MODIFIER = "operand-modifier".example("gfx900", "v_add_f32_e32 v0, -v1, v2", "v_add_f32_e64 v0, -v1, v2");
    /// A symbol has a specifier that suits the field.
    SYMBOL_SPECIFIER = "symbol-specifier".example("rv64i", "lui a0, %lo(table)", "lui a0, %hi(table)");
    /// An input that is tied to a result is in the same register.
    TIED_OPERANDS = "tied-operands";
    /// A result that is written before the inputs have all been read shares no register with an input that it is not
    /// tied to.
    EARLY_CLOBBER_OVERLAP = "early-clobber-overlap".warning().example(
        "gfx900",
        "v_mqsad_pk_u16_u8 v[0:1], v[0:1], v2, v[4:5]",
        "v_mqsad_pk_u16_u8 v[6:7], v[0:1], v2, v[4:5]"
    );
    /// An instruction has room for one literal. Several operands may repeat it.
    LITERAL_COUNT = "literal-count".example("gfx900", "s_add_u32 s0, 100, 200", "s_add_u32 s0, 100, 100");
    /// Each operand would be decoded as itself: operands that share a bit agree on it, bits that are left out follow
    /// from the rest, and a computed code gives its value back.
    READS_BACK = "reads-back";
    /// To be encoded, an instruction has an encoding, and no virtual register, label, symbol or frame slot.
    ENCODABLE = "encodable";
}
