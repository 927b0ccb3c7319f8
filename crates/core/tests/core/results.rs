//! Results: what an attempt tells, finding codes in chats, and the table.

use std::sync::Arc;

use llk_core::results::{Attempt, Edition, Ending, PlayerResult, Table, find_results, losing_moves};
use llk_core::{Budget, Challenge, Game, Level, Opened, Pack, Prop, ReadError, Status, deal, open};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::challenges::forged;
use crate::support::{Random, at, level, mv, rectangle, seeded, special, start, through_text};

fn titled(title: &str, rows: &str) -> Level {
    let mut level = level(rows);
    title.clone_into(&mut level.title);
    level
}

/// Matching the left column of Trap loses.
fn spring() -> Pack {
    let mut pack = Pack::new([titled("Pair", "1 1"), titled("Trap", "1 3 2 1/1 3 1 2")]);
    pack.title = "Spring".into();
    pack
}

fn use_prop(game: &mut Game, prop: Prop, seconds: u64) {
    if let Ok(question) = game.ask(prop, at(seconds)) {
        let _ = game.accept(question.answer(&Budget::default()), at(seconds));
    }
}

fn win(game: &mut Game, seconds: u64) {
    let mut rest = game.dealt_level();
    rest.grid = game.board().to_grid();
    for next in deal(&rest, 0, &Budget::default()).unwrap().solution.unwrap() {
        game.play(next, at(seconds)).unwrap();
    }
}

/// Of the level of this index, which `play` plays until `seconds`.
fn attempt(edition: &Edition, index: usize, id: u64, seconds: u64, play: impl FnOnce(&mut Game)) -> Arc<Attempt> {
    let mut game = start(&edition.levels[index].whole);
    game.set_id(id);
    play(&mut game);
    Arc::new(Attempt::new(&edition.levels[index].played, &game, at(seconds)).unwrap())
}

fn won(edition: &Edition, index: usize, id: u64, seconds: u64) -> Arc<Attempt> {
    attempt(edition, index, id, seconds, |game| win(game, seconds))
}

fn fall_into_the_trap(game: &mut Game) {
    game.play(mv(0, 0, 1, 0), at(2)).unwrap();
    game.play(mv(0, 1, 1, 1), at(3)).unwrap();
}

fn tables(text: &str, edition: Option<&Edition>) -> Vec<Table> {
    let found = find_results(text);
    assert!(found.refused.is_empty(), "{:?}", found.refused);
    Table::all(&found.results, edition)
}

fn names(table: &Table) -> Vec<&str> {
    table.rows.iter().map(|row| row.name.as_str()).collect()
}

#[test]
fn an_attempt_tells_how_it_ended_and_all_that_helped_or_went_wrong() {
    let edition = Edition::of_pack(&spring());
    let attempts = [
        attempt(&edition, 1, 1, 9, fall_into_the_trap),
        attempt(&edition, 1, 2, 500, |_| ()),
        attempt(&edition, 1, 3, 7, |game| drop(game.play(mv(0, 1, 1, 1), at(1)))),
        attempt(&edition, 1, 4, 30, |game| {
            game.play(mv(0, 0, 0, 1), at(1)).unwrap_err();
            fall_into_the_trap(game);
            game.accept(game.ask_outlook().answer(&Budget::default()), at(4)).unwrap();
            game.rewind(at(4)).unwrap();
            use_prop(game, Prop::Hint, 5);
            use_prop(game, Prop::Bomb, 6);
            win(game, 30);
        }),
    ];
    let [table] = &tables(&PlayerResult::new(&edition, 1, " Ann\u{1b}\n", attempts).to_code(), None)[..] else {
        panic!()
    };
    assert_eq!(
        (table.title.as_str(), names(table), table.columns[0].heading().as_str()),
        ("Spring", vec!["Ann"], "2 Trap")
    );
    let told: Vec<_> = table.rows[0].attempts(0).iter().map(|it| it.summary).collect();
    let endings: Vec<_> = told.iter().map(|it| (it.ending, it.time.as_secs(), it.tiles_left)).collect();
    assert_eq!(endings, [(Ending::Lost, 9, 4), (Ending::Lost, 200, 8), (Ending::Left, 7, 6), (Ending::Won, 30, 0)]);
    let last = told[3];
    assert_eq!(
        (last.hints, last.bombs, last.shuffles, last.undone_moves, last.wrong_pairs, last.stars),
        (1, 1, 0, 2, 1, 2)
    );

    let statistics = table.statistics(0);
    assert_eq!((statistics.players, statistics.winners(), statistics.winners_at_first_attempt), (1, 1, 0));
    // The losing move counts where it was rewound too, and is found on a grid with other margins.
    let wider = level(". . . . ./. 1 3 2 1/. 1 3 1 2").grid;
    let losing = losing_moves(table.rows[0].attempts(0), &wider, &Budget::default());
    assert_eq!(losing.iter().map(|it| (it.pair, it.count)).collect::<Vec<_>>(), [(mv(1, 1, 2, 1), 2)]);
}

