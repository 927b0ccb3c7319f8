//! Splitting a list into lessons, playing one, and the words that were missed.

use std::collections::HashSet;
use std::time::Duration;

use llk_core::lessons::{self, Plan, TooManyLessons, WordPair};
use llk_core::level::Style;
use llk_core::results::{Attempt, Edition, PlayerResult, Table, find_results};
use llk_core::{Budget, Challenge, Change, Face, Game, Kind, Level, Move, Pack, Pos, Status};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::support::{mv, seeded};

const NOW: Duration = Duration::ZERO;

fn pair(word: &str, translation: &str) -> WordPair {
    WordPair([word, translation].map(|text| Face::from_text(text).unwrap()))
}

fn numbered(count: usize) -> Vec<WordPair> {
    (0..count).map(|row| pair(&format!("w{row}"), &format!("t{row}"))).collect()
}

fn sizes(pairs: &[WordPair], plan: Plan) -> Vec<usize> {
    plan.lessons(pairs).unwrap().iter().map(|level| level.faces.iter().count()).collect()
}

fn move_of(level: &Level, kind: Kind) -> Move {
    let places: Vec<Pos> = level.grid.places_of_kind(kind).collect();
    Move(places[0], places[1])
}

fn fixed_lesson(rows: &str) -> Level {
    let mut level = lessons::lesson(numbered(9));
    level.grid = rows.replace('/', "\n").parse().unwrap();
    level
}

#[test]
fn lessons_keep_the_order_of_the_list_and_are_of_even_size() {
    let plan = Plan::default();
    assert_eq!(sizes(&numbered(60), plan), [12; 5]);
    assert_eq!(sizes(&numbered(25), plan), [9, 8, 8]);
    let levels = Plan { has_review: true, ..plan }.lessons(&numbered(60)).unwrap();
    assert_eq!(levels[..5].iter().flat_map(WordPair::all_of).collect::<Vec<_>>(), numbered(60));
    let review = WordPair::all_of(&levels[5]);
    assert!(
        review.len() == 12
            && levels[..5].iter().all(|level| WordPair::all_of(level).iter().any(|it| review.contains(it)))
    );
    assert!(levels.iter().all(|level| level.style == Style::Lesson && level.rules.time_limit.is_none()));

    let long = Pack::new(plan.lessons(&numbered(5_000)).unwrap());
    assert_eq!(
        Pack::from_ron(&long.to_ron()).unwrap().levels.iter().flatten().flat_map(WordPair::all_of).count(),
        5_000
    );
    assert_eq!(Plan { size: 4, ..plan }.lessons(&numbered(5_000)), Err(TooManyLessons::TooSmall));
    let alike: Vec<_> = (0..1_001).map(|row| pair(&row.to_string(), "same")).collect();
    assert_eq!(plan.lessons(&alike), Err(TooManyLessons::SharedWords));
}

#[test]
fn a_shared_word_adds_a_lesson_only_where_it_must() {
    let mut pairs = numbered(58);
    pairs.extend([pair("happy", "高兴"), pair("glad", "高兴")]);
    assert_eq!(sizes(&pairs, Plan::default()), [12; 5]);
    assert_eq!(sizes(&pairs[56..], Plan::default()), [2, 2]);
    assert_eq!(sizes(&[pair("川", "river, stream"), pair("河", "River")], Plan::default()), [1, 1]);
    assert_eq!(sizes(&[pair("1/2", "half"), pair("1/3", "third"), pair("1", "one")], Plan::default()), [3]);
}

