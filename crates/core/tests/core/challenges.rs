//! Challenges: their codes, and the check of their moves.

use std::io::{Read, Write};
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use llk_core::{
    Budget, Challenge, Change, Face, Game, Gravity, Kind, Level, Opened, Prop, ReadError, Status, deal, import, open,
};
use rand::RngExt;

use crate::faces::photo;
use crate::support::{level, rectangle, seeded, special, with_gravity};

/// Wins at an uneven pace, with `props` after the first moves and an undo.
fn won(layout: &Level, seed: u64, props: &[Prop]) -> Option<(Game, Duration)> {
    let (budget, random, mut now) = (&Budget::default(), &mut seeded(seed), Duration::ZERO);
    let mut game = Game::new(&deal(layout, seed, budget).ok()?, seed, now)?;
    let mut props = props.iter();
    while game.status(now) == Status::Playing {
        now += Duration::from_micros(random.random_range(300_000..4_000_000));
        let prop = props.next().copied().unwrap_or(Prop::Hint);
        if prop == Prop::Undo {
            game.undo(now).ok()?;
        } else if let Ok(Change::Hinted(hint)) = game.accept(game.ask(prop, now).ok()?.answer(budget), now) {
            game.play(hint.pair, now).ok()?;
        }
        // A game may be put aside at any moment.
        if random.random_bool(0.02) && game.status(now) == Status::Playing {
            game = Game::restore(&game.save(now))?;
            game.resume(now);
        }
    }
    (game.status(now) == Status::Won).then_some((game, now))
}

fn assert_arrives_whole(layout: &Level, game: &Game, now: Duration) -> String {
    let code = Challenge::new(layout, game, "小明").unwrap().to_code();
    let Ok(Opened::Challenge(sent)) = open(format!("Beat this!\n{code} :)").as_bytes()) else { panic!("{code}") };
    assert_eq!((sent.name(), &sent.dealt().grid), ("小明", &game.dealt_level().grid));
    assert_eq!((sent.score(), sent.time().as_millis()), (game.score(now), game.elapsed(now).as_millis()));
    assert_eq!(sent.level().record_id(), layout.record_id());
    for prop in [Prop::Hint, Prop::Bomb, Prop::Shuffle, Prop::Undo] {
        assert_eq!(sent.used(prop), game.used(prop));
    }
    for (index, step) in sent.playback().steps().iter().enumerate() {
        assert_eq!(sent.tiles_left_at(step.at), sent.playback().board_after(index + 1).tile_count());
    }
    assert_eq!(sent.tiles_left_at(sent.time()), 0);
    code
}

const EVERY_PROP: [Prop; 7] =
    [Prop::Shuffle, Prop::Hint, Prop::Shuffle, Prop::Bomb, Prop::Hint, Prop::Undo, Prop::Shuffle];

#[test]
fn a_game_of_9x16_takes_under_1000_characters_even_with_every_prop() {
    for (seed, gravity) in [(1, Gravity::Off), (2, Gravity::Down)] {
        let mut layout = with_gravity(rectangle(9, 16), gravity);
        layout.title = "The classic board, with a title".to_owned();
        layout.description = (0..200).map(|word| format!("{} ", word * 7919)).collect();
        for props in [&[][..], &EVERY_PROP] {
            let (game, now) = won(&layout, seed, props).unwrap();
            let code = assert_arrives_whole(&layout, &game, now);
            assert!(code.len() < 1000, "{} characters", code.len());
        }
    }
}

#[test]
fn games_under_any_rules_arrive_whole_and_with_a_solution() {
    let (random, mut sent) = (&mut seeded(5), 0);
    for round in 0..208 {
        let layout = special(random, (4, 5), round);
        if let Some((game, now)) = won(&layout, 1, &EVERY_PROP[..round % 8]) {
            let code = assert_arrives_whole(&layout, &game, now);
            assert!(import(code.as_bytes()).unwrap().level.valid_solution().is_some());
            sent += 1;
        }
    }
    assert!(sent > 30, "only {sent}");
}

#[test]
fn the_stored_challenge_opens_whole() {
    let challenge = Challenge::from_code(include_str!("../../../../tests/fixtures/v2/challenge.txt")).unwrap();
    assert_eq!((challenge.name(), challenge.time().as_millis(), challenge.score().total()), ("小明", 36_230, 456));
    assert_eq!([Prop::Bomb, Prop::Shuffle, Prop::Undo].map(|prop| challenge.used(prop)), [1, 3, 1]);
    assert_eq!(challenge.dealt().grid.text_rows()[0], "2  6  4  5  1  3");
}

#[test]
fn pictures_stay_behind_and_are_taken_from_the_level_that_has_them() {
    let mut layout = rectangle(2, 4);
    layout.faces.set(Kind::FIRST, vec![photo(1)]).unwrap();
    layout.faces.set(Kind::LAST, vec![Face::from_text("cat").unwrap()]).unwrap();
    let (game, _) = won(&layout, 0, &[]).unwrap();
    let mut sent = Challenge::from_code(&Challenge::new(&layout, &game, "").unwrap().to_code()).unwrap();
    assert!(sent.lacks_faces() && sent.level().faces.iter().count() == 1);
    assert!(!sent.take_faces_from(&rectangle(2, 4)));
    assert!(sent.take_faces_from(&layout) && !sent.lacks_faces());
    assert_eq!((sent.level(), &sent.dealt().faces), (&layout, &layout.faces));
}