/// Moves, wrong pairs, props, undos and redos, with saving and restoring on the way.
fn play_at_random(level: &Level, random: &mut Random) -> (Game, u64) {
    let (mut game, mut now) = (start(level), 0);
    let cells: Vec<_> = level.grid.size().positions().collect();
    for _ in 0..random.random_range(1..40) {
        now += random.random_range(0..14);
        match random.random_range(0..14) {
            0 => drop(game.undo(at(now))),
            1 => drop(game.redo(at(now))),
            2 => use_prop(&mut game, *[Prop::Hint, Prop::Bomb, Prop::Shuffle].choose(random).unwrap(), now),
            3 => {
                drop(
                    game.play(llk_core::Move(*cells.choose(random).unwrap(), *cells.choose(random).unwrap()), at(now)),
                );
            }
            4 if game.status(at(now)) == Status::TimeUp => game.relax(at(now)),
            5 => {
                game = through_text(&game, at(now));
                game.resume(at(now));
            }
            _ => drop(game.board().legal_moves().choose(random).map(|&next| game.play(next, at(now)))),
        }
    }
    (game, now)
}

#[test]
fn any_game_comes_through_its_code_as_it_was_played() {
    let mut random = seeded(21);
    for round in 0..208 {
        let mut level = special(&mut random, (4, 5), round);
        (level.rules.time_bonus, level.rules.time_limit) = (round as u32 % 3, 90.try_into().ok());
        let (game, now) = play_at_random(&level, &mut random);
        let edition = Edition::of_level(&level);
        let sent = Arc::new(Attempt::new(&edition.levels[0].played, &game, at(now)).unwrap());
        let found = find_results(&PlayerResult::new(&edition, 1, "Bo", [Arc::clone(&sent)]).to_code());
        let received =
            &found.results.first().unwrap_or_else(|| panic!("{:?} in round {round}", found.refused)).attempts[0];
        assert_eq!(received.summary, sent.summary, "round {round}");
        let playback = received.game().unwrap().playback();
        assert_eq!(
            (&playback.board_after(0), &playback.board_after(playback.steps().len())),
            (&level.board(), game.board())
        );
    }
}

#[test]
fn a_chat_gives_every_result_once_and_names_the_line_of_a_damaged_one() {
    let (pack, edition) = (spring(), Edition::of_pack(&spring()));
    let code = |sender, name: &str, attempts: &[Arc<Attempt>]| {
        PlayerResult::new(&edition, sender, name, attempts.to_vec()).to_code()
    };
    let anns = [won(&edition, 0, 1, 4), won(&edition, 1, 2, 20)];
    let bos = code(2, "Bo", &[attempt(&edition, 1, 3, 9, fall_into_the_trap)]);
    let wrapped: Vec<String> =
        bos.as_bytes().chunks(40).map(|line| format!("> {}", str::from_utf8(line).unwrap())).collect();
    let cut = code(3, "Cy", &[won(&edition, 0, 4, 5)]);
    let chat = [
        format!("Teacher: play this {} and send me your LLK4 code", pack.share_code().unwrap()),
        format!("Ann: {}", code(1, "Ann", &anns[..1])),
        format!("Cy: {} oops", &cut[..cut.len() - 9]),
        wrapped.join("\r\n"),
        format!("Ann: all done {}!", code(1, "Ann", &anns).replace('+', " ")),
        format!("Bo: again {bos}"),
        code(4, "ann", &[won(&edition, 0, 5, 6)]),
    ];
    let Opened::Results(found) = open(chat.join("\n").as_bytes()).unwrap() else { panic!("not results") };
    assert_eq!(
        found.refused.iter().map(|it| it.to_string()).collect::<Vec<_>>(),
        ["line 3: the share code is damaged or cut short; copy all of it again"]
    );
    let [table] = &Table::all(&found.results, Some(&edition))[..] else { panic!() };
    assert_eq!(names(table), ["ann", "Ann (2)", "Bo"]);
    assert_eq!([0, 1].map(|column| table.statistics(column).attempts), [2, 2]);
    assert!(table.rows.iter().all(|row| !row.has_played_other_edition));
}

