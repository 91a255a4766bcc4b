//! The operand of the pseudo-instructions that exist only to reach a symbol.

use isa_core::{Choice, Operand, OperandType, Specifier, Symbol, Value};

/// A label or symbol, where no number can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(pub Symbol);

impl Address {
    /// It as a dynamic operand.
    #[must_use]
    pub const fn value(self) -> Value {
        Value::from_symbol(self.0)
    }
}

impl Operand for Address {
    const TYPE: &'static OperandType = &OperandType::new(&[Choice::symbols(&[Specifier::NONE])]);

    fn into_value(self) -> Value {
        self.value()
    }

    fn from_value(value: Value) -> Option<Self> {
        value.symbol().map(Self)
    }
}

impl From<Symbol> for Address {
    fn from(symbol: Symbol) -> Self {
        Self(symbol)
    }
}

#[cfg(feature = "alloc")]
impl From<isa_core::buffer::Label> for Address {
    fn from(label: isa_core::buffer::Label) -> Self {
        Self(label.symbol())
    }
}
