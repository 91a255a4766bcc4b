//! Timing, and running other programs.

use std::ffi::OsStr;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::Result;

/// The best of `rounds` runs, which is the one that other work disturbed least.
pub fn best(rounds: usize, mut work: impl FnMut()) -> Duration {
    let time = |_| {
        let began = Instant::now();
        work();
        began.elapsed()
    };
    (0..rounds).map(time).min().unwrap_or_default()
}

/// The best of `rounds` times of each job. They take turns, so that a busy spell on the machine falls on all alike.
pub fn in_turns<const N: usize>(
    rounds: usize,
    mut jobs: [&mut dyn FnMut() -> Result<Duration>; N],
) -> Result<[Duration; N]> {
    let mut least = [Duration::MAX; N];
    for _ in 0..rounds {
        for (job, least) in jobs.iter_mut().zip(&mut least) {
            *least = job()?.min(*least);
        }
    }
    Ok(least)
}

/// Prints both times, for each of `count` instructions if that is more than 1.
pub fn compare(work: &str, ours: Duration, peer: &str, theirs: Duration, count: usize) {
    let show = |time: Duration| match count {
        1 => format!("{:.1} ms", time.as_secs_f64() * 1e3),
        _ => format!("{:.2} ns", time.as_secs_f64() * 1e9 / count as f64),
    };
    let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
    println!("{work:<52} {:>10}   {peer:<24} {:>10}   {ratio:6.2} times as fast", show(ours), show(theirs));
}

/// A command whose first words are `line`, split at spaces.
pub fn command<S: AsRef<OsStr>>(line: &str, more: impl IntoIterator<Item = S>) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).args(more);
    command
}

/// Its standard output and error, if it succeeds.
pub fn output(command: &mut Command) -> Result<(String, String)> {
    let output = command.stdin(Stdio::null()).output().map_err(|error| format!("cannot run {command:?}: {error}"))?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    if !output.status.success() {
        let (out, err) = (text(&output.stdout), text(&output.stderr));
        return Err(
            format!("{command:?} failed: {}", err.chars().chain(out.chars()).take(2000).collect::<String>()).into()
        );
    }
    Ok((text(&output.stdout), text(&output.stderr)))
}

/// The best time of a command that succeeds, with its output thrown away.
pub fn time(rounds: usize, command: &mut Command) -> Result<Duration> {
    output(command)?;
    command.stdout(Stdio::null()).stderr(Stdio::null());
    Ok(best(rounds, || drop(command.status())))
}

/// The processor seconds and peak megabytes of a command, from GNU time.
pub fn cost(inner: &Command) -> Result<(f64, f64)> {
    let mut timed = command("/usr/bin/time -f", ["\n%U %S %M"]);
    timed.arg(inner.get_program()).args(inner.get_args()).stdout(Stdio::null());
    timed.envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let (_, report) = output(&mut timed)?;
    let numbers: Vec<f64> =
        report.lines().last().unwrap_or_default().split(' ').filter_map(|word| word.parse().ok()).collect();
    match numbers[..] {
        [user, system, kilobytes] => Ok((user + system, kilobytes / 1024.0)),
        _ => Err(format!("cannot read GNU time's report: {report}").into()),
    }
}
