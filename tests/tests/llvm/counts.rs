//! The recorded number of lines that each excuse covers on each subtarget, as a table in a file.

use std::collections::BTreeMap;
use std::fs;

/// By row and subtarget.
pub type Counts = BTreeMap<(String, String), usize>;

fn parse(text: &str) -> Counts {
    let mut lines = text.lines().map(str::split_whitespace);
    let columns: Vec<&str> = lines.next().into_iter().flatten().collect();
    let mut counts = Counts::new();
    for mut cells in lines {
        let row = cells.next().expect("a row starts with its name");
        for (column, cell) in columns.iter().zip(cells).filter(|(_, cell)| *cell != ".") {
            counts.insert((row.to_owned(), (*column).to_owned()), cell.parse().expect("a count"));
        }
    }
    counts
}

fn table(counts: &Counts, rows: &[&str], columns: &[&str]) -> String {
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let line = |name: &str, cell: &dyn Fn(&str) -> String| {
        let cells: String = columns.iter().map(|it| format!(" {:>1$}", cell(it), it.len())).collect();
        format!("{name:width$}{cells}\n")
    };
    let count = |row: &str, column: &str| {
        counts.get(&(row.to_owned(), column.to_owned())).map_or(".".to_owned(), usize::to_string)
    };
    let body: String = rows.iter().map(|row| line(row, &|column| count(row, column))).collect();
    line("", &str::to_owned) + &body
}

/// Describes each count that is not the one in `file`. With `ISA_COUNTS=overwrite` it records them instead.
///
/// `found` is for the subtargets in `compared`, which may be only some of the `columns`.
pub fn check(file: &str, found: Counts, compared: &[&str], rows: &[&str], columns: &[&str]) -> String {
    let path = format!("{}/tests/llvm/{file}", env!("CARGO_MANIFEST_DIR"));
    let text = fs::read_to_string(&path).unwrap_or_default();
    let recorded = parse(&text);
    let mut now = recorded.clone();
    now.retain(|(_, column), _| !compared.contains(&column.as_str()));
    now.extend(found);
    let new_text = table(&now, rows, columns);
    if std::env::var("ISA_COUNTS").is_ok_and(|it| it == "overwrite") {
        fs::write(&path, new_text).unwrap();
        return String::new();
    }
    if new_text == text {
        return String::new();
    }
    let mut cells: Vec<_> = recorded.keys().chain(now.keys()).filter(|it| recorded.get(it) != now.get(it)).collect();
    cells.sort();
    cells.dedup();
    let describe = |cell @ (row, column): &(String, String)| {
        let [before, after] = [&recorded, &now].map(|counts| counts.get(cell).unwrap_or(&0));
        format!("{column}: `{row}` has {after} lines, and {before} are recorded\n")
    };
    let changes: String = cells.into_iter().map(describe).collect();
    format!("{changes}{file} is out of date; if the change is meant, record it with ISA_COUNTS=overwrite\n")
}
