//! `llk rate`.

use std::path::Path;

use llk_core::{DealError, Rating, Verdict};
use serde_json::json;

use crate::input;
use crate::limit::Limit;
use crate::output::{self, Health, refused};

fn print(file: &Path, rating: &Rating, json: bool) -> std::io::Result<()> {
    let (tightest, difficulty) = (rating.tightest_point(), format!("{:?}", rating.difficulty()).to_lowercase());
    let rounded = |pairs: f64| (pairs * 100.0).round() / 100.0;
    if json {
        return output::line(json!({
            "file": file.display().to_string(),
            "difficulty": difficulty,
            "win_rate": rating.win_rate(),
            "games": rating.games,
            "deals": rating.deals,
            "opening_moves": rounded(rating.opening_moves()),
            "tightest": {"after_moves": tightest.after_moves, "tiles_left": tightest.tiles_left, "moves": rounded(tightest.moves)},
            "suggested_time_limit": rating.suggested_time_limit,
        }));
    }
    let deals = if rating.deals == 1 { String::new() } else { format!(" on {} deals", rating.deals) };
    [
        format!("{}: {difficulty}", file.display()),
        format!("  random play wins {:.1}% of {} games{deals}", rating.win_rate() * 100.0, rating.games),
        format!("  opening moves: {:.1}", rating.opening_moves()),
        format!(
            "  tightest point: {:.1} moves among {} tiles, after move {}",
            tightest.moves, tightest.tiles_left, tightest.after_moves
        ),
        format!("  suggested time limit: {} s", rating.suggested_time_limit),
    ]
    .into_iter()
    .try_for_each(output::line)
}

pub fn rate(file: &Path, json: bool, limit: &Limit) -> anyhow::Result<Health> {
    let level = input::load(file)?;
    let countdown = limit.start();
    let rating = match llk_core::rate(&level, &countdown.left()) {
        Ok(rating) => rating,
        Err(error) => return Ok(refused(file, &error)),
    };
    print(file, &rating, json)?;
    // Random play cannot tell a very hard level from an unsolvable one.
    Ok(match (rating.wins == 0).then(|| llk_core::solve(&level, &countdown.left())) {
        Some(Verdict::Unsolvable) => refused(file, &DealError::Unsolvable),
        Some(Verdict::Unknown) => refused(file, &DealError::Unknown),
        _ => Health::Good,
    })
}
