//! Verifying functions that are already in memory.

use std::time::Duration;

use isa_core::function::Verifier;
use isa_mir::{Checker, Input};

use crate::measure::{best, command, compare, in_turns, output};
use crate::{Result, inputs};

pub fn run() -> Result {
    let path = inputs::ocml("ssa.mir")?;
    let text = std::fs::read_to_string(&path)?;
    let gfx90a: isa_amdgpu::Subtarget = "gfx90a".parse()?;
    let (input, mut checker) = (Input::parse(&text)?, Checker::new(&isa_amdgpu::Amdgpu, &gfx90a));
    let mut verifier = Verifier::new(&isa_amdgpu::Amdgpu, &gfx90a);
    let count = isa_mir::verify(&text, &isa_amdgpu::Amdgpu, &gfx90a)?.verified;

    // Each function is verified once a round, right after it is read, as it would be after a pass.
    let mut round = || {
        let mut total = Duration::ZERO;
        for source in input.functions() {
            let function = checker.read(&source)?;
            total += best(1, || drop(std::hint::black_box(verifier.verify(function))));
        }
        Ok(total)
    };
    let mut peer = || {
        let (_, report) =
            output(&mut command("llc-22 -mcpu=gfx90a -run-pass=machineverifier -time-passes -o /dev/null", [&path]))?;
        Ok(wall_time(&report, "Verify generated machine code").ok_or("llc did not time its verifier")?)
    };
    let [ours, theirs] = in_turns(5, [&mut || in_turns(3, [&mut round]).map(|[time]| time), &mut peer])?;
    compare("verify ocml-gfx90a.ssa.mir in memory", ours, "LLVM's machine verifier", theirs, count);
    Ok(())
}

/// A row of `-time-passes` ends in the wall time, its share in parentheses, and the name.
fn wall_time(report: &str, pass: &str) -> Option<Duration> {
    let (before_share, _) = report.lines().find(|line| line.ends_with(pass))?.rsplit_once('(')?;
    before_share.split_whitespace().next_back()?.parse().ok().map(Duration::from_secs_f64)
}
