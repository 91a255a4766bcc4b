//! Agreement with `llvm-mc`: the same verdict and the same bytes, on both sides of every boundary of every definition.
//!
//! A line may differ only as one of the excuses in `differences` says, and each covers a recorded number of lines.

mod counts;
mod differences;
mod excuse;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use counts::Counts;
use excuse::{Answer, Claim, Excuse, Matcher};
use isa_tests::sample::{self, Machine};

/// The row that counts the lines on which LLVM crashed, or left a fix-up.
const NO_VERDICT: &str = "no-verdict";

/// A line, with our answer and LLVM's.
type Difference<'a> = (&'a str, [Answer; 2]);

#[derive(Default)]
struct Findings {
    counts: Counts,
    /// The excuses that covered their own examples.
    used: HashSet<&'static str>,
    failures: String,
}

impl Findings {
    fn count(&mut self, row: &str, machine: &Machine) {
        *self.counts.entry((row.to_owned(), machine.name.to_owned())).or_default() += 1;
    }
}

fn compare(machine: &Machine, prologue: &str, excuses: &[Matcher], findings: &mut Findings) {
    let instances = machine.boundaries(8);
    let covered: HashSet<_> = instances.iter().map(|instance| instance.inst.descriptor().name()).collect();
    let missed = machine.set.available(&machine.target).filter(|it| !it.is_pseudo() && !covered.contains(it.name()));
    findings.failures.extend(missed.map(|it| format!("{}: {it} has no legal instance\n", machine.name)));

    let insts = instances.iter().map(|instance| instance.inst).chain(machine.random(1));
    let mut lines: BTreeSet<String> = insts.map(|inst| inst.display(&machine.target).to_string()).collect();
    lines.extend(excuses.iter().filter(|it| it.is_for(machine)).map(|it| it.excuse.example.to_owned()));
    let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
    let (mut same_bytes, mut both_refuse, mut differences) = (0, 0, Vec::new());
    for (line, verdict) in lines.iter().zip(llvm_mc::assemble(&machine.llvm_flags, prologue, &lines)) {
        match (Answer::ours(machine, line), Answer::llvm(verdict)) {
            (_, None) => findings.count(NO_VERDICT, machine),
            (Answer::Bytes(ours), Some(Answer::Bytes(theirs))) if ours == theirs => same_bytes += 1,
            (Answer::Violation { .. } | Answer::Message(_), Some(Answer::Message(_))) => both_refuse += 1,
            (ours, Some(theirs)) => differences.push((*line, [ours, theirs])),
        }
    }
    println!("{}: {same_bytes} same bytes, {both_refuse} refused by both, {} differ", machine.name, differences.len());
    assert!(same_bytes > 100 && both_refuse > 10, "{} was hardly compared", machine.name);

    let mut misses: BTreeMap<String, (usize, String)> = BTreeMap::new();
    for ((line, [ours, theirs]), excuse) in differences.iter().zip(explain(machine, prologue, excuses, &differences)) {
        if let Some(excuse) = excuse {
            findings.count(excuse.name, machine);
            findings.used.extend((excuse.example == *line).then_some(excuse.name));
            continue;
        }
        let (count, examples) = misses.entry(line.split_inclusive(['_', '.', ' ']).take(2).collect()).or_default();
        *count += 1;
        if count.is_power_of_two() {
            *examples += &format!("    {line}  # {ours:?}, LLVM {theirs:?}\n");
        }
    }
    let describe = |(family, (count, examples))| format!("{} x{count} {family}\n{examples}", machine.name);
    findings.failures.extend(misses.into_iter().map(describe));
}

