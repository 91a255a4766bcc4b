//! A kernel descriptor, as fields and as its 64 bytes.

use alloc::vec::Vec;

use base::feature::*;
use isa_core::Target;

use crate::field::{RSRC1, RSRC3};
use crate::{Field, Problem};

/// The first bit and the width of the counts, which are in granules, less one.
const VGPR_GRANULES: (u16, u8) = (RSRC1, 6);
const SGPR_GRANULES: (u16, u8) = (RSRC1 + 6, 4);
const ACCUM_GRANULES: (u16, u8) = (RSRC3, 6);
const SGPR_GRANULE: u64 = 8;
pub(crate) const ACCUM_GRANULE: u64 = 4;
/// The bytes of the distance to the code.
const ENTRY: core::ops::Range<usize> = 16..24;
/// What every kernel takes on a processor with [`SGPR_INIT_BUG`].
pub(crate) const FIXED_SGPRS: u64 = 96;

/// What a descriptor says of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Nothing.
    Default,
    /// A number.
    Given(u64),
    /// An expression that has a value only later in its file, where `llvm-mc` no longer checks it, or none at all.
    Late(Option<u64>),
}

/// How a kernel is started: the registers and the memory that it gets, and what is in them.
#[derive(Clone, Debug)]
pub struct Descriptor {
    target: Target,
    settings: [Setting; Field::ALL.len()],
    is_decoded: bool,
}

/// The scalar registers that `vcc`, `flat_scratch` and `xnack_mask` take from the top of a wave's share.
pub fn reserved_sgprs(target: &Target, vcc: bool, flat_scratch: bool, xnack_mask: bool) -> u8 {
    match (target.has(GFX8_INSTS), target.has(GFX10_INSTS)) {
        (true, false) if flat_scratch || target.has(ARCHITECTED_FLAT_SCRATCH) => 6,
        (true, false) if xnack_mask => 4,
        (false, _) if flat_scratch => 4,
        _ => 2 * u8::from(vcc),
    }
}

fn read(bytes: &[u8; Descriptor::BYTES], (first, bits): (u16, u8)) -> u64 {
    let word = u32::from_le_bytes(bytes.as_chunks().0[usize::from(first / 32)]);
    u64::from(word >> (first % 32)) & ((1 << bits) - 1)
}

fn write(bytes: &mut [u8; Descriptor::BYTES], (first, bits): (u16, u8), value: u64) {
    let word = &mut bytes.as_chunks_mut().0[usize::from(first / 32)];
    *word = (u32::from_le_bytes(*word) | ((value & ((1 << bits) - 1)) as u32) << (first % 32)).to_le_bytes();
}

/// A count as a descriptor holds it.
pub(crate) fn granules(count: u64, granule: u64) -> u64 {
    count.max(1).div_ceil(granule) - 1
}

impl Descriptor {
    /// Its size in a code object.
    pub const BYTES: usize = 64;

    /// One with every field at its default. The register counts have none.
    pub fn new(target: &Target) -> Self {
        Self { target: *target, settings: [Setting::Default; Field::ALL.len()], is_decoded: false }
    }

    /// Gives a field a value.
    #[must_use]
    pub fn with(mut self, field: Field, value: u64) -> Self {
        self.set(field, Setting::Given(value));
        self
    }

    /// Replaces what it says of a field.
    pub fn set(&mut self, field: Field, setting: Setting) {
        self.settings[field as usize] = setting;
    }

    /// What it says of a field.
    pub fn setting(&self, field: Field) -> Setting {
        self.settings[field as usize]
    }

    /// The value of a field, or its default, if it has either.
    pub fn get(&self, field: Field) -> Option<u64> {
        match self.setting(field) {
            Setting::Given(value) => Some(value),
            Setting::Late(value) => value,
            Setting::Default if field == Field::UserSgprCount => Some(self.user_sgprs()),
            Setting::Default => (!field.row().is_required).then(|| field.row().default(&self.target)),
        }
    }

