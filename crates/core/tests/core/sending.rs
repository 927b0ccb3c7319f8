//! Questions and answers that travel as text, as they do to and from a web worker.

use std::num::NonZeroUsize;
use std::time::Duration;

use llk_core::game::{Answer, Outlook, Question, Refusal};
use llk_core::{Budget, Change, Game, Gravity, Prop, deal};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{level, mv, rectangle, seeded, with_gravity};

const NOW: Duration = Duration::ZERO;
/// `None` is the outlook.
const TOPICS: [Option<Prop>; 4] = [Some(Prop::Hint), Some(Prop::Bomb), Some(Prop::Shuffle), None];

fn one_thread() -> Budget {
    Budget::default().with_threads(NonZeroUsize::MIN)
}

fn ask(game: &Game, topic: Option<Prop>) -> Question {
    topic.map_or_else(|| game.ask_outlook(), |prop| game.ask(prop, NOW).unwrap())
}

/// What the worker does.
fn answer_text(question: &str) -> Option<String> {
    let question: Question = ron::from_str(question).ok()?;
    Some(ron::to_string(&question.answer(&one_thread())).unwrap())
}

fn accept_by_text(game: &mut Game, topic: Option<Prop>) -> Result<Change, Refusal> {
    let answer = answer_text(&ron::to_string(&ask(game, topic)).unwrap()).unwrap();
    game.accept(ron::from_str(&answer).unwrap(), NOW)
}

/// A game whose history has a match, a bomb and a shuffle.
fn game_under_way(gravity: Gravity) -> Game {
    let mut level = with_gravity(rectangle(4, 6), gravity);
    level.rules.bomb_limit = None;
    let mut game = Game::new(&deal(&level, 1, &one_thread()).unwrap(), 7, NOW).unwrap();
    game.play(game.board().legal_moves()[0], NOW).unwrap();
    for prop in [Prop::Bomb, Prop::Shuffle] {
        game.accept(ask(&game, Some(prop)).answer(&one_thread()), NOW).unwrap();
    }
    game
}

#[test]
fn an_answer_by_way_of_text_is_the_same_as_a_direct_one() {
    for gravity in Gravity::ALL {
        for topic in TOPICS {
            let mut direct = game_under_way(gravity);
            direct.play(*direct.board().legal_moves().last().unwrap(), NOW).unwrap();
            let mut by_text = direct.clone();
            let change = direct.accept(ask(&direct, topic).answer(&one_thread()), NOW).unwrap();
            assert_eq!(accept_by_text(&mut by_text, topic), Ok(change));
            assert_eq!((by_text.board(), by_text.outlook()), (direct.board(), direct.outlook()));
            assert_ne!(by_text.outlook(), Outlook::Unknown);
        }
    }
}

#[test]
fn the_losing_move_and_a_refusal_travel_too() {
    let mut game = Game::new(&level("4 4 5 5 / 1 3 2 1 / 1 3 1 2 / 6 6 7 7"), 0, NOW).unwrap();
    for next in [mv(0, 0, 0, 1), mv(1, 0, 2, 0), mv(0, 2, 0, 3), mv(3, 0, 3, 1)] {
        game.play(next, NOW).unwrap();
    }
    assert_eq!(accept_by_text(&mut game, None), Ok(Change::Learnt));
    assert_eq!(game.outlook(), Outlook::Lost { moves_ago: Some(3) });

    let mut last_pair = Game::new(&level("1 1"), 0, NOW).unwrap();
    assert_eq!(accept_by_text(&mut last_pair, Some(Prop::Shuffle)), Err(Refusal::CannotHelp(Prop::Shuffle)));
}

#[test]
fn an_answer_from_another_game_is_refused() {
    let other = Game::new(&level("1 1 2 2 3 3"), 0, NOW).unwrap();
    for topic in TOPICS {
        let mut game = Game::new(&level("1 2 / 1 2"), 0, NOW).unwrap();
        assert_eq!(game.accept(ask(&other, topic).answer(&one_thread()), NOW), Err(Refusal::Outdated));
    }
}

#[test]
fn damaged_text_is_an_error_or_a_refusal_or_still_makes_sense() {
    let random = &mut seeded(13);
    let mut damage = |text: &str| {
        let digits: Vec<usize> = text.match_indices(char::is_numeric).map(|(at, _)| at).collect();
        let at = *digits.choose(random).unwrap();
        let splinter = ["0", "1", "2", "7", "999", "", "?", "#"][random.random_range(0..8)];
        [&text[..at], splinter, &text[at + 1..]].concat()
    };
    let (mut errors, mut refusals) = (0, 0);
    for gravity in [Gravity::Off, Gravity::Left, Gravity::Inward] {
        let mut game = game_under_way(gravity);
        game.play(*game.board().legal_moves().last().unwrap(), NOW).unwrap();
        for topic in TOPICS {
            let question = ron::to_string(&ask(&game, topic)).unwrap();
            let answer = answer_text(&question).unwrap();
            for _ in 0..200 {
                errors += usize::from(answer_text(&damage(&question)).is_none());
                let Ok(damaged) = ron::from_str::<Answer>(&damage(&answer)) else { continue };
                let mut after = game.clone();
                match after.accept(damaged, NOW) {
                    Ok(Change::Hinted(hint)) => assert!(game.board().link(hint.pair).is_ok()),
                    Ok(_) => assert!(after.board().to_grid().kind_counts().values().all(|count| count % 2 == 0)),
                    Err(refusal) => {
                        assert_eq!((refusal, after.board()), (Refusal::Outdated, game.board()));
                        refusals += 1;
                    }
                }
            }
        }
    }
    assert!(errors > 1_000 && refusals > 500, "{errors} errors and {refusals} refusals");
}
