//! `llk rate`.

use std::path::Path;

use llk_core::make::DealError;
use llk_core::measure::{Figures, Rating};
use llk_core::{Difficulty, Fate, Figure, Verdict};
use serde_json::{Value, json};

use crate::input;
use crate::limit::Limit;
use crate::output::{self, Health, refused};

fn word(difficulty: Difficulty) -> String {
    format!("{difficulty:?}").to_lowercase()
}

fn ways_as_json(ways: Figure<u32>) -> Value {
    match ways {
        Figure::Exactly(ways) => json!(ways),
        Figure::Beyond => json!(Figures::MOST_WAYS),
        Figure::Undefined | Figure::Unknown => Value::Null,
    }
}

fn as_json(file: &Path, rating: &Rating, figures: Option<&Figures>) -> Value {
    let (tightest, (least, most)) = (rating.tightest_point(), rating.spread());
    let rounded = |number: f64| (number * 100.0).round() / 100.0;
    let mut line = json!({
        "file": file.display().to_string(),
        "difficulty": word(rating.difficulty()),
        "win_rate": rating.win_rate(),
        "win_rate_spread": [least, most],
        "games": rating.games,
        "deals": rating.deals,
        "finding": word(rating.finding()),
        "seconds_a_pair": rounded(rating.seconds_a_pair()),
        "opening_moves": rounded(rating.opening_moves()),
        "tightest": {"after_moves": tightest.after_moves, "tiles_left": tightest.tiles_left, "moves": rounded(tightest.moves)},
        "suggested_time_limit": rating.suggested_time_limit,
        "par": null,
    });
    if let Some(Figures { depth, ways, par, openings, .. }) = figures {
        if let Figure::Exactly(par) = par {
            line["par"] = json!(par.moves());
            line["par_ways"] = ways_as_json(par.ways);
        }
        line["depth"] = match depth {
            Figure::Exactly(depth) => json!(depth),
            Figure::Beyond | Figure::Undefined | Figure::Unknown => Value::Null,
        };
        line["ways"] = ways_as_json(*ways);
        line["openings"] = json!({
            "winning": openings.count(Fate::Winning),
            "losing": openings.count(Fate::Losing),
            "unknown": openings.count(Fate::Unknown),
        });
    }
    line
}

fn in_words(figure: Figure<impl ToString>, most: u32) -> String {
    match figure {
        Figure::Exactly(value) => value.to_string(),
        Figure::Beyond => format!("more than {most}"),
        Figure::Undefined => "not defined where things slide or with goals".to_owned(),
        _ => "unknown".to_owned(),
    }
}

fn as_lines(file: &Path, rating: &Rating, figures: Option<&Figures>) -> Vec<String> {
    let (tightest, (least, most)) = (rating.tightest_point(), rating.spread());
    let deals = match rating.deals {
        1 => String::new(),
        deals => format!(" on {deals} deals, from {:.0} to {:.0}% by deal", least * 100.0, most * 100.0),
    };
    let mut lines = vec![
        format!("{}: {}", file.display(), word(rating.difficulty())),
        format!("  random play wins {:.1}% of {} games{deals}", rating.win_rate() * 100.0, rating.games),
        format!("  finding pairs: {}, about {:.1} s each", word(rating.finding()), rating.seconds_a_pair()),
        format!("  opening moves: {:.1}", rating.opening_moves()),
        format!(
            "  tightest point: {:.1} moves among {} tiles, after move {}",
            tightest.moves, tightest.tiles_left, tightest.after_moves
        ),
        format!("  suggested time limit: {} s", rating.suggested_time_limit),
    ];
    if let Some(Figures { depth, ways, par, openings, .. }) = figures {
        let [winning, losing, unknown] = [Fate::Winning, Fate::Losing, Fate::Unknown].map(|fate| openings.count(fate));
        match par {
            Figure::Exactly(par) => {
                lines.push(format!("  par: {}", par.moves()));
                lines.push(format!("  ways to reach par: {}", in_words(par.ways, Figures::MOST_WAYS)));
            }
            Figure::Beyond | Figure::Unknown => lines.push("  par: unknown".to_owned()),
            Figure::Undefined => {
                if *ways != Figure::Exactly(0) {
                    lines.push(format!("  depth: {}", in_words(*depth, 4)));
                }
                lines.push(format!("  ways to win: {}", in_words(*ways, Figures::MOST_WAYS)));
            }
        }
        lines.push(format!("  first moves: {winning} winning, {losing} losing, {unknown} unknown"));
    }
    lines
}

pub fn rate(file: &Path, json: bool, limit: &Limit) -> anyhow::Result<Health> {
    let level = input::load(file)?;
    let countdown = limit.start();
    let rating = match llk_core::rate(&level, &countdown.left()) {
        Ok(rating) => rating,
        Err(error) => return Ok(refused(file, &error)),
    };
    // Random play cannot tell a very hard level from an unsolvable one.
    let verdict = (rating.wins == 0).then(|| llk_core::solve(&level, &countdown.left()));
    let figures = llk_core::figures(&level, &countdown.left());
    if json {
        output::line(as_json(file, &rating, figures.as_ref()))?;
    } else {
        as_lines(file, &rating, figures.as_ref()).into_iter().try_for_each(output::line)?;
    }
    match verdict {
        Some(Verdict::Unsolvable) => return Ok(refused(file, &DealError::Unsolvable)),
        Some(Verdict::Unknown) => return Ok(refused(file, &DealError::Unknown)),
        _ => {}
    }
    if (level.deal.difficulty != Difficulty::Any || level.deal.depth.is_some())
        && let Ok(dealt) = llk_core::deal(&level, 0, &countdown.left())
    {
        output::warn_of_shortfalls(file, &dealt, &countdown.left());
    }
    Ok(Health::Good)
}
