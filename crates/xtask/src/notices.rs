//! The licence of everything in the programs and the page that is not ours.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde::Deserialize;

use crate::page;
use crate::workspace::{cargo, output};

/// What a crate carries beyond what its own licence files say: the crate, the credit, and the licences.
const CARRIED: [(&str, &str, &str); 3] = [
    (
        "twemoji-assets",
        "Tile pictures: Twemoji (https://github.com/jdecked/twemoji), drawn on a tile with a faint outline\n\
         Copyright Twitter, Inc. and other contributors",
        "CC-BY-4.0",
    ),
    (
        "lucide-icons",
        "Icons: Lucide (https://lucide.dev), in part from Feather\n\
         Copyright Lucide contributors (ISC); copyright Cole Bemis (MIT)",
        "ISC AND MIT",
    ),
    (
        "sctk-adwaita",
        "The font Cantarell, for the title bar under Wayland\n\
         Copyright 2009-2011 Understanding Limited; copyright 2010-2011 Jakub Steiner",
        "OFL-1.1",
    ),
];
const FONTS: &str = "The fonts of egui, with their licences under epaint_default_fonts below\n    \
    Ubuntu Light: copyright 2011 Canonical Ltd.\n    \
    Hack: copyright 2018 Source Foundry Authors; from Bitstream Vera, copyright 2003 Bitstream Inc.\n    \
    Five signs of emoji-icon-font: copyright 2014 John Slegers";
const MAHJONG: &str = "Mahjong faces: FluffyStuff (https://github.com/FluffyStuff/riichi-mahjong-tiles)";
const RUST: &str = "The Rust standard library (https://www.rust-lang.org)\nCopyright The Rust Project Contributors";
const MINGW: &str = "The MinGW-w64 runtime (https://www.mingw-w64.org)\nCopyright the mingw-w64 project";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    authors: Vec<String>,
    license: Option<String>,
    repository: Option<String>,
    /// `None` for our own.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// Most crates share their texts, so each text is given once, under a number.
#[derive(Default)]
struct Notices {
    list: String,
    texts: Vec<String>,
}

impl Notices {
    fn add(&mut self, credit: &str, licence: &str, texts: &[String]) -> anyhow::Result<()> {
        let numbers: BTreeSet<usize> = texts.iter().map(|text| self.number_of(text)).collect();
        let numbers: Vec<String> = numbers.iter().map(|number| format!("[{number}]")).collect();
        Ok(writeln!(self.list, "{}\n    {licence}: {}\n", credit.replace('\n', "\n    "), numbers.join(" "))?)
    }

    fn number_of(&mut self, text: &str) -> usize {
        let known = self.texts.iter().position(|known| known.split_whitespace().eq(text.split_whitespace()));
        if known.is_none() {
            self.texts.push(text.replace("\r\n", "\n"));
        }
        known.map_or(self.texts.len(), |index| index + 1)
    }
}

pub fn of_page() -> anyhow::Result<String> {
    write_out("This page contains the works below.", linked(&page::SELECTION, page::TARGET)?, false)
}

/// `selection` is Cargo's arguments that choose the programs. Only Windows is built for from another system.
pub fn of_programs(selection: &[&str], cross_target: Option<&str>) -> anyhow::Result<String> {
    let mut crates = linked(selection, cross_target.unwrap_or("host-tuple"))?;
    crates.extend(linked(&page::SELECTION, page::TARGET)?);
    let opening = "The Lianliankan programs, and the web page inside them, contain the works below.";
    write_out(opening, crates, cross_target.is_some())
}