#[test]
fn an_attempt_counts_as_far_as_it_got_and_for_who_had_the_computer_first() {
    let edition = Edition::of_pack(&spring());
    let begun = attempt(&edition, 1, 1, 3, |game| drop(game.play(mv(0, 1, 1, 1), at(1))));
    let finished = attempt(&edition, 1, 1, 8, |game| {
        game.play(mv(0, 1, 1, 1), at(1)).unwrap();
        win(game, 8);
    });
    let mut results = [
        PlayerResult::new(&edition, 7, "Zoe", [begun]),
        PlayerResult::new(&edition, 7, "Zoe", [Arc::clone(&finished)]),
        PlayerResult::new(&edition, 7, "Bo", [finished, won(&edition, 0, 2, 5)]),
    ];
    for _ in 0..3 {
        results.rotate_left(1);
        let table = Table::all(&results, Some(&edition)).remove(0);
        let wins = |row: usize| [0, 1].map(|column| table.rows[row].best(column).map(|it| it.summary.is_won()));
        assert_eq!((names(&table), wins(0), wins(1)), (vec!["Bo", "Zoe"], [Some(true), None], [None, Some(true)]));
    }
}

#[test]
fn another_edition_says_so_and_its_unchanged_levels_count() {
    let (old, mut new) = (Edition::of_pack(&spring()), spring());
    new.levels = vec![Ok(titled("Trap", "1 2 2 1")), Ok(titled("Renamed", ". 1 1"))];
    let new = Edition::of_pack(&new);
    let text = [
        PlayerResult::new(&old, 1, "Ann", [won(&old, 0, 1, 4), won(&old, 1, 2, 9)]),
        PlayerResult::new(&new, 2, "Bo", [won(&new, 0, 3, 4)]),
        PlayerResult::new(&new, 3, "Cy", [won(&new, 1, 4, 4)]),
    ];
    let text = text.map(|result| result.to_code()).join(" ");
    for edition in [Some(&new), None] {
        let [table] = &tables(&text, edition)[..] else { panic!() };
        let headings: Vec<_> = table.columns.iter().map(|column| column.heading()).collect();
        assert_eq!(headings, ["1 Trap", "2 Renamed", "2 Trap (another edition)"]);
        assert_eq!(table.rows.iter().map(|row| row.has_played_other_edition).collect::<Vec<_>>(), [true, false, false]);
        assert_eq!(table.statistics(1).winners(), 2);
    }
    let unrelated = Edition::of_level(&titled("Other", "? ?"));
    assert_eq!(tables(&text, Some(&unrelated)).iter().map(|table| table.rows.len()).collect::<Vec<_>>(), [0, 3]);
}

#[test]
fn a_challenge_is_a_result_for_its_level_in_a_pack() {
    let (edition, level) = (Edition::of_pack(&spring()), titled("Trap", "1 3 2 1/1 3 1 2"));
    let challenge = |name: &str, seconds| {
        let mut game = start(&level);
        win(&mut game, seconds);
        Challenge::new(&level, &game, name).unwrap().to_code()
    };
    let chat = [challenge("Ann", 9), challenge("Ann", 9), challenge("Bo", 9), challenge("", 5), challenge("", 6)];
    let [table] = &tables(&chat.join("\n"), Some(&edition))[..] else { panic!() };
    assert_eq!((names(table), table.statistics(1).attempts, table.columns.len()), (vec!["", "", "Ann", "Bo"], 4, 2));
    assert_eq!(table.statistics(1).median_time().unwrap().as_secs_f32(), 7.5);
}

#[test]
fn a_win_that_comes_as_a_challenge_and_in_results_counts_once() {
    let (edition, level) = (Edition::of_pack(&spring()), titled("Trap", "1 3 2 1/1 3 1 2"));
    let challenge = |seconds| {
        let mut game = start(&level);
        win(&mut game, seconds);
        Challenge::new(&level, &game, "ann").unwrap().to_code()
    };
    let chat = [challenge(9), PlayerResult::new(&edition, 7, "Ann", [won(&edition, 1, 1, 9)]).to_code(), challenge(5)];
    let [table] = &tables(&chat.join("\n"), Some(&edition))[..] else { panic!() };
    assert_eq!((names(table), table.statistics(1).attempts), (vec!["Ann"], 2));
}

