//! Exporting: the player as a web page, with a level, a pack or a challenge put into it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use llk_core::{Challenge, Face, Level, Opened};
use unicode_segmentation::UnicodeSegmentation;

use crate::platform::files;
use crate::{emoji, words};

/// What builds the page, in a checkout of the source.
pub const BUILD_COMMAND: &str = "cargo xtask page";

/// The two places of crates/page/page.html that an export fills in.
const EMPTY_TITLE: &str = "<title>Lianliankan</title>";
const EMPTY_CARGO: &str = r#"<script id="cargo" type="application/octet-stream"></script>"#;

#[cfg(feature = "built-in-page")]
const BUILT_IN: Option<&str> = Some(include_str!(env!("LLK_PAGE")));
#[cfg(not(feature = "built-in-page"))]
const BUILT_IN: Option<&str> = None;

/// The page with nothing in it, which is the whole player.
pub struct WebPage(Cow<'static, str>);

impl WebPage {
    /// `None` if it has not been built. This reads a file, so it belongs in a task.
    pub fn find() -> Option<Self> {
        if let Some(page) = BUILT_IN {
            return Some(Self(page.into()));
        }
        let bytes = files::places_of_the_page().iter().find_map(|path| files::read(path).ok()?)?;
        let page = String::from_utf8(bytes).ok()?;
        (page.contains(EMPTY_TITLE) && page.contains(EMPTY_CARGO)).then_some(Self(page.into()))
    }

    pub fn html(&self) -> &str {
        &self.0
    }

    /// The page that opens `contents`: the text of a level or a pack, or a code.
    ///
    /// Only the title is outside base64, so nothing else that the author wrote can be taken for HTML.
    pub fn carrying(&self, title: &str, contents: &str) -> String {
        self.filled(title, contents, None)
    }

    /// `level` is the one that was played. It has the faces, for which a code has no room.
    pub fn carrying_challenge(&self, challenge: &Challenge, level: &Level) -> String {
        let with_faces = Some(level).filter(|level| !level.faces.is_empty());
        self.filled(&challenge.level().title, &challenge.to_code(), with_faces)
    }

    fn filled(&self, title: &str, contents: &str, with_faces: Option<&Level>) -> String {
        let mut cargo = format!(r#" data-name="{}.ron""#, words::file_stem(title));
        if let Some(level) = with_faces {
            cargo += &format!(r#" data-faces="{}""#, STANDARD.encode(level.for_sharing().to_ron()));
        }
        cargo += &format!(r#" data-emoji="{}""#, STANDARD.encode(pictures_of_emoji(contents, with_faces)));
        cargo += &format!(">{}<", STANDARD.encode(contents));
        let page = self.0.replacen(EMPTY_CARGO, &EMPTY_CARGO.replace("><", &cargo), 1);
        if title.trim().is_empty() {
            return page;
        }
        let title = words::one_line(title).replace('&', "&amp;").replace('<', "&lt;");
        page.replacen(EMPTY_TITLE, &format!("<title>{title}</title>"), 1)
    }
}

/// All that the player shows of what an author wrote.
fn texts_of(level: &Level) -> impl Iterator<Item = &str> {
    let faces = level.faces.iter().flat_map(|(_, faces)| faces).filter_map(Face::text);
    faces.chain([&level.title, &level.author, &level.description, &level.win_message].map(String::as_str))
}

/// A line for each emoji in these levels, with a tab and its SVG, so that the page needs no emoji font.
fn pictures_of_emoji(contents: &str, with_faces: Option<&Level>) -> String {
    let opened = llk_core::open(contents.as_bytes());
    let mut texts: Vec<&str> = with_faces.into_iter().flat_map(texts_of).collect();
    match &opened {
        Ok(Opened::Level(read)) => texts.extend(texts_of(&read.level)),
        Ok(Opened::Challenge(challenge)) => texts.extend(texts_of(challenge.level())),
        Ok(Opened::Pack { pack, .. }) => {
            texts.extend([&pack.title, &pack.author, &pack.description].map(String::as_str));
            texts.extend(pack.levels.iter().flatten().flat_map(texts_of));
        }
        // The page will say why it cannot open this.
        _ => {}
    }
    let mut pictures = BTreeMap::new();
    for letter in texts.into_iter().flat_map(|text| text.graphemes(true)) {
        pictures.extend(emoji::svg(letter).map(|picture| (emoji::bare(letter), picture)));
    }
    pictures.into_iter().map(|(letter, picture)| format!("{letter}\t{}\n", picture.replace('\n', " "))).collect()
}

#[cfg(test)]
mod tests {
    use llk_core::Pack;

    use super::*;

    #[test]
    fn a_page_carries_each_emoji_of_its_levels_once() {
        let level = r#"Level(title: "Hi 👋", faces: {1: ["❤\u{fe0f}", "Mum 🎂", "🎂", "猫"]}, grid: ["1 1"])"#;
        let level = Level::from_ron(level).unwrap();
        for contents in [level.to_ron(), level.to_code(), Pack::new([level.clone(), level]).to_ron()] {
            let carried = pictures_of_emoji(&contents, None);
            let carried: Vec<_> = carried.lines().map(|line| line.split_once('\t').unwrap()).collect();
            assert_eq!(carried, ["❤", "🎂", "👋"].map(|letter| (letter, emoji::svg(letter).unwrap())));
        }
    }
}