fn write_out(opening: &str, mut crates: Vec<Crate>, has_mingw: bool) -> anyhow::Result<String> {
    crates.sort_by(|a, b| a.manifest_path.cmp(&b.manifest_path));
    crates.dedup_by(|a, b| a.manifest_path == b.manifest_path);

    let mut notices = Notices { list: format!("{FONTS}\n\n"), ..Notices::default() };
    for (carrier, credit, licence) in CARRIED {
        if crates.iter().any(|linked| linked.name == carrier) {
            notices.add(credit, licence, &standard_texts(licence)?)?;
        }
    }
    notices.add(MAHJONG, "CC0-1.0", &standard_texts("CC0-1.0")?)?;
    notices.add(RUST, "MIT OR Apache-2.0", &standard_texts("MIT OR Apache-2.0")?)?;
    if has_mingw {
        notices.add(MINGW, "ZPL-2.1", &standard_texts("ZPL-2.1")?)?;
    }
    for linked in &crates {
        add_crate(&mut notices, linked).with_context(|| format!("cannot give the licence of {}", linked.name))?;
    }

    let mut whole = format!("{opening}\nA number in brackets points to one of the licence texts after the list.\n\n");
    whole += &notices.list;
    for (index, text) in notices.texts.iter().enumerate() {
        writeln!(whole, "\n{rule} [{}] {rule}\n\n{}", index + 1, text.trim_end(), rule = "=".repeat(36))?;
    }
    Ok(whole)
}

/// The crates of others whose code ends up in the selected package.
fn linked(selection: &[&str], target: &str) -> anyhow::Result<Vec<Crate>> {
    let tree = ["tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none", "--target", target];
    let tree = output(cargo().args(tree).args(selection))?;
    // A line is a name and a version, and may end in a remark in brackets.
    let names: BTreeSet<&str> = tree.lines().filter_map(|line| line.split(" (").next()).collect();
    let metadata = ["metadata", "--locked", "--format-version", "1", "--all-features", "--filter-platform", target];
    let Metadata { mut packages } = serde_json::from_str(&output(cargo().args(metadata))?)?;
    packages.retain(|it| it.source.is_some() && names.contains(format!("{} v{}", it.name, it.version).as_str()));
    Ok(packages)
}

fn add_crate(notices: &mut Notices, linked: &Crate) -> anyhow::Result<()> {
    let licence = linked.license.as_deref().context("it names none")?;
    let folder = linked.manifest_path.parent().context("it has no folder")?;
    let files = licence_files(folder)?;
    let mut texts = Vec::new();
    if !files.iter().any(|file| file.parent() == Some(folder)) {
        texts = standard_texts(licence)?;
    }
    for file in files {
        texts.push(String::from_utf8_lossy(&fs::read(file)?).into_owned());
    }

    let mut credit = format!("{} {}", linked.name, linked.version);
    if let Some(repository) = &linked.repository {
        write!(credit, " (source: {repository})")?;
    }
    if !linked.authors.is_empty() {
        write!(credit, "\nBy {}", linked.authors.join(", "))?;
    }
    notices.add(&credit, licence, &texts)
}

/// Those of the crate itself, and of the code and fonts that it has taken in.
fn licence_files(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    const NAMES: [&str; 6] = ["license", "licence", "unlicense", "copying", "copyright", "notice"];
    const NOT_LINKED: [&str; 4] = ["assets", "benches", "examples", "tests"];
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_licence = NAMES.iter().any(|start| name.starts_with(start)) && !name.ends_with(".rs");
        let is_about_a_font = folder.ends_with("fonts") && name.ends_with(".txt");
        if entry.file_type()?.is_dir() {
            if !NOT_LINKED.contains(&name.as_str()) {
                files.extend(licence_files(&entry.path())?);
            }
        } else if is_licence || is_about_a_font {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

/// The text of each licence in an expression such as `MIT OR Apache-2.0`.
fn standard_texts(licence: &str) -> anyhow::Result<Vec<String>> {
    let expression = spdx::Expression::parse_mode(licence, spdx::ParseMode::LAX)
        .map_err(|error| anyhow::anyhow!("cannot read the licence {licence}: {}", error.reason))?;
    let mut texts = Vec::new();
    for part in expression.requirements() {
        let id = part.req.license.id().with_context(|| format!("{} has no standard text", part.req))?;
        texts.push(id.text().to_owned());
    }
    Ok(texts)
}
