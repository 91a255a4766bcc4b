//! A run of legal values and their codes. Every operand type is a list of these.

use crate::{Half, Kind, Mark, Predicate, Reg, Specifier, SymbolKind, Target, Value};

/// The kind of value that a [`Choice`] takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Accepts {
    /// Leaving the operand out.
    Absent,
    /// Registers of one file.
    Registers,
    /// Integers.
    Integers,
    /// Labels and symbols.
    Symbols,
    /// Frame slots.
    FrameSlots,
}

/// A register, an integer or nothing, taken apart once for all the choices of a list.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    /// As [`Choice::shape`].
    pub shape: u32,
    pub first: i64,
    pub last: i64,
    pub is_virtual: bool,
}

/// A run of values that an operand takes on some subtargets, and the code of each: the number whose bits an
/// encoding places.
///
/// By default an integer is its own code, and a register's code is its number. Verifying, encoding and decoding all
/// read this one statement. Where two choices take a value, the first wins. Two values may have one code only where a
/// choice says that it is a [`synonym`](Self::synonym).
///
/// ```
/// use isa_core::Choice;
///
/// const SOURCES: &[Choice] = &[
///     Choice::integers(0, 64).code(128),                 // 0 is 128, 64 is 192
///     Choice::integers(-16, -1).code(193).descending(),  // -1 is 193, -16 is 208
///     Choice::integers(0, 0xffff_ffff).trailing(255, 4), // code 255, and the value in four more bytes
/// ];
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[repr(C)] // so that `shape` is one load
pub struct Choice {
    /// The kind of value.
    pub accepts: Accepts,
    /// For registers, the position of their file. For integers, 1 if they are [`huge`](Self::huge).
    pub file: u8,
    /// For registers, how many in a row. 0 takes any width.
    pub width: u8,
    /// For registers, as [`Reg::part`].
    pub(crate) part: u8,
    /// For registers, which half.
    pub half: Option<Half>,
    /// Values are multiples of two to this power.
    pub align_log2: u8,
    /// The bytes that the value takes after the instruction, or 0 if it is in the code.
    pub trailing: u8,
    /// The low bits of a value that do not count towards its code.
    pub(crate) shift: u8,
    pub(crate) descending: bool,
    /// The least integer, or the first register.
    pub min: i64,
    /// The greatest integer, or the last register that a tuple may cover.
    pub max: i64,
    /// The code of the first value.
    pub(crate) code: i64,
    /// Where it applies.
    pub when: Predicate,
    /// For registers, identifies their architecture, if that is known.
    pub(crate) arch: u16,
    /// For registers, whether their file is known to have them all.
    pub(crate) is_in_file: bool,
    pub(crate) is_synonym: bool,
    pub(crate) is_dense: bool,
    /// For symbols, a bit for each [`Specifier`].
    pub specifiers: u64,
}

impl Choice {
    const fn new(accepts: Accepts, min: i64, max: i64) -> Self {
        Self {
            accepts,
            min,
            max,
            align_log2: 0,
            file: 0,
            width: 1,
            part: 0,
            half: None,
            specifiers: 0,
            trailing: 0,
            when: Predicate::ALWAYS,
            code: min,
            shift: 0,
            descending: false,
            arch: 0,
            is_in_file: false,
            is_synonym: false,
            is_dense: false,
        }
    }

    /// The integers from `min` to `max`.
    pub const fn integers(min: i64, max: i64) -> Self {
        Self::new(Accepts::Integers, min, max)
    }

    /// One integer.
    pub const fn integer(value: i64) -> Self {
        Self::integers(value, value)
    }

    /// The integers that fit in `bits` bits of two's complement.
    ///
    /// # Panics
    /// Unless `bits` is 1 to 64.
    #[track_caller]
    pub const fn signed(bits: u32) -> Self {
        assert!(bits >= 1 && bits <= 64, "`signed` takes 1 to 64 bits");
        Self::integers(i64::MIN >> (64 - bits), i64::MAX >> (64 - bits))
    }

