//! Real code to work on, built once under `target/bench`.

use std::fs;
use std::path::{Path, PathBuf};

use object::{Object, ObjectSection};

use crate::Result;
use crate::measure::{command, output};

const SYSROOT: &str = "/usr/riscv64-linux-gnu";

pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the crate is in the workspace")
}

/// The file `name`, which `make` writes to the path that it is given unless the file is already there.
pub fn cached(name: &str, make: impl FnOnce(&Path) -> Result) -> Result<PathBuf> {
    let folder = workspace().join("target/bench");
    let (path, partial) = (folder.join(name), folder.join(format!("partial-{name}")));
    if !path.exists() {
        fs::create_dir_all(&folder)?;
        make(&partial)?;
        fs::rename(&partial, &path)?;
    }
    Ok(path)
}

/// Debian's C library for RV64GC.
pub fn glibc() -> PathBuf {
    Path::new(SYSROOT).join("lib/libc.so.6")
}

/// stb_image as assembly, with the vector extension.
pub fn stb_image() -> Result<PathBuf> {
    cached("stb_image-rv64gcv.s", |path| {
        let clang = format!(
            "clang-22 --target=riscv64-linux-gnu -march=rv64gcv_zba_zbb_zbs_zicond_zcb -O3 -S -fno-addrsig \
             -isystem{SYSROOT}/include -DSTB_IMAGE_IMPLEMENTATION -xc /usr/include/stb/stb_image.h -o"
        );
        output(&mut command(&clang, [path])).map(drop)
    })
}

/// ROCm's math library compiled for gfx90a: `s`, `o` or `ssa.mir`.
pub fn ocml(kind: &str) -> Result<PathBuf> {
    let flag = match kind {
        "s" => "-filetype=asm",
        "o" => "-filetype=obj",
        _ => "-stop-after=machine-sink",
    };
    cached(&format!("ocml-gfx90a.{kind}"), |path| {
        output(command(&format!("llc-22 -mcpu=gfx90a {flag} -o"), [path]).arg(ocml_module()?)).map(drop)
    })
}

fn ocml_module() -> Result<PathBuf> {
    let package = cached("rocm-device-libs", |folder| {
        fs::create_dir_all(folder)?;
        let unpack = "apt-get download rocm-device-libs && dpkg -x rocm-device-libs_*.deb . \
                      && llvm-dis-22 usr/lib/*/amdgcn/bitcode/ocml.bc -o ocml.ll";
        output(command("sh -c", [unpack]).current_dir(folder)).map(drop)
    })?;
    cached("ocml.bc", |path| {
        let text: String = fs::read_to_string(package.join("ocml.ll"))?.lines().map(standalone).collect();
        fs::write(package.join("standalone.ll"), text)?;
        output(command("opt-22 -O1 -o", [path]).arg(package.join("standalone.ll"))).map(drop)
    })
}

/// Changes a line of the library so that it compiles by itself, for any processor.
fn standalone(line: &str) -> String {
    let name = line.split_once('@').and_then(|(_, rest)| rest.split('(').next()).unwrap_or_default();
    // LLVM 22 emits illegal code for these.
    let unwanted = name == "__ocml_erfcx_f64" || name.starts_with("__ocml_native_") && name.ends_with("_f64");
    let mut line = line.to_owned();
    if line.starts_with("define linkonce_odr") && !unwanted {
        line = line.replacen(" linkonce_odr", "", 1);
    } else if line.starts_with("@__oclc_") && line.contains("= external ") {
        line = line.replacen("external ", "", 1).replacen(", align", " 0, align", 1);
    } else if let Some((before, after)) = line.split_once("\"target-features\"=\"") {
        line = format!("{before}{}", after.split_once('"').map_or("", |(_, rest)| rest));
    }
    line + "\n"
}

/// The `.text` section of an ELF file.
pub fn text_section(path: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(object::File::parse(&*bytes)?.section_by_name(".text").ok_or("no .text section")?.data()?.to_vec())
}
