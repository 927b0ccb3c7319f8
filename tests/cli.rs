//! `llk`, run as a program.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use llk_core::level::Size;
use llk_core::{Cell, Gravity, Grid, Kind, Level, Pack};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use serde_json::{Value, json};
use tempfile::TempDir;

struct Run {
    status: i32,
    out: String,
    err: String,
}

/// A folder with a level of each verdict.
fn samples() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let grids = [
        ("good", r#""1 1""#),
        ("dealt", r#""? ? ? ?", "7 # # 7""#),
        ("stuck", r#""1 2", "2 1""#),
        ("odd", r#""1 1 5""#),
    ];
    for (name, rows) in grids {
        fs::write(folder.path().join(format!("{name}.ron")), format!("Level(grid: [{rows}])")).unwrap();
    }
    folder
}

fn llk(folder: &TempDir, args: &str) -> Run {
    run(&mut Command::new(env!("CARGO_BIN_EXE_llk")), folder, args)
}

fn run(command: &mut Command, folder: &TempDir, args: &str) -> Run {
    let done = command.args(args.split(' ')).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: done.status.code().unwrap(), out: text(done.stdout), err: text(done.stderr) }
}

#[test]
fn solve_prints_a_line_of_json_for_each_file_in_order() {
    let run = llk(&samples(), "solve --json good.ron stuck.ron odd.ron gone.ron dealt.ron");
    let lines: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!([json!([[[0, 0], [0, 1]]]), json!([[[0, 1], [0, 0]]])].contains(&lines[0]["moves"]));
    assert_eq!(lines[1], json!({"file": "stuck.ron", "verdict": "unsolvable"}));
    assert_eq!(
        lines[2],
        json!({"file": "odd.ron", "verdict": "invalid", "error": "kind 5 has an odd count (1), at 0,2"})
    );
    assert_eq!(lines[3]["verdict"], "invalid");
    assert_eq!(lines[4]["grid"], json!(["1  1  1  1", "7  #  #  7"]));
    assert_eq!(run.status, 1);
}

#[test]
fn exit_statuses_follow_the_contract() {
    let folder = samples();
    let cases = [
        ("solve good.ron", 0),
        ("check good.ron stuck.ron", 1),
        ("deal stuck.ron", 1),
        ("deal gone.ron", 1),
        ("solve", 2),
        ("solve --threads 0 good.ron", 2),
        ("solve --limit-ms 0 dealt.ron", 3),
        ("solve --limit-ms 0 dealt.ron odd.ron", 1),
        ("solve --limit-ms 18446744073709551615 good.ron", 0),
        ("--version", 0),
        ("--help", 0),
    ];
    for (args, status) in cases {
        assert_eq!(llk(&folder, args).status, status, "llk {args}");
    }
}

#[test]
fn check_searches_folders_and_says_what_is_wrong_where() {
    let folder = samples();
    fs::create_dir(folder.path().join("more")).unwrap();
    fs::write(folder.path().join("more/BAD.RON"), "Level(\n  grid: [\"1 1\" \"2 2\"])").unwrap();
    let run = llk(&folder, "check .");
    let lines: Vec<_> = run.out.lines().collect();
    assert_eq!((lines.len(), lines[0]), (5, "./dealt.ron: solvable"));
    assert!(lines[2].starts_with("./more/BAD.RON: invalid: line 2, column"), "{}", lines[2]);
}

#[cfg(unix)]
#[test]
fn a_name_from_a_stranger_cannot_steer_the_terminal() {
    let folder = samples();
    fs::copy(folder.path().join("stuck.ron"), folder.path().join("a\u{1b}[2J.ron")).unwrap();
    let (checked, dealt) = (llk(&folder, "check ."), llk(&folder, "deal a\u{1b}[2J.ron"));
    for said in [checked.out, dealt.err] {
        assert!(said.contains("a\u{fffd}[2J.ron") && !said.contains('\u{1b}'), "{said:?}");
    }
}

#[test]
fn deal_is_repeatable_and_carries_its_solution() {
    let folder = samples();
    let run = llk(&folder, "deal dealt.ron --seed 5");
    assert!(Level::from_ron(&run.out).unwrap().valid_solution().is_some());
    assert_eq!(llk(&folder, "deal dealt.ron --seed 5 -o out.ron").out, "");
    assert_eq!(fs::read_to_string(folder.path().join("out.ron")).unwrap(), run.out);
    let failed = llk(&folder, "deal dealt.ron -o nowhere/out.ron");
    assert!(failed.status == 1 && failed.err.contains("nowhere/out.ron"), "{}", failed.err);
}

#[test]
fn rate_gives_the_win_rate_with_its_sample_size() {
    let folder = samples();
    let run = llk(&folder, "rate --json dealt.ron");
    let line: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(
        (&line["win_rate"], &line["games"], &line["deals"], run.status),
        (&json!(1.0), &json!(2000), &json!(25), 0)
    );
    assert!(line.get("openings").is_none());
    fs::write(folder.path().join("trap.ron"), r#"Level(deal: (difficulty: Hard), grid: ["1 3 2 1", "1 3 1 2"])"#)
        .unwrap();
    let run = llk(&folder, "rate --json trap.ron");
    let line: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!((&line["ways"], &line["openings"]["losing"], run.status), (&json!(2), &json!(1), 0));
    assert!(line["depth"].is_u64() && run.err.contains("easier than asked for"));
    let run = llk(&folder, "rate stuck.ron");
    assert!(run.out.contains("wins 0.0% of 2000 games") && run.err.contains("unsolvable") && run.status == 1);
}

#[test]
fn fix_swaps_tiles_and_check_says_why_it_had_to() {
    let folder = samples();
    assert_eq!(
        llk(&folder, "check stuck.ron").out,
        "stuck.ron: unsolvable: 4 tiles block each other, at 0,0 0,1 1,0 1,1; they cannot all go\n"
    );
    let run = llk(&folder, "fix stuck.ron");
    assert!(Level::from_ron(&run.out).unwrap().valid_solution().is_some() && run.err.contains("swapped"));
    assert_eq!((run.status, llk(&folder, "fix odd.ron").status), (0, 1));
}

#[test]
fn harden_swaps_tiles_or_says_why_not() {
    let folder = samples();
    fs::write(folder.path().join("plain.ron"), r#"Level(grid: ["1 1 2 2", "1 1 2 2", "3 3 4 4", "3 3 4 4"])"#).unwrap();
    let run = llk(&folder, "harden plain.ron --seed 1");
    assert!(Level::from_ron(&run.out).unwrap().valid_solution().is_some() && run.err.contains("swapped"));
    assert_eq!((run.status, run.out), (0, llk(&folder, "harden plain.ron --seed 1").out));
    let stuck = llk(&folder, "harden stuck.ron");
    assert!(stuck.status == 1 && stuck.out.is_empty() && stuck.err.contains("fix it first"));
    assert_eq!(llk(&folder, "harden plain.ron --limit-ms 0").status, 3);
}

#[test]
fn a_code_imports_from_an_argument_or_a_file() {
    let folder = samples();
    let code = llk(&folder, "code dealt.ron").out;
    fs::write(folder.path().join("code.txt"), &code).unwrap();
    let expected = Level::load(&folder.path().join("dealt.ron")).unwrap().to_ron();
    for source in [code.trim(), "code.txt"] {
        assert_eq!(llk(&folder, &format!("import {source}")).out, expected);
    }
}

#[test]
fn an_odd_import_is_a_draft_with_a_warning_and_the_source_is_never_overwritten() {
    let folder = samples();
    fs::write(folder.path().join("形状.txt"), "111").unwrap();
    let run = llk(&folder, "import 形状.txt");
    assert!(
        run.status == 0 && run.err.contains("warning: the level is a draft") && run.out.contains("\"形状\""),
        "{}",
        run.err
    );
    assert_eq!(llk(&folder, "import 形状.txt -o ./形状.txt").status, 1);
    assert_eq!(fs::read_to_string(folder.path().join("形状.txt")).unwrap(), "111");
}

#[test]
fn render_draws_the_level_and_completions_name_the_commands() {
    let folder = samples();
    assert_eq!(llk(&folder, "render dealt.ron -o a.png").status, 0);
    assert_eq!(llk(&folder, "render dealt.ron -o good.ron").status, 1);
    assert!(llk(&folder, "deal good.ron -o -").out.contains("solution"));
    // The picture's silhouette is the level's own outline.
    assert!(llk(&folder, "import a.png").err.contains("10 rows of 20"));
    assert!(llk(&folder, "completions bash").out.contains("render"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = samples();
    for args in [["solve", "good.ron"], ["completions", "zsh"], ["deal", "dealt.ron"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let done =
            Command::new(env!("CARGO_BIN_EXE_llk")).args(args).current_dir(&folder).stdout(writer).output().unwrap();
        assert_eq!((done.status.code(), &done.stderr[..]), (Some(0), &b""[..]), "{args:?}");
    }
}

#[test]
fn a_failure_that_was_seen_sets_the_status_even_if_the_pipe_is_closed() {
    let folder = samples();
    for args in ["check stuck.ron good.ron", "solve --json odd.ron good.ron", "rate stuck.ron"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut llk = Command::new(env!("CARGO_BIN_EXE_llk"));
        let done = llk.args(args.split(' ')).current_dir(&folder).stdout(writer).output().unwrap();
        assert_eq!(done.status.code(), Some(1), "{args}");
    }
}

#[test]
fn map_says_what_a_symbol_means_and_a_warning_names_it() {
    let folder = samples();
    fs::write(folder.path().join("gate.csv"), "0,1,1,0\n1,-1,-1,1").unwrap();
    assert!(llk(&folder, "import gate.csv").err.contains("--map=-1=CELL"));
    for maps in ["--map=-1=# --map=0=. --map=1=?", "--map -1=#"] {
        let run = llk(&folder, &format!("import gate.csv {maps}"));
        assert_eq!(Level::from_ron(&run.out).unwrap().grid, ". ? ? .\n? # # ?".parse().unwrap());
        assert!(run.status == 0 && !run.err.contains("warning"), "{}", run.err);
    }
    let refusals = [
        ("gate.csv --map=7=#", 1, "no symbol \"7\""),
        ("gate.csv --map=0=wall", 2, "\"wall\" is not a cell"),
        ("gate.csv --map=0", 2, "SYMBOL=CELL"),
        ("gate.csv --map=0=. --map=1=#", 1, "no tiles"),
        ("good.ron --map=1=?", 1, "has no symbols"),
    ];
    for (args, status, cause) in refusals {
        let run = llk(&folder, &format!("import {args}"));
        assert!(run.status == status && run.out.is_empty() && run.err.contains(cause), "{args}: {}", run.err);
    }
}

#[test]
fn map_takes_stones_gaps_and_ice_as_its_help_says() {
    let folder = samples();
    fs::write(folder.path().join("cave.csv"), "1,2,3,3\n4,4,5,5").unwrap();
    let run = llk(&folder, "import cave.csv --map=1=o --map=2=~ --map=3=7* --map=4=?*");
    assert_eq!(Level::from_ron(&run.out).unwrap().grid, "o ~ 7* 7*\n?* ?* 5 5".parse().unwrap());
    let help = llk(&folder, "import --help").out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(["o (stone)", "~ (gap)", "?* or 7*"].iter().all(|cell| help.contains(cell)), "{help}");
}

#[test]
fn a_picture_can_go_to_standard_output() {
    let folder = samples();
    let mut llk = Command::new(env!("CARGO_BIN_EXE_llk"));
    let done = llk.args(["render", "good.ron", "-o", "-"]).current_dir(&folder).output().unwrap();
    assert!(done.stdout.starts_with(b"\x89PNG") && !folder.path().join("-").exists());
}

#[cfg(unix)]
#[test]
fn output_that_is_appended_to_a_log_keeps_the_log() {
    let folder = samples();
    let path = folder.path().join("log");
    for out in ["/dev/stdout", "/dev/fd/1"] {
        fs::write(&path, "earlier\n").unwrap();
        let log = fs::File::options().append(true).open(&path).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_llk"));
        command.args(["import", "good.ron", "-o", out]).current_dir(&folder).stdout(log).status().unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), format!("earlier\n{}", llk(&folder, "import good.ron").out));
    }
}

#[test]
fn the_limit_covers_all_the_searches_of_a_file() {
    // Random play and the solver would each use up the limit on this.
    let mut cells: Vec<_> = (0..3_600).map(|tile| Cell::fixed(Kind::new(tile / 20 + 1).unwrap())).collect();
    cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(1));
    let mut hard = Level::new(Grid::from_fn(Size::clamped(60, 60), |_| cells.pop().unwrap()));
    hard.rules.gravity = Gravity::Inward;
    let folder = samples();
    hard.save(&folder.path().join("hard.ron")).unwrap();
    let start = Instant::now();
    assert_eq!(llk(&folder, "rate hard.ron --limit-ms 1000 --threads 1").status, 3);
    assert!(start.elapsed() < Duration::from_millis(1_800), "{:?}", start.elapsed());
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_windows_say_so_plainly() {
    for program in [env!("CARGO_BIN_EXE_llk-editor"), env!("CARGO_BIN_EXE_llk-player")] {
        let done = Command::new(program).env_clear().output().unwrap();
        assert!(done.status.code() == Some(1) && String::from_utf8_lossy(&done.stderr).contains("there is no display"));
    }
}

#[test]
fn a_pack_keeps_its_order_through_check_solve_code_and_unpack() {
    let folder = samples();
    assert_eq!(llk(&folder, "pack stuck.ron good.ron dealt.ron --title Three -o pack.ron").status, 0);
    let checked = llk(&folder, "check pack.ron");
    let verdicts: Vec<_> =
        checked.out.lines().map(|line| line.split(": ").take(2).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(verdicts, ["pack.ron#1 unsolvable", "pack.ron#2 solvable", "pack.ron#3 solvable"]);
    assert_eq!(checked.status, 1);
    let solved: Value =
        serde_json::from_str(llk(&folder, "solve --json pack.ron").out.lines().last().unwrap()).unwrap();
    assert_eq!((&solved["file"], &solved["verdict"]), (&json!("pack.ron#3"), &json!("solvable")));

    let text = fs::read_to_string(folder.path().join("pack.ron")).unwrap();
    assert_eq!(llk(&folder, &format!("import {}", llk(&folder, "code pack.ron").out.trim())).out, text);
    assert_eq!(llk(&folder, "unpack pack.ron -o out").status, 0);
    assert!(folder.path().join("out/01-stuck.ron").exists());
    // The second time, the folder holds the first pack too.
    for _ in 0..2 {
        assert_eq!(llk(&folder, "pack out --title Three -o out/all.ron").status, 0);
        assert_eq!(fs::read_to_string(folder.path().join("out/all.ron")).unwrap(), text);
    }
    assert!(llk(&folder, "deal pack.ron#3").out.contains("solution"));
}

#[test]
fn packing_and_unpacking_lose_nothing_and_say_why_not() {
    let folder = samples();
    let pack = r#"Pack(levels: [Level(title: "../../up", grid: ["1 1"]), Level(gird: ["2 2"])])"#;
    fs::write(folder.path().join("pack.ron"), pack).unwrap();
    fs::write(folder.path().join("empty.ron"), "Pack(levels: [])").unwrap();
    let unpacked = llk(&folder, "unpack pack.ron -o out");
    assert!(unpacked.status == 1 && unpacked.err.contains("pack.ron#2: line 1, column"), "{}", unpacked.err);
    assert_eq!(fs::read_to_string(folder.path().join("out/02-unreadable.ron")).unwrap(), "Level(gird: [\"2 2\"])\n");
    fs::write(folder.path().join("out/01-up.ron"), "my own").unwrap();
    let cases = [
        ("unpack pack.ron -o out", "01-up.ron: another file has this name"),
        ("unpack good.ron -o out", "no pack"),
        ("pack good.ron gone.ron", "gone.ron: cannot be read"),
        ("pack pack.ron", "pack.ron#2: line 1"),
        ("pack good.ron dealt.ron -o good.ron", "would overwrite this level"),
        ("rate pack.ron", "as in pack.ron#1"),
        ("rate pack.ron#3", "#1 to #2"),
        ("check empty.ron", "the pack has no levels"),
    ];
    for (args, expected) in cases {
        let Run { status, out, err } = llk(&folder, args);
        assert!(status == 1 && (out + &err).contains(expected), "{args}: {err}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("out/01-up.ron")).unwrap(), "my own");
}

/// `llk export`, with the page's source standing in for the built page.
fn export(folder: &TempDir, args: &str, page: &str) -> Run {
    let page = format!("{}/crates/page/{page}", env!("CARGO_MANIFEST_DIR"));
    run(Command::new(env!("CARGO_BIN_EXE_llk")).env("LLK_PAGE", page).arg("export"), folder, args)
}

#[test]
fn an_exported_page_keeps_what_the_author_wrote_out_of_its_html() {
    let folder = samples();
    let level = r#"Level(title: "</title><script>a & \"b\"", faces: {1: ["</script><img src=x>"]}, grid: ["1 1"])"#;
    fs::write(folder.path().join("odd-title.ron"), level).unwrap();
    let (empty, page) =
        (export(&folder, "-o -", "page.html").out, export(&folder, "odd-title.ron -o -", "page.html").out);
    assert!(page.contains(r#"<title>&lt;/title>&lt;script>a &amp; "b"</title>"#), "{page}");
    assert!(page.contains(r#"data-name="title-script-a-b.ron""#) && page.contains("\">IyFb"), "{page}");
    assert_eq!(page.matches('<').count(), empty.matches('<').count());
}

#[test]
fn export_says_why_it_cannot() {
    let folder = samples();
    let cases = [
        ("good.ron -o a.html", "not-built.html", "run: cargo xtask page"),
        ("good.ron -o a.html", "Cargo.toml", "run: cargo xtask page"),
        ("odd.ron -o a.html", "page.html", "a draft cannot be played: kind 5"),
        ("good.ron -o dealt.ron", "page.html", "ends in .html"),
    ];
    for (args, page, expected) in cases {
        let run = export(&folder, args, page);
        assert!(run.status == 1 && run.err.contains(expected), "{args}: {}", run.err);
    }
    assert!(!folder.path().join("a.html").exists());
}

fn write(folder: &TempDir, name: &str, text: &str) {
    fs::write(folder.path().join(name), text).unwrap();
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn pack_in(folder: &TempDir, name: &str) -> Pack {
    Pack::from_ron(&read(folder, name)).unwrap()
}

fn titles_in(folder: &TempDir, name: &str) -> Vec<String> {
    pack_in(folder, name).levels.into_iter().flatten().map(|level| level.title).collect()
}

const QUIZ: &str = r#"// about the pack
Pack(title: "Quiz", author: "Ann", description: "Three", levels: [
    Level(title: "A", grid: ["? ?"]),
    // about B
    // llk locks: 0,0
    Level(title: "B", grid: ["1 2", "2 1"]),
    Level(title: "C", grid: ["1 1 2 2", "1 1 2 2", "3 3 4 4", "3 3 4 4"]),
])"#;

#[test]
fn a_level_goes_back_into_its_pack_by_any_name() {
    let folder = samples();
    write(&folder, "q.ron", QUIZ);
    let mut names = vec!["q.ron", "./q.ron", "q.ron#N"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("q.ron", folder.path().join("link.ron")).unwrap();
        names.extend(["link.ron", "link.ron#N"]);
    }
    for name in names {
        for (number, command) in (1..).zip(["deal", "fix", "harden --seed 1"]) {
            write(&folder, "q.ron", QUIZ);
            let run = llk(&folder, &format!("{command} q.ron#{number} -o {}", name.replace('N', &number.to_string())));
            assert_eq!(run.status, 0, "{}", run.err);
            let (mut expected, saved) = (Pack::from_ron(QUIZ).unwrap(), pack_in(&folder, "q.ron"));
            let (old, new) =
                (expected.levels[number - 1].as_mut().unwrap(), saved.levels[number - 1].as_ref().unwrap());
            assert!(new.valid_solution().is_some());
            assert!(old.annotations.locks.iter().all(|&pos| old.grid[pos] == new.grid[pos]));
            (old.grid, old.solution) = (new.grid.clone(), new.solution.clone());
            assert_eq!(saved, expected);
        }
    }
    assert_eq!(llk(&folder, "import good.ron -o q.ron#2").status, 0);
    assert_eq!(titles_in(&folder, "q.ron"), ["A", "", "C"]);
}

#[test]
fn no_command_loses_a_pack_by_writing_over_it() {
    let folder = samples();
    write(&folder, "other.ron", r#"Pack(levels: [Level(grid: ["5 5"])])"#);
    let packs = [("q.ron", QUIZ), ("q", QUIZ), ("newer.ron", r#"Pack(version: 99, levels: [Level(grid: ["1 1"])])"#)];
    for (name, text) in packs {
        write(&folder, name, text);
    }
    let cases = [
        ("deal good.ron -o q.ron", "as in -o q.ron#1"),
        ("deal other.ron#1 -o q.ron", "level 1 of this pack is another one"),
        ("deal good.ron -o q.ron#4", "#1 to #3"),
        ("deal good.ron -o gone.ron#1", "cannot be read"),
        ("deal good.ron -o newer.ron", "this is a pack"),
        ("import good.ron -o q.ron", "this is a pack"),
        ("import q.ron#2 -o q.ron", "never overwrites its source"),
        ("import other.ron -o q.ron", "would lose levels #1, #2, #3"),
        ("pack good.ron -o q.ron", "would lose levels #1, #2, #3"),
        ("pack q.ron#3 q.ron#1 -o q.ron", "would lose level #2"),
        ("pack good.ron -o q.ron#1", "cannot take the place of one level"),
        ("pack good.ron -o newer.ron", "cannot be read"),
        ("render q#1 -o q", "would overwrite"),
        ("render good.ron -o q", "this is a pack"),
    ];
    for (args, expected) in cases {
        let run = llk(&folder, args);
        assert!(run.status == 1 && run.err.contains(expected), "{args}: {}", run.err);
    }
    assert_eq!(export(&folder, "good.ron -o q", "page.html").status, 1);
    for (name, text) in packs {
        assert_eq!(read(&folder, name), text);
    }
}

#[test]
fn adding_to_a_pack_keeps_its_cover_and_comments() {
    let folder = samples();
    write(&folder, "q.ron", QUIZ);
    assert_eq!(llk(&folder, "pack q.ron good.ron -o q.ron").status, 0);
    let mut pack = pack_in(&folder, "q.ron");
    assert_eq!(pack.levels.pop().unwrap().unwrap().title, "good");
    assert_eq!(pack, Pack::from_ron(QUIZ).unwrap());
    assert_eq!(llk(&folder, "pack q.ron --title New -o q.ron").status, 0);
    let pack = pack_in(&folder, "q.ron");
    assert_eq!((&*pack.title, &*pack.author), ("New", "Ann"));
}

#[test]
fn packing_a_folder_keeps_what_is_only_in_its_pack_and_doubles_nothing() {
    let folder = samples();
    fs::create_dir(folder.path().join("dir")).unwrap();
    write(&folder, "dir/all.ron", QUIZ);
    write(&folder, "dir/new.ron", r#"Level(grid: ["7 7"])"#);
    for _ in 0..2 {
        assert_eq!(llk(&folder, "pack dir -o dir/all.ron").status, 0);
        assert_eq!(titles_in(&folder, "dir/all.ron"), ["new", "A", "B", "C"]);
    }
    write(&folder, "dir/new.ron", r#"Level(grid: ["? ?"])"#);
    assert!(llk(&folder, "pack dir -o dir/all.ron").err.contains("replaced level #1"));
    assert_eq!(titles_in(&folder, "dir/all.ron"), ["new", "A", "B", "C"]);

    // The level in the pack is now the later work.
    let file = fs::File::options().write(true).open(folder.path().join("dir/new.ron")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(llk(&folder, "deal dir/all.ron#1 -o dir/all.ron").status, 0);
    assert_eq!(llk(&folder, "pack dir -o dir/all.ron").status, 0);
    assert_eq!(titles_in(&folder, "dir/all.ron"), ["new", "new", "A", "B", "C"]);
    assert_eq!(pack_in(&folder, "dir/all.ron").title, "Quiz");
}

#[test]
fn import_and_export_take_one_level_of_a_pack_or_a_link() {
    let folder = samples();
    write(&folder, "q.ron", QUIZ);
    let imported = llk(&folder, "import q.ron#2").out;
    assert_eq!(Ok(Level::from_ron(&imported).unwrap()), pack_in(&folder, "q.ron").levels[1]);
    let link = format!("https://example.org/play.html#{}", llk(&folder, "code q.ron#2").out.trim().replace('+', "%2B"));
    assert!(llk(&folder, &format!("import {link}")).out.contains("title: \"B\""));
    // A code holds no comments and no locks, so neither does a page that is the same.
    let page = export(&folder, "q.ron#2 -o -", "page.html").out;
    assert!(page.contains("<title>B</title>"));
    assert_eq!(export(&folder, &format!("{link} -o -"), "page.html").out, page);
    let code = llk(&folder, "code q.ron").out;
    let [of_file, of_code] = ["q.ron", code.trim()].map(|it| export(&folder, &format!("{it} -o -"), "page.html").out);
    assert!(of_file.contains("<title>Quiz</title>") && of_file == of_code);
}

#[test]
fn a_pack_that_is_cut_short_is_reported_and_so_are_its_copies() {
    let folder = samples();
    write(&folder, "cut.ron", "Pack(levels: [\n Level(grid: [\"1 1\"]),\n Level(grid: [\"2 2\"]),\n");
    assert_eq!(llk(&folder, "deal cut.ron#1 -o cut.ron").status, 0);
    assert_eq!(llk(&folder, "check cut.ron").out, "cut.ron#1: solvable\ncut.ron#2: solvable\n");
    let commands = ["check", "solve --json", "code", "unpack -o out", "import -o copy.ron", "pack -o whole.ron"];
    for args in commands.map(|command| format!("{command} cut.ron")).into_iter().chain(["check copy.ron".to_owned()]) {
        let run = llk(&folder, &args);
        assert!(run.status == 1 && run.err.contains("cut short"), "{args}: {}", run.err);
    }
    assert_eq!(llk(&folder, "check whole.ron").status, 0);
}

#[test]
fn no_text_in_a_file_can_steer_the_terminal() {
    let folder = samples();
    let steering = "\u{1b}]0;x\u{7}\u{9b}2J\r";
    let levels = r#"Level(title: "@", faces: {1: ["a@b"]}, grid: ["1 1"] /* @ */), Level(@), Level(grid: ["@"]), @"#;
    write(&folder, "a.ron", &format!("/* @ */ Pack(title: \"@\", levels: [{levels}])").replace('@', steering));
    for args in
        ["import a.ron", "import a.ron#1", "check a.ron", "solve --json a.ron", "deal a.ron#1", "unpack a.ron -o ."]
    {
        let Run { out, err, .. } = llk(&folder, args);
        let said = out + &err;
        assert!(!said.is_empty() && !said.contains(|letter: char| letter.is_control() && letter != '\n'), "{said:?}");
    }
    write(&folder, "b.ron", "Level(title: \"a\u{202e}b\", grid: [\"1 1\"])");
    assert!(export(&folder, "b.ron -o -", "page.html").out.contains("<title>ab</title>"));
}

#[test]
fn a_code_that_is_too_long_for_a_chat_says_so() {
    let folder = samples();
    let layout = Level::new(Grid::filled(Size::clamped(60, 60), Cell::DEALT));
    llk_core::make::deal_unproved(&layout, 1).save(&folder.path().join("large.ron")).unwrap();
    let run = llk(&folder, "code large.ron");
    assert!(run.status == 0 && run.out.starts_with("LLK1") && run.err.contains("too long for a chat"), "{}", run.err);
    assert_eq!(llk(&folder, "code good.ron").err, "");
}

#[test]
fn results_gives_a_table_of_the_stored_chat_and_names_what_it_refuses() {
    let (folder, chat) = (samples(), include_str!("fixtures/v3/results/chat.txt"));
    fs::create_dir(folder.path().join("mail")).unwrap();
    for name in ["chat.txt", "mail/again.txt"] {
        fs::write(folder.path().join(name), chat).unwrap();
    }
    let table = llk(&folder, "results chat.txt mail");
    let expected = "Results for \"Class\"
name    won  1 Trap                  2 Dealt
=Bo     0    left                    -
Ann     2    0:12 (2 tries)          0:00
Cy      1    3:20 without the clock  -
won by       2 of 3                  1 of 1
";
    assert_eq!((table.status, table.out.as_str(), table.err.as_str()), (0, expected, ""));
    assert!(llk(&folder, "results chat.txt --csv").out.contains("\n'=Bo,0,this,left,0,1,0,0,1,,,,,,\n"));

    let changed = include_str!("fixtures/v3/results/class.ron").replace("time_bonus: 0", "time_bonus: 1");
    fs::write(folder.path().join("class.ron"), changed).unwrap();
    assert_eq!(llk(&folder, "results class.ron chat.txt").out.matches("played another edition").count(), 3);
    fs::write(folder.path().join("cut.txt"), &chat[..chat.len() - 9]).unwrap();
    let cut = llk(&folder, "results cut.txt gone.txt");
    assert!(cut.status == 1 && cut.out.contains("Ann") && !cut.out.contains("Cy"), "{}", cut.out);
    assert!(
        cut.err.contains("cut.txt: line 3: the share code is damaged") && cut.err.contains("gone.txt"),
        "{}",
        cut.err
    );
    assert!(llk(&folder, "import chat.txt").err.contains("llk results shows them"));
}

#[test]
fn host_refuses_a_draft_a_port_that_is_taken_and_a_file_that_is_there() {
    let (folder, taken) = (samples(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let cases = [
        ("odd.ron --bind 127.0.0.1:0".to_owned(), "a draft cannot be played"),
        (format!("good.ron --bind {}", taken.local_addr().unwrap()), "cannot listen on 127.0.0.1"),
        ("good.ron --bind 127.0.0.1:0 --results good.ron".to_owned(), "never writes over"),
    ];
    for (args, cause) in cases {
        let run = llk(&folder, &format!("host {args}"));
        assert!(run.status == 1 && run.out.is_empty() && run.err.contains(cause), "{args}: {}", run.err);
    }
}

#[test]
fn goals_are_rated_explained_and_given_more_moves() {
    let folder = samples();
    let with_limit =
        |limit: &str| format!(r#"Level(rules: (outside: false, move_limit: {limit}), grid: ["1! 2 2 1 3 3"])"#);
    fs::write(folder.path().join("par.ron"), with_limit("None")).unwrap();
    fs::write(folder.path().join("tight.ron"), with_limit("1")).unwrap();
    let figures = |file: &str| {
        let line: Value = serde_json::from_str(&llk(&folder, &format!("rate --json {file}")).out).unwrap();
        ["par", "depth", "ways"].map(|name| line.get(name).cloned())
    };
    assert_eq!(figures("par.ron"), [json!(2), Value::Null, Value::Null].map(Some));
    assert_eq!([&figures("good.ron")[0], &figures("dealt.ron")[0]], [&Some(Value::Null); 2]);
    assert!(llk(&folder, "check tight.ron").out.contains("no game frees the target at 0,0 within the move limit of 1"));
    assert!(llk(&folder, "fix --more-moves tight.ron").out.contains("move_limit: 2,"));
    assert_eq!(llk(&folder, "fix --more-moves stuck.ron").status, 1);
}

#[test]
fn a_room_is_refused_if_its_results_could_not_be_written() {
    let run = llk(&samples(), "host good.ron --bind 127.0.0.1:0 --results good.ron/results.txt");
    assert!(run.status == 1 && run.out.is_empty() && run.err.contains("cannot write the results"), "{}", run.err);
}

#[test]
fn lessons_asks_for_columns_names_what_it_leaves_out_and_loses_no_file() {
    let folder = samples();
    let list = "Unit 3\nNo.;Word;Meaning\n1;gato;cat\n2;perro;dog\n3;pez\u{1b}[2J;\n4;mar;sea\n";
    fs::write(folder.path().join("list.csv"), list).unwrap();
    let asked = llk(&folder, "lessons list.csv");
    assert!(asked.status == 1 && asked.out.is_empty(), "{}", asked.err);
    assert!(asked.err.contains("--columns 2,3; they are 1 (No., 1, 2); 2 (Word, gato, perro)"), "{}", asked.err);

    let made = llk(&folder, "lessons list.csv --columns 2,3 --size 2 -o pack.ron");
    for told in ["row 1 (Unit 3) is left out", "row 2 (No. | Word | Meaning) is taken for a heading", "row 5 (3 | pez"]
    {
        assert!(made.status == 0 && made.err.contains(told) && !made.err.contains('\u{1b}'), "{}", made.err);
    }
    let written = fs::read_to_string(folder.path().join("pack.ron")).unwrap();
    let pack = Pack::from_ron(&written).unwrap();
    assert!(pack.title == "Unit 3" && pack.levels.len() == 2 && written.contains(r#"["mar", "sea"]"#), "{written}");
    assert_eq!(llk(&folder, "check pack.ron").status, 0);
    assert!(llk(&folder, "lessons list.csv --columns 2,3 --heading no").out.contains(r#"["Word", "Meaning"]"#));

    let cases = [
        ("--columns 2,3 --size 2 -o pack.ron", 0),
        ("--columns 2,3 -o pack.ron", 1),
        ("--columns 2,3 -o list.csv", 1),
        ("--columns 2,3 -o good.ron#1", 1),
        ("--columns 2,7", 1),
        ("--columns 2,2", 2),
        ("--columns 2,3 --size 0", 2),
    ];
    for (args, status) in cases {
        assert_eq!(llk(&folder, &format!("lessons list.csv {args}")).status, status, "{args}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("pack.ron")).unwrap(), written);
    assert_eq!(fs::read_to_string(folder.path().join("list.csv")).unwrap(), list);
}
