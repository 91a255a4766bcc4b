//! The cache policy of a memory access: `glc slc dlc`, `sc0 nt sc1`, or `th:... scope:...`.

use core::fmt;
use core::ops::BitOr;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Context, Flags, Operand, OperandType, Style, Value};

use crate::feature::*;
use crate::property::ATOMIC;

/// How a memory access uses the caches. Join the constants with `|`.
///
/// Its code has the bits of MIR's `cpol`, so an encoding places `cache[0]` for `glc`, `cache[1]` for `slc`, `cache[2]`
/// for `dlc` and `cache[4]` for `scc`; on GFX12, `cache[2:0]` for `th` and `cache[4:3]` for `scope`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CachePolicy(pub u8);

impl CachePolicy {
    /// No bit set.
    pub const DEFAULT: Self = Self(0);
    /// Globally coherent; for an atomic, returns the old value. Up to GFX11.
    pub const GLC: Self = Self(1);
    /// Streams past the second-level cache. Up to GFX11.
    pub const SLC: Self = Self(2);
    /// Coherent across the device. GFX10 and GFX11.
    pub const DLC: Self = Self(4);
    /// Coherent across the system. gfx90a.
    pub const SCC: Self = Self(16);
    /// The low bit of the scope from gfx942 on; for an atomic, returns the old value.
    pub const SC0: Self = Self::GLC;
    /// The high bit of that scope.
    pub const SC1: Self = Self::SCC;
    /// Not to be used again soon, from gfx942 on.
    pub const NT: Self = Self::SLC;
    /// GFX12: a load or store that is not to be used again soon.
    pub const TH_NT: Self = Self(1);
    /// GFX12: a load or store that should stay cached.
    pub const TH_HT: Self = Self(2);
    /// GFX12: an atomic returns the old value.
    pub const TH_ATOMIC_RETURN: Self = Self(1);
    /// GFX12: an atomic that is not to be used again soon.
    pub const TH_ATOMIC_NT: Self = Self(2);
    /// GFX12: coherent across the shader engine.
    pub const SCOPE_SE: Self = Self(8);
    /// GFX12: coherent across the device.
    pub const SCOPE_DEV: Self = Self(16);
    /// GFX12: coherent across the system.
    pub const SCOPE_SYS: Self = Self(24);

    /// The policies of scalar memory, for `class = ...`.
    pub const SCALAR: OperandType = OperandType::new(&[
        Choice::integer(0),
        Choice::integer(1).when(GFX8_UP),
        Choice::integers(4, 5).when(GFX10_UP.and(GFX12.predicate().not())),
        Choice::integers(2, 3).when(GFX12.predicate()),
        Choice::integers(8, 11).when(GFX12.predicate()),
        Choice::integers(16, 19).when(GFX12.predicate()),
        Choice::integers(24, 27).when(GFX12.predicate()),
    ])
    .tag(SCALAR_TAG)
    .style(Style::Custom { print, parse })
    .default(Value::from_int(0))
    .expected("a cache policy that scalar memory has on this processor");

    /// It as a dynamic operand.
    #[inline(always)]
    pub const fn value(self) -> Value {
        Value::from_int(self.0 as i64)
    }
}

impl BitOr for CachePolicy {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Operand for CachePolicy {
    const TYPE: &'static OperandType = &OperandType::new(&[
        Choice::integers(0, 3),
        Choice::integers(4, 7).when(GFX10_UP),
        Choice::integers(16, 19).when(GFX90A_INSTS.predicate()),
        Choice::integers(8, 31).when(GFX12.predicate()),
    ])
    .style(Style::Custom { print, parse })
    .default(Value::from_int(0))
    .expected("a cache policy that this processor has");

    fn into_value(self) -> Value {
        self.value()
    }

    fn from_value(value: Value) -> Option<Self> {
        u8::from_value(value).map(Self)
    }
}

const SCALAR_TAG: u32 = 1 << 16;
const SCOPES: [&str; 4] = ["SCOPE_CU", "SCOPE_SE", "SCOPE_DEV", "SCOPE_SYS"];

