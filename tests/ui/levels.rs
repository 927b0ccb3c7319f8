//! The levels of the campaign and the puzzle book, by their figures.

use std::collections::HashSet;

use llk_core::{
    Budget, Cell, Difficulty, Fate, Figure, Gravity, Level, Move, Shortfall, deal, figures, rate, shortfalls,
};

use crate::driver::LEVELS;

type Named = (&'static str, Level);

fn levels(wanted: impl Fn(&str) -> bool) -> Vec<Named> {
    let read = |&(path, text): &(&'static str, &str)| {
        (path, Level::from_ron(text).unwrap_or_else(|error| panic!("{path}: {error}")))
    };
    LEVELS.iter().filter(|(path, _)| wanted(path)).map(read).collect()
}

fn campaign() -> Vec<Named> {
    levels(|path| !path.starts_with("puzzles/"))
}

fn named(name: &str) -> Level {
    levels(|path| path.ends_with(&format!("-{name}.ron"))).remove(0).1
}

fn chapter(path: &str) -> &str {
    path.rsplit('/').nth(1).unwrap()
}

fn seconds_a_pair(level: &Level) -> Option<f64> {
    let pairs = (level.grid.tile_count() / 2) as f64;
    Some(f64::from(level.rules.time_limit?.get()) / pairs + f64::from(level.rules.time_bonus))
}

/// Deals a level, checks the deal and the clock, and returns the share of games that random play wins.
fn measure((path, level): &Named) -> f64 {
    let budget = Budget::default();
    let dealt = deal(level, 100, &budget).unwrap_or_else(|error| panic!("{path}: {error}"));
    assert!(dealt.valid_solution().is_some(), "{path}");
    assert!(level.deal.depth.is_none() || !shortfalls(&dealt, &budget).contains(&Shortfall::TooDeep), "{path}");
    // Plain deals differ widely and cost little. Aimed ones are alike and dear, so one stands for all.
    let is_plain = level.deal.difficulty == Difficulty::Any;
    let rating = rate(if is_plain { level } else { &dealt }, &budget).unwrap();
    assert!(seconds_a_pair(level).is_none_or(|allowed| allowed >= 1.25 * rating.seconds_a_pair()), "{path}");
    let slides = level.rules.gravity != Gravity::Off;
    assert!(slides || rating.win_rate() > 0.6 || level.deal.depth.is_some(), "{path} is hard, and has no depth");
    rating.win_rate()
}

#[test]
fn the_campaign_grows_steadily_harder() {
    // Random play says little of a level with goals, or of what a player has to remember.
    let classic = campaign().into_iter().filter(|(_, level)| level.backdrop.is_none());
    let rates: Vec<_> = classic.map(|named| (chapter(named.0), measure(&named))).collect();
    assert!(rates.iter().filter(|(_, rate)| *rate >= 0.9).count() <= 10, "{rates:?}");
    let mean = |levels: &[(&str, f64)]| levels.iter().map(|(_, rate)| rate).sum::<f64>() / levels.len() as f64;
    let means: Vec<_> = rates.chunk_by(|a, b| a.0 == b.0).map(mean).collect();
    assert!(means.windows(2).all(|pair| (-0.05..0.3).contains(&(pair[0] - pair[1]))), "{means:?}");
    assert!(means[0] > 0.9 && means[means.len() - 1] < 0.15, "{means:?}");
}

#[test]
fn the_campaign_has_many_shapes_every_gravity_and_each_mechanic_four_times() {
    let levels: Vec<_> = campaign().into_iter().map(|(_, level)| level).collect();
    assert_eq!(levels.iter().map(|level| &level.grid).collect::<HashSet<_>>().len(), levels.len());
    assert_eq!(levels.iter().map(|level| level.rules.gravity).collect::<HashSet<_>>(), Gravity::ALL.into());
    let with =
        |is_it: fn(Cell) -> bool| levels.iter().filter(|level| level.grid.iter().any(|(_, cell)| is_it(cell))).count();
    let turning = levels.iter().filter(|level| level.rules.gravity_turns).count();
    let counts = [with(Cell::is_frozen), with(|it| it == Cell::Stone), with(|it| it == Cell::Gap), turning];
    assert!(counts.iter().all(|&count| count >= 4), "{counts:?}");
    let props = levels.iter().map(|level| (level.rules.hint_limit, level.rules.bomb_limit, level.rules.shuffle_limit));
    assert!(props.collect::<HashSet<_>>().len() >= 15);
}

#[test]
fn the_chapters_with_other_rules_have_their_own_looks_and_can_be_dealt() {
    let mut looks = HashSet::new();
    for (path, level) in campaign().into_iter().filter(|(_, level)| level.backdrop.is_some()) {
        let marks = level.grid.marks();
        let has_its_rule = match chapter(path) {
            "05-treasure" => marks.is_target,
            "08-fuses" => marks.fuse.is_some(),
            _ => marks.is_face_down || !level.rules.link_turns.is_usual(),
        };
        assert!(has_its_rule && (0..3).all(|seed| deal(&level, seed, &Budget::default()).is_ok()), "{path}");
        looks.insert((level.backdrop, level.tile_set));
    }
    assert_eq!(looks.len(), 3);
}

#[test]
fn the_book_has_24_puzzles_with_one_way_to_par_and_a_third_of_them_slide() {
    let mut with_par = levels(|path| path.starts_with("puzzles/"));
    with_par.retain(|(_, level)| level.grid.marks().is_target);
    for (path, level) in &with_par {
        let Figure::Exactly(par) = llk_core::measure::par(level, &Budget::default()) else { panic!("{path}") };
        assert!(par.moves() >= 3 && par.ways == Figure::Exactly(1), "{path}");
    }
    assert_eq!(
        (with_par.len(), with_par.iter().filter(|(_, level)| level.rules.gravity != Gravity::Off).count()),
        (24, 8)
    );
}

#[test]
fn early_clocks_are_gentler_than_any_masters_and_the_classic_keeps_its_own() {
    let clocks = |chapters: &[&str]| -> Vec<f64> {
        let levels = levels(|path| chapters.iter().any(|name| chapter(path).ends_with(name)));
        levels.iter().filter_map(|(_, level)| seconds_a_pair(level)).collect()
    };
    let tightest_early = clocks(&["first-steps", "holes"]).into_iter().reduce(f64::min).unwrap();
    let loosest_master = clocks(&["masters"]).into_iter().reduce(f64::max).unwrap();
    assert!(tightest_early >= 7.0 && tightest_early > loosest_master, "{tightest_early} {loosest_master}");
    assert_eq!(named("classic").rules.time_limit, 200.try_into().ok());
}

#[test]
fn the_book_has_thirty_true_puzzles_after_those_that_teach() {
    let (mut count, mut with_one_way) = (0, 0);
    for (path, level) in levels(|path| path.starts_with("puzzles/")) {
        assert!(level.valid_solution().is_some() && !level.description.is_empty(), "{path}");
        assert_eq!(level.style, llk_core::level::Style::Puzzle, "{path}");
        let rules = level.rules;
        assert_eq!((rules.time_limit, rules.bomb_limit, rules.shuffle_limit), (None, Some(0), Some(0)), "{path}");
        let depth = match chapter(path) {
            "01-warming-up" | "05-fewest-moves" | "06-moving-targets" => continue,
            "02-two-kinds" => 2,
            "03-three-kinds" => 3,
            _ => 4,
        };
        let found = figures(&level, &Budget::default()).unwrap();
        assert_eq!(found.depth, Figure::Exactly(depth.try_into().unwrap()), "{path}");
        assert_eq!(level.deal.depth.map(u32::from), Some(depth), "{path} would not show the rule of no guessing");
        assert!(matches!(found.ways, Figure::Exactly(..=9)), "{path}");
        assert!(
            level.grid.tile_count() >= 24 && rate(&level, &Budget::default()).unwrap().win_rate() <= 0.25,
            "{path}"
        );
        let has_one_way = found.ways == Figure::Exactly(1);
        assert!(has_one_way || !level.description.contains("one way"), "{path}");
        count += 1;
        with_one_way += usize::from(has_one_way);
    }
    assert!(count >= 30 && with_one_way >= 25, "{count} puzzles, {with_one_way} with one way");
}

#[test]
fn what_puzzles_say_of_their_first_moves_is_true() {
    let openings = |name| figures(&named(name), &Budget::default()).unwrap().openings;
    for name in ["false-friends", "bad-neighbours"] {
        let openings = openings(name);
        let touching = openings.moves().iter().filter(|(Move(a, b), _)| a.distance(*b) == 1);
        assert_eq!(touching.map(|(_, fate)| *fate == Fate::Losing).collect::<HashSet<_>>(), [true].into(), "{name}");
    }
    assert_eq!(["backs-to-the-wall", "bow-tie"].map(|name| openings(name).count(Fate::Winning)), [1, 1]);
    assert_eq!(["gatehouse", "pinwheel"].map(|name| openings(name).count(Fate::Losing)), [0, 0]);
    assert_eq!(openings("attic").moves().len(), 1);
}

#[test]
fn no_two_levels_share_a_name() {
    let names: HashSet<_> = LEVELS.iter().map(|(path, _)| &path.rsplit('/').next().unwrap()[3..]).collect();
    assert_eq!(names.len(), LEVELS.len());
}