    /// The integers that fit in `bits` bits without a sign.
    ///
    /// # Panics
    /// If `bits` is past 63.
    #[track_caller]
    pub const fn unsigned(bits: u32) -> Self {
        assert!(bits < 64, "`unsigned` takes up to 63 bits; add `Choice::huge(1 << 63, u64::MAX)` for the rest");
        Self::integers(0, i64::MAX >> (63 - bits))
    }

    /// Integers past `i64::MAX`, for the upper half of a `u64`. Its `min` and `max` hold their bits.
    ///
    /// # Panics
    /// If an end is not past `i64::MAX`.
    #[track_caller]
    pub const fn huge(min: u64, max: u64) -> Self {
        assert!((min & max) >> 63 != 0, "`huge` takes integers past `i64::MAX`; use `Choice::integers` for the others");
        Self { file: 1, ..Self::integers(min as i64, max as i64) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn is_huge(&self) -> bool {
        matches!(self, Self { accepts: Accepts::Integers, file: 1.., .. })
    }

    /// Its `min` and `max` as the numbers that they stand for.
    pub(crate) const fn ends(&self) -> (i128, i128) {
        let wrapped = (self.is_huge() as i128) << 64;
        (self.min as i128 + wrapped, self.max as i128 + wrapped)
    }

    pub(super) const fn registers(file: u8, first: u32, last: u32) -> Self {
        Self { file, ..Self::new(Accepts::Registers, first as i64, last as i64) }
    }

    /// Exactly this physical register or tuple.
    pub const fn register(reg: Reg) -> Self {
        let last = reg.index().saturating_add(reg.width().saturating_sub(1) as u32);
        Self {
            width: reg.width(),
            part: reg.part(),
            half: reg.half(),
            ..Self::registers(reg.file(), reg.index(), last)
        }
    }

    /// Labels and symbols that have one of these specifiers.
    ///
    /// # Panics
    /// If a specifier is past 63.
    #[track_caller]
    pub const fn symbols(specifiers: &[Specifier]) -> Self {
        let mut choice = Self::new(Accepts::Symbols, 0, 0);
        each!(specifier in specifiers => {
            assert!(specifier.0 < 64, "an architecture has the specifiers 1 to 63");
            choice.specifiers |= 1 << specifier.0;
        });
        choice
    }

    /// Frame slots.
    pub const fn frame_slots() -> Self {
        Self::new(Accepts::FrameSlots, 0, 0)
    }

    /// Leaving the operand out.
    pub const fn absent() -> Self {
        Self::new(Accepts::Absent, 0, 0)
    }

    /// Applies only where `predicate` holds, as well as any predicate given before.
    #[must_use]
    pub const fn when(mut self, predicate: Predicate) -> Self {
        self.when = self.when.and(predicate);
        self
    }

    /// Takes only multiples of `align`; for registers, only tuples that start at one. For symbols it binds the distance
    /// or address, also where the instruction is expanded or relaxed.
    ///
    /// # Panics
    /// If `align` is not a power of two.
    #[must_use]
    #[track_caller]
    pub const fn align(mut self, align: u64) -> Self {
        assert!(align.is_power_of_two() && align < 1 << 63, "`align` must be a power of two");
        self.align_log2 = align.trailing_zeros() as u8;
        self
    }

    /// Takes tuples of `width` registers that lie wholly in the range. 0 takes any width.
    #[must_use]
    pub const fn width(mut self, width: u8) -> Self {
        self.width = width;
        self
    }

    /// Takes this half of each register.
    #[must_use]
    pub const fn half(mut self, half: Half) -> Self {
        (self.part, self.half) = (Reg::physical(0, 0).with_part(self.part).with_half(Some(half)).part(), Some(half));
        self
    }

    /// Counts the codes from `first`.
    #[must_use]
    pub const fn code(mut self, first: i64) -> Self {
        self.code = first;
        self
    }

    /// Adds `amount` to every code.
    #[must_use]
    pub const fn offset_codes(mut self, amount: i64) -> Self {
        self.code = self.code.wrapping_add(amount);
        self
    }

    /// Gives aligned values consecutive codes, and drops their low zeros in a trailing word. Goes after
    /// [`align`](Self::align) and [`code`](Self::code).
    #[must_use]
    pub const fn dense(mut self) -> Self {
        (self.shift, self.is_dense) = (self.align_log2, true);
        self
    }

    /// Counts the codes from the greatest value down.
    #[must_use]
    pub const fn descending(mut self) -> Self {
        self.descending = true;
        self
    }

    /// Has the one code `code`, and puts the value in a word of `bytes` bytes after the instruction.
    /// All the operands of an instruction share that word, so they must agree on it.
    ///
    /// # Panics
    /// Unless `bytes` is 1 to 8.
    #[must_use]
    #[track_caller]
    pub const fn trailing(mut self, code: i64, bytes: u8) -> Self {
        assert!(bytes >= 1 && bytes <= 8, "a trailing word has 1 to 8 bytes");
        self.code = code;
        self.trailing = bytes;
        self
    }

    /// Declares that its values are other ways to write those with the same bits, as -1 may be for `0xffff`. Decoding
    /// gives the value of the first choice that has the code. In a trailing word, a negative value means the same as the
    /// one that is `max + 1` greater, and decoding gives that one if it has the same bits.
    #[must_use]
    pub const fn synonym(mut self) -> Self {
        self.is_synonym = true;
        self
    }

    /// Whether it takes `value` on `target`. A virtual register need only have the right file and shape.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn takes(&self, value: Value, target: &Target) -> bool {
        self.covers(value) && self.when.holds(target)
    }

    /// Whether it takes `value` on the subtargets where it applies.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn covers(&self, value: Value) -> bool {
        if value.has(Mark::TRAILING) && self.trailing == 0 {
            return false;
        }
        match self.accepts {
            Accepts::Registers => match value.reg() {
                Some(reg) => self.fits(reg) && (reg.is_virtual() || self.spans(reg.index() as i64, reg.width())),
                None => false,
            },
            Accepts::Integers if self.is_huge() => matches!(value.kind(), Kind::Huge(int) if self.spans(int as i64, 1)),
            Accepts::Integers => matches!(value.int(), Some(int) if self.spans(int, 1)),
            Accepts::Absent => value.is_absent(),
            Accepts::Symbols | Accepts::FrameSlots => match value.kind() {
                Kind::Symbol(symbol) if matches!(symbol.kind, SymbolKind::FrameSlot) => {
                    matches!(self.accepts, Accepts::FrameSlots)
                }
                Kind::Symbol(symbol) => symbol.specifier.0 < 64 && self.specifiers >> symbol.specifier.0 & 1 != 0,
                _ => false,
            },
        }
    }

