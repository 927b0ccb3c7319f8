//! The rules of a room, on a network that loses nothing.

use llk_core::{Move, Pos};
use llk_room::protocol::{Identity, Refusal};
use llk_room::{Link, Mode, Order, Stage};

use crate::world::{RACE, World, identity, levels};

const SIX_PAIRS: &str = "? ? ? ?/? ? ? ?/? ? ? ?";

fn racing(names: &[&str]) -> World {
    let mut world = World::new(levels(&[SIX_PAIRS, "? ? ? ?"]), RACE, names, 1);
    world.room.order(Order::StartNext);
    world.wait(3.5);
    world
}

fn stage(world: &World) -> Stage {
    world.view().race.unwrap().stage
}

#[test]
fn a_race_has_a_countdown_one_deal_live_progress_and_a_ranking() {
    let mut world = World::new(levels(&[SIX_PAIRS, "? ? ? ?"]), RACE, &["Ann", "Bo", "Cy", "Di"], 1);
    assert_eq!(stage(&world), Stage::Lobby);
    world.room.order(Order::StartNext);
    world.wait(1.0);
    assert!(
        world.people.iter().all(|it| it.game.is_none() && it.guest.live().countdown(world.now).unwrap().as_secs() == 2)
    );
    world.wait(2.5);
    let boards: Vec<_> = world.people.iter().map(|person| person.game.as_ref().unwrap().1.board()).collect();
    assert!(boards.iter().all(|board| *board == boards[0]));

    for (index, moves) in [2, 5, 2, 0].into_iter().enumerate() {
        world.play(index, moves);
    }
    world.wait(0.2);
    assert_eq!(world.ranking(), ["1 Bo 5 0", "2 Ann 2 0", "2 Cy 2 0", "4 Di 0 0"]);
    assert_eq!(world.people[3].guest.live().view.standings, world.view().standings);
    for index in [2, 1] {
        world.play(index, 6);
        world.wait(1.0);
    }
    world.room.order(Order::End);
    assert_eq!(world.ranking(), ["1 Cy 6 4", "2 Bo 6 3", "3 Ann 2 2", "4 Di 0 0"]);
}

#[test]
fn points_add_up_over_rematches_and_levels_until_a_new_series() {
    let mut world = racing(&["Ann", "Bo"]);
    for (first, next, level) in [(0, Order::Rematch, 0), (1, Order::StartNext, 1), (1, Order::StartNext, 0)] {
        for index in [first, 1 - first] {
            world.play(index, 6);
            world.wait(0.5);
        }
        assert_eq!(stage(&world), Stage::Over);
        if level == 0 && next == Order::StartNext {
            assert_eq!(world.ranking(), ["1 Bo 2 5", "2 Ann 2 4"]);
        }
        world.room.order(next);
        world.wait(3.5);
        assert_eq!(world.view().race.unwrap().level, level);
    }
    assert_eq!(world.ranking(), ["1 Ann 0 0", "1 Bo 0 0"]);
    assert!(world.saved.values().all(|result| result.attempts.len() == 3));
}

#[test]
fn a_reload_and_a_minute_without_network_resume_the_game_on_the_hosts_clock() {
    let mut world = racing(&["Ann", "Bo"]);
    world.play(0, 2);
    world.play(1, 1);
    world.wait(0.5);
    let board = world.people[0].game.as_ref().unwrap().1.board().clone();
    world.reload(0);
    world.people[1].is_offline = true;
    world.play(1, 6);
    world.wait(60.0);
    let (_, game) = world.people[0].game.as_ref().unwrap();
    assert_eq!((game.board(), game.elapsed(world.now).as_secs()), (&board, 60));
    assert!(matches!(world.people[1].guest.link(), Link::Missing { .. }) && world.people[1].guest.has_unsent());

    // Bo's own clock says that he won a minute ago, but the win counts when it arrives.
    world.play(0, 6);
    world.wait(0.2);
    world.people[1].is_offline = false;
    world.wait(3.0);
    assert_eq!((stage(&world), world.ranking()), (Stage::Over, vec!["1 Ann 6 2".into(), "2 Bo 6 1".into()]));
    assert_eq!(world.view().standings.len(), 2);
}

#[test]
fn a_latecomer_gets_the_same_deal_and_the_clock_that_is_running() {
    let mut world = racing(&["Ann"]);
    world.wait(30.0);
    world.join(identity("Bo"));
    world.wait(0.5);
    let [ann, bo] = [0, 1].map(|index| &world.people[index].game.as_ref().unwrap().1);
    assert_eq!((bo.board(), bo.elapsed(world.now).as_secs()), (ann.board(), 31));
}

