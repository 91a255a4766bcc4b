//! The example beside `llvm-mc`: `cargo test -p aarch64 --test llvm -- --ignored`.

use std::collections::{BTreeSet, HashMap};

use aarch64::{FULL, INSTRUCTIONS};
use isa_core::text::NoSymbols;
use isa_core::{Inst, instances};
use llvm_mc::Verdict;

fn flags(more: &[&str]) -> Vec<String> {
    ["-triple=aarch64", "-mattr=+all"].iter().chain(more).map(|flag| flag.to_string()).collect()
}

fn texts(inst: &Inst) -> [String; 2] {
    [false, true].map(|aliases| inst.display(&FULL).aliases(aliases).to_string())
}

fn assemble(text: &str) -> Option<String> {
    Some(
        format!("{:x}", INSTRUCTIONS.parse(text, &FULL, &mut NoSymbols).ok()?.inst().encode(&FULL).ok()?)
            .replace(' ', ""),
    )
}

/// LLVM's text for each word that it takes.
fn disassemble(words: &[u32]) -> HashMap<u32, String> {
    let source: String = words.iter().map(|word| format!("{:?}\n", word.to_le_bytes())).collect();
    // It would print the bytes of its own text, so a line is found by counting, past those that it complains of.
    let output = llvm_mc::run(&flags(&["-disassemble"]), &source.replace(['[', ']'], ""));
    let messages = String::from_utf8_lossy(&output.stderr);
    let invalid = messages.lines().filter(|line| line.contains("invalid instruction encoding"));
    let invalid: BTreeSet<usize> = invalid.map(|line| line.split(':').nth(1).unwrap().parse().unwrap()).collect();
    let listing = String::from_utf8_lossy(&output.stdout);
    let lines =
        listing.lines().map(|line| line.split("//").next().unwrap().split_whitespace().collect::<Vec<_>>().join(" "));
    let valid = words.iter().zip(1..).filter(|(_, line)| !invalid.contains(line)).map(|(word, _)| *word);
    valid.zip(lines.filter(|line| !matches!(line.as_str(), "" | ".text"))).collect()
}

fn assert_none(faults: impl Iterator<Item = String>) {
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{} differ:\n{}", faults.len(), faults.join("\n"));
}

/// Each instruction at both sides of each boundary, and with seeded operands.
fn samples() -> Vec<Inst> {
    let of = |descriptor| {
        let seeded = (1..12).filter_map(move |seed| instances::legal(descriptor, &FULL, seed));
        instances::of(descriptor, &FULL).into_iter().map(|instance| instance.inst).chain(seeded)
    };
    INSTRUCTIONS.available(&FULL).flat_map(of).collect()
}

fn word(inst: &Inst) -> Option<u32> {
    inst.encode(&FULL).ok().map(|bytes| u32::from_le_bytes(bytes.as_bytes().try_into().unwrap()))
}

#[test]
#[ignore = "needs llvm-mc"]
fn a_word_that_we_decode_has_llvms_text() {
    let mut state = 1_u64;
    let mut random = || {
        state = state.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        (state >> 32) as u32
    };
    // Chance alone would miss most instructions, and nearly all aliases.
    let mut words: BTreeSet<u32> = samples().iter().filter_map(word).collect();
    let near: Vec<_> = words
        .iter()
        .flat_map(|word| [word ^ 1 << (random() % 32), word | 31 << [0, 5, 10, 16][random() as usize % 4]])
        .collect();
    words.extend(near.into_iter().chain((0..100_000).map(|_| random())));

    let decode = |word: &u32| Some((*word, INSTRUCTIONS.decode(&word.to_le_bytes(), &FULL).ok()?.inst));
    let (words, insts): (Vec<_>, Vec<_>) = words.iter().filter_map(decode).unzip();
    assert!(words.len() > 50_000, "only {} words decode", words.len());
    let theirs = disassemble(&words);
    assert_none(words.iter().zip(&insts).filter_map(|(own, inst)| {
        let ([_, ours], theirs) = (texts(inst), theirs.get(own));
        let is_same = theirs == Some(&ours) && assemble(&ours) == Some(format!("{:08x}", own.swap_bytes()));
        (!is_same).then(|| format!("{own:08x}: `{ours}`, and for LLVM {theirs:?}"))
    }));
}

#[test]
#[ignore = "needs llvm-mc"]
fn a_text_that_we_take_has_llvms_bytes() {
    let lines: BTreeSet<_> =
        samples().iter().flat_map(texts).flat_map(|text| [nudged(&text), vec![text]].concat()).collect();
    let (lines, ours): (Vec<_>, Vec<_>) = lines.iter().filter_map(|line| Some((line, assemble(line)?))).unzip();
    assert!(lines.len() > 20_000, "only {} lines assemble", lines.len());
    let theirs = llvm_mc::assemble(&flags(&[]), "", &lines);
    let differing =
        lines.iter().zip(ours).zip(theirs).filter(|((_, ours), theirs)| *theirs != Verdict::Bytes(ours.clone()));
    assert_none(differing.map(|((line, ours), theirs)| format!("`{line}`: {ours}, and for LLVM {theirs:?}")));
}

/// `text` with each immediate one less and one more, which crosses the boundaries of aliases too.
fn nudged(text: &str) -> Vec<String> {
    let each = |(at, _): (usize, &str)| {
        let (before, rest) = text.split_at(at + 1);
        let (digits, after) = rest.split_at(rest.find([',', ']']).unwrap_or(rest.len()));
        let number = digits.parse::<i32>().ok().map(i64::from);
        number.into_iter().flat_map(move |number| [-1, 1].map(|step| format!("{before}{}{after}", number + step)))
    };
    text.match_indices('#').flat_map(each).collect()
}
