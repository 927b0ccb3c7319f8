//! `llk export`.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use llk_core::{Level, Opened, Problem};
use llk_ui::web_page::{BUILD_COMMAND, WebPage};

use crate::output::{self, Health, listed};
use crate::{destination, import, input};

fn why_unplayable(level: &Level) -> Option<String> {
    let problems = level.problems();
    problems.iter().any(Problem::is_invalid).then(|| listed(&problems))
}

/// What goes into the page.
struct Cargo {
    title: String,
    text: String,
    health: Health,
}

fn cargo(source: &Path) -> anyhow::Result<Cargo> {
    let (name, opened) = import::read(source)?;
    Ok(match opened {
        Opened::Level(read) => {
            input::warn_of(&read.notes, &name);
            if let Some(why) = why_unplayable(&read.level) {
                bail!("{name}: a draft cannot be played: {why}");
            }
            let text = read.level.for_sharing().to_checked_ron().with_context(|| name.clone())?;
            Cargo { title: read.level.title, text, health: Health::Good }
        }
        Opened::Pack { pack, notes, .. } => {
            input::warn_of(&notes, &name);
            ensure!(!pack.levels.is_empty(), "{name}: the pack has no levels");
            for (number, level) in (1..).zip(&pack.levels) {
                let why = level.as_ref().map_or_else(|broken| Some(broken.cause().to_string()), why_unplayable);
                if let Some(why) = why {
                    output::warn(format_args!("{name}#{number}: warning: it cannot be played: {why}"));
                }
            }
            let text = pack.for_sharing().to_checked_ron().with_context(|| name.clone())?;
            Cargo { health: Health::of_pack(&pack), title: pack.title, text }
        }
        Opened::Challenge(challenge) => {
            Cargo { title: challenge.level().title.clone(), text: challenge.to_code(), health: Health::Good }
        }
    })
}

pub fn export(source: Option<&Path>, out: &Path) -> anyhow::Result<Health> {
    let is_html =
        out.extension().is_none_or(|extension| ["html", "htm"].iter().any(|html| extension.eq_ignore_ascii_case(html)));
    ensure!(is_html, "{}: a browser opens the page only if its name ends in .html", out.display());
    ensure!(
        !source.is_some_and(|source| destination::would_overwrite(out, source)),
        "{}: the page would overwrite the level",
        out.display()
    );
    let cargo = source.map(cargo).transpose()?;
    let page = WebPage::find()
        .with_context(|| format!("the web page has not been built; in the source folder, run: {BUILD_COMMAND}"))?;
    match cargo {
        Some(Cargo { title, text, health }) => {
            destination::write_other(page.carrying(&title, &text), out).map(|()| health)
        }
        None => destination::write_other(page.html(), out).map(|()| Health::Good),
    }
}
