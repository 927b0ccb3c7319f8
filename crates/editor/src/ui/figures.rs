//! A puzzle's figures in plain words.

use llk_core::level::Depth;
use llk_core::make::OutOfReach;
use llk_core::measure::{Figures, MoveMap, Par, Rating};
use llk_core::{Fate, Figure, Level, Shortfall};
use llk_ui::tr;

use crate::model::candidate::Candidate;

pub fn percent(share: f64) -> f64 {
    (share * 100.0).round()
}

fn par(par: &Figure<Par>) -> Option<String> {
    let par = match par {
        Figure::Exactly(par) => par,
        Figure::Undefined => return None,
        Figure::Beyond | Figure::Unknown => return Some(tr!("par-unknown")),
    };
    let ways = match par.ways {
        Figure::Exactly(count) => tr!("par-ways", count = count),
        Figure::Beyond => tr!("par-ways-beyond", count = Figures::MOST_WAYS),
        Figure::Undefined | Figure::Unknown => tr!("par-ways-unknown"),
    };
    Some(tr!("par", moves = par.moves(), ways = ways))
}

pub fn out_of_reach(OutOfReach { targets, fuses, move_limit, .. }: &OutOfReach) -> String {
    let limit = move_limit.unwrap_or(0);
    match (targets.len(), fuses.len()) {
        (0, 0) => tr!("why-limit", limit = limit),
        (0, count) => tr!("why-fuses", count = count),
        (count, 0) => tr!("why-targets", count = count, limit = limit),
        (count, _) => tr!("why-targets-and-fuses", count = count, limit = limit),
    }
}

/// With targets, par takes their place. `None` where a level has neither.
pub fn ways_and_depth(figures: &Figures) -> Option<String> {
    let ways = match figures.ways {
        Figure::Exactly(count) => tr!("ways", count = count),
        Figure::Beyond => tr!("ways-beyond", count = Figures::MOST_WAYS),
        Figure::Undefined => return par(&figures.par),
        _ => tr!("ways-unknown"),
    };
    let depth = match figures.depth {
        Figure::Exactly(depth) => tr!("depth-exactly", depth = u32::from(depth)),
        Figure::Beyond => tr!("depth-beyond"),
        Figure::Undefined | Figure::Unknown => tr!("depth-unknown"),
    };
    Some(format!("{ways} · {depth}"))
}

pub fn openings(map: &MoveMap) -> String {
    let (losing, unknown, all) = (map.count(Fate::Losing), map.count(Fate::Unknown), map.moves().len());
    match (losing, unknown) {
        (0, 0) => tr!("openings-safe"),
        (_, 0) => tr!("openings", losing = losing, all = all),
        _ => tr!("openings-unsure", losing = losing, all = all, unknown = unknown),
    }
}

pub fn of_candidate(candidate: &Candidate) -> Vec<String> {
    let figures = candidate.figures.as_ref();
    let lines = [
        figures.and_then(ways_and_depth),
        figures.map(|figures| openings(&figures.openings)),
        candidate.win_rate.map(|share| tr!("random-play-wins", percent = percent(share))),
    ];
    lines.into_iter().flatten().collect()
}

/// How deep the reasoning goes, over all the deals that were rated.
pub fn reasoning(rating: &Rating) -> String {
    let mut depths: Vec<Depth> = Vec::new();
    let mut deeper = 0;
    for deal in &rating.by_deal {
        match deal.depth {
            Figure::Exactly(depth) => depths.push(depth),
            Figure::Beyond => deeper += 1,
            Figure::Undefined => return tr!("reasoning-slides"),
            _ => return tr!("reasoning-unknown"),
        }
    }
    match (depths.iter().min(), depths.iter().max()) {
        (Some(_), _) if deeper > 0 => tr!("reasoning-some-deeper", count = deeper, deals = rating.by_deal.len()),
        (Some(&least), Some(&most)) if least == most => tr!("reasoning-depth", depth = u32::from(most)),
        (Some(&least), Some(&most)) => tr!("reasoning-range", least = u32::from(least), most = u32::from(most)),
        _ => tr!("reasoning-deeper"),
    }
}

/// The fields for dealing do not change a finished puzzle, so its advice names the tools that do.
pub fn shortfall(shortfall: Shortfall, level: &Level) -> String {
    let is_finished = !level.needs_dealing();
    match shortfall {
        Shortfall::TooEasy { win_rate } if is_finished => tr!("finished-easy", percent = percent(win_rate)),
        Shortfall::TooHard { win_rate } if is_finished => tr!("finished-hard", percent = percent(win_rate)),
        Shortfall::TooShallow { .. } if is_finished => tr!("finished-shallow"),
        Shortfall::TooDeep if is_finished => tr!("finished-deep"),
        Shortfall::TooEasy { win_rate } => tr!("shortfall-easy", percent = percent(win_rate)),
        Shortfall::TooHard { win_rate } => tr!("shortfall-hard", percent = percent(win_rate)),
        Shortfall::TooShallow { depth } => tr!("shortfall-shallow", depth = u32::from(depth)),
        Shortfall::TooDeep => tr!("shortfall-deep"),
        Shortfall::NoDepth => tr!("shortfall-slides"),
    }
}
