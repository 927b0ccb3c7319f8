//! `llk export`.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use llk_core::{Level, Opened, Problem};
use llk_ui::web_page::{BUILD_COMMAND, WebPage};

use crate::output::{self, Health, listed};
use crate::{import, input};

fn why_unplayable(level: &Level) -> Option<String> {
    let problems = level.problems();
    problems.iter().any(Problem::is_invalid).then(|| listed(&problems))
}

/// The title and the text to put into the page.
fn cargo(source: &Path) -> anyhow::Result<(String, String)> {
    let (name, opened) = import::read(source)?;
    Ok(match opened {
        Opened::Level(read) => {
            input::warn_of(&read.notes, &name);
            if let Some(why) = why_unplayable(&read.level) {
                bail!("{name}: a draft cannot be played: {why}");
            }
            (read.level.title.clone(), read.level.to_ron())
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
            (pack.title.clone(), pack.to_ron())
        }
        Opened::Challenge(challenge) => (challenge.level().title.clone(), challenge.to_code()),
        _ => bail!("{name}: this cannot be put into a page"),
    })
}

pub fn export(source: Option<&Path>, out: &Path) -> anyhow::Result<Health> {
    let is_html =
        out.extension().is_none_or(|extension| ["html", "htm"].iter().any(|html| extension.eq_ignore_ascii_case(html)));
    ensure!(is_html, "{}: a browser opens the page only if its name ends in .html", out.display());
    ensure!(
        !source.is_some_and(|source| output::would_overwrite(out, source)),
        "{}: the page would overwrite the level",
        out.display()
    );
    let cargo = source.map(cargo).transpose()?;
    let page = WebPage::find()
        .with_context(|| format!("the web page has not been built; in the source folder, run: {BUILD_COMMAND}"))?;
    match cargo {
        Some((title, contents)) => output::deliver(page.carrying(&title, &contents), Some(out))?,
        None => output::deliver(page.html(), Some(out))?,
    }
    Ok(Health::Good)
}
