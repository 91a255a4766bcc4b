//! The command line.

use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use isa_report::Level;

use crate::input::Kind;
use crate::report::{Format, Style};
use crate::subtarget::Request;

const SHOWN_TO_PEOPLE: usize = 50;
const EXIT_CODES: &str = "Exit status: 0 with no errors; 1 if the input has errors; 2 for a usage mistake, or a file that \
                          cannot be read, is of no known kind, or is past a limit.";

pub fn command() -> Command {
    let file =
        |help| Arg::new("file").value_name("FILE").required(true).value_parser(value_parser!(PathBuf)).help(help);
    let verify = Command::new("verify")
        .about("Check every instruction in assembly, MIR, a pass log or an ELF file")
        .arg(file("Files, told apart by content; `-` is standard input").num_args(1..))
        .args([switch("deny-warnings", "Exit with 1 on a warning too"), include(), defsym()])
        .args(byte_input());
    let encode = Command::new("encode")
        .about("Assemble a file, and list its instructions or write its bytes")
        .arg(file("An assembly file; `-` is standard input"))
        .arg(
            value("output", "FILE", "Write raw bytes here; `-` is standard output")
                .short('o')
                .value_parser(value_parser!(PathBuf)),
        )
        .args([include(), defsym()]);
    let fix = Command::new("fix")
        .about("Insert the waits and no-ops that an assembly file lacks, and print it")
        .arg(file("An assembly file; `-` is standard input"))
        .arg(
            value("output", "FILE", "Write it here, which may be the file itself")
                .short('o')
                .value_parser(value_parser!(PathBuf)),
        )
        .args([switch("deny-warnings", "Exit with 1 if a warning is left too"), include(), defsym()]);
    let decode = Command::new("decode")
        .about("Disassemble an ELF file, hex or raw bytes")
        .arg(file("An ELF file, unless --hex or --raw is given; `-` is standard input"))
        .arg(switch("no-aliases", "Print each instruction under its own name"))
        .args(byte_input());
    let describe = Command::new("describe")
        .about("Show an instruction's operands, constraints and bits, or list a subtarget's instructions")
        .arg(Arg::new("name").value_name("NAME").num_args(0..).help("Mnemonics or MIR opcode names"));
    let explain = Command::new("explain")
        .about("Show a rule with a bad example and its fix, or list the rules")
        .arg(Arg::new("rule").value_name("RULE").help("The name in brackets after `error` or `warning`"));
    let completions = Command::new("completions")
        .about("Print a completion script for a shell")
        .arg(Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(clap_complete::Shell)));
    Command::new("isa")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXIT_CODES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .args(global())
        .subcommands([verify, fix, encode, decode].map(|command| command.args(target()).args(levels())))
        .subcommand(describe.args(target()))
        .subcommands([explain, completions])
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn value(name: &'static str, placeholder: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(placeholder).help(help).overrides_with(name)
}

fn defsym() -> Arg {
    let parse = |text: &str| {
        let (name, value) = text.split_once('=').filter(|(name, _)| !name.is_empty()).ok_or("expected NAME=VALUE")?;
        let value =
            isa_asm::parse_integer(value).ok_or("the value must be an integer of 64 bits, such as 5, -1 or 0x10")?;
        Ok::<_, &str>((name.trim().to_owned(), value))
    };
    Arg::new("defsym")
        .long("defsym")
        .value_name("NAME=VALUE")
        .action(ArgAction::Append)
        .value_parser(parse)
        .help("Define a symbol before the first line of an assembly file")
}

fn include() -> Arg {
    Arg::new("include")
        .short('I')
        .value_name("FOLDER")
        .action(ArgAction::Append)
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::DirPath)
        .help("Look here for the files of `.include` and `.incbin`")
}

fn levels() -> [Arg; 2] {
    [
        ("allow", "Count the findings of RULE and do not report them, unless the code cannot be encoded"),
        ("deny", "Make the warnings of RULE errors"),
    ]
    .map(|(name, help)| {
        let arg = Arg::new(name).long(name).value_name("RULE").action(ArgAction::Append).value_delimiter(',');
        arg.help(help).help_heading("Rules (`isa explain` lists them; the last flag wins)")
    })
}

fn byte_input() -> [Arg; 3] {
    [
        switch("hex", "Read a line of hex bytes, in memory order, for each instruction").conflicts_with("raw"),
        switch("words", "As --hex, but bare digits are words, as a disassembler prints them").conflicts_with("raw"),
        switch("raw", "Read the file as nothing but instructions"),
    ]
}

