//! What a function's YAML document says besides its body.

use super::cursor::Cursor;
use super::operand::Table;
use super::{Malformed, yaml};

#[derive(Default)]
pub(crate) struct Header<'a> {
    pub name: &'a str,
    pub body: &'a str,
    /// Each property is absent unless the file states it.
    pub is_ssa: Option<bool>,
    pub no_phis: Option<bool>,
    pub no_virtual_registers: Option<bool>,
    pub tracks_liveness: bool,
    /// Whether GlobalISel has selected its instructions, and whether that has failed.
    pub is_selected: bool,
    pub has_failed: bool,
    /// The values of these keys, still to be read.
    pub registers: &'a str,
    pub frame_info: &'a str,
    pub callee_saved: Option<&'a str>,
    pub target_info: Option<&'a str>,
    pub tables: Vec<(Table, &'a str)>,
}

impl<'a> Header<'a> {
    pub fn read(document: &'a str) -> Result<Self, Malformed<'a>> {
        let mut header = Self { body: &document[..0], ..Self::default() };
        for entry in yaml::entries(document) {
            let (key, value) = entry.map_err(|at| Malformed { at, expected: "`key: value`" })?;
            match key {
                "name" => header.name = yaml::scalar(value),
                "body" => header.body = block_scalar(value)?,
                "isSSA" => header.is_ssa = Some(boolean(value)?),
                "noPhis" => header.no_phis = Some(boolean(value)?),
                "noVRegs" => header.no_virtual_registers = Some(boolean(value)?),
                "tracksRegLiveness" => header.tracks_liveness = boolean(value)?,
                "selected" => header.is_selected = boolean(value)?,
                "failedISel" => header.has_failed = boolean(value)?,
                "calleeSavedRegisters" => header.callee_saved = Some(value),
                "registers" => header.registers = value,
                "frameInfo" => header.frame_info = value,
                "machineFunctionInfo" => header.target_info = Some(value),
                "stack" => header.tables.push((Table::Stack, value)),
                "fixedStack" => header.tables.push((Table::FixedStack, value)),
                "constants" => header.tables.push((Table::Constants, value)),
                "jumpTable" => header.tables.push((Table::JumpTables, value)),
                _ if OTHER_KEYS.contains(&key) => {}
                // A misspelt property would silently turn checks off, and an unindented line would go unread.
                _ => return Err(Malformed { at: key, expected: "a key of a machine function" }),
            }
        }
        if header.name.is_empty() {
            let at = yaml::significant(document).next().unwrap_or(document);
            return Err(Malformed { at, expected: "a function with a `name`" });
        }
        Ok(header)
    }
}

/// The id and class on a line that is all of one entry of `registers`, in the layout that LLVM writes.
pub(crate) fn register_line(line: &str) -> Option<(u32, &str)> {
    let mut cursor = Cursor::new(line.strip_prefix("  - { id: ").filter(|rest| rest.ends_with('}'))?);
    let id = cursor.number().filter(|_| cursor.eat_str(", class: "))?;
    Some((id, cursor.register_name())).filter(|(_, class)| !class.is_empty() && matches!(cursor.peek(), b',' | b' '))
}

fn boolean(value: &str) -> Result<bool, Malformed<'_>> {
    match yaml::scalar(value) {
        "true" | "True" | "TRUE" | "yes" | "on" => Ok(true),
        "false" | "False" | "FALSE" | "no" | "off" => Ok(false),
        at => Err(Malformed { at, expected: "`true` or `false`" }),
    }
}

fn block_scalar(value: &str) -> Result<&str, Malformed<'_>> {
    let (first, rest) = value.split_once('\n').unwrap_or(value.split_at(value.len()));
    match yaml::scalar(first) {
        indicator if indicator.starts_with('|') => Ok(rest),
        "" if rest.is_empty() => Ok(rest),
        _ => Err(Malformed { at: first, expected: "`|`, and the body on the lines below" }),
    }
}

#[rustfmt::skip]
const OTHER_KEYS: [&str; 22] = [
    "alignment", "exposesReturnsTwice", "legalized", "regBankSelected", "hasWinCFI",
    "hasFakeUses", "callsEHReturn", "callsUnwindInit", "hasEHContTarget", "hasEHCatchret", "hasEHScopes",
    "hasEHFunclets", "isOutlined", "debugInstrRef", "failsVerification", "tracksDebugUserValues", "liveins",
    "entry_values", "callSites", "debugValueSubstitutions", "machineMetadataNodes",
    "calledGlobals",
];
