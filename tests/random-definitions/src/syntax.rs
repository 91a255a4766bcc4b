//! Random templates.

use crate::dice::Dice;
use crate::operand::Operand;

/// What may stand before and after an operand.
const USUAL: &[(&str, &str)] = &[(", ", ""), (", ", ""), (", #", ""), (", [", "]"), (" at:", ""), (" ", "")];
const DARING: &[(&str, &str)] = &[
    ("", ""),
    ("(", ")"),
    (", (", ")"),
    (" + ", ""),
    ("+", ""),
    ("-", ""),
    (", -", ""),
    (" - ", ""),
    ("*", ""),
    (".", ""),
    ("_", ""),
    (", r", ""),
    (", ", "k"),
    (", ", ".w"),
    (", ", "!"),
    (", <", ">"),
    (" = ", ""),
    (":", ""),
    (", {{", "}}"),
    (", 1 ", ""),
    (", r1, ", ""),
    (" eq ", ""),
    (" % ", ""),
    ("@", ""),
];

/// The text after a mnemonic, from its space on.
pub fn syntax<'a>(dice: &mut Dice, operands: impl Iterator<Item = &'a Operand>) -> String {
    let mut shown: Vec<_> = operands.collect();
    if dice.chance(15) {
        dice.shuffle(&mut shown);
    }
    shown.extend(shown.first().copied().filter(|_| dice.chance(3)));
    let (daring, mut text, mut unclosed) = (dice.pick(&[0, 0, 30, 80]), String::new(), 0);
    for (at, operand) in shown.into_iter().enumerate() {
        let marks = if dice.chance(daring) { DARING } else { USUAL };
        let (before, after) = dice.pick(marks);
        let before = if at == 0 && !dice.slips() {
            format!(" {}", before.trim_start_matches([',', ' ']))
        } else {
            before.to_owned()
        };
        let piece = format!("{before}{{{}}}{after}", operand.name);
        if dice.chance(if operand.has_default { 70 } else { 4 }) && !after.contains('}') {
            let is_nesting = dice.chance(20);
            text +=
                &format!("{{{}{piece}{}", if dice.chance(20) { '!' } else { '?' }, if is_nesting { "" } else { "}" });
            unclosed += usize::from(is_nesting);
        } else {
            text += &piece;
        }
    }
    text += &"}".repeat(unclosed);
    if dice.chance(8) {
        text += dice.pick(&[" x", ", 1", ", r1", ", eq", "{? x}", "{!, x}", ", -4", ", (4)", " + 4"]);
    }
    text
}
