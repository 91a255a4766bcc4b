//! Random bit layouts.

use crate::dice::Dice;
use crate::operand::Operand;

/// The inside of an `encoding(...)` that starts with `tag`, which is two bits.
pub fn encoding(dice: &mut Dice, operands: &[Operand], tag: &str) -> String {
    let mut runs: Vec<(String, u32)> = Vec::new();
    for operand in operands.iter().filter(|operand| operand.high > 0) {
        let Operand { name, mut low, mut high, .. } = operand.clone();
        match dice.slips().then(|| dice.below(3)) {
            Some(0) if high > low + 1 => high -= 1,
            Some(1) if high > low + 1 => low += 1,
            Some(_) if high < 64 => high += 1,
            _ => {}
        }
        let cut = if dice.chance(25) { dice.between(low.into(), (high - 1).into()) as u32 } else { low };
        runs.push((format!("{name}[{}:{cut}]", high - 1), high - cut));
        runs.extend((cut > low).then(|| (format!("{name}[{}:{low}]", cut - 1), cut - low)));
        runs.extend((operand.has_mark && !dice.slips()).then(|| (format!("{name}.NEG"), 1)));
    }
    if let [a, b, ..] = operands
        && a.high > 1
        && b.high > 1
        && dice.chance(8)
    {
        runs = vec![(format!("a[{}]=b[{}]", a.high - 1, b.high - 1), 1)];
        runs.extend(operands.iter().filter(|it| it.high > 0).enumerate().filter_map(|(at, it)| {
            let high = it.high - u32::from(at < 2);
            (high > it.low).then(|| (format!("{}[{}:{}]", it.name, high - 1, it.low), high - it.low))
        }));
    }
    if dice.chance(10) {
        runs.push((format!("{{{}}}[1:0]", if dice.slips() { "THREE + 4" } else { "THREE" }), 2));
    }
    let used = 2 + runs.iter().map(|(_, len)| len).sum::<u32>();
    for _ in 0..used.next_multiple_of(8).max(8 * dice.pick(&[1, 2, 2])) - used {
        runs.push((dice.pick(&["0", "0", "0", "0", "0", "0", "1", "?"]).to_owned(), 1));
    }
    if dice.chance(30) {
        dice.shuffle(&mut runs);
    }
    let (mut text, mut len) = (tag.to_owned(), 2);
    for (run, bits) in runs {
        // The first word keeps the tag where the other instructions have theirs, in either byte order.
        text += if len % 8 == 0 && (len == 8 || dice.chance(30)) { "; " } else { " " };
        text += &run;
        len += bits;
    }
    text
}