    /// Its kind, file, width and part, a byte each.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn shape(&self) -> u32 {
        self.accepts as u32 | (self.file as u32) << 8 | (self.width as u32) << 16 | (self.part as u32) << 24
    }

    /// As [`covers`](Self::covers), for a choice of one width.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn answers(&self, probe: Probe) -> bool {
        self.shape() == probe.shape
            && (probe.is_virtual
                || probe.first >= self.min && probe.last <= self.max && probe.first & ((1 << self.align_log2) - 1) == 0)
    }

    /// Whether `reg` has the right file and shape.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn fits(&self, reg: Reg) -> bool {
        reg.file() == self.file
            && reg.part() == self.part
            && if self.width == 0 { reg.width() != 0 } else { reg.width() == self.width }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn spans(&self, start: i64, width: u8) -> bool {
        start >= self.min && start <= self.max - (width as i64 - 1) && start & ((1 << self.align_log2) - 1) == 0
    }

    /// The greatest integer, or the last register at which a tuple can start.
    pub const fn last(&self) -> i64 {
        let width = if self.width == 0 { 1 } else { self.width as i64 };
        self.max.saturating_sub(width - 1) >> self.align_log2 << self.align_log2
    }

    /// The least value that it takes, unless it takes symbols or frame slots.
    pub const fn first(&self) -> Option<Value> {
        let mask = (1 << self.align_log2) - 1;
        self.value_at(self.min.wrapping_add(mask) & !mask)
    }

    /// The register or integer with this number, whether it is in range or not.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn value_at(&self, number: i64) -> Option<Value> {
        match self.accepts {
            Accepts::Registers => {
                let width = if self.width == 0 { 1 } else { self.width };
                Some(self.reg_at(number as u32).with_width(width).value())
            }
            Accepts::Integers if self.is_huge() => Some(Value::from_unsigned(number as u64)),
            Accepts::Integers => Some(Value::from_int(number)),
            Accepts::Absent => Some(Value::ABSENT),
            Accepts::Symbols | Accepts::FrameSlots => None,
        }
    }

    /// One register of its file and view.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn reg_at(&self, index: u32) -> Reg {
        Reg::physical(self.file, index).with_part(self.part)
    }

    /// The code of the register or integer `number`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn code_of(&self, number: i64) -> i64 {
        if self.trailing != 0 {
            return self.code;
        }
        let distance = if self.descending { self.max.wrapping_sub(number) } else { number.wrapping_sub(self.min) };
        self.code.wrapping_add((distance as u64 >> self.shift) as i64)
    }

    /// The value whose code is the `bits`-bit number `code`. For a trailing word, any of its values.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn value_of(&self, code: u64, bits: u8) -> Option<Value> {
        let unused = (64 - bits as u32) % 64;
        let code = if self.code < 0 { (code as i64) << unused >> unused } else { code as i64 };
        if self.trailing != 0 {
            return if code == self.code { self.first() } else { None };
        }
        let steps = code.wrapping_sub(self.code);
        let distance = steps << self.shift;
        if (distance as u64 >> self.shift) as i64 != steps {
            return None;
        }
        let number = if self.descending { self.max.wrapping_sub(distance) } else { self.min.wrapping_add(distance) };
        if self.spans(number, if self.width == 0 { 1 } else { self.width }) { self.value_at(number) } else { None }
    }

    /// Its least and greatest number, unless it has none.
    pub(crate) const fn numbers(&self) -> Option<(i64, i64)> {
        let first = (self.min as i128 + (1 << self.align_log2) - 1) >> self.align_log2 << self.align_log2;
        let has_numbers = !matches!(self.accepts, Accepts::Symbols | Accepts::FrameSlots);
        if has_numbers && first <= self.last() as i128 { Some((first as i64, self.last())) } else { None }
    }

    /// Its least and greatest code. They are negative where the bits that hold them are signed.
    pub(crate) const fn codes(&self) -> (i64, i64) {
        let span = if self.trailing != 0 { 0 } else { self.max.wrapping_sub(self.min) as u64 >> self.shift };
        (self.code, self.code.saturating_add_unsigned(span))
    }

    /// The trailing word that holds `int`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn word_of(&self, int: i64) -> u64 {
        (int >> self.shift) as u64 & u64::MAX >> (64 - 8 * self.trailing as u32)
    }

    /// The integer in a trailing word: without a sign if that is in range, or else with one.
    pub(crate) const fn int_in(&self, word: u64) -> Option<i64> {
        let unused = 64 - 8 * self.trailing as u32;
        let (unsigned, signed) = ((word as i64) << self.shift, ((word as i64) << unused >> unused) << self.shift);
        if self.spans(unsigned, 1) {
            Some(unsigned)
        } else if self.spans(signed, 1) {
            Some(signed)
        } else {
            None
        }
    }
}

