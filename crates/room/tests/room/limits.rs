//! A guest who does not keep to the protocol or to the rules.

use std::time::Duration;

use llk_core::{Budget, Game, Level};
use llk_room::limits::{MESSAGES_AT_ONCE, MOST_GUESTS, MOST_WEIGHT_OF_A_GUEST, SILENCE};
use llk_room::protocol::{self, News, Part, Place, Refusal, Request, VERSION};
use llk_room::{Connection, Mode, Order, Output, Room};
use rand::RngExt;

use crate::world::{RACE, World, identity, levels};

const EVE: Connection = Connection(1_000);

/// What the room says to `connection`. `None` stands for closing it.
fn answers(room: &mut Room, connection: Connection, message: &[u8], now: Duration) -> Vec<Option<News>> {
    room.receive(connection, message, now);
    let answer = |output| match output {
        Output::Send(to, news) if to == [connection] => Some(Some(news)),
        Output::Close(closed) if closed == connection => Some(None),
        _ => None,
    };
    room.take_outputs().into_iter().filter_map(answer).collect()
}

fn enter(room: &mut Room, connection: Connection, name: &str, now: Duration) -> Vec<Option<News>> {
    room.connect(connection, now);
    answers(room, connection, &protocol::encode(&Request::Hello { version: VERSION, identity: identity(name) }), now)
}

/// A whole game of `played`, claimed for `place` and the deal `dealt`.
fn claim(played: &str, place: Place, dealt: Vec<u16>, id: u64) -> Vec<u8> {
    let level = llk_core::deal(&Level::new(played.parse().unwrap()), 0, &Budget::default()).unwrap();
    let mut game = Game::new(&level, 0, Duration::ZERO).unwrap();
    for next in level.solution.unwrap() {
        game.play(next, Duration::ZERO).unwrap();
    }
    let part = Part { id, opening: Some((place, dealt)), from: 0, deeds: game.deeds().to_vec(), tenths: 1 };
    protocol::encode(&Request::Played(part))
}

#[test]
fn a_false_move_a_false_deal_and_a_false_start_count_for_nothing() {
    let mut world = World::new(levels(&["1 2 ? ?/1 2 3 3"]), RACE, &["Ann"], 1);
    let place = Place { level: 0, round: Some(1) };
    world.room.order(Order::StartNext);
    world.wait(0.5);
    enter(&mut world.room, EVE, "Eve", world.now);
    let early = answers(&mut world.room, EVE, &claim("1 2 4 4\n1 2 3 3", place, vec![4, 4], 1), world.now);
    assert!(matches!(early[..], [Some(News::Have { deeds: 0, is_final: false, .. })]), "{early:?}");
    world.wait(3.0);
    let claims = [
        claim("1 2 1 1\n1 2 3 3", place, vec![1, 1], 2),
        claim("1 1 2 2 3 3 4 4 5 5", place, vec![4, 4], 3),
        claim("1 1", Place { level: 9, round: Some(1) }, vec![4, 4], 4),
        claim("1 1", Place { level: 0, round: Some(2) }, vec![4, 4], 5),
        claim("1 1", Place { level: 0, round: None }, vec![4, 4], 6),
    ];
    for message in claims {
        let said = answers(&mut world.room, EVE, &message, world.now);
        assert!(matches!(said[..], [Some(News::Have { deeds: 0, is_final: true, .. })]), "{said:?}");
    }
    world.wait(0.5);
    assert!(world.saved.is_empty() && world.view().ranking().iter().all(|(.., lane)| lane.pairs == 0));
}

#[test]
fn damaged_messages_never_panic_and_stop_nobody_else() {
    let mut world = World::new(levels(&["1 2 ? ?/1 2 3 3"]), Mode::OwnPace, &["Ann"], 2);
    let good = claim("1 2 4 4\n1 2 3 3", Place { level: 0, round: None }, vec![4, 4], 1);
    let mut closed = 0;
    for number in 0..2_000 {
        world.wait(0.5);
        let mut message = good.clone();
        for _ in 0..world.random.random_range(1..4) {
            let place = world.random.random_range(0..message.len());
            match world.random.random_range(0..3) {
                0 => drop(message.splice(place..place, [0xff, 0xff, 0xff, 0xff, 0x0f])),
                _ => message[place] = world.random.random(),
            }
        }
        let connection = Connection(1_000 + number);
        enter(&mut world.room, connection, "Eve", world.now);
        closed += answers(&mut world.room, connection, &message, world.now).iter().filter(|it| it.is_none()).count();
        // A guest takes the same from a host.
        let mut guest = llk_room::Guest::new(identity("Cy"), world.now);
        guest.receive(&message, world.now);
        guest.errands(world.now);
    }
    world.begin(0, 0);
    world.play(0, 4);
    world.wait(0.5);
    assert!(closed > 100 && world.view().standings[0].levels_won == 1, "{closed}");
    for result in world.saved.values() {
        assert!(llk_core::results::find_results(&result.to_code()).refused.is_empty());
    }
}

#[test]
fn too_many_messages_are_refused_and_a_flood_is_cut_off() {
    let (mut room, now) = (Room::new(levels(&["1 1"]), Mode::OwnPace), Duration::ZERO);
    enter(&mut room, EVE, "Eve", now);
    let ask = claim("1 1", Place { level: 0, round: None }, Vec::new(), 1);
    let said: Vec<_> = (0..1_000).flat_map(|_| answers(&mut room, EVE, &ask, now)).collect();
    assert_eq!(said.len(), MESSAGES_AT_ONCE as usize + 1);
    assert!(matches!(said[said.len() - 3..], [Some(News::Have { .. }), Some(News::Busy), None]));
}

#[test]
fn guests_attempts_and_silence_have_limits() {
    let (mut room, mut now) = (Room::new(levels(&[&"? ".repeat(60)]), Mode::OwnPace), Duration::ZERO);
    for number in 0..=MOST_GUESTS {
        let said = enter(&mut room, Connection(number as u64), &number.to_string(), now);
        assert_eq!(matches!(said[..], [Some(News::Refused(Refusal::Full)), None]), number == MOST_GUESTS);
    }
    let is_refused = (0..2_000).any(|id| {
        now += Duration::from_secs(1);
        let message = claim(&"1 ".repeat(60), Place { level: 0, round: None }, vec![1; 60], id);
        matches!(answers(&mut room, Connection(0), &message, now)[..], [Some(News::Have { is_final: true, .. })])
    });
    let [(_, Some(result))] = &room.take_changed_results()[..] else { panic!() };
    let weight: usize = result.attempts.iter().map(|attempt| attempt.data().weight()).sum();
    assert!(is_refused && (MOST_WEIGHT_OF_A_GUEST - 1_000..=MOST_WEIGHT_OF_A_GUEST).contains(&weight));
    room.tick(now + SILENCE / 2);
    assert_eq!(room.view(now).standings.iter().filter(|standing| standing.is_here).count(), 1);

    room.connect(EVE, now);
    let hello = protocol::encode(&Request::Hello { version: VERSION + 1, identity: identity("Eve") });
    assert!(matches!(answers(&mut room, EVE, &hello, now)[..], [Some(News::Refused(Refusal::OtherRelease)), None]));
}