#[test]
fn no_lesson_refuses_an_answer_that_the_list_calls_right() {
    let mut random = seeded(1);
    for _ in 0..200 {
        let (count, plan) = (random.random_range(1..70), Plan { size: random.random_range(1..15), has_review: true });
        let mut word = |letter: char| format!("{letter}{}", random.random_range(0..count));
        let pairs: Vec<_> = (0..count).map(|_| pair(&word('w'), &word('t'))).collect();
        let mut kept = Vec::new();
        for level in plan.lessons(&pairs).unwrap() {
            let own = WordPair::all_of(&level);
            assert!((1..=plan.size).contains(&own.len()) && level.grid.tile_count() == 2 * own.len());
            for (index, first) in own.iter().enumerate() {
                let partners =
                    own.iter().filter(|other| pairs.contains(&WordPair([first.0[0].clone(), other.0[1].clone()])));
                assert_eq!(partners.collect::<Vec<_>>(), [&own[index]]);
            }
            kept.extend(own.iter().map(WordPair::name).filter(|_| level.title != "Review"));
        }
        let mut all: Vec<_> = pairs.iter().map(WordPair::name).collect();
        all.sort();
        kept.sort();
        assert_eq!(kept, all);
    }
}

#[test]
fn kinds_that_share_a_face_become_one() {
    let mut level =
        lessons::lesson([pair("happy", "高兴"), pair("dog", "狗"), pair("glad", "高兴"), pair("glad", "乐意")]);
    level.grid = "1 3* 2 4\n1 3 2 4".parse().unwrap();
    assert_eq!(lessons::shared_face(&level).unwrap().0.text(), Some("高兴"));
    lessons::join_synonyms(&mut level);
    assert_eq!(WordPair::all_of(&level), [pair("happy, glad", "高兴, 乐意"), pair("dog", "狗")]);
    assert_eq!(level.grid, "1 1* 2 1\n1 1 2 1".parse().unwrap());
    assert!(lessons::shared_face(&level).is_none());
}

#[test]
fn a_right_pair_with_no_line_waits_for_one_and_survives_saving() {
    let mut game = Game::new(&fixed_lesson("2 3 3 2 / 4 1 5 4 / 6 5 1 6 / 7 8 8 7"), 0, NOW).unwrap();
    let inner = mv(1, 1, 2, 2);
    assert_eq!(game.play(inner, NOW), Ok(Change::Tied(inner)));
    assert_eq!((game.release_tie(NOW), game.wrong_pairs().count()), (None, 0));

    let mut game = Game::restore(&game.save(NOW)).unwrap();
    game.resume(NOW);
    assert_eq!(game.ties().collect::<Vec<_>>(), [(1, inner)]);
    for next in [mv(0, 1, 0, 2), mv(0, 0, 0, 3), mv(3, 1, 3, 2), mv(3, 0, 3, 3)] {
        game.play(next, NOW).unwrap();
    }
    assert!(!game.has_tie_to_release());
    for next in [mv(1, 0, 1, 3), mv(2, 0, 2, 3)] {
        game.play(next, NOW).unwrap();
    }
    // Only the crossed pairs are left, and neither has a line.
    assert!(!game.is_stuck());
    assert_eq!(game.release_tie(NOW), Some(Change::Lifted(inner)));
    game.play(mv(1, 2, 2, 1), NOW).unwrap();
    assert_eq!((game.status(NOW), game.score(NOW).stars), (Status::Won, 3));
    let challenge = Challenge::new(&game.dealt_level(), &game, "").unwrap();
    assert!(Challenge::from_code(&challenge.to_code()).is_ok());
}

#[test]
fn right_answers_in_any_order_clear_a_lesson() {
    let mut random = seeded(2);
    let mut ties = 0;
    for count in (1..=30).chain([100]) {
        let level = lessons::lesson(numbered(count));
        let dealt = llk_core::deal(&level, count as u64, &Budget::default()).unwrap();
        let mut game = Game::new(&dealt, 0, NOW).unwrap();
        let mut kinds: Vec<Kind> = Kind::all().take(count).collect();
        kinds.shuffle(&mut random);
        for kind in kinds {
            ties += usize::from(matches!(game.play(move_of(&dealt, kind), NOW).unwrap(), Change::Tied(_)));
            while let Some(change) = game.release_tie(NOW) {
                assert!(matches!(change, Change::Matched(..)));
            }
        }
        assert_eq!(game.score(NOW).stars, 3, "{count} pairs");
        let played = &Edition::of_level(&level).levels[0].played;
        let attempt = Attempt::new(played, &game, NOW).unwrap();
        assert!(Attempt::checked(played, attempt.data().clone()).unwrap().summary.is_won());
    }
    assert!(ties > 100);
}

