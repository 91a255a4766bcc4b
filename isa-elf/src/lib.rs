//! Finds, decodes and verifies the RISC-V and AMDGPU code in a binary file.
//!
//! [`verify`] does a whole file, each part on the subtarget that it names. It needs the Cargo feature `riscv` or
//! `amdgpu` for code of that architecture.
//!
//! ```no_run
//! let bytes = std::fs::read("libc.a")?;
//! let counts = isa_elf::verify("libc.a", &bytes, &isa_report::Levels::new(), &mut |found| eprintln!("{found}"))?;
//! println!("{} verified, {} errors", counts.verified, counts.errors);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Its steps are public. [`objects`] lists the ELF images in a file: the file itself, the members of an archive, or the
//! GPU code objects inside a host program. [`Object::parse`] cuts one image into [`Run`]s of instructions, leaving out
//! data. A [`Walker`] goes through a run, with any instruction set and subtarget.
//!
//! ```no_run
//! use isa_elf::{Content, Object, Walker};
//! use isa_report::{Counts, Levels};
//!
//! let bytes = std::fs::read("libc.so.6")?;
//! let (levels, mut counts) = (Levels::new(), Counts::default());
//! for image in isa_elf::objects(&bytes)? {
//!     let object = Object::parse(image.bytes)?;
//!     for run in &object.runs {
//!         let (instructions, target) = object.machine.subtarget(run.mode, |_unknown| {})?;
//!         let (mut walker, mut offset) = (Walker::new(instructions, &target), 0);
//!         while let Some(step) = walker.step(run, offset, &levels, &mut counts, &mut |found| eprintln!("{found}")) {
//!             offset += step.bytes.len();
//!             if step.content == Content::Legal
//!                 && let Some(destination) = object.destination(run, step.address, walker.inst())
//!             {
//!                 println!("{:#x} goes to {destination}", step.address);
//!             }
//!         }
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod container;
mod destination;
mod error;
mod flow;
#[cfg(feature = "amdgpu")]
mod kernels;
mod machine;
mod padding;
mod read;
mod relocation;
mod unused;
mod verify;
mod walk;

pub use code::{Object, Run, Symbol};
pub use container::{Contents, Image, contents, is_binary, objects};
pub use destination::Destination;
pub use error::Error;
pub use flow::Flow;
pub use machine::{Machine, Mode};
pub use relocation::Relocation;
pub use verify::verify;
pub use walk::{Content, Diagnostic, Place, RULES, Step, Walker};
