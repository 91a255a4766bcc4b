//! Writes small 64-bit ELF files.

pub const NOTYPE: u8 = 0;
pub const OBJECT: u8 = 1;
pub const FUNC: u8 = 2;

pub const UNDEFINED: u16 = 0;
pub const TEXT: u16 = 1;

#[derive(Default)]
pub struct Elf {
    machine: u16,
    pub flags: u32,
    /// Leaves `.text` without the flag that says it is executable.
    pub unflagged: bool,
    /// Makes it a shared object, whose symbols are dynamic.
    pub address: u64,
    text: Vec<u8>,
    /// The type and content of a second section.
    pub extra: (u32, Vec<u8>),
    symbols: Vec<(&'static str, u8, u16, u64, u64)>,
    relocations: Vec<[u64; 3]>,
}

impl Elf {
    pub fn riscv(arch: &str, text: &[u8]) -> Self {
        let attributes = [&[4, 16, 5], arch.as_bytes(), &[0]].concat();
        let length = |more: usize| u32::try_from(attributes.len() + more).unwrap().to_le_bytes();
        let section = [&b"A"[..], &length(15), b"riscv\0\x01", &length(5), &attributes].concat();
        Self { machine: 243, text: text.to_vec(), extra: (0x7000_0003, section), ..Self::default() }
    }

    pub fn amdgpu(flags: u32, text: &[u8]) -> Self {
        Self { machine: 224, flags, text: text.to_vec(), extra: (1, Vec::new()), ..Self::default() }
    }

    pub fn host(embedded: &[u8]) -> Self {
        Self { machine: 62, extra: (1, embedded.to_vec()), ..Self::default() }
    }

    pub fn symbol(mut self, name: &'static str, kind: u8, section: u16, offset: u64, size: u64) -> Self {
        self.symbols.push((name, kind, section, offset, size));
        self
    }

    /// `symbol` counts the symbols from 1, in the order that they were added.
    pub fn relocation(mut self, offset: u64, kind: u64, symbol: u64, addend: i64) -> Self {
        self.relocations.push([offset, symbol << 32 | kind, addend.cast_unsigned()]);
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        let put = |out: &mut Vec<u8>, fields: &[(u64, usize)]| {
            fields.iter().for_each(|(value, size)| out.extend_from_slice(&value.to_le_bytes()[..*size]));
        };
        let (mut names, mut symbols) = (b"\0.text\0".to_vec(), vec![0; 24]);
        for &(name, kind, section, offset, size) in &self.symbols {
            let value = offset + if section == TEXT { self.address } else { 0 };
            put(&mut symbols, &[(names.len() as u64, 4), (kind.into(), 2), (section.into(), 2), (value, 8), (size, 8)]);
            names.extend(name.bytes().chain([0]));
        }
        let relocations: Vec<_> = self.relocations.as_flattened().iter().flat_map(|word| word.to_le_bytes()).collect();
        let shared = self.address != 0;
        let sections: [(_, u32, _, _, &[u8], _); 5] = [
            (1, 1, if self.unflagged { 2 } else { 6 }, self.address, &self.text, 0),
            (0, self.extra.0, 0, 0, &self.extra.1, 0),
            (0, if shared { 11 } else { 2 }, 0, 0, &symbols, 4),
            (0, 3, 0, 0, &names, 0),
            (0, 4, 0, 0, &relocations, 3 | u64::from(TEXT) << 32),
        ];
        let (mut body, mut table) = (Vec::new(), vec![0; 64]);
        for (name, kind, flags, address, content, link) in sections {
            let (offset, size) = (64 + body.len() as u64, content.len() as u64);
            put(
                &mut table,
                &[
                    (name, 4),
                    (kind.into(), 4),
                    (flags, 8),
                    (address, 8),
                    (offset, 8),
                    (size, 8),
                    (link, 8),
                    (1, 8),
                    (0, 8),
                ],
            );
            body.extend_from_slice(content);
        }
        let mut out = b"\x7fELF\x02\x01\x01\x40\x03\0\0\0\0\0\0\0".to_vec();
        put(
            &mut out,
            &[
                (if shared { 3 } else { 1 }, 2),
                (self.machine.into(), 2),
                (1, 4),
                (0, 8),
                (0, 8),
                (64 + body.len() as u64, 8),
            ],
        );
        put(&mut out, &[(self.flags.into(), 4), (64, 2), (0, 4), (64, 2), (6, 2), (4, 2)]);
        [out, body, table].concat()
    }
}

pub fn archive(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = b"!<arch>\n".to_vec();
    for (name, content) in members {
        archive.extend(format!("{:48}{:<10}`\n", format!("{name}/"), content.len()).as_bytes().iter().chain(*content));
        archive.resize(archive.len().next_multiple_of(2), b'\n');
    }
    archive
}
