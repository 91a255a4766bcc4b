//! An encoding as masks and segments.

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;

use super::Cx;
use super::shared::shared_list;
use crate::attr::{Encoding, Source};
use crate::gather::Add;

impl Cx<'_> {
    /// Nothing for an encoding whose length has been refused.
    pub(super) fn encoding(&self, encoding: &Encoding) -> Option<TokenStream> {
        let core = self.core;
        let segment = quote!(#core::descriptor::Segment);
        let (mut mask, mut fixed, mut inverted) = ([0_u64; 3], [0_u64; 3], [0_u64; 3]);
        let (mut words, mut opcode, mut operands, mut constants) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let (mut at, mut places) = (0_u32, Vec::new());
        for word in &encoding.words {
            let start = at;
            for run in word.iter().rev() {
                let mut from = run.from;
                while from < run.from + run.len {
                    // A segment stays within one `u64`.
                    let len = (run.from + run.len - from).min(64 - at % 64);
                    let (limb, ones) = (at as usize / 64, u64::MAX >> (64 - len) << (at % 64));
                    let position = |name: &proc_macro2::Ident| self.item.position(&name.unraw().to_string());
                    let (low, bits, place) = (from as u8, len as u8, at as u8);
                    let plain = |operand: u8| quote!(#segment::__bits(#operand, #low, #bits, #place));
                    let limb_mask = mask.get_mut(limb)?;
                    if matches!(run.source, Source::Fixed(_) | Source::Opcode | Source::Constant(_)) {
                        *limb_mask |= ones;
                    }
                    inverted[limb] |= if run.inverted { ones } else { 0 };
                    match &run.source {
                        Source::Fixed(true) => fixed[limb] |= ones,
                        Source::Fixed(false) | Source::Ignored => {}
                        Source::Opcode => opcode.push(plain(0)),
                        Source::Constant(value) => constants.push((plain(0), value)),
                        Source::Operand(name) => {
                            places.add(position(name).map(|index| (index % 32, at)));
                            operands.add(position(name).map(|index| (index as u8, plain(index as u8))))
                        }
                        Source::Mark(name, mark) => operands.add(
                            position(name)
                                .map(|index| index as u8)
                                .map(|index| (index, quote!(#segment::__mark(#index, #mark, #place)))),
                        ),
                    }
                    (from, at) = (from + len, if run.shares { at } else { at + len });
                }
            }
            words.push((at - start).div_ceil(8) as u8);
        }
        let mut in_order = vec![Vec::new(); self.item.fields.len()];
        for (index, code) in operands {
            in_order[usize::from(index)].push(code);
        }
        let operands = in_order.concat();
        let operands = shared_list(&segment, &operands, self.shares_statics());
        let (when, offset) = (encoding.when.iter(), encoding.opcode_offset.iter());
        let is_shared = |at| places.iter().filter(|(_, other)| *other == at).count() > 1;
        let sharing = places.iter().fold(0_u32, |bits, (index, at)| bits | u32::from(is_shared(*at)) << index);
        let fields = quote!(#core::__private::Fields::new(#operands, #sharing, [#(#inverted),*]));
        let fields = match self.shares_statics() {
            true => quote!({ static __FIELDS: #core::__private::Fields = #fields; &__FIELDS }),
            false => quote!(&#fields),
        };
        let constants = encoding.constants().into_iter().map(|value| {
            let (text, own) = (value.stream().to_string(), constants.iter());
            let segments = own.filter(|(_, other)| other.stream().to_string() == text).map(|(segment, _)| segment);
            let key = crate::key(&text);
            quote!(__encoding.__constant(#key, (#value) as i128, &[#(#segments),*]);)
        });
        Some(quote!({
            // An item sees no generic parameter, so it is evaluated and stored once for all instances.
            const __LAYOUT: #core::descriptor::Encoding = #core::descriptor::Encoding::__new(
                &[#(#words),*], [#(#mask),*], [#(#fixed),*], &[#(#opcode),*], #fields,
            );
            let mut __encoding = __LAYOUT;
            #(__encoding.when = #when;)*
            #(__encoding.opcode_offset = (#offset) as i64;)*
            #(#constants)*
            __encoding
        }))
    }
}