fn global() -> [Arg; 4] {
    [
        value("format", "FORMAT", "Report for people, in one line for each finding, or as JSON Lines")
            .value_parser(["human", "short", "json"])
            .default_value("human"),
        value("color", "WHEN", "Colour the report").value_parser(["auto", "always", "never"]).default_value("auto"),
        value(
            "error-limit",
            "N",
            "Show people at most N errors and N warnings; 0 shows all [default: 50; with --format short, 0]",
        )
        .value_parser(value_parser!(usize)),
        value("jobs", "N", "Use N threads [default: one for each core]")
            .short('j')
            .value_parser(value_parser!(NonZeroUsize)),
    ]
    .map(|arg| arg.global(true).help_heading("Report"))
}

fn target() -> [Arg; 4] {
    [
        value("target", "TRIPLE", "riscv32, riscv64, amdgcn, or a full triple").aliases(["triple", "mtriple"]),
        value("mcpu", "NAME", "The processor, as in gfx90a or gfx90a:xnack+"),
        Arg::new("mattr")
            .long("mattr")
            .value_name("+A,-B")
            .action(ArgAction::Append)
            .allow_hyphen_values(true)
            .help("Features to add and to remove, by LLVM's names"),
        value("march", "ISA", "A RISC-V ISA string or profile, as in rv64gc_zba"),
    ]
    .map(|arg| arg.help_heading("Subtarget (a file may name its own; flags win)"))
}

/// The parsed command line, below the subcommand.
pub struct Args<'a>(pub &'a ArgMatches);

impl Args<'_> {
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get_one::<String>(name).map(String::as_str)
    }

    pub fn texts(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.get_many::<String>(name).into_iter().flatten().map(String::as_str)
    }

    pub fn paths(&self, name: &str) -> impl Iterator<Item = &PathBuf> {
        self.0.get_many(name).into_iter().flatten()
    }

    /// What `--defsym` defines.
    pub fn symbols(&self) -> impl Iterator<Item = &(String, i64)> {
        self.0.get_many("defsym").into_iter().flatten()
    }

    pub fn switch(&self, name: &str) -> bool {
        self.0.try_get_one(name).ok().flatten() == Some(&true)
    }

    /// The kind of input that a flag insists on.
    pub fn forced_kind(&self) -> Option<Kind> {
        [("hex", Kind::Hex), ("words", Kind::Hex), ("raw", Kind::Raw)]
            .into_iter()
            .find(|(name, _)| self.switch(name))
            .map(|(_, kind)| kind)
    }

    /// The rules that are allowed or denied, in the order of the flags.
    pub fn levels(&self) -> Vec<(&str, Level)> {
        let mut all = Vec::new();
        for (name, level) in [("allow", Level::Allow), ("deny", Level::Deny)] {
            let indices = self.0.indices_of(name).into_iter().flatten();
            all.extend(indices.zip(self.texts(name)).map(|(index, rule)| (index, (rule, level))));
        }
        all.sort_by_key(|(index, _)| *index);
        all.into_iter().map(|(_, entry)| entry).collect()
    }

    pub fn jobs(&self) -> Option<NonZeroUsize> {
        self.0.get_one("jobs").copied()
    }

    pub fn style(&self) -> Style {
        let set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
        let terminal = std::io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
        let format = match self.text("format") {
            Some("json") => Format::Json,
            Some("short") => Format::Short,
            _ => Format::Human,
        };
        let limit = self.0.get_one("error-limit").copied().or((format == Format::Human).then_some(SHOWN_TO_PEOPLE));
        Style {
            format,
            color: match self.text("color") {
                Some("auto") => !set("NO_COLOR") && (terminal || set("CLICOLOR_FORCE")),
                choice => choice == Some("always"),
            },
            progress: terminal,
            limit: limit.filter(|&limit| limit > 0).unwrap_or(usize::MAX),
        }
    }

    pub fn request(&self) -> Request {
        let owned = |name| self.text(name).filter(|text| !text.is_empty()).map(str::to_owned);
        Request {
            triple: owned("target"),
            cpu: owned("mcpu"),
            arch: owned("march"),
            features: self.texts("mattr").collect::<Vec<_>>().join(","),
        }
    }
}
