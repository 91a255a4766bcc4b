//! What the registers and the stack hold, in terms of what the function was entered with.

use alloc::rc::Rc;
use alloc::vec::Vec;

use isa_core::flow::At;

use super::effect::{Address, COUNT, Index, RA, SAVED, SAVED_FLOATS, SP, Set, ZERO, members};

/// The registers whose first values are followed.
const PRESERVED: Set = 1 << RA | 1 << SP | SAVED | SAVED_FLOATS;
/// A function with more saves than this is not followed further.
const MOST_SLOTS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Value {
    /// What this register had at the entry, plus a constant. `zero` gives the constants.
    Entry(Index, i32),
    /// The first `sp`, plus a constant that depends on the path.
    Uneven,
    /// The first `sp`, less an amount that is not known, and that nothing has given back.
    Lowered,
    /// Something from outside the frame, which may well be right.
    Foreign,
    /// On some path, none of these.
    Changed,
}

impl Value {
    /// Whether it may be a register's first value, exactly.
    pub fn is_worth_saving(self) -> bool {
        matches!(self, Self::Entry(1.., 0) | Self::Foreign)
    }

    fn join(self, other: Self) -> Self {
        match (self, other) {
            _ if self == other => self,
            (Self::Foreign, one) | (one, Self::Foreign) if one.is_worth_saving() => Self::Foreign,
            _ => Self::Changed,
        }
    }

    pub fn is_on_stack(self) -> bool {
        matches!(self, Self::Entry(SP, _) | Self::Uneven)
    }
}

/// A value in half the room, since each block copies and compares them all: a constant above a byte for the register.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Packed(i32);

impl Packed {
    const LOWERED: Self = Self(0xfc);
    const UNEVEN: Self = Self(0xfd);
    const FOREIGN: Self = Self(0xfe);
    const CHANGED: Self = Self(0xff);

    /// A constant of 8 MiB or more is not followed.
    fn of(value: Value) -> Self {
        match value {
            Value::Entry(first, offset) => {
                offset.checked_mul(256).map_or(Self::CHANGED, |high| Self(high | i32::from(first)))
            }
            Value::Uneven => Self::UNEVEN,
            Value::Lowered => Self::LOWERED,
            Value::Foreign => Self::FOREIGN,
            Value::Changed => Self::CHANGED,
        }
    }

