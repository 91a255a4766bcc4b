//! Random bit layouts.

use crate::dice::Dice;
use crate::operand::Operand;

/// Some bits of an encoding, and how many.
type Run = (String, u32);

/// The inside of an `encoding(...)` that starts with `tag`. If it `may_split`, an optional word may come before that.
pub fn encoding(dice: &mut Dice, operands: &[Operand], (tag, tag_len): (&str, u32), may_split: bool) -> String {
    let mut operands = operands.to_vec();
    let has_prefix = (may_split || dice.slips()) && dice.elaborates() && dice.chance(35);
    let mut text = if has_prefix { optional_word(dice, &mut operands) } else { String::new() };
    let mut runs: Vec<Run> = operands.iter().flat_map(|operand| bits_of(dice, operand)).collect();
    if let [a, b, ..] = &operands[..]
        && a.high > 1
        && b.high > 1
        && dice.chance(8)
    {
        let not = if dice.elaborates() { "!" } else { "" };
        let len = if a.high > 2 && b.high > 2 && dice.chance(40) { 2 } else { 1 };
        let top = |it: &Operand| format!("{not}{}[{}:{}]", it.name, it.high - 1, it.high - len);
        runs = vec![(format!("{}={}", top(a), top(b)), len)];
        runs.extend(operands.iter().filter(|it| it.high > 0).enumerate().filter_map(|(at, it)| {
            let high = it.high.saturating_sub(if at < 2 { len } else { 0 });
            (high > it.low).then(|| (format!("{}[{}:{}]", it.name, high - 1, it.low), high - it.low))
        }));
    }
    let compounds = || operands.iter().filter(|it| it.is_compound).map(|it| &it.name);
    for name in compounds() {
        runs.insert(0, (format!("{name}.how"), 2));
        runs.extend((!text.contains(&format!("{name}.high"))).then(|| (format!("{name}.high"), 1)));
    }
    if dice.chance(10) {
        runs.push((format!("{{{}}}[1:0]", if dice.slips() { "THREE + 4" } else { "THREE" }), 2));
    }
    if dice.elaborates() && dice.chance(40) {
        runs.push(if dice.chance(50) {
            (format!("{:#x}", dice.below(16)), 4)
        } else {
            (format!("{:#04x}", dice.below(256)), 8)
        });
    }
    let least = 8 * dice.pick(&[1, 2, 2]);
    let mut runs = padded(dice, runs, tag_len, least);
    if dice.chance(30) {
        dice.shuffle(&mut runs);
    }
    let mut len = tag_len;
    text += tag;
    for (run, bits) in runs {
        // The first word keeps the tag where the other instructions have theirs, in either byte order.
        text += if len % 8 == 0 && (len == 8 || dice.chance(30)) { "; " } else { " " };
        text += &run;
        len += bits;
    }
    compounds().fold(text, |text, name| format!("{text}; {name}.tail"))
}

pub fn bits_of(dice: &mut Dice, operand: &Operand) -> Vec<Run> {
    let Operand { name, mut low, mut high, .. } = operand.clone();
    if high <= low {
        return Vec::new();
    }
    match dice.slips().then(|| dice.below(3)) {
        Some(0) if high > low + 1 => high -= 1,
        Some(1) if high > low + 1 => low += 1,
        Some(_) if high < 64 => high += 1,
        _ => {}
    }
    let cut = if dice.chance(25) { dice.between(low.into(), (high - 1).into()) as u32 } else { low };
    let mut runs = vec![(format!("{name}[{}:{cut}]", high - 1), high - cut)];
    runs.extend((cut > low).then(|| (format!("{name}[{}:{low}]", cut - 1), cut - low)));
    runs.extend((operand.has_mark && !dice.slips()).then(|| (format!("{name}.NEG"), 1)));
    runs.iter_mut().filter(|_| dice.elaborates() && dice.chance(40)).for_each(|(run, _)| run.insert(0, '!'));
    runs
}

/// `runs`, and the bits that make whole bytes of them and `more`, and at least `least` bits.
pub fn padded(dice: &mut Dice, mut runs: Vec<Run>, more: u32, least: u32) -> Vec<Run> {
    let used = more + runs.iter().map(|(_, len)| len).sum::<u32>();
    for _ in used..used.next_multiple_of(8).max(least) {
        runs.push((dice.pick(&["0", "0", "0", "0", "0", "0", "1", "?"]).to_owned(), 1));
    }
    runs
}

/// A prefix that takes the highest bit of some `operands`. Few instructions start as it does.
fn optional_word(dice: &mut Dice, operands: &mut [Operand]) -> String {
    let mut runs = Vec::new();
    for operand in operands {
        let is_fit = !operand.ty.starts_with('i') && !operand.keys.concat().contains("computed");
        if operand.is_compound {
            runs.push((format!("{}.high", operand.name), 1));
        } else if operand.high > operand.low + 1 && (is_fit || dice.slips()) && dice.chance(70) {
            let (not, is_lowest) = (if dice.chance(15) { "!" } else { "" }, dice.slips());
            runs.push((
                format!("{not}{}[{}]", operand.name, if is_lowest { operand.low } else { operand.high - 1 }),
                1,
            ));
            *operand = Operand {
                low: operand.low + u32::from(is_lowest),
                high: operand.high - u32::from(!is_lowest),
                ..operand.clone()
            };
        }
    }
    runs.extend(dice.chance(20).then(|| (format!("{{{}}}[0]", dice.pick(&["THREE - 3", "THREE - 2"])), 1)));
    if runs.is_empty() && !dice.slips() {
        return String::new();
    }
    let runs: Vec<_> = padded(dice, runs, 3, 8).into_iter().map(|(run, _)| run).collect();
    format!("(111 {})?; ", runs.join(" "))
}
