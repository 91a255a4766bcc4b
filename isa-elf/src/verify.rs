//! Verifies a whole file.

use std::collections::hash_map::{Entry, HashMap};

use isa_core::Severity;
use isa_report::{Counts, Levels, Location, NOTHING_CHECKED, UNKNOWN_FEATURE};

use crate::{Diagnostic, Error, Flow, Object, Place, Run, Walker, contents, padding};

/// Verifies all the code in an ELF file, an archive or a fat binary, each part on the subtarget that it names. `name` is
/// what diagnostics call the file. What `levels` do not allow goes to `report`.
///
/// # Errors
/// If the file or an image in it cannot be read, or names no known subtarget. What is wrong with the code is no `Err`.
pub fn verify(
    name: &str,
    bytes: &[u8],
    levels: &Levels,
    report: &mut dyn FnMut(Diagnostic<'_>),
) -> Result<Counts, Error> {
    let (contents, mut counts) = (contents(bytes)?, Counts::default());
    for (image, why) in &contents.left_out {
        let (found, file) = (why.clone().into_warning()?, image.name(name));
        levels.apply(found, &mut counts).into_iter().for_each(|found| report(in_file(found, &file)));
    }
    for image in &contents.images {
        let file = image.name(name);
        counts += Object::parse(image.bytes)?.verify(levels, &mut |found| report(in_file(found, &file)))?;
    }
    Ok(counts)
}

fn in_file<'a>(mut found: Diagnostic<'a>, file: &'a str) -> Diagnostic<'a> {
    found.place.location.file = Some(file);
    found.cause.iter_mut().for_each(|cause| cause.place.location.file = Some(file));
    found
}

fn warning<'a>(rule: &'static str, message: String) -> Diagnostic<'a> {
    Diagnostic::new(Severity::Warning, rule, message, Place { location: Location::default(), code: &[] })
}

impl Error {
    /// The warning for a part of a file that was [left out](crate::Contents::left_out) for this reason.
    ///
    /// # Errors
    /// Itself, if the part has machine code that needs another tool to get at.
    #[doc(hidden)]
    pub fn into_warning(self) -> Result<Diagnostic<'static>, Self> {
        match self {
            Self::CompressedBundle => Err(self),
            _ => Ok(warning(NOTHING_CHECKED.name, format!("nothing was checked: {self}"))),
        }
    }
}

impl<'a> Object<'a> {
    /// The warnings that its [`runs`](Self::runs) leave code out, or are none.
    pub fn unchecked(&self) -> impl Iterator<Item = Diagnostic<'a>> {
        let sections = self.unflagged_sections.iter().map(|name| {
            let message = format!("the section `{name}` has code, but is not executable and was not checked");
            warning(NOTHING_CHECKED.name, message)
                .with_help(Some("give it the flags \"ax\" in its `.section` directive"))
        });
        let is_padding = |run: &Run<'_>| padding::before_decoding(run, 0) == Some(run.bytes.len());
        let whole = (self.unflagged_sections.is_empty() && self.runs.iter().all(is_padding)).then(|| {
            warning(NOTHING_CHECKED.name, "nothing was checked: no executable section has an instruction".to_owned())
        });
        sections.chain(whole)
    }

    fn verify(&self, levels: &Levels, report: &mut dyn FnMut(Diagnostic<'a>)) -> Result<Counts, Error> {
        let (mut counts, mut subtargets, mut unknown) = (Counts::default(), HashMap::new(), Vec::new());
        for run in &self.runs {
            if let Entry::Vacant(entry) = subtargets.entry(run.mode) {
                entry.insert(self.machine.subtarget(run.mode, |name| unknown.push(name))?);
            }
        }
        unknown.sort_unstable();
        unknown.dedup();
        let unknown = unknown.into_iter().map(|name| format!("the feature `{name}` is unknown, and is left out"));
        for found in unknown.map(|message| warning(UNKNOWN_FEATURE.name, message)).chain(self.unchecked()) {
            levels.apply(found, &mut counts).into_iter().for_each(&mut *report);
        }
        for runs in self.runs.chunk_by(|a, b| a.mode == b.mode) {
            let (instructions, target) = &subtargets[&runs[0].mode];
            let mut walker = Walker::new(instructions, target);
            for run in runs {
                let mut offset = 0;
                while let Some(step) = walker.step(run, offset, levels, &mut counts, report) {
                    offset += step.bytes.len();
                }
            }
        }
        if let Some(checks) = self.machine.checks().filter(|_| !self.runs.is_empty()) {
            let target = |mode| subtargets.get(&mode).unwrap_or(&subtargets[&self.runs[0].mode]).1;
            let flow = Flow::new(self, checks.instructions, &target);
            flow.report(
                checks.all.iter().map(|check| check.report(flow.graph())).collect(),
                levels,
                &mut counts,
                report,
            );
        }
        Ok(counts)
    }
}
