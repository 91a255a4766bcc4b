//! What an operand takes, in words.

use core::fmt;

use crate::descriptor::{OperandInfo, list};
use crate::text::ValueText;
use crate::{Accepts, Arch, Choice, Specifier, Style, Symbol, SymbolKind, Target, Value};

/// The values that an operand takes on a subtarget. `Display` gives words that can follow "must be".
#[derive(Clone, Copy, Debug)]
pub struct Allowed {
    arch: &'static Arch,
    info: &'static OperandInfo,
    live: u64,
}

impl Allowed {
    /// What the operand takes on `target`.
    pub fn new(info: &'static OperandInfo, target: &Target) -> Self {
        Self { arch: target.arch, info, live: Self::live(info, target) }
    }

    /// A bit for each choice that depends on the subtarget, set if it applies. Past 64 of those, they share bits.
    pub(super) const fn live(info: &OperandInfo, target: &Target) -> u64 {
        let (mut live, mut bit) = (0, 1_u64);
        each!(choice in info.ty.choices => {
            if !choice.when.is_always() {
                live |= if choice.when.holds(target) { bit } else { 0 };
                bit = bit.rotate_left(1);
            }
        });
        live
    }

    pub(super) fn from_mask(arch: &'static Arch, info: &'static OperandInfo, live: u64) -> Self {
        Self { arch, info, live }
    }

    /// The operand's name.
    pub(crate) fn name(&self) -> &'static str {
        self.info.name
    }

    /// The choices that apply. [`OperandInfo::exclude`] takes values away from them.
    pub fn choices(&self) -> impl Iterator<Item = &'static Choice> + Clone + use<> {
        let mut live = self.live.rotate_left(1);
        self.info.ty.choices.iter().filter(move |choice| {
            live = live.rotate_right(u32::from(!choice.when.is_always()));
            choice.when.is_always() || live & 1 != 0
        })
    }

    fn write_choice(&self, f: &mut fmt::Formatter<'_>, choice: &Choice) -> fmt::Result {
        let show = |value| ValueText::new(self.arch, Some(self.info), value);
        let step = 1_u64 << choice.align_log2;
        match (choice.first(), choice.value_at(choice.last())) {
            _ if choice.accepts == Accepts::Absent => f.write_str("left out"),
            _ if choice.accepts == Accepts::FrameSlots => f.write_str("a frame slot"),
            (Some(first), Some(last)) if first == last => write!(f, "{}", show(first)),
            (Some(first), Some(last)) if choice.accepts == Accepts::Integers => {
                if step > 1 {
                    write!(f, "a multiple of {step} ")?;
                }
                write!(f, "in {}..={}", show(first), show(last))
            }
            (Some(first), Some(last)) => {
                write!(f, "one of {} to {}", show(first), show(last))?;
                if step > 1 { write!(f, " in steps of {step}") } else { Ok(()) }
            }
            _ => {
                let specifiers = (0..64).filter(|bit| choice.specifiers >> bit & 1 != 0);
                list(f, specifiers, |f, bit| {
                    write!(f, "{}", show(Symbol::new(SymbolKind::External, 0).with_specifier(Specifier(bit)).into()))
                })
            }
        }
    }
}

impl fmt::Display for Allowed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Frame slots mean nothing to someone who writes assembly or numbers.
        let shown = self.choices().enumerate().filter(|(_, choice)| choice.accepts != Accepts::FrameSlots);
        // Values that have several codes are named once.
        let values = |it: &Choice| (it.accepts, it.first(), it.value_at(it.last()), it.align_log2, it.specifiers);
        let is_new = |(at, choice): &(usize, &Choice)| self.choices().take(*at).all(|it| values(it) != values(choice));
        let choices = shown.filter(is_new).map(|(_, choice)| choice);
        if let Some(words) = self.info.ty.expected {
            f.write_str(words)?;
        } else if let Style::Mask(_) = self.info.ty.style {
            // Each bit that some value of a range has.
            let bits = |it: &Choice| {
                it.max | ((it.min ^ it.max) as u64).checked_ilog2().map_or(0, |top| (1_u64 << top) as i64 - 1)
            };
            let all = Value::from_unsigned(choices.clone().fold(0, |all, it| all | bits(it)) as u64);
            let some = if choices.clone().any(|it| it.min == 0) { "any" } else { "some" };
            write!(f, "{some} of {}", ValueText::new(self.arch, Some(self.info), all))?;
        } else if let Style::Names(names) = self.info.ty.style {
            let legal = |number: i64| choices.clone().any(|choice| choice.covers(number.into()));
            let kept = names.iter().filter(|(number, _)| legal(*number) && !self.info.excludes((*number).into()));
            return list(f, kept, |f, (_, name)| f.write_str(name));
        } else if choices.clone().next().is_none() {
            f.write_str("something that this subtarget does not have")?;
        } else {
            list(f, choices, |f, choice| self.write_choice(f, choice))?;
        }
        if !self.info.exclude.is_empty() {
            f.write_str(", and not ")?;
            list(f, self.info.exclude.iter(), |f, value| ValueText::new(self.arch, Some(self.info), *value).fmt(f))?;
        }
        Ok(())
    }
}
