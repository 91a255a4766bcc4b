//! The parts of a generic format that are the same for all its instances.
//!
//! An item sees no generic parameter, so it is evaluated and stored once. If it is a static, the compiler also stops
//! there when it walks a table of definitions; but then the optimiser cannot see into it from another crate.

use proc_macro2::TokenStream;
use quote::quote;

use super::Cx;

/// The most operands of a form whose checks and packing `isa_core` unrolls, so that they fold.
const FEW: usize = 8;

impl Cx<'_> {
    /// Whether it is a generic format that gains nothing from folding.
    pub(super) fn shares_statics(&self) -> bool {
        !self.item.generics.params.is_empty() && self.item.fields.len() > FEW
    }

    /// `reference`, an expression for a `&'static OperandType`, evaluated once if that can be.
    pub(super) fn shared_type(&self, reference: TokenStream, is_narrowed: bool) -> TokenStream {
        let core = self.core;
        // A macro could hide a parameter.
        if self.item.generics.params.is_empty() || self.item.varies(&reference) || reference.to_string().contains('!') {
            reference
        } else if self.shares_statics() {
            quote!({ static __TYPE: #core::OperandType = *#reference; &__TYPE })
        } else if is_narrowed {
            quote!({ const __TYPE: &#core::OperandType = #reference; __TYPE })
        } else {
            reference
        }
    }
}

/// A slice of `items`, which name no parameter.
pub(super) fn shared_list(ty: &TokenStream, items: &[TokenStream], is_static: bool) -> TokenStream {
    let len = items.len();
    if is_static { quote!({ static __LIST: [#ty; #len] = [#(#items),*]; &__LIST }) } else { quote!(&[#(#items),*]) }
}