/// Builds a list of up to `N` [`Choice`]s in const code, for operand types that share parts or depend on a parameter.
///
/// ```
/// use isa_core::{Choice, Choices, OperandType};
///
/// const SMALL: &[Choice] = &[Choice::unsigned(4)];
/// const LIST: Choices = Choices::new().extend(SMALL).push(Choice::integer(100).code(16));
/// const TYPE: OperandType = OperandType::new(LIST.as_slice());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Choices<const N: usize = 64> {
    items: [Choice; N],
    len: usize,
}

impl<const N: usize> Choices<N> {
    /// An empty list.
    pub const fn new() -> Self {
        Self { items: [Choice::absent(); N], len: 0 }
    }

    /// Appends `choice`, unless it plainly applies nowhere.
    #[must_use]
    pub const fn push(self, choice: Choice) -> Self {
        self.extend(&[choice])
    }

    /// Appends each of `choices`.
    ///
    /// # Panics
    /// If the list is full.
    #[must_use]
    pub const fn extend(mut self, choices: &[Choice]) -> Self {
        each!(choice in choices => {
            if choice.when.may != 0 {
                assert!(self.len < N, "too many choices for this list");
                self.items[self.len] = *choice;
                self.len += 1;
            }
        });
        self
    }

    /// Appends a range from an attribute. It takes two choices if it goes past `i64::MAX`.
    #[doc(hidden)]
    #[must_use]
    #[track_caller]
    pub const fn __range(mut self, min: i128, max: i128, align: u64, when: Predicate) -> Self {
        const MOST: i128 = i64::MAX as i128;
        let (least, greatest) = if min <= max { (min, max) } else { (max, min) };
        assert!(least >= i64::MIN as i128 && greatest <= u64::MAX as i128, "the ends of a range must fit in 64 bits");
        assert!(min <= max || min <= MOST, "this range is empty; put the lower end first");
        if min <= MOST {
            let max = if max > MOST { i64::MAX & (align as i64).wrapping_neg() } else { max as i64 };
            self.items[self.len] = Choice { when, ..Choice::integers(min as i64, max).align(align) };
            self.len += 1;
        }
        if max > MOST {
            let min = if min > MOST { min as u64 } else { 1 << 63 };
            self.items[self.len] = Choice { when, ..Choice::huge(min, max as u64).align(align) };
            self.len += 1;
        }
        self
    }