/// The bits before GFX12, in the order that they are printed.
fn bit_names(context: &Context<'_>, ty: &OperandType) -> &'static [(i64, &'static str)] {
    if context.has(GFX940_INSTS) && ty.tag != SCALAR_TAG {
        &[(1, "sc0"), (2, "nt"), (16, "sc1")]
    } else {
        &[(1, "glc"), (2, "slc"), (4, "dlc"), (16, "scc")]
    }
}

/// The prefix and the names of the temporal hints that suit the access.
fn hint_names(context: &Context<'_>, scope: i64) -> (&'static str, [&'static str; 8]) {
    let third = |name| if scope == 3 { "BYPASS" } else { name };
    if context.is(ATOMIC) {
        ("TH_ATOMIC_", ["RT", "RETURN", "NT", "NT_RETURN", "CASCADE_RT", "", "CASCADE_NT", ""])
    } else if context.descriptor().flags().contains(Flags::STORE) {
        ("TH_STORE_", ["RT", "NT", "HT", third("WB"), "NT_RT", "RT_NT", "NT_HT", "NT_WB"])
    } else {
        ("TH_LOAD_", ["RT", "NT", "HT", third("LU"), "NT_RT", "RT_NT", "NT_HT", ""])
    }
}

fn print(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let (context, Some(bits @ 0..32)) = (out.context(), value.int()) else { return out.plain(value) };
    let mut separator = "";
    if !context.has(GFX12) && bits & 8 == 0 {
        for (_, name) in bit_names(&context, out.operand().ty).iter().filter(|(bit, _)| bits & bit != 0) {
            write!(out, "{separator}{name}")?;
            separator = " ";
        }
        return Ok(());
    }
    let (hint, scope) = (bits & 7, bits >> 3);
    if hint != 0 {
        let (prefix, names) = hint_names(&context, scope);
        match names[hint as usize] {
            "" => write!(out, "th:{hint:#x}")?,
            name => write!(out, "th:{prefix}{name}")?,
        }
        separator = " ";
    }
    if scope == 0 { Ok(()) } else { write!(out, "{separator}scope:{}", SCOPES[scope as usize]) }
}

/// Whether `word` starts a cache policy on some processor.
#[doc(hidden)]
pub fn starts_policy(word: &str) -> bool {
    let bit = word.strip_prefix("no").unwrap_or(word);
    matches!(word, "th" | "scope") || matches!(bit, "glc" | "slc" | "dlc" | "scc" | "sc0" | "sc1" | "nt")
}

/// If the next word is a part of a policy that this access spells otherwise, an error that says how.
fn refuse_foreign(input: &mut Parser<'_, '_>) -> Result<(), SyntaxError> {
    let (start, target) = (input.position(), input.target());
    let Some(word) = input.peek_word().filter(|word| starts_policy(word)) else { return Ok(()) };
    let (is_vector, has_scopes) = (input.operand().ty.tag != SCALAR_TAG, target.has(GFX940_INSTS));
    let message = match word.strip_prefix("no").unwrap_or(word) {
        "th" | "scope" if target.has(GFX12) => "a cache policy has one hint and one scope",
        "th" | "scope" => "`th` and `scope` need GFX12; before that, a cache policy is a list of bits",
        _ if target.has(GFX12) => "from GFX12 a cache policy is written with `th:` and `scope:`",
        "glc" => "on this processor `glc` is written `sc0`",
        "slc" => "on this processor `slc` is written `nt`",
        "scc" => "on this processor `scc` is written `sc1`",
        "dlc" => "`dlc` needs GFX10 or GFX11",
        _ if has_scopes && !is_vector => "scalar memory has only `glc`, in place of `sc0`",
        "sc0" => "on this processor `sc0` is written `glc`",
        "nt" => "on this processor `nt` is written `slc`",
        _ if target.has(GFX90A_INSTS) => "on this processor `sc1` is written `scc`",
        _ => "`sc1` needs gfx942 or a later CDNA processor",
    };
    input.word();
    Err(input.error_from(start, message))
}

fn parse(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    if input.target().has(GFX12) {
        return parse_hint_and_scope(input);
    }
    let (start, names) = (input.position(), bit_names(&input.context(), input.operand().ty));
    let (mut bits, mut seen) = (0, 0);
    while let Some(word) = input.peek_word() {
        let name = word.strip_prefix("no").unwrap_or(word);
        let Some((bit, _)) = names.iter().find(|(_, known)| *known == name) else { break };
        input.word();
        if seen & bit != 0 {
            return Err(input.error_from(start, "a cache policy bit is given twice"));
        }
        seen |= bit;
        bits |= if name == word { *bit } else { 0 };
    }
    refuse_foreign(input)?;
    if seen == 0 { Err(input.mismatch()) } else { Ok(Value::from_int(bits)) }
}

fn parse_hint_and_scope(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let (mut hint, mut scope) = (None, None);
    loop {
        if hint.is_none() && input.eat("th") {
            input.expect(":")?;
            hint = Some((input.position(), input.word().ok_or_else(|| input.expected("a temporal hint"))?));
        } else if scope.is_none() && input.eat("scope") {
            input.expect(":")?;
            let found = SCOPES.iter().position(|name| input.eat(name));
            scope =
                Some(found.ok_or_else(|| input.expected("`SCOPE_CU`, `SCOPE_SE`, `SCOPE_DEV` or `SCOPE_SYS`"))? as i64);
        } else {
            break;
        }
    }
    refuse_foreign(input)?;
    if hint.is_none() && scope.is_none() {
        return Err(input.mismatch());
    }
    let scope = scope.unwrap_or(0);
    let (prefix, names) = hint_names(&input.context(), scope);
    let hint = match hint {
        None | Some((_, "TH_DEFAULT")) => 0,
        Some((_, "TH_ATOMIC_RT_RETURN")) if input.context().is(ATOMIC) => 1,
        Some((start, word)) => {
            let found = names.iter().position(|name| !name.is_empty() && word.strip_prefix(prefix) == Some(name));
            found.ok_or_else(|| input.error_from(start, "this hint does not suit the kind of access and its scope"))?
                as i64
        }
    };
    Ok(Value::from_int(scope << 3 | hint))
}
