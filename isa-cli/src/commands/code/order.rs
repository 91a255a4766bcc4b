//! Notices hex whose digits were meant the other way round.
//!
//! Most words decode in either order, so legality alone cannot tell. But reversed bytes are close to random, and random
//! bytes seldom match many fixed bits: `s_endpgm` has 16, and the `v_cndmask_b32` that it becomes has 7. Each fixed bit
//! of a legal instruction therefore counts as one bit of evidence for the order that gives it.

use isa_core::{Inst, Severity};
use isa_report::{Diagnostic, Location};

use crate::input::hex::{Line, Notation};
use crate::rules::HEX_ORDER;
use crate::subtarget::Setup;

/// How many lines are weighed.
const SAMPLE: usize = 64;
/// What an order scores for a line that it makes illegal.
const ILLEGAL: i64 = -16;
/// The common formats differ by this much, which says nothing.
const NOISE: i64 = 2;
/// The lead, in bits, at which the other order is plainly the one meant.
const PLAIN: i64 = 6;

/// What to change if `line` was meant the other way round.
pub fn advice(line: &Line) -> &'static str {
    match line.notation {
        Notation::Bytes => "give the bytes in memory order, the lowest first",
        Notation::Memory => {
            "bare digits are read in memory order; for words, as a disassembler prints them, add --words"
        }
        Notation::Words => "for digits in memory order, leave out --words",
        Notation::Values => "a number with `0x` is read as a word; for digits in memory order, leave out the `0x`",
    }
}

/// The legal instruction that is all of `bytes`.
pub fn whole(bytes: &[u8], setup: &Setup) -> Option<Inst> {
    let decoded = setup.family.instructions.decode(bytes, &setup.target).ok()?;
    (decoded.len == bytes.len()).then_some(decoded.inst)
}

/// A warning at the first line that passes as the wrong instruction, if the file is plainly in the other order.
pub fn check<'a>(file: &'a str, text: &str, words: bool, setup: &Setup) -> Option<Diagnostic<Location<'a>>> {
    let target = &setup.target;
    let weight = |inst: &Option<Inst>| {
        let encoding = inst.as_ref().and_then(|inst| inst.descriptor().encoding(target));
        encoding.map_or(ILLEGAL, |it| (0..8 * usize::from(it.len)).filter(|at| it.mask.bit(*at)).count() as i64)
    };
    let readings =
        text.lines().enumerate().filter(|(_, text)| !crate::input::hex::is_data(text)).filter_map(|(index, text)| {
            let mut line = Line::default();
            line.parse(text, words).ok().filter(|()| !line.bytes.is_empty())?;
            let turned = whole(&line.turned(), setup);
            line.fit(setup.family.instructions);
            Some((index + 1, whole(&line.bytes, setup), turned, advice(&line)))
        });
    let (mut lead, mut first) = (0, None);
    for (number, read, turned, advice) in readings.take(SAMPLE) {
        lead += Some(weight(&turned) - weight(&read)).filter(|difference| difference.abs() > NOISE).unwrap_or(0);
        first = first.or(read.zip(turned).filter(|(read, turned)| read != turned).map(|both| (number, both, advice)));
    }
    let (number, (read, turned), advice) = first.filter(|_| lead >= PLAIN)?;
    let [read, turned] = [read, turned].map(|inst| inst.display(target).to_string());
    let message =
        format!("the bytes seem to be reversed: this line is read as `{read}`, and the other way is `{turned}`");
    let place = Location { file: Some(file), line: Some(number), ..Location::default() };
    Some(Diagnostic::new(Severity::Warning, HEX_ORDER, message, place).with_help(Some(advice)))
}