/// For each difference, the first excuse that is true of it.
fn explain(
    machine: &Machine,
    prologue: &str,
    excuses: &[Matcher],
    differences: &[Difference<'_>],
) -> Vec<Option<&'static Excuse>> {
    let excuses: Vec<_> = excuses.iter().filter(|it| it.is_for(machine)).collect();
    let candidates = differences.iter().map(|(line, answers)| {
        excuses.iter().filter_map(|it| Some((it.excuse, it.claims(machine, line, answers)?))).collect()
    });
    let candidates: Vec<Vec<(&Excuse, Vec<Claim<'_>>)>> = candidates.collect();

    let claims = candidates.iter().flatten().flat_map(|(_, claims)| claims);
    let twins = Vec::from_iter(claims.flat_map(Claim::lines).collect::<BTreeSet<_>>());
    let verdicts = twins.iter().zip(llvm_mc::assemble(&machine.llvm_flags, prologue, &twins));
    let agreed: HashMap<&str, String> = verdicts
        .filter_map(|(line, verdict)| Some((*line, verdict.hex()?)))
        .filter(|(line, hex)| Answer::ours(machine, line) == Answer::Bytes(hex.clone()))
        .collect();

    let holds = |claim: &Claim<'_>| claim.holds(&agreed);
    candidates.iter().map(|all| Some(all.iter().find(|(_, claims)| claims.iter().all(holds))?.0)).collect()
}

/// `ISA_ONLY=gfx90a` narrows a run to one subtarget.
fn is_chosen(name: &&str) -> bool {
    std::env::var("ISA_ONLY").map_or(true, |only| only.split(',').any(|it| it == *name))
}

fn assert_agreement(machines: &[Machine], prologue: &str, excuses: &'static [Excuse], file: &str) {
    let matchers: Vec<_> = excuses.iter().map(Matcher::new).collect();
    let columns: Vec<_> = machines.iter().map(|machine| machine.name).collect();
    let chosen: Vec<_> = columns.iter().copied().filter(is_chosen).collect();
    let mut findings = Findings::default();
    for machine in machines.iter().filter(|machine| chosen.contains(&machine.name)) {
        compare(machine, prologue, &matchers, &mut findings);
    }
    let Findings { counts, used, mut failures } = findings;
    let unused = excuses.iter().filter(|excuse| chosen == columns && !used.contains(excuse.name));
    failures.extend(unused.map(|it| format!("`{}` is not needed for `{}`\n", it.name, it.example)));
    assert!(failures.is_empty(), "differences from LLVM:\n{failures}");

    let rows: Vec<_> = excuses.iter().map(|excuse| excuse.name).chain([NO_VERDICT]).collect();
    let changes = counts::check(file, counts, &chosen, &rows, &columns);
    assert!(changes.is_empty(), "{changes}");
}

#[test]
#[ignore = "needs llvm-mc from LLVM 22"]
fn riscv_agrees_with_llvm() {
    assert_agreement(&sample::riscv(), ".option exact", differences::RISCV, "riscv.counts");
}

#[test]
#[ignore = "needs llvm-mc from LLVM 22"]
fn amdgpu_agrees_with_llvm() {
    assert_agreement(&sample::amdgpu(), "", differences::AMDGPU, "amdgpu.counts");
}

/// Spoils each answer to each example, in each bit or in its wording.
#[test]
#[ignore = "needs llvm-mc from LLVM 22"]
fn no_excuse_passes_another_answer() {
    let machines: Vec<_> = sample::riscv().into_iter().chain(sample::amdgpu()).collect();
    for excuse in differences::RISCV.iter().chain(differences::AMDGPU) {
        let (matchers, line) = ([Matcher::new(excuse)], excuse.example);
        let is_shown = machines.iter().filter(|machine| matchers[0].is_for(machine)).any(|machine| {
            let verdict = llvm_mc::assemble(&machine.llvm_flags, "", &[line]).remove(0);
            let answers = [Answer::ours(machine, line), Answer::llvm(verdict).expect("a verdict")];
            let mut all = vec![(line, answers.clone())];
            all.extend(spoiled(&answers[0]).into_iter().map(|ours| (line, [ours, answers[1].clone()])));
            all.extend(spoiled(&answers[1]).into_iter().map(|theirs| (line, [answers[0].clone(), theirs])));
            let excused = explain(machine, "", &matchers, &all);
            let wrong: Vec<_> =
                all.iter().zip(&excused).skip(1).filter(|(_, it)| it.is_some()).map(|it| it.0).collect();
            assert!(wrong.is_empty(), "`{}` passes {wrong:?}", excuse.name);
            excused[0].is_some()
        });
        assert!(is_shown, "`{}` does not cover its example", excuse.name);
    }
}

fn spoiled(answer: &Answer) -> Vec<Answer> {
    match *answer {
        Answer::Bytes(ref hex) => {
            let flip = |bit: usize| {
                let (at, digit) = (bit / 4, u8::from_str_radix(&hex[bit / 4..][..1], 16).unwrap());
                format!("{}{:x}{}", &hex[..at], digit ^ 1 << (bit % 4), &hex[at + 1..])
            };
            (0..hex.len() * 4).map(flip).chain([format!("{hex}00000000")]).map(Answer::Bytes).collect()
        }
        Answer::Violation { rule, operand } => {
            vec![Answer::Violation { rule: "other", operand }, Answer::Violation { rule, operand: "other" }]
        }
        Answer::Message(ref message) => vec![Answer::Message(format!("other {message}"))],
    }
}