    /// The subtarget that it is for.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// Reads the bytes of a `NAME.kd`. Its register counts are whole granules, and that of the scalar registers
    /// includes the reserved ones.
    pub fn from_bytes(bytes: &[u8; Self::BYTES], target: &Target) -> Self {
        let mut own = Self { is_decoded: true, ..Self::new(target) };
        let placed =
            || Field::ALL.iter().filter_map(|field| Some((*field, (field.row().place?, field.row().bits(target)))));
        let mut rest = *bytes;
        let mut take = |place| {
            let (value, mut mask) = (read(&rest, place), [0; Self::BYTES]);
            write(&mut mask, place, u64::MAX);
            rest.iter_mut().zip(mask).for_each(|(byte, mask)| *byte &= !mask);
            value
        };
        if Field::AccumOffset.is_on(target) {
            own.set(Field::AccumOffset, Setting::Given((take(ACCUM_GRANULES) + 1) * ACCUM_GRANULE));
        }
        // A field of another processor counts only in the bits that this one has no use for.
        for is_own in [true, false] {
            for (field, place) in placed().filter(|(field, _)| field.is_on(target) == is_own) {
                let value = take(place);
                own.set(field, if is_own || value != 0 { Setting::Given(value) } else { Setting::Default });
            }
        }
        // From GFX8 the hardware hands them out by twice the granule that they are counted in.
        let step = if target.has(GFX8_INSTS) { 2 * SGPR_GRANULE } else { SGPR_GRANULE };
        let sgprs = ((read(bytes, SGPR_GRANULES) + 1) * SGPR_GRANULE).next_multiple_of(step);
        let vgprs = (read(bytes, VGPR_GRANULES) + 1) * own.vgpr_granule();
        own.with(Field::NextFreeVgpr, vgprs).with(Field::NextFreeSgpr, sgprs)
    }

    /// The bytes of a `NAME.kd` whose code starts `entry` bytes after them.
    ///
    /// # Errors
    /// Its [`problems`](Self::problems), if it has any.
    pub fn to_bytes(&self, entry: i64) -> Result<[u8; Self::BYTES], Vec<Problem>> {
        let (problems, target, mut bytes) = (self.problems(), &self.target, [0; Self::BYTES]);
        if !problems.is_empty() {
            return Err(problems);
        }
        let value = |field| self.get(field).unwrap_or(0);
        for &field in Field::ALL.iter().filter(|field| field.is_on(target)) {
            field
                .row()
                .place
                .into_iter()
                .for_each(|at| write(&mut bytes, (at, field.row().bits(target)), value(field)));
        }
        let sgprs = if target.has(SGPR_INIT_BUG) { Some(FIXED_SGPRS) } else { self.all_sgprs() };
        write(&mut bytes, SGPR_GRANULES, granules(sgprs.unwrap_or(0), SGPR_GRANULE));
        write(&mut bytes, VGPR_GRANULES, granules(value(Field::NextFreeVgpr), self.vgpr_granule()));
        write(&mut bytes, ACCUM_GRANULES, granules(value(Field::AccumOffset), ACCUM_GRANULE));
        bytes[ENTRY].copy_from_slice(&entry.to_le_bytes());
        Ok(bytes)
    }

    /// How many lanes its waves have.
    pub fn lanes(&self) -> u64 {
        if self.has(Field::WavefrontSize32) { 32 } else { 64 }
    }

    pub(crate) fn has(&self, field: Field) -> bool {
        self.get(field) != Some(0)
    }

    pub(crate) fn is_decoded(&self) -> bool {
        self.is_decoded
    }

    pub(crate) fn vgpr_granule(&self) -> u64 {
        if self.target.has(GFX90A_INSTS) || self.lanes() == 32 { 8 } else { 4 }
    }

    /// The most vector registers that its count can stand for.
    pub(crate) fn most_vgprs(&self) -> u64 {
        self.vgpr_granule() << VGPR_GRANULES.1
    }

    /// The scalar registers that the code may name. Preloaded arguments get theirs without being counted.
    pub(crate) fn own_sgprs(&self) -> Option<u64> {
        let preloaded = self.get(Field::UserSgprCount).filter(|_| self.has(Field::KernargPreloadLength));
        Some(self.get(Field::NextFreeSgpr)?.max(preloaded.unwrap_or(0)))
    }

    /// The scalar registers that it asks for, with the reserved ones. From GFX10 a wave has them all without asking.
    pub(crate) fn all_sgprs(&self) -> Option<u64> {
        let [vcc, flat, xnack] =
            [Field::ReserveVcc, Field::ReserveFlatScratch, Field::ReserveXnackMask].map(|it| self.has(it));
        let reserved = if self.is_decoded { 0 } else { reserved_sgprs(&self.target, vcc, flat, xnack) };
        Some(self.own_sgprs().filter(|_| !self.target.has(GFX10_INSTS))?.saturating_add(reserved.into()))
    }

    /// How many scalar registers a field has set at the entry.
    pub(crate) fn sgprs_of(&self, field: Field) -> u64 {
        let row = field.row();
        match row.user_sgprs + row.system_sgprs {
            0 => 0,
            each => self.get(field).unwrap_or(1).min(u8::MAX.into()) * u64::from(each),
        }
    }

    /// How many user registers its fields enable.
    pub(crate) fn user_sgprs(&self) -> u64 {
        Field::ALL.iter().filter(|field| field.row().user_sgprs > 0).map(|field| self.sgprs_of(*field)).sum()
    }
}
