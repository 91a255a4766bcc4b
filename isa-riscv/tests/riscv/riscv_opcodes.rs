//! Our masks and matches against those of RISC-V International's riscv-opcodes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::{env, fs};

use isa_core::descriptor::Bits;
use isa_riscv::INSTRUCTIONS;

use crate::large_subtargets;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Pattern {
    mask: u32,
    bits: u32,
}

/// Where our pattern differs from theirs: our name, their name if it is another, the bits that only one side fixes,
/// and why.
const DIFFERENCES: &[(&str, Option<&str>, u32, &str)] = &[
    ("fence", None, 0xf00f_8f80, "`fm`, `rs1` and `rd` are reserved, so as in LLVM they must be 0"),
    ("fence.tso", None, 0x000f_8f80, "so are `rs1` and `rd` here"),
    ("fence.i", None, 0xffff_8f80, "and all three fields here"),
    ("c.nop", None, 0x107c, "with a constant it is our `c.nop.hint`"),
    ("c.nop.hint", Some("c.nop"), 0, "the same pattern, whose constant is not 0"),
    ("cm.jt", Some("cm.jalt"), 0, "the range of the index tells the two apart"),
    ("unimp", Some("csrrw"), 0xffff_8f80, "a convention of assemblers, for a write to `cycle`"),
    ("c.unimp", Some("c.addi4spn"), 0x1ffc, "a convention of assemblers, for the parcel that is never legal"),
    ("sspush", Some("sspush.x1"), 0x01f0_0000, "they have an instruction for each of the two registers"),
    ("sspopchk", Some("sspopchk.x1"), 0x000f_8000, "so they have here"),
    ("c.sspush", Some("c.sspush.x1"), 0, "their name holds the register"),
    ("c.sspopchk", Some("c.sspopchk.x5"), 0, "so does this one"),
];

/// With an ordering these are Zalasr, which was ratified after some checkouts were made.
const NOT_THERE: [&str; 8] = ["lb", "lh", "lw", "ld", "sb", "sh", "sw", "sd"];
/// Their templates, whose instances they list too.
const TEMPLATES: [&str; 3] = ["mop.r.N", "mop.rr.N", "c.mop.N"];

const ORDERING: u32 = 3 << 25;
const FIELD_COUNT: u32 = 7 << 29;

struct Entry {
    name: String,
    pattern: Pattern,
    fields: Vec<String>,
    is_real: bool,
}

fn number(text: &str) -> u32 {
    let (digits, radix) = [("0x", 16), ("0b", 2), ("", 10)]
        .into_iter()
        .find_map(|(prefix, radix)| Some((text.strip_prefix(prefix)?, radix)))
        .unwrap();
    u32::from_str_radix(digits, radix).unwrap()
}

fn entry(line: &str) -> Option<Entry> {
    let words: Vec<_> = line.split('#').next()?.split_whitespace().collect();
    let (is_real, name, rest) = match words.as_slice() {
        [] | ["$import", ..] => return None,
        ["$pseudo_op", _, name, rest @ ..] => (false, name, rest),
        [name, rest @ ..] => (true, name, rest),
    };
    let (mut pattern, mut fields) = (Pattern { mask: 0, bits: 0 }, Vec::new());
    for word in rest {
        match word.split_once('=').filter(|_| word.starts_with(|first: char| first.is_ascii_digit())) {
            Some((range, value)) => {
                let (high, low) = range.split_once("..").unwrap_or((range, range));
                pattern.mask |= u32::MAX >> (31 - number(high) + number(low)) << number(low);
                pattern.bits |= number(value) << number(low);
            }
            None => fields.push((*word).to_owned()),
        }
    }
    Some(Entry { name: name.trim_end_matches(".rv32").to_owned(), pattern, fields, is_real })
}

fn theirs() -> Vec<Entry> {
    let checkout = env::var_os("RISCV_OPCODES").expect("RISCV_OPCODES must name a checkout of riscv-opcodes");
    let files = fs::read_dir(PathBuf::from(checkout).join("extensions")).unwrap().map(|file| file.unwrap().path());
    let texts = files.filter(|path| path.is_file()).map(|path| fs::read_to_string(path).unwrap());
    texts.flat_map(|text| text.lines().filter_map(entry).collect::<Vec<_>>()).collect()
}

fn ours() -> BTreeMap<&'static str, (&'static str, Pattern)> {
    let word = |bits: Bits| (0..32).map(|at| u32::from(bits.bit(at)) << at).sum();
    let mut all = BTreeMap::new();
    for subtarget in large_subtargets() {
        for descriptor in INSTRUCTIONS.available(&subtarget) {
            let Some(encoding) = descriptor.encoding(&subtarget) else { continue };
            let bits = encoding.pattern(descriptor.definition().opcode(&subtarget).unwrap_or(0));
            let pattern = Pattern { mask: word(encoding.mask), bits: word(bits) };
            all.insert(descriptor.definition().type_name, (descriptor.name(), pattern));
        }
    }
    all
}

/// They have operand fields where we have an instruction for each ordering, and for each number of segment fields.
/// Gives their name for ours, and the bits that those fields then have.
fn generalise(name: &str) -> (String, u32) {
    for (suffix, bits) in [(".aq", 2), (".rl", 1), (".aqrl", 3)] {
        if let Some(stem) = name.strip_suffix(suffix) {
            return (stem.to_owned(), bits << 25);
        }
    }
    match name.split_once("seg") {
        Some((start, rest)) => (format!("{start}{}", &rest[1..]), (number(&rest[..1]) - 1) << 29),
        None => (name.to_owned(), 0),
    }
}

#[test]
#[ignore = "needs RISCV_OPCODES to name a checkout of riscv-opcodes"]
fn masks_and_matches_agree() {
    let (theirs, ours) = (theirs(), ours());
    let (mut unexplained, mut matched, mut used) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    for (type_name, (name, pattern)) in &ours {
        let (stem, filled) = generalise(name);
        if filled != 0 && NOT_THERE.contains(&stem.as_str()) {
            continue;
        }
        let listed = DIFFERENCES.iter().position(|(listed, ..)| listed == name);
        let (other, differing) = listed.map_or((None, 0), |at| (DIFFERENCES[at].1, DIFFERENCES[at].2));
        let agrees = |entry: &&Entry| {
            let open = |field: &str, mask| if entry.fields.iter().any(|it| it == field) { mask } else { 0 };
            let mask = entry.pattern.mask | open("aq", ORDERING) | open("nf", FIELD_COUNT);
            mask ^ pattern.mask == differing
                && ((entry.pattern.bits | filled) ^ pattern.bits) & mask & pattern.mask == 0
        };
        let named = || theirs.iter().filter(|entry| entry.name == other.unwrap_or(&stem));
        match named().find(agrees) {
            Some(entry) => _ = matched.insert(entry.name.as_str()),
            None => {
                let patterns: Vec<_> = named().map(|entry| entry.pattern).collect();
                unexplained.push(format!("{type_name}: we have {pattern:x?}, they have {patterns:x?}"));
            }
        }
        used.extend(listed);
    }
    let missing = theirs.iter().filter(|entry| entry.is_real && !matched.contains(entry.name.as_str()));
    let missing = missing.filter(|entry| !TEMPLATES.contains(&entry.name.as_str()));
    unexplained.extend(missing.map(|entry| format!("we lack {}", entry.name)));
    assert!(unexplained.is_empty(), "{}", unexplained.join("\n"));
    assert_eq!(used.len(), DIFFERENCES.len(), "a listed difference names no instruction");
}