    fn value(self) -> Value {
        match self {
            Self::UNEVEN => Value::Uneven,
            Self::LOWERED => Value::Lowered,
            Self::FOREIGN => Value::Foreign,
            Self::CHANGED => Value::Changed,
            Self(bits) => Value::Entry(bits as Index, bits >> 8),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Slot {
    /// From the first `sp`.
    offset: i32,
    bytes: u8,
    /// The register that was stored.
    from: Index,
    value: Value,
}

#[derive(Clone)]
pub struct Frame {
    values: [Packed; COUNT],
    /// The last instruction to write each register, on a path that gives its value.
    writers: [At; COUNT],
    /// Few blocks change them, so the others share them.
    slots: Rc<Vec<Slot>>,
    /// The registers whose first values have gone somewhere that is not followed, and so may come back unseen.
    stashed: Set,
}

impl Frame {
    pub fn at_entry() -> Self {
        let mut values = [Packed::CHANGED; COUNT];
        members(PRESERVED | 1 << ZERO)
            .for_each(|index| values[usize::from(index)] = Packed::of(Value::Entry(index, 0)));
        Self { values, writers: [At(0); COUNT], slots: Rc::default(), stashed: 0 }
    }

    pub fn get(&self, index: Index) -> Value {
        self.values[usize::from(index)].value()
    }

    pub fn writer(&self, index: Index) -> At {
        self.writers[usize::from(index)]
    }

    pub fn set(&mut self, index: Index, value: Value, writer: At) {
        (self.values[usize::from(index)], self.writers[usize::from(index)]) = (Packed::of(value), writer);
    }

    /// Gives a register a value that is not followed.
    pub fn change(&mut self, index: Index, writer: At) {
        self.set(index, if self.stashed >> index & 1 != 0 { Value::Foreign } else { Value::Changed }, writer);
    }

    /// Notes that the values of these registers have been put somewhere.
    pub fn stash(&mut self, registers: Set) {
        for index in members(registers) {
            if let Value::Entry(first, 0) = self.get(index) {
                self.stashed |= 1 << first;
            }
        }
    }

    /// Whether the register is known to have other than its first value.
    pub fn has_lost(&self, index: Index) -> bool {
        self.get(index) != Value::Entry(index, 0) && self.get(index) != Value::Foreign
    }

    /// Whether the stack has the first value of any of these registers.
    pub fn has_saved(&self, registers: Set) -> bool {
        self.slots.iter().any(|slot| matches!(slot.value, Value::Entry(first, _) if registers >> first & 1 != 0))
    }

    fn stack_offset(&self, (base, distance): Address) -> Option<i32> {
        let Value::Entry(SP, offset) = self.get(base) else { return None };
        offset.checked_add(distance)
    }

    /// Stores a register, all of which fits if `is_whole`, or something else. Tells whether there was room to note it.
    pub fn store(&mut self, address: Address, bytes: u8, from: Option<Index>, is_whole: bool) -> bool {
        let Some(offset) = self.stack_offset(address) else {
            self.stash(from.map_or(0, |from| 1 << from));
            return true;
        };
        let end = |offset: i32, bytes: u8| i64::from(offset) + i64::from(bytes);
        let is_hit = |slot: &Slot| {
            i64::from(slot.offset) < end(offset, bytes) && i64::from(offset) < end(slot.offset, slot.bytes)
        };
        let replaces = self.slots.iter().any(is_hit);
        if replaces {
            Rc::make_mut(&mut self.slots).retain(|slot| !is_hit(slot));
        }
        let Some(from) = from.filter(|from| is_whole && self.get(*from).is_worth_saving()) else { return true };
        // Most of what is foreign is mere data: all but what a register's first save has, or what replaces a save.
        let is_first_save = || PRESERVED >> from & 1 != 0 && self.slots.iter().all(|slot| slot.from != from);
        if self.get(from) != Value::Foreign || replaces || is_first_save() {
            let slot = Slot { offset, bytes, from, value: self.get(from) };
            Rc::make_mut(&mut self.slots).push(slot);
        }
        self.slots.len() <= MOST_SLOTS
    }

    /// What a load into a register gives, unless that is known to be no saved value.
    pub fn load(&self, address: Address, bytes: u8, to: Index) -> Option<Value> {
        let Some(offset) = self.stack_offset(address) else { return Some(Value::Foreign) };
        match self.slots.iter().find(|slot| slot.offset == offset && slot.bytes == bytes) {
            Some(slot) => Some(slot.value),
            // The caller's frame is elsewhere, but no place to restore from what the function has saved in its own.
            None => (offset >= 0 && !self.has_saved(1 << to)).then_some(Value::Foreign),
        }
    }

    /// Forgets what lies below `sp`, which a callee may overwrite.
    pub fn drop_below_stack(&mut self) {
        if let Some(top) = self.stack_offset((SP, 0))
            && self.slots.iter().any(|slot| slot.offset < top)
        {
            Rc::make_mut(&mut self.slots).retain(|slot| slot.offset >= top);
        }
    }

    /// Tells whether it has changed.
    pub fn join(&mut self, other: &Self) -> bool {
        let mut has_changed = other.stashed & !self.stashed != 0;
        self.stashed |= other.stashed;
        let differ = self.values.iter().zip(&other.values).map(|(own, new)| own != new && *own != Packed::CHANGED);
        for index in members(differ.rfold(0, |set, differs| set << 1 | Set::from(differs))) {
            let (own, new) = (self.get(index), other.get(index));
            let joined =
                if index == SP && own.is_on_stack() && new.is_on_stack() { Value::Uneven } else { own.join(new) };
            if joined != own {
                self.set(index, joined, if self.has_lost(index) { self.writer(index) } else { other.writer(index) });
                has_changed = true;
            }
        }
        if !Rc::ptr_eq(&self.slots, &other.slots) && self.slots != other.slots {
            let join = |own: &Slot| {
                let new = other.slots.iter().find(|new| (new.offset, new.bytes) == (own.offset, own.bytes))?;
                Some(Slot { value: own.value.join(new.value), ..*own }).filter(|slot| slot.value != Value::Changed)
            };
            let joined: Vec<_> = self.slots.iter().filter_map(join).collect();
            has_changed |= joined != *self.slots;
            self.slots = Rc::new(joined);
        }
        has_changed
    }
}
