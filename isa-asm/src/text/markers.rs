//! The C preprocessor's line markers: `# 40 "source.S"` says where the next line came from.

use super::lex;

#[derive(Debug)]
struct Marker {
    /// The line that it is on.
    line: u32,
    /// An empty name leads back to the file itself.
    file: Box<str>,
    number: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Markers(Vec<Marker>);

impl Markers {
    pub fn find(text: &str) -> Self {
        let (bytes, mut markers, mut line, mut counted) = (text.as_bytes(), Vec::new(), 1, 0);
        for at in memchr::memchr_iter(b'#', bytes).filter(|&at| at == 0 || bytes[at - 1] == b'\n') {
            let Some((number, file)) = marker(&text[at + 1..]) else { continue };
            (line, counted) = (line + lex::count_lines(&bytes[counted..at]), at);
            markers.push(Marker { line, file: file.into(), number });
        }
        Self(markers)
    }

    /// The file and line that `line` came from, if that is another place.
    pub fn origin(&self, line: u32) -> Option<(&str, u32)> {
        let marker = &self.0[self.0.partition_point(|marker| marker.line < line).checked_sub(1)?];
        (!marker.file.is_empty()).then(|| (&*marker.file, marker.number.saturating_add(line - marker.line - 1)))
    }
}

fn marker(text: &str) -> Option<(u32, String)> {
    let text = text.strip_prefix("line").unwrap_or(text).trim_start_matches([' ', '\t']);
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let (number, rest) = (digits.parse().ok()?, rest.trim_start_matches([' ', '\t']));
    let name = rest.get(..lex::quoted_len(rest.as_bytes()))?;
    Some((number, lex::string(name).ok()?))
}