    /// Takes `amount` from each code so far.
    #[doc(hidden)]
    #[must_use]
    pub const fn __minus(mut self, amount: i64) -> Self {
        let mut at = 0;
        while at < self.len {
            self.items[at].code = self.items[at].code.wrapping_sub(amount);
            at += 1;
        }
        self
    }

    /// The one value that an attribute states, with the code that it has among `choices` on each subtarget.
    #[doc(hidden)]
    #[track_caller]
    pub const fn __only(value: Value, choices: &[Choice]) -> Self {
        let mut kept = Self::new();
        each!(choice in choices => {
            if let (true, Some(min)) = (choice.covers(value), value.number()) {
                let width = if let Some(reg) = value.reg() { reg.width() } else { 1 };
                let (max, code) = (min + (width as i64 - 1), choice.code_of(min));
                kept.items[kept.len] = Choice { min, max, width, code, descending: false, ..*choice };
                kept.len += 1;
                if choice.when.is_always() {
                    break;
                }
            }
        });
        assert!(kept.len > 0, "the operand does not take the value that `only` gives it; correct one of them");
        kept
    }

    /// The values of `choices` whose codes fit in `bits` bits. The others apply nowhere, but a default may be one.
    #[doc(hidden)]
    #[track_caller]
    pub const fn __within(choices: &[Choice], bits: u8) -> Self {
        let (mut kept, top) = (Self::new(), i64::MAX >> (63 - bits));
        each!(choice in choices => {
            assert!(
                choice.code >= 0 || choice.is_huge(),
                "an operand with negative codes cannot have bits in an optional word; move them out"
            );
            let mut choice = *choice;
            if choice.code < 0 || choice.code > top {
                continue;
            } else if choice.codes().1 > top {
                let (far, step) = ((top - choice.code) << choice.shift, 1 << choice.align_log2);
                if choice.descending {
                    choice.min = choice.max.wrapping_sub(far).saturating_add(step - 1) & -step;
                } else {
                    let max = (choice.min.wrapping_add(far) & -step) + choice.width.saturating_sub(1) as i64;
                    choice.max = if max < choice.max { max } else { choice.max };
                }
            }
            if choice.min <= choice.max {
                kept = kept.push(choice);
            }
        });
        each!(choice in choices => {
            if (choice.code < 0 || choice.codes().1 > top) && kept.len < N {
                kept.items[kept.len] = Choice { when: Predicate::NEVER, ..*choice };
                kept.len += 1;
            }
        });
        kept
    }

    /// The choices so far.
    pub const fn as_slice(&self) -> &[Choice] {
        self.items.split_at(self.len).0
    }
}

impl<const N: usize> Default for Choices<N> {
    fn default() -> Self {
        Self::new()
    }
}
