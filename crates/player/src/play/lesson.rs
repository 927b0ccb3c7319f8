//! What the play screen shows only in a lesson: its words beforehand, its ties, and the words that were missed.

use egui::{Painter, Ui};
use llk_core::lessons::WordPair;
use llk_core::level::Style;
use llk_core::{Game, Level, Move, Pos};
use llk_ui::art::Looks;
use llk_ui::theme::GAP;
use llk_ui::tr;
use llk_ui::view::{marks, show_word_pairs};

use super::cards::{self, Then};

const WORDS_WIDTH: f32 = 640.0;

/// A level in the style of a lesson may still have nothing but the usual pictures.
pub fn has_words(level: &Level) -> bool {
    level.style == Style::Lesson && !level.faces.is_empty()
}

pub fn words_card(ui: &Ui, level: &Level) -> Option<Then> {
    let contents = |ui: &mut Ui| {
        ui.label(tr!("lesson-look-first"));
        ui.add_space(GAP);
        show_word_pairs(ui, &WordPair::all_of(level));
    };
    let buttons =
        |ui: &mut Ui| cards::choices(ui, &[(tr!("lesson-start"), Then::Begin), (tr!("command-back"), Then::Leave)]);
    cards::wide_card_with_buttons(ui, &tr!("lesson-words"), WORDS_WIDTH, contents, buttons)
}

pub fn missed_words(game: &Game, level: &Level) -> Vec<WordPair> {
    let kinds = game.missed_kinds().into_iter().filter(|_| has_words(level));
    kinds.filter_map(|kind| WordPair::of_kind(level, kind)).collect()
}

pub fn show_missed_words(ui: &mut Ui, game: &Game, missed: &[WordPair]) {
    if !missed.is_empty() {
        ui.add_space(GAP);
        ui.label(tr!("lesson-missed", count = game.wrong_pairs().count()));
        show_word_pairs(ui, missed);
    }
}

/// Whether two tiles are of different kinds, and from the same column of the list. Such a pair is a change of mind, and
/// no answer.
pub fn are_of_one_side(game: &Game, level: &Level, looks: &Looks, Move(first, second): Move) -> bool {
    let kind = |pos| game.board().cell(pos)?.kind();
    let side = |pos| {
        let shown = looks.faces().at_turn(kind(pos)?, game.board().face_turn(pos)?)?;
        match level.faces.of(kind(pos)?) {
            [word, translation] if word != translation => Some(shown == translation),
            _ => None,
        }
    };
    game.style() == Style::Lesson && kind(first) != kind(second) && side(first).is_some() && side(first) == side(second)
}

/// It is the same for both tiles, and stays while other ties come and go.
pub fn tie_number(game: &Game, pos: Pos) -> Option<usize> {
    game.ties().find(|&(_, Move(first, second))| first == pos || second == pos).map(|(number, _)| number)
}

pub fn paint_ties(painter: &Painter, game: &Game, rect: impl Fn(Pos) -> egui::Rect) {
    for (number, Move(first, second)) in game.ties() {
        marks::tie(painter, rect(first), number);
        marks::tie(painter, rect(second), number);
    }
}
