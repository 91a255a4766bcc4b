//! How a difference from LLVM is stated and checked.
//!
//! An excuse picks lines by pattern, and says what each assembler gives for them. Bytes are stated through a twin: a
//! nearby line on which the two agree. So every bit is held to LLVM, and a line that fits an excuse in all but one bit
//! or word fails.

use std::collections::HashMap;
use std::ops::Range;

use isa_core::Decoder;
use isa_core::text::NoSymbols;
use isa_tests::sample::Machine;
use llvm_mc::Verdict;
use regex_lite::Regex;

/// A known difference. `on` and `mnemonics` are regular expressions for a whole name.
pub struct Excuse {
    /// Its row in the table of counts.
    pub name: &'static str,
    /// The subtargets.
    pub on: &'static str,
    pub mnemonics: &'static str,
    /// A line that it must cover on one of those subtargets, whatever is drawn.
    pub example: &'static str,
    pub ours: Gives,
    pub llvm: Gives,
}

/// What one assembler makes of a line.
pub enum Gives {
    /// An error under this rule, at this operand.
    Breaks(&'static str, &'static str),
    /// An error whose whole message matches this.
    Says(&'static str),
    /// The bytes of the first of these twins that the line has. A line that has none is not excused.
    Like(&'static [Twin]),
    /// The bytes of either twin. Which one varies from run to run.
    Either(&'static [Twin; 2]),
    /// For the lines whose operands pass this test, bytes that decode to just what was written.
    AsWritten(fn(&[&str]) -> bool),
}

impl Gives {
    fn twins(&self) -> &'static [Twin] {
        match *self {
            Self::Like(twins) => twins,
            Self::Either(twins) => twins,
            Self::Breaks(..) | Self::Says(_) | Self::AsWritten(_) => &[],
        }
    }
}

/// The line with a match of `from` replaced by `to`.
pub struct Twin {
    from: &'static str,
    to: &'static str,
    bits: Range<usize>,
    value: u64,
}

pub const fn twin(from: &'static str, to: &'static str) -> Twin {
    Twin { from, to, bits: 0..0, value: 0 }
}

impl Twin {
    /// Its bytes, but with `value` in these bits.
    pub const fn but(self, bits: Range<usize>, value: u64) -> Self {
        Self { bits, value, ..self }
    }

    /// Its bytes, but with the hexadecimal number that `from` captures as `number` in these bits.
    pub const fn but_number(self, bits: Range<usize>) -> Self {
        Self { bits, ..self }
    }

    fn of(&self, from: &Regex, line: &str) -> Option<Nearby> {
        let number = from.captures(line)?.name("number").map(|it| u64::from_str_radix(it.as_str(), 16).unwrap());
        let (bits, value) = (self.bits.clone(), number.unwrap_or(self.value));
        Some(Nearby { line: from.replace(line, self.to).into_owned(), bits, value })
    }
}

/// The twin of one line.
struct Nearby {
    line: String,
    bits: Range<usize>,
    value: u64,
}

impl Nearby {
    fn patch(&self, hex: &str) -> Option<String> {
        let mut bytes = from_hex(hex);
        for (from, to) in self.bits.clone().enumerate() {
            let byte = bytes.get_mut(to / 8)?;
            *byte = *byte & !(1 << (to % 8)) | u8::from(self.value >> from & 1 != 0) << (to % 8);
        }
        Some(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

fn from_hex(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

/// What an assembler made of a line.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// In hex.
    Bytes(String),
    Violation {
        rule: &'static str,
        operand: &'static str,
    },
    Message(String),
}

impl Answer {
    pub fn ours(machine: &Machine, line: &str) -> Self {
        let parsed = match machine.set.parse(line, &machine.target, &mut NoSymbols) {
            Ok(parsed) => parsed,
            Err(error) => return Self::Message(error.to_string()),
        };
        let (mut bytes, mut outcome) = (String::new(), Ok(()));
        let expanded = parsed.inst().expand(&machine.target, &mut |inst| match inst.encode(&machine.target) {
            Ok(encoded) => bytes += &format!("{encoded:x}"),
            Err(violation) => outcome = Err(violation),
        });
        match expanded.and(outcome) {
            Ok(()) => Self::Bytes(bytes),
            Err(it) => Self::Violation { rule: it.rule().name, operand: it.operand().map_or("", |info| info.name) },
        }
    }

    /// Nothing if LLVM gave no verdict.
    pub fn llvm(verdict: Verdict) -> Option<Self> {
        match verdict {
            Verdict::Bytes(hex) => Some(Self::Bytes(hex)),
            Verdict::Refused(message) => Some(Self::Message(message)),
            Verdict::Unknown => None,
        }
    }
}

/// An excuse with its patterns compiled.
pub struct Matcher {
    pub excuse: &'static Excuse,
    on: Regex,
    mnemonics: Regex,
    /// Those of our side, and of LLVM's.
    patterns: [Vec<Regex>; 2],
}

/// That `answer` is the bytes of one of these lines, but for the bits that its twin states.
pub struct Claim<'a> {
    twins: Vec<Nearby>,
    answer: &'a str,
}

impl Claim<'_> {
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.twins.iter().map(|twin| twin.line.as_str())
    }

    /// `agreed` has the bytes of the lines on which the two assemblers agree.
    pub fn holds(&self, agreed: &HashMap<&str, String>) -> bool {
        let mut due = self.twins.iter().filter_map(|twin| twin.patch(agreed.get(twin.line.as_str())?));
        due.any(|bytes| bytes == self.answer)
    }
}

impl Matcher {
    pub fn new(excuse: &'static Excuse) -> Self {
        let whole = |pattern| Regex::new(&format!("^(?:{pattern})$")).unwrap();
        let patterns = [&excuse.ours, &excuse.llvm].map(|gives| match gives {
            Gives::Says(message) => vec![whole(*message)],
            _ => gives.twins().iter().map(|twin| Regex::new(twin.from).unwrap()).collect(),
        });
        Self { excuse, on: whole(excuse.on), mnemonics: whole(excuse.mnemonics), patterns }
    }

    pub fn is_for(&self, machine: &Machine) -> bool {
        self.on.is_match(machine.name)
    }

    /// If it speaks of this line and these answers, ours and then LLVM's, what is left to check against LLVM.
    pub fn claims<'a>(&self, machine: &Machine, line: &str, answers: &'a [Answer; 2]) -> Option<Vec<Claim<'a>>> {
        let (mnemonic, operands) = line.split_once(' ').unwrap_or((line, ""));
        self.mnemonics.is_match(mnemonic).then_some(())?;
        let mut claims = Vec::new();
        for (side, gives) in [&self.excuse.ours, &self.excuse.llvm].into_iter().enumerate() {
            let patterns = &self.patterns[side];
            let fits = match (gives, &answers[side]) {
                (Gives::Breaks(due, at), Answer::Violation { rule, operand }) => (due, at) == (rule, operand),
                (Gives::Says(_), Answer::Message(message)) => patterns[0].is_match(message),
                (Gives::Like(_) | Gives::Either(_), Answer::Bytes(answer)) => {
                    let all = patterns.iter().zip(gives.twins()).filter_map(|(from, twin)| twin.of(from, line));
                    let twins: Vec<_> = all.take(if matches!(gives, Gives::Like(_)) { 1 } else { 2 }).collect();
                    let has_twin = !twins.is_empty();
                    claims.push(Claim { twins, answer });
                    has_twin
                }
                (Gives::AsWritten(picks), Answer::Bytes(hex)) => {
                    picks(&Vec::from_iter(operands.split(", "))) && decodes_to(machine, hex, line)
                }
                _ => false,
            };
            fits.then_some(())?;
        }
        Some(claims)
    }
}

/// The bits that the decoder ignores must be clear.
fn decodes_to(machine: &Machine, hex: &str, line: &str) -> bool {
    let (bytes, target) = (from_hex(hex), &machine.target);
    let Ok(parsed) = machine.set.parse(line, target, &mut NoSymbols) else { return false };
    let Some(layout) = parsed.inst().descriptor().encoding(target) else { return false };
    let is_placed = |bit: u8| layout.operands.iter().any(|it| (it.at..it.at + it.len).contains(&bit));
    let mut ignored = (0..8 * layout.len).filter(|bit| !is_placed(*bit) && !layout.mask.bit((*bit).into()));
    let mut decoder = Decoder::new(machine.set, target);
    decoder.decode(&bytes) == Ok(bytes.len())
        && decoder.inst().display(target).to_string() == parsed.inst().display(target).to_string()
        && ignored.all(|bit| bytes[usize::from(bit / 8)] >> (bit % 8) & 1 == 0)
}
