//! `verify` and `decode` on lines of hex.

use isa_core::Severity;
use isa_report::{Diagnostic, Excerpt, Location};

use super::Run;
use super::machine_code::{Decoder, Listing, report_undecodable};
use crate::failure::Result;
use crate::input::hex::{self, BadHex};
use crate::parallel;
use crate::report::{Batch, Quoted};
use crate::rules::HEX_SYNTAX;
use crate::subtarget::Request;

const LINES_IN_A_PART: usize = 4096;

pub fn run(run: &mut Run<'_>, file: &str, text: &str, listing: Option<Listing>) -> Result {
    let (machine, empty) = (run.machine(&Request::default())?, run.report.batch());
    let line_starts = memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1);
    let starts: Vec<_> = [0].into_iter().chain(line_starts).step_by(LINES_IN_A_PART).collect();
    let work = |kept: &mut _, part: usize| {
        let (mut batch, decoder, mut bytes) = (empty.clone(), Decoder::reuse(kept, &machine, listing), Vec::new());
        for (index, line) in text[starts[part]..].lines().take(LINES_IN_A_PART).enumerate() {
            let place =
                Location { file: Some(file), line: Some(part * LINES_IN_A_PART + index + 1), ..Location::default() };
            match hex::parse(line, &mut bytes) {
                Ok(()) if bytes.is_empty() => {}
                Ok(()) => instruction(&mut batch, decoder, &place, hex::content(line), &mut bytes),
                Err(BadHex { span, message }) => batch.diagnostic(Diagnostic::new(
                    Severity::Error,
                    HEX_SYNTAX,
                    message,
                    Quoted(place, Some(Excerpt { text: line, highlight: span })),
                )),
            }
        }
        batch
    };
    parallel::ordered(run.threads, starts.len(), work, |part, batch| {
        run.report.progress(part + 1, starts.len());
        run.report.write(batch)
    })
}

fn instruction(batch: &mut Batch, decoder: &mut Decoder, place: &Location<'_>, line: &str, bytes: &mut [u8]) {
    let outcome = decoder.decode(bytes);
    if outcome == Ok(bytes.len()) {
        if decoder.verify(batch, place, Some(line), bytes) && decoder.print() {
            batch.instruction(place, bytes, &decoder.text);
        }
        return;
    }
    // Disassemblers print words, whose digits run the other way.
    let mut turned = bytes.to_vec();
    turned.chunks_mut(4).for_each(<[u8]>::reverse);
    let help = (decoder.decode(&turned) == Ok(turned.len()))
        .then_some("read as words, this is an instruction; give its bytes in memory order, the lowest first");
    match outcome {
        Err(error) => report_undecodable(batch, place, Some(line), bytes, &error, help),
        Ok(len) => {
            let message = format!("the line has {} bytes, but the instruction that starts it has {len}", bytes.len());
            let place = Quoted(*place, Some(Excerpt { text: line, highlight: 0..line.len() }));
            let help = help.or(Some("give each instruction a line of its own"));
            batch.diagnostic(Diagnostic::new(Severity::Error, HEX_SYNTAX, message, place).with_help(help));
        }
    }
}