#[test]
fn a_race_ends_when_time_is_up_or_nobody_is_worth_waiting_for() {
    let mut world = racing(&["Ann", "Bo"]);
    world.play(0, 1);
    world.wait(200.0);
    assert!(matches!(stage(&world), Stage::Running { .. }));
    world.wait(3.0);
    assert_eq!((stage(&world), world.ranking()), (Stage::Over, vec!["1 Ann 1 2".into(), "2 Bo 0 0".into()]));

    let mut world = racing(&["Ann", "Bo", "Cy"]);
    world.play(0, 6);
    world.play(1, 3);
    world.people[1].guest.give_up();
    world.wait(100.0);
    assert!(matches!(stage(&world), Stage::Running { .. }), "Cy may be thinking");
    world.wait(25.0);
    assert_eq!(world.ranking(), ["1 Ann 6 3", "2 Bo 3 2", "3 Cy 0 0"]);
}

#[test]
fn with_nobody_at_the_controls_a_race_starts_when_all_are_ready() {
    let mut world = World::new(levels(&["? ?"]), Mode::Race { starts_when_ready: true }, &["Ann"], 1);
    world.people[0].guest.set_ready(true);
    world.join(identity("Bo"));
    assert_eq!(stage(&world), Stage::Lobby);
    world.people[1].guest.set_ready(true);
    world.wait(3.5);
    world.play(0, 1);
    world.play(1, 1);
    world.wait(5.0);
    assert_eq!(stage(&world), Stage::Over, "being ready counts for one race");
}

#[test]
fn a_level_that_cannot_be_won_has_no_race_and_a_draft_is_left_out() {
    let mut world = World::new(levels(&["1 1 1", "1 2/2 1", "1 1"]), RACE, &["Ann"], 1);
    assert_eq!(world.room.levels().count(), 2);
    world.room.order(Order::StartNext);
    world.wait(1.0);
    assert_eq!(stage(&world), Stage::Undealt);
    world.room.order(Order::StartNext);
    world.wait(3.5);
    world.play(0, 1);
    world.wait(0.5);
    assert_eq!(world.saved.values().next().unwrap().attempts[0].level.number, 3);
}

#[test]
fn names_are_text_and_the_host_decides_who_is_in() {
    let mut world = World::new(levels(&["? ?"]), Mode::OwnPace, &["Ann\u{1b}[2J\u{202e}", "Bo", "bo ", " "], 1);
    world.begin(1, 0);
    world.play(1, 1);
    world.wait(0.5);
    assert_eq!((world.view().standings[0].name.as_str(), world.view().standings[1].levels_won), ("Ann [2J", 1));
    world.room.order(Order::Remove(world.view().standings[1].id));
    world.room.order(Order::Lock(true));
    world.join(identity("Bo"));
    world.join(identity("Cy"));
    world.wait(1.0);
    world.join(Identity { name: "Other".into(), ..identity("Ann\u{1b}[2J\u{202e}") });
    let refusals =
        [Refusal::Elsewhere, Refusal::Removed, Refusal::NameTaken, Refusal::NoName, Refusal::Removed, Refusal::Locked];
    let links: Vec<_> = world.people.iter().map(|person| person.guest.link()).collect();
    assert_eq!((&links[..6], links[6]), (&refusals.map(Link::Refused)[..], Link::Joined));
    assert!(world.saved.is_empty() && world.view().standings.len() == 1);
}

#[test]
fn when_the_host_has_gone_a_guest_can_finish_and_still_has_a_result() {
    let mut world = racing(&["Ann"]);
    world.play(0, 2);
    world.wait(0.5);
    world.room.close();
    world.wait(0.5);
    world.play(0, 6);
    let guest = &world.people[0].guest;
    assert!(guest.link() == Link::Refused(Refusal::Closed) && guest.has_unsent());
    let both = [guest.result().unwrap(), world.saved.into_values().next().unwrap()];
    let table = llk_core::results::Table::all(&both, None).remove(0);
    assert_eq!((table.rows.len(), table.statistics(0).attempts, table.statistics(0).winners()), (1, 1, 1));
}

#[test]
fn on_a_level_with_targets_only_they_count_for_the_ranking() {
    let mut world = World::new(levels(&["1! 1 2! 2 3 3 4 4"]), RACE, &["Ann", "Bo"], 1);
    world.room.order(Order::StartNext);
    world.wait(3.5);
    for (index, columns) in [(0, &[4, 6][..]), (1, &[0])] {
        for &col in columns {
            let next = Move(Pos::new(0, col), Pos::new(0, col + 1));
            world.act(index, |game, now| drop(game.play(next, now).unwrap()));
        }
    }
    world.wait(0.5);
    assert_eq!(
        (world.ranking(), world.view().race.unwrap().pairs),
        (["1 Bo 1 0", "2 Ann 0 0"].map(String::from).into(), 2)
    );
}
