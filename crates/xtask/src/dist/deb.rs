//! The package for Debian and Ubuntu. The triggers of the desktop's own packages register its entries and icons.

use std::env::consts::ARCH;
use std::fs;
use std::process::Command;

use anyhow::{Context, bail};

use super::archive::{Entry, tar_gz};
use super::programs::Program;
use super::system::VERSION;
use crate::workspace::{output, read};

const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "usr/share/bash-completion/completions/llk"),
    ("fish", "usr/share/fish/vendor_completions.d/llk.fish"),
    ("zsh", "usr/share/zsh/vendor-completions/_llk"),
];

pub fn package(programs: &[Program], notices: &str) -> anyhow::Result<Entry> {
    let architecture = match ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        other => bail!("Debian's name for {other} is not known here"),
    };
    let files = files(programs, notices)?;
    let kibibytes: usize = files.iter().map(|file| file.bytes.len().div_ceil(1024)).sum();
    let symbols = output(Command::new("objdump").arg("--private-headers").args(programs.iter().map(|p| &p.path)))?;
    let control = include_str!("../../texts/control")
        .replace("@VERSION@", &VERSION.replace('-', "~"))
        .replace("@ARCHITECTURE@", architecture)
        .replace("@SIZE@", &kibibytes.to_string())
        .replace("@GLIBC@", &newest_glibc(&symbols).context("the programs name no version of glibc")?);

    let parts = [
        ("debian-binary", b"2.0\n".to_vec()),
        ("control.tar.gz", tar_gz(&[Entry::file("control", control)])?),
        ("data.tar.gz", tar_gz(&files)?),
    ];
    let mut package = ar::Builder::new(Vec::new());
    for (name, bytes) in parts {
        let mut header = ar::Header::new(name.into(), bytes.len() as u64);
        header.set_mode(0o100644);
        package.append(&header, &bytes[..])?;
    }
    Ok(Entry::file(format!("lianliankan_{VERSION}_{architecture}.deb"), package.into_inner()?))
}

fn files(programs: &[Program], notices: &str) -> anyhow::Result<Vec<Entry>> {
    let packaging = |name: &str| read(&format!("crates/bin/packaging/{name}"));
    let mut files = vec![
        Entry::file("usr/share/doc/lianliankan/copyright", [read("LICENSE")?, b"\n".into(), notices.into()].concat()),
        Entry::file("usr/share/mime/packages/lianliankan.xml", packaging("lianliankan.xml")?),
    ];
    for Program { name, path } in programs {
        files.push(Entry::program(format!("usr/bin/{name}"), fs::read(path)?));
        if *name == "llk" {
            for (shell, place) in COMPLETIONS {
                files.push(Entry::file(place, output(Command::new(path).args(["completions", shell]))?));
            }
        } else {
            let (entry, icon) = (format!("{name}.desktop"), format!("{name}.png"));
            files.push(Entry::file(format!("usr/share/applications/{entry}"), packaging(&entry)?));
            files.push(Entry::file(format!("usr/share/icons/hicolor/128x128/apps/{icon}"), packaging(&icon)?));
        }
    }
    Ok(files)
}

/// The highest version among words such as `GLIBC_2.35`.
fn newest_glibc(symbols: &str) -> Option<String> {
    let versions = symbols.split_whitespace().filter_map(|word| word.strip_prefix("GLIBC_2."));
    let newest = versions.filter_map(|version| version.parse::<u32>().ok()).max()?;
    Some(format!("2.{newest}"))
}
