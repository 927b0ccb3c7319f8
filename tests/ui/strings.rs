//! No string is missing in either language.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use llk_core::Level;

use crate::driver::LEVELS;

/// The crates that have strings. The others may use those of the first.
const OWNERS: [&str; 3] = ["ui", "player", "editor"];

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn texts(folder: &str) -> impl Iterator<Item = String> {
    files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .into_iter()
        .map(|path| fs::read_to_string(path).unwrap())
}

/// Each message and attribute, with the variables that it uses.
fn messages(owner: &str, language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source: String = texts(&format!("crates/{owner}/i18n/{language}")).collect();
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let attributes = message
            .attributes
            .iter()
            .map(|part| (format!("{}.{}", message.id.name, part.id.name), format!("{:?}", part.value)));
        for (id, pattern) in attributes.chain([(message.id.name.to_owned(), format!("{:?}", message.value))]) {
            let variables =
                pattern.split("VariableReference").skip(1).map(|rest| rest.split('"').nth(1).unwrap().to_owned());
            assert!(messages.insert(id.clone(), variables.collect()).is_none(), "{id} is there twice");
        }
    }
    messages
}

#[test]
fn chinese_has_every_message_with_the_same_variables_and_every_level() {
    for owner in OWNERS {
        let mut expected = messages(owner, "en");
        for (path, text) in LEVELS.iter().filter(|_| owner == "player") {
            let id = format!("level-{}", path.rsplit('/').next().unwrap()[3..].trim_end_matches(".ron"));
            expected.extend(
                (!Level::from_ron(text).unwrap().description.is_empty())
                    .then(|| (format!("{id}.description"), BTreeSet::new())),
            );
            expected.insert(id, BTreeSet::new());
        }
        let chinese = messages(owner, "zh-CN");
        let differing: Vec<_> =
            expected.keys().chain(chinese.keys()).filter(|&id| expected.get(id) != chinese.get(id)).collect();
        assert!(differing.is_empty(), "{owner}: {differing:?}");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    for owner in OWNERS {
        let (own, shared) = (messages(owner, "en"), messages("ui", "en"));
        let code = texts(&format!("crates/{owner}/src")).collect::<String>().replace("include_str!", "");
        let lines: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let named =
            lines.split("tr!(").skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
        let named: BTreeSet<_> = named.collect();
        assert!(named.len() > 70, "{owner} names only {}", named.len());
        let missing: Vec<_> =
            named.into_iter().filter(|&id| !own.contains_key(id) && !shared.contains_key(id)).collect();
        assert_eq!(missing, [""; 0], "in {owner}");
    }
}
