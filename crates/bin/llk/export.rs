//! `llk export`.

use std::io::IsTerminal;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use llk_core::board::Problem;
use llk_core::{Level, Opened, ReadError};
use llk_ui::web_page::{BUILD_COMMAND, Cargo, Unfit, WebPage};

use crate::output::{self, Health, listed};
use crate::{destination, import, input};

fn why_unplayable(level: &Level) -> Option<String> {
    let problems = level.problems();
    problems.iter().any(Problem::is_invalid).then(|| listed(&problems))
}

pub fn cargo(source: &Path) -> anyhow::Result<(Cargo, Health)> {
    let (name, opened) = import::read(source)?;
    let (cargo, health) = match opened {
        Opened::Level(read) => {
            input::warn_of(&read.notes, &name);
            (Cargo::of_level(&read.level), Health::Good)
        }
        Opened::Pack { pack, notes, .. } => {
            input::warn_of(&notes, &name);
            for (number, level) in (1..).zip(&pack.levels) {
                let why = level.as_ref().map_or_else(|broken| Some(broken.cause().to_string()), why_unplayable);
                if let Some(why) = why {
                    output::warn(format_args!("{name}#{number}: warning: it cannot be played: {why}"));
                }
            }
            (Cargo::of_pack(&pack), Health::of_pack(&pack))
        }
        Opened::Challenge(challenge) => (Ok(Cargo::of_challenge(&challenge, challenge.level())), Health::Good),
        Opened::Results(_) => bail!("{name}: {}", ReadError::AreResults),
    };
    match cargo {
        Ok(cargo) => Ok((cargo, health)),
        Err(Unfit::Draft(problems)) => bail!("{name}: a draft cannot be played: {}", listed(&problems)),
        Err(Unfit::EmptyPack) => bail!("{name}: the pack has no levels"),
        Err(Unfit::Unreadable(error)) => bail!("{name}: {error}"),
    }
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
        Some((cargo, health)) => {
            destination::write_other(page.carrying(&cargo), out)?;
            if std::io::stderr().is_terminal() {
                output::warn(
                    "an iPhone or an iPad does not play a page that it gets as a file; use llk host, or a link",
                );
            }
            Ok(health)
        }
        None => destination::write_other(page.html(), out).map(|()| Health::Good),
    }
}