#[test]
fn no_name_or_title_is_a_formula_in_the_csv() {
    let edition = Edition::of_level(&titled("a;=1+1", "1 1"));
    let hostile = ["=cmd|'/c calc'!A1", "+1", "-1", "@SUM(A1)", "\t=1", "a;=1", "＝1", "\"=1", "Li, \"Na\""];
    let results: Vec<_> =
        (0..).zip(hostile).map(|(id, name)| PlayerResult::new(&edition, id, name, [won(&edition, 0, id, 4)])).collect();
    let text = Table::all(&results, None)[0].to_csv(&[]);
    let lines: Vec<_> =
        csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes()).into_records().collect();
    assert_eq!(lines.len(), 1 + hostile.len());
    for cell in lines.iter().flatten().flatten().flat_map(|cell| cell.split(';')) {
        assert!(!cell.trim_start_matches('"').starts_with(['=', '+', '-', '@', '\t', '＝']), "{cell}");
    }
    assert!(text.contains("\n\"Li, \"\"Na\"\"\",1,this,won,4,1,0,0,0\n"), "{text}");
}

#[test]
fn moves_that_break_the_rules_are_refused() {
    let mut free = titled("Trap", "1 3 2 1/1 3 1 2");
    (free.rules.bomb_limit, free.rules.time_limit) = (None, None);
    type Breach = (fn(&mut Level), fn(&mut Game));
    let breaches: [Breach; 4] = [
        (|level| level.rules.bomb_limit = Some(1), |game| (0..2).for_each(|_| use_prop(game, Prop::Bomb, 1))),
        (|level| level.rules.time_limit = 5.try_into().ok(), |game| win(game, 6)),
        (|level| level.rules.outside = false, |game| drop(game.play(mv(0, 0, 0, 3), at(1)).unwrap())),
        (|level| level.rules.hint_limit = Some(0), |game| use_prop(game, Prop::Hint, 1)),
    ];
    for (tighten, play) in breaches {
        let (mut strict, mut game) = (free.clone(), start(&free));
        tighten(&mut strict);
        play(&mut game);
        let edition = Edition::of_level(&strict);
        let claimed = Attempt::new(&edition.levels[0].played, &game, at(6)).unwrap();
        let found = find_results(&PlayerResult::new(&edition, 1, "Eve", [claimed.into()]).to_code());
        assert!(matches!(&found.refused[0].cause, ReadError::FalseResult { name, number: 1 } if name == "Eve"));
        assert!(found.results.is_empty());
    }
}

#[test]
fn damaged_contents_never_panic() {
    let mut random = seeded(4);
    let level = rectangle(4, 6);
    let (dealt, edition) = (deal(&level, 1, &Budget::default()).unwrap(), Edition::of_level(&level));
    let attempts = (0..3).map(|_| {
        let (game, now) = play_at_random(&dealt, &mut random);
        Arc::new(Attempt::new(&edition.levels[0].played, &game, at(now)).unwrap())
    });
    let code = PlayerResult::new(&edition, 1, "Ann", attempts.collect::<Vec<_>>()).to_code();
    let (mut read, mut refused) = (0, 0);
    for _ in 0..3_000 {
        let found = find_results(&forged(&code, |damaged| {
            for _ in 0..random.random_range(1..4) {
                let place = random.random_range(0..damaged.len());
                match random.random_range(0..4) {
                    0 => drop(damaged.splice(place..place, [0xff, 0xff, 0xff, 0xff, 0x0f])),
                    1 => drop(damaged.remove(place)),
                    _ => damaged[place] = random.random(),
                }
            }
        }));
        for table in Table::all(&found.results, Some(&edition)) {
            assert_eq!(table.to_csv(&[]).lines().count(), 1 + table.rows.len());
        }
        (read, refused) = (read + found.results.len(), refused + found.refused.len());
    }
    assert!(read > 100 && refused > 100 && read + refused == 3_000, "{read} and {refused}");
}

#[test]
fn a_result_past_the_limit_of_one_code_takes_several() {
    let edition = Edition::of_level(&level("1 2 2 1"));
    let dither = |game: &mut Game| (0..20_000).for_each(|_| drop(game.play(mv(0, 0, 0, 1), at(1))));
    let text = PlayerResult::new(&edition, 1, "Ann", (0..8).map(|id| attempt(&edition, 0, id, 2, dither))).to_code();
    assert_eq!((text.lines().count(), tables(&text, None)[0].statistics(0).attempts), (2, 8));
}