#[test]
fn where_a_word_lies_says_nothing_of_its_partner() {
    const DEALS: u64 = 500;
    for word in ["short", "refrigerator"] {
        let level = lessons::lesson(numbered(11).into_iter().chain([pair(word, "x")]));
        let (mut beside, mut word_first) = (0, 0);
        for seed in 0..DEALS {
            let dealt = llk_core::deal(&level, seed, &Budget::default()).unwrap();
            let faces = lessons::faces_in_play(&level, &dealt.grid);
            for kind in Kind::all().take(12) {
                let Move(first, second) = move_of(&dealt, kind);
                beside += usize::from(first.row.abs_diff(second.row) + first.col.abs_diff(second.col) == 1);
                word_first += usize::from(faces.of(kind) == level.faces.of(kind));
            }
        }
        let (rows, cols) = (f64::from(level.grid.size().rows()), f64::from(level.grid.size().cols()));
        let by_chance = (2.0 * rows * cols - rows - cols) / (24.0 * 23.0 / 2.0);
        let [beside, word_first] = [beside, word_first].map(|count| count as f64 / (12 * DEALS) as f64);
        assert!((beside - by_chance).abs() < 0.012, "{beside} against {by_chance}");
        assert!((word_first - 0.5).abs() < 0.02, "{word_first}");
    }
}

#[test]
fn results_tell_which_words_were_missed_by_whom_and_make_a_review() {
    let mut level = lessons::lesson([pair("=cat", "猫"), pair("dog", "狗"), pair("fish", "鱼"), pair("bird", "鸟")]);
    level.grid = "1 2 3 4\n1 2 3 4".parse().unwrap();
    let edition = Edition::of_level(&level);
    let code = |id: u64, name: &str, wrong: &[(u8, u8)]| {
        let mut game = Game::new(&level, id, NOW).unwrap();
        for &(first, second) in wrong {
            game.play(mv(0, first, 1, second), NOW).unwrap_err();
        }
        assert_eq!(game.missed_kinds().iter().collect::<HashSet<_>>().len(), game.missed_kinds().len());
        let attempt = Attempt::new(&edition.levels[0].played, &game, NOW).unwrap();
        PlayerResult::new(&edition, id, name, [attempt.into()]).to_code()
    };
    let results =
        find_results(&[code(1, "Ann", &[(0, 1), (1, 0), (0, 2)]), code(2, "Bo", &[(2, 0)])].join(" ")).results;
    let table = &Table::all(&results, Some(&edition))[0];
    let missed = table.missed_words(&edition);
    let told: Vec<_> = missed.iter().map(|it| (it.word.name(), it.people.len(), it.times())).collect();
    assert_eq!(told, [("=cat / 猫".to_owned(), 2, 4), ("fish / 鱼".to_owned(), 2, 2), ("dog / 狗".to_owned(), 1, 2)]);
    assert_eq!(missed[0].mistaken_for, [(pair("dog", "狗"), 2), (pair("fish", "鱼"), 2)]);
    assert!(table.to_csv(&missed).lines().nth(2).unwrap().ends_with(",'=cat / 猫; fish / 鱼"));
    assert_eq!(
        WordPair::all_of(&edition.review_lesson(&missed)),
        [pair("=cat", "猫"), pair("fish", "鱼"), pair("dog", "狗")]
    );
    assert!(!table.has_unnamed_missed_words() && Table::all(&results, None)[0].has_unnamed_missed_words());
}
