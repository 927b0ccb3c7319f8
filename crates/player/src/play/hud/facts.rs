//! The small print beside the board.

use std::time::Duration;

use llk_core::level::Style;
use llk_core::{Game, Gravity, Rules, Status};
use llk_ui::settings::Settings;
use llk_ui::{tr, words};

use crate::play::mechanics::Mechanic;

pub struct Facts {
    pub(super) counts: Vec<String>,
    /// Those that are unusual.
    pub(super) rules: Vec<String>,
}

/// What a gravity looks like on a board that is shown a quarter turn clockwise.
fn turned(gravity: Gravity) -> Gravity {
    match gravity {
        Gravity::Down => Gravity::Left,
        Gravity::Left => Gravity::Up,
        Gravity::Up => Gravity::Right,
        Gravity::Right => Gravity::Down,
        Gravity::InVertical => Gravity::InHorizontal,
        Gravity::InHorizontal => Gravity::InVertical,
        Gravity::OutVertical => Gravity::OutHorizontal,
        Gravity::OutHorizontal => Gravity::OutVertical,
        Gravity::ShearHorizontal => Gravity::ShearVertical,
        Gravity::ShearVertical => Gravity::ShearHorizontal,
        Gravity::Off | Gravity::Inward | Gravity::Outward => gravity,
    }
}

pub fn facts(
    game: Option<&Game>,
    rules: &Rules,
    mechanics: &[Mechanic],
    is_turned: bool,
    settings: &Settings,
) -> Facts {
    let name = |gravity| words::gravity(if is_turned { turned(gravity) } else { gravity });
    let mut facts = Facts { counts: Vec::new(), rules: Vec::new() };
    if let Some(game) = game {
        facts.counts.push(words::left_to_go(game.board()));
        let wrong_pairs = if game.style() == Style::Lesson { game.wrong_pairs().count() } else { 0 };
        facts.counts.extend((wrong_pairs > 0).then(|| tr!("attempt-wrong-pairs", count = wrong_pairs)));
        let brief = game.brief();
        // Without a limit, par stands beside the count of moves.
        facts.counts.extend(brief.par.filter(|_| rules.move_limit.is_some()).map(|par| tr!("fact-par", par = par)));
        if brief.has_one_way {
            facts.rules.push(if brief.par.is_some() { tr!("fact-one-way-to-par") } else { tr!("fact-one-way") });
        }
        if settings.show_pair_count {
            facts.counts.push(tr!("pairs-available", count = game.legal_move_count()));
        }
    }
    if rules.gravity_turns
        && let Some(game) = game
    {
        facts.rules.push(tr!("fact-gravity-next", way = name(game.board().gravity())));
    } else if rules.gravity_turns {
        facts.rules.push(tr!("fact-gravity-turns"));
    } else if rules.gravity != Gravity::Off {
        facts.rules.push(tr!("fact-gravity", way = name(rules.gravity)));
    }
    facts.rules.extend(mechanics.iter().filter_map(|mechanic| mechanic.name()));
    if !rules.outside {
        facts.rules.push(tr!("fact-no-outside"));
    }
    if rules.time_limit.is_some() && rules.time_bonus > 0 && !game.is_some_and(Game::is_relaxed) {
        facts.rules.push(tr!("fact-seconds-a-pair", seconds = rules.time_bonus));
    }
    facts
}

/// What can still be earned.
pub(super) fn goals(game: &Game, now: Duration) -> Vec<String> {
    let mut goals = Vec::new();
    if game.is_relaxed() || !matches!(game.status(now), Status::Playing | Status::Paused) {
        return goals;
    }
    if game.may_earn_third_star(now) {
        goals.push(match game.style() {
            Style::Classic => {
                let seconds = game.star_time().as_secs().saturating_sub(game.elapsed(now).as_secs());
                tr!("star-time-left", time = words::clock(Duration::from_secs(seconds)))
            }
            Style::Puzzle if game.brief().par.is_some() => tr!("star-par"),
            Style::Puzzle => tr!("star-no-undo"),
            Style::Lesson => tr!("star-no-wrong-pair"),
        });
    }
    if game.rules().time_limit.is_some() {
        goals.push(tr!("time-bonus-now", points = game.time_bonus(now)));
    }
    goals
}
