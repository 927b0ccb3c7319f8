//! No modules import each other in a circle. A name that is re-exported counts for the module that defines it.
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The names from the crate's root down.
type ModulePath = Vec<String>;
type Sources = BTreeMap<ModulePath, String>;

/// Each module's code, without its comments and tests.
fn read_modules(folder: &Path, module: &[String], sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let is_own_file = ["lib", "main", "mod"].contains(&name.as_str());
        let inner = if is_own_file { module.to_vec() } else { [module, std::slice::from_ref(&name)].concat() };
        if path.is_dir() {
            read_modules(&path, &inner, sources);
        } else if name != "tests" {
            let text = fs::read_to_string(path).unwrap();
            let code = text.split("mod tests {").next().unwrap().lines().map(|line| line.split("//").next().unwrap());
            sources.insert(inner, code.collect::<Vec<_>>().join("\n"));
        }
    }
}

/// Reads `a::{b, c::d}` from the start of `text` as `a::b` and `a::c::d`. Returns the rest of the text.
fn expand<'a>(text: &'a str, mut prefix: ModulePath, paths: &mut Vec<ModulePath>) -> &'a str {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = expand(rest, prefix.clone(), paths);
            rest = &rest[rest.find([',', '}']).unwrap()..];
            rest = rest.strip_prefix(',').unwrap_or(rest);
        }
        return &rest.trim_start()[1..];
    }
    let (name, rest) = text.split_at(text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap());
    prefix.push(name.to_owned());
    match rest.strip_prefix("::") {
        Some(rest) => expand(rest, prefix, paths),
        None => {
            paths.push(prefix);
            rest
        }
    }
}

/// The paths in `code` that follow `mark`, each starting with `prefix`.
fn paths_after(code: &str, mark: &str, prefix: &[String]) -> Vec<ModulePath> {
    let mut paths = Vec::new();
    for (at, _) in code.match_indices(mark) {
        expand(&code[at + mark.len()..], prefix.to_vec(), &mut paths);
    }
    paths
}

/// The module that defines what `path` names.
fn home_of(path: &[String], sources: &Sources) -> ModulePath {
    let mut module = ModulePath::new();
    for name in path {
        let child = [&module, std::slice::from_ref(name)].concat();
        if name == "super" {
            module.pop();
        } else if sources.contains_key(&child) {
            module = child;
        } else {
            let uses = paths_after(&sources[&module], "use ", &module);
            let is_from_a_child = |used: &&ModulePath| sources.contains_key(&used[..=module.len()]);
            let passed_on = uses.iter().filter(is_from_a_child).find(|used| used.last() == Some(name));
            return passed_on.map_or(module.clone(), |used| home_of(used, sources));
        }
    }
    module
}

/// The imports between siblings that are left when every module that is on no circle has been taken away.
fn circles(sources: &Sources) -> BTreeSet<(String, String)> {
    let mut imports = BTreeSet::new();
    for (module, code) in sources {
        let parent = &module[..module.len().saturating_sub(1)];
        for path in [paths_after(code, "crate::", &[]), paths_after(code, "super::", parent)].concat() {
            let home = home_of(&path, sources);
            if let Some(fork) = module.iter().zip(&home).position(|(own, other)| own != other) {
                imports.insert((module[..=fork].join("::"), home[..=fork].join("::")));
            }
        }
    }
    loop {
        let before = imports.clone();
        imports.retain(|(from, to)| {
            before.iter().any(|other| other.1 == *from) && before.iter().any(|other| other.0 == *to)
        });
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    for folder in ["core/src", "room/src", "ui/src", "player/src", "editor/src", "bin/llk"] {
        let mut sources = Sources::new();
        read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("crates").join(folder), &[], &mut sources);
        assert_eq!(circles(&sources), BTreeSet::new(), "in crates/{folder}");
    }
}

#[test]
fn a_circle_is_found_through_a_folder_and_a_re_export() {
    let files = [
        ("", "pub use a::{Apple};"),
        ("a", "use deep::Apple;"),
        ("a deep", "use super::super::b::Bean;"),
        ("b", "use crate::{c, Apple};"),
        ("c", ""),
    ];
    let sources = files.map(|(path, code)| (path.split_whitespace().map(str::to_owned).collect(), code.to_owned()));
    let expected = [("a", "b"), ("b", "a")].map(|(from, to)| (from.to_owned(), to.to_owned()));
    assert_eq!(circles(&sources.into()), expected.into());
}
