//! The package for Debian and Ubuntu. The triggers of the desktop's own packages register its entries and icons.

use std::fs;
use std::process::Command;

use anyhow::Context;

use super::archive::Entry;
use super::programs::{NAMES, Programs};
use super::system::VERSION;
use crate::workspace::{self, output, read, run};

const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "usr/share/bash-completion/completions/llk"),
    ("fish", "usr/share/fish/vendor_completions.d/llk.fish"),
    ("zsh", "usr/share/zsh/vendor-completions/_llk"),
];

/// Debian's name for this computer's architecture. Without dpkg there is none, and no package is built.
pub fn architecture() -> Option<String> {
    let name = output(Command::new("dpkg").arg("--print-architecture"));
    name.inspect_err(|error| eprintln!("The .deb is left out: {error}")).ok().map(|name| name.trim().to_owned())
}

pub fn package(programs: &Programs, notices: &str, architecture: &str) -> anyhow::Result<Entry> {
    let mut files = files(programs, notices)?;
    let kibibytes: usize = files.iter().map(|file| file.bytes.len().div_ceil(1024)).sum();
    let mut objdump = Command::new("objdump");
    let symbols = output(objdump.arg("--private-headers").args([programs.library(), programs.launcher("llk")]))?;
    let control = include_str!("../../texts/control")
        .replace("@VERSION@", &VERSION.replace('-', "~"))
        .replace("@ARCHITECTURE@", architecture)
        .replace("@SIZE@", &kibibytes.to_string())
        .replace("@GLIBC@", &newest_glibc(&symbols).context("the programs name no version of glibc")?);
    files.push(Entry::file("DEBIAN/control", control));

    let scratch = workspace::target_folder()?.join("deb");
    if scratch.exists() {
        fs::remove_dir_all(&scratch)?;
    }
    let (tree, package) = (scratch.join("tree"), scratch.join("package.deb"));
    for file in files {
        let path = tree.join(file.path);
        fs::create_dir_all(path.parent().unwrap_or(&tree))?;
        fs::write(path, file.bytes)?;
    }
    // The modes must not depend on the builder's umask.
    run(Command::new("chmod").args(["-R", "u=rwX,go=rX,a-s"]).arg(&tree))?;
    run(Command::new("chmod").args(["-R", "a+x"]).arg(tree.join("usr/bin")))?;
    // Ubuntu would choose zstd, which Debian 11 cannot read.
    output(Command::new("dpkg-deb").args(["--root-owner-group", "-Zxz", "--build"]).args([&tree, &package]))?;
    Ok(Entry::file(format!("lianliankan_{VERSION}_{architecture}.deb"), fs::read(package)?))
}

fn files(programs: &Programs, notices: &str) -> anyhow::Result<Vec<Entry>> {
    let packaging = |name: &str| read(&format!("crates/bin/packaging/{name}"));
    let mut files = vec![
        Entry::file("usr/lib/lianliankan/libllk_programs.so", fs::read(programs.library())?),
        Entry::file("usr/share/doc/lianliankan/copyright", [read("LICENSE")?, b"\n".into(), notices.into()].concat()),
        Entry::file("usr/share/mime/packages/lianliankan.xml", packaging("lianliankan.xml")?),
    ];
    for name in NAMES {
        files.push(Entry::program(format!("usr/bin/{name}"), fs::read(programs.launcher(name))?));
    }
    for name in ["llk-editor", "llk-player"] {
        let (entry, icon) = (format!("{name}.desktop"), format!("{name}.png"));
        files.push(Entry::file(format!("usr/share/applications/{entry}"), packaging(&entry)?));
        files.push(Entry::file(format!("usr/share/icons/hicolor/128x128/apps/{icon}"), packaging(&icon)?));
    }
    for (shell, place) in COMPLETIONS {
        files.push(Entry::file(place, output(Command::new(programs.launcher("llk")).args(["completions", shell]))?));
    }
    Ok(files)
}

/// The highest version among words such as `GLIBC_2.35`.
fn newest_glibc(symbols: &str) -> Option<String> {
    let versions = symbols.split_whitespace().filter_map(|word| word.strip_prefix("GLIBC_2."));
    let newest = versions.filter_map(|version| version.parse::<u32>().ok()).max()?;
    Some(format!("2.{newest}"))
}
