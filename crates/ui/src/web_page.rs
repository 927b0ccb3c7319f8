//! Exporting: the player as a web page, with a level, a pack or a challenge put into it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use llk_core::board::Problem;
use llk_core::{Challenge, Face, Level, Pack, ReadError};
use llk_room::Levels;
use unicode_segmentation::UnicodeSegmentation;

use crate::platform::files;
use crate::{emoji, tr, words};

/// What builds the page, in a checkout of the source.
pub const BUILD_COMMAND: &str = "cargo xtask page";

/// The places of crates/page/page.html that an export or a room fills in.
const NO_REQUESTS: &str = "default-src 'none';";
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
    // Inlined, it would put a copy of the built-in page into each crate that calls it.
    #[inline(never)]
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

    /// Only the title is outside base64, so nothing else that the author wrote can be taken for HTML.
    pub fn carrying(&self, cargo: &Cargo) -> String {
        let mut element = format!(r#" data-name="{}.ron""#, words::file_stem(&cargo.title));
        if let Some(level) = &cargo.with_faces {
            element += &format!(r#" data-faces="{}""#, STANDARD.encode(level));
        }
        element += &format!(r#" data-emoji="{}">{}<"#, STANDARD.encode(&cargo.emoji), STANDARD.encode(&cargo.text));
        self.filled(cargo, &element)
    }

    /// The page that a room gives out. It gets the levels through its socket, which is the one request that it may make.
    pub fn of_room(&self, cargo: &Cargo) -> String {
        let element = format!(r#" data-room data-emoji="{}"><"#, STANDARD.encode(&cargo.emoji));
        self.filled(cargo, &element).replacen(NO_REQUESTS, &format!("{NO_REQUESTS} connect-src 'self';"), 1)
    }

    fn filled(&self, cargo: &Cargo, element: &str) -> String {
        let page = self.0.replacen(EMPTY_CARGO, &EMPTY_CARGO.replace("><", element), 1);
        if cargo.title.trim().is_empty() {
            return page;
        }
        let title = words::one_line(&cargo.title).replace('&', "&amp;").replace('<', "&lt;");
        page.replacen(EMPTY_TITLE, &format!("<title>{title}</title>"), 1)
    }
}

/// What a page carries, without what is the author's own business. Making it may take a while.
pub struct Cargo {
    title: String,
    /// Of a level or a pack, or a challenge's code.
    text: String,
    /// The text of a challenge's level with its faces, for which a code has no room.
    with_faces: Option<String>,
    emoji: String,
}

/// Why a page would be of no use.
#[derive(Debug)]
pub enum Unfit {
    Draft(Vec<Problem>),
    /// It has no level that can be played.
    EmptyPack,
    /// It is past a limit, so the page could not open it.
    Unreadable(ReadError),
}

impl Unfit {
    pub fn describe(&self) -> String {
        match self {
            Self::Draft(_) => tr!("page-of-draft"),
            Self::EmptyPack => tr!("nothing-to-play"),
            Self::Unreadable(error) => words::read_error(error),
        }
    }
}

impl Cargo {
    pub fn of_level(level: &Level) -> Result<Self, Unfit> {
        let problems = level.problems();
        if problems.iter().any(Problem::is_invalid) {
            return Err(Unfit::Draft(problems));
        }
        let text = level.for_sharing().to_checked_ron().map_err(Unfit::Unreadable)?;
        Ok(Self { title: level.title.clone(), text, with_faces: None, emoji: pictures_of_emoji(texts_of(level)) })
    }

    pub fn of_pack(pack: &Pack) -> Result<Self, Unfit> {
        if pack.levels.is_empty() {
            return Err(Unfit::EmptyPack);
        }
        let text = pack.for_sharing().to_checked_ron().map_err(Unfit::Unreadable)?;
        let cover = [&pack.title, &pack.author, &pack.description].map(String::as_str);
        let emoji = pictures_of_emoji(pack.levels.iter().flatten().flat_map(texts_of).chain(cover));
        Ok(Self { title: pack.title.clone(), text, with_faces: None, emoji })
    }

    /// What a room that plays it has.
    pub fn to_levels(&self) -> Result<Levels, Unfit> {
        Levels::read(self.text.clone().into_bytes()).or(Err(Unfit::EmptyPack))
    }

    /// `played` is its level, with whatever faces are at hand.
    pub fn of_challenge(challenge: &Challenge, played: &Level) -> Self {
        Self {
            title: challenge.level().title.clone(),
            text: challenge.to_code(),
            with_faces: (!played.faces.is_empty()).then(|| played.for_sharing().to_ron()),
            emoji: pictures_of_emoji(texts_of(played).chain(texts_of(challenge.level()))),
        }
    }
}

/// All that the player shows of what an author wrote.
fn texts_of(level: &Level) -> impl Iterator<Item = &str> {
    let faces = level.faces.iter().flat_map(|(_, faces)| faces).filter_map(Face::text);
    faces.chain([&level.title, &level.author, &level.description, &level.win_message].map(String::as_str))
}

/// A line for each emoji in these texts, with a tab and its SVG, so that the page needs no emoji font.
fn pictures_of_emoji<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    let mut pictures = BTreeMap::new();
    for letter in texts.flat_map(|text| text.graphemes(true)) {
        pictures.extend(emoji::svg(letter).map(|picture| (emoji::bare(letter), picture)));
    }
    pictures.into_iter().map(|(letter, picture)| format!("{letter}\t{}\n", picture.replace('\n', " "))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_carries_each_emoji_of_its_levels_once() {
        let level = r#"Level(title: "Hi 👋", faces: {1: ["❤\u{fe0f}", "Mum 🎂", "🎂", "猫"]}, grid: ["1 1"])"#;
        let level = Level::from_ron(level).unwrap();
        for cargo in [Cargo::of_level(&level), Cargo::of_pack(&Pack::new([level.clone(), level]))].map(Result::unwrap) {
            let carried: Vec<_> = cargo.emoji.lines().map(|line| line.split_once('\t').unwrap()).collect();
            assert_eq!(carried, ["❤", "🎂", "👋"].map(|letter| (letter, emoji::svg(letter).unwrap())));
        }
    }
}
