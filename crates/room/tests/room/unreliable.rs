//! Seeded games over a network that drops, repeats and reorders messages, with reloads and outages.

use llk_core::results::PlayerResult;
use llk_core::{Budget, Prop};
use llk_room::{Link, Mode, Order, Stage};
use rand::RngExt;

use crate::world::{RACE, World, levels};

const NAMES: [&str; 3] = ["Ann", "Bo", "Cy"];

fn act_at_random(world: &mut World, is_race: bool) {
    let index = world.random.random_range(0..NAMES.len());
    match world.random.random_range(0..40) {
        0 => world.reload(index),
        1 => world.people[index].is_offline ^= true,
        2..5 => world.act(index, |game, now| drop(game.undo(now))),
        5..7 => world.act(index, |game, now| {
            if let Ok(question) = game.ask(Prop::Shuffle, now) {
                let _ = game.accept(question.answer(&Budget::default()), now);
            }
        }),
        7..11 if !is_race && world.people[index].guest.levels().is_some() => {
            let level = world.random.random_range(0..2);
            world.begin(index, level);
        }
        11 if is_race => world.room.order(Order::StartNext),
        _ => world.play(index, 1),
    }
    let pause = world.random.random_range(0.0..1.0);
    world.wait(pause);
}

fn attempts(result: &PlayerResult) -> Vec<String> {
    let mut attempts: Vec<_> = result.attempts.iter().map(|attempt| format!("{:?}", attempt.data())).collect();
    attempts.sort();
    attempts
}

#[test]
fn in_the_end_the_host_and_every_guest_agree() {
    let mut played = 0;
    for seed in 0..60 {
        let is_race = seed % 2 == 0;
        let grids = ["? ? ? ?/? ? ? ?/? ? ? ?", "? ? ? ?/? 7 7 ?"];
        let mut world = World::new(levels(&grids), if is_race { RACE } else { Mode::OwnPace }, &NAMES, seed);
        world.faults = [0.05, 0.15, 0.3][seed as usize % 3];
        world.room.order(Order::StartNext);
        let mut pairs_before = (0, Vec::new());
        for _ in 0..150 {
            act_at_random(&mut world, is_race);
            let view = world.view();
            let pairs: Vec<u16> = view.standings.iter().map(|it| it.lane.map_or(0, |lane| lane.pairs)).collect();
            let round = view.race.map_or(0, |race| race.round);
            assert!(round > pairs_before.0 || pairs.iter().zip(&pairs_before.1).all(|(now, before)| now >= before));
            pairs_before = (round, pairs);
        }
        world.faults = 0.0;
        for person in &mut world.people {
            person.is_offline = false;
        }
        world.wait(20.0);
        assert_eq!(world.view().standings.len(), NAMES.len(), "seed {seed}");
        for person in &world.people {
            let guest = &person.guest;
            assert_eq!((guest.link(), guest.has_unsent()), (Link::Joined, false), "seed {seed}");
            assert_eq!(guest.live().view.standings, world.view().standings, "seed {seed}");
            let at_host = world.saved.get(&guest.standing().unwrap().id).map(attempts).unwrap_or_default();
            assert_eq!(at_host, attempts(&guest.result().unwrap()), "seed {seed}");
            played += at_host.len();
        }
    }
    assert!(played > 400, "only {played} attempts were made");
}

#[test]
fn a_race_reaches_its_ranking_however_bad_the_network() {
    for seed in 0..20 {
        let mut world = World::new(levels(&["? ? ? ?/? ? ? ?"]), RACE, &NAMES, seed);
        world.faults = 0.3;
        world.room.order(Order::StartNext);
        for turn in 0..300 {
            world.play(turn % NAMES.len(), 1);
            world.wait(0.3);
        }
        let view = world.view();
        assert_eq!(view.race.unwrap().stage, Stage::Over, "seed {seed}");
        assert!(view.ranking().iter().all(|(.., lane)| lane.pairs == 4 && lane.finished_ms.is_some()), "seed {seed}");
    }
}