#[test]
fn an_answer_from_someone_without_the_pictures_takes_them_all_the_same() {
    let mut layout = rectangle(2, 4);
    layout.faces.set(Kind::FIRST, vec![photo(1)]).unwrap();
    let (game, _) = won(&layout, 0, &[]).unwrap();
    let received = Challenge::from_code(&Challenge::new(&layout, &game, "Ann").unwrap().to_code()).unwrap();
    let (game, _) = won(received.dealt(), 1, &[]).unwrap();
    let mut back = Challenge::from_code(&received.answer(&game, "Bo").unwrap().to_code()).unwrap();
    assert!(back.lacks_faces() && back.take_faces_from(&layout));
    assert_eq!((back.name(), back.level()), ("Bo", &layout));
}

#[test]
fn words_that_were_left_out_come_back_from_their_own_level_only() {
    let random = &mut seeded(1);
    let mut layout = rectangle(2, 4);
    layout.win_message = (0..450).map(|_| random.random_range('一'..'龥')).collect();
    layout.description = "For Mum".to_owned();
    let (game, _) = won(&layout, 0, &[]).unwrap();
    let mut sent = Challenge::from_code(&Challenge::new(&layout, &game, "").unwrap().to_code()).unwrap();
    let mut other = layout.clone();
    other.title = "Another on the same layout".to_owned();
    assert!(!sent.take_faces_from(&other));
    assert!(sent.level().win_message.is_empty() && sent.level().description.is_empty());
    assert!(sent.take_faces_from(&layout));
    assert_eq!((sent.level(), &sent.dealt().win_message), (&layout, &layout.win_message));
}

#[test]
fn only_a_won_game_of_that_level_makes_a_challenge() {
    let layout = level("1 2 2 1");
    assert!(Challenge::new(&layout, &Game::new(&layout, 0, Duration::ZERO).unwrap(), "").is_none());
    let (game, _) = won(&layout, 0, &[]).unwrap();
    assert!(Challenge::new(&level("1 2 / 2 1"), &game, "").is_none());
}

/// The code with its contents changed, and a checksum to match. For contents that deflate to 128 bytes or more.
pub fn forged(code: &str, change: impl FnOnce(&mut Vec<u8>)) -> String {
    let bytes = STANDARD_NO_PAD.decode(&code[4..]).unwrap();
    let mut contents = Vec::new();
    flate2::read::DeflateDecoder::new(&bytes[2..]).read_to_end(&mut contents).unwrap();
    change(&mut contents);
    let mut encoder = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(&contents).unwrap();
    let mut body = encoder.finish().unwrap();
    body.extend(crc32fast::hash(&body).to_le_bytes());
    let length = [body.len() as u8 | 0x80, (body.len() >> 7) as u8];
    format!("{}{}", &code[..4], STANDARD_NO_PAD.encode([&length, &body[..]].concat()))
}

#[test]
fn a_changed_code_is_refused_or_is_still_a_true_win() {
    let layout = rectangle(6, 8);
    let (game, _) = won(&layout, 3, &EVERY_PROP).unwrap();
    let code = Challenge::new(&layout, &game, "").unwrap().to_code();
    assert!(Challenge::from_code(&forged(&code, |_| {})).is_ok());
    assert!(matches!(Challenge::from_code(&code[..code.len() - 9]), Err(ReadError::DamagedCode)));
    let (random, mut false_wins) = (&mut seeded(6), 0);
    for _ in 0..1500 {
        let forgery = forged(&code, |contents| {
            let at = random.random_range(0..contents.len());
            contents[at] = if random.random_bool(0.5) { random.random() } else { contents[at] ^ 1 };
        });
        match Challenge::from_code(&forgery) {
            Ok(challenge) => {
                for (index, step) in challenge.playback().steps().iter().enumerate() {
                    if let Change::Matched(next, _) = step.change {
                        challenge.playback().board_after(index).play(next).unwrap();
                    }
                }
                assert_eq!(challenge.playback().board_after(usize::MAX).tile_count(), 0);
            }
            Err(error) => false_wins += usize::from(matches!(error, ReadError::FalseChallenge)),
        }
    }
    assert!(false_wins > 300, "only {false_wins}");
}

#[test]
fn a_win_with_more_props_or_time_than_the_level_allows_is_refused() {
    let layout = rectangle(4, 6);
    let (game, _) = won(&layout, 3, &EVERY_PROP).unwrap();
    let (mut fewer_shuffles, mut less_time) = (layout.clone(), layout);
    fewer_shuffles.rules.shuffle_limit = Some(2);
    less_time.rules.time_limit = 5.try_into().ok();
    assert!(Challenge::new(&fewer_shuffles, &game, "").is_none() && Challenge::new(&less_time, &game, "").is_none());
}
