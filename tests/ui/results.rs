//! Sending results, taking them in, and what the editor shows of them. Also links, and new editions.

use std::fs;

use egui::{Event, Key, Modifiers};
use llk_core::results::find_results;
use llk_core::{Challenge, Pack};
use llk_ui::theme::RED;

use crate::challenges::anns_message;
use crate::driver::{CTRL, Editor, Home, Player, key};
use crate::receiving::{names_in, save_pack, spring, titled};

const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

/// Matching the left column of Trap loses.
pub fn class_pack() -> Pack {
    let mut pack = Pack::new([titled("Trap", "1 3 2 1/1 3 1 2"), titled("Dealt", "? ? ? ?/? ? ? ?")]);
    pack.title = "Class".into();
    pack
}

fn player_of(pack: &Pack) -> Player {
    let home = Home::new();
    let mut player = home.player(Some(&save_pack(&home, "class.ron", pack)));
    player.key(Key::Enter);
    player
}

fn editor_of(pack: &Pack) -> Editor {
    let home = Home::new();
    home.editor(Some(&save_pack(&home, "class.ron", pack)))
}

fn send_as(player: &mut Player, name: &str) -> String {
    player.keys(CTRL_SHIFT, Key::S);
    player.type_text(name);
    let message = player.copy(key(Modifiers::NONE, Key::Enter));
    player.harness.key_up(Key::Enter);
    player.settle();
    message
}

/// Ann loses Trap, starts over and wins it, and wins Dealt. Bo picks a wrong pair, falls into the trap and stops.
pub fn class_chat() -> String {
    let mut ann = player_of(&class_pack());
    ann.click_tiles(&[(0, 0), (1, 0), (0, 1), (1, 1)]);
    ann.keys(CTRL, Key::R);
    ann.key(Key::Enter);
    ann.wait(12.0);
    ann.win_quickly();
    ann.click("Next");
    ann.win_by_hints();
    let mut bo = player_of(&class_pack());
    bo.click_tiles(&[(0, 1), (0, 0), (1, 0)]);
    // His attempt outlasts the program.
    let home = bo.home.clone();
    drop(bo);
    format!("Ann: {}\nBo: here {}", send_as(&mut ann, "Ann"), send_as(&mut home.player(None), "=Bo"))
}

#[test]
fn a_pasted_chat_fills_the_table_and_shows_the_editor_how_each_level_was_played() {
    let (chat, mut editor) = (class_chat(), editor_of(&class_pack()));
    assert!(chat.starts_with("Ann: Results of Ann for “Class”: 2 of 2 won. LLK4"), "{chat}");
    editor.send([Event::Paste(chat.clone())]);
    for text in ["Results: Class", "New results: 2", "Ann: 2 of 2 won", "=Bo: 0 of 2 won", "1 Trap · 1 of 2 won"] {
        editor.expect(text);
    }
    editor.send([Event::Paste(chat)]);
    editor.expect("New results: 0. Another 2 were here already.");
    editor.click("Ann, 1 Trap: Won in 0:12, 2 attempts");
    editor.expect("Attempt 1 · Lost after 0:00, with 4 tiles left");
    editor.click("Watch: Attempt 2");
    editor.expect("0 / 4");
    editor.key(Key::Escape);
    editor.key(Key::Escape);
    editor.click("Export CSV");
    editor.choose_file(&editor.home.path("out.csv"));
    let csv = fs::read_to_string(editor.home.path("out.csv")).unwrap();
    assert!(csv.starts_with("\u{feff}name,levels won,") && csv.contains("\n'=Bo,0,this,left,0,1,0,0,1,,"), "{csv}");

    editor.click("Back");
    assert_eq!(editor.app().pack().unwrap().levels.len(), 2);
    for text in
        ["1 of 2 won (50%)", "The winner took 0:12.", "Suggested 0:", "One move made a game impossible", "1 wrong pair"]
    {
        editor.expect(text);
    }
    let marked: Vec<_> = editor.frames(RED).iter().map(|frame| frame.center().round()).collect();
    assert_eq!(marked, [(0, 0), (1, 0)].map(|cell| editor.cell(cell).round()));
    assert!(editor.painted_text("×2").is_some());
    editor.click("Watch: =Bo");
    editor.expect("0 / 1");
    editor.key(Key::Escape);

    editor.key(Key::X);
    editor.expect("Nobody has sent a result for this level as it is now.");
    editor.keys(CTRL, Key::I);
    editor.expect("2 people played another edition");
    editor.click("Delete");
    editor.click("Delete them");
    editor.expect("There are no results yet.");
    assert!(names_in(&editor.home, "data/results").is_empty());
}

#[test]
fn both_programs_take_files_and_a_folder_and_name_what_they_cannot_read() {
    let (chat, home) = (class_chat(), Home::new());
    fs::create_dir(home.path("mail")).unwrap();
    let (anns, bos) = chat.split_once('\n').unwrap();
    for (name, text) in
        [("ann.txt", anns), ("bo.txt", bos), ("cut.txt", &format!("\n{}", &bos[..bos.len() - 9])), ("list.txt", "eggs")]
    {
        fs::write(home.path("mail").join(name), text).unwrap();
    }
    let mut player = home.player(None);
    player.drop_file(&home.path("mail"));
    player.expect("cut.txt\nLine 2: The share code is damaged");
    assert!(!player.shows("list.txt"));
    player.key(Key::Enter);
    player.expect("=Bo: 0 of 2 won");

    let mut editor = Home::new().editor(None);
    editor.begin_dropping(&home.path("mail/ann.txt"));
    editor.drop_file(&home.path("mail/bo.txt"));
    editor.expect("1 Trap · 1 of 2 won");
    editor.send([Event::Paste("hello".into())]);
    editor.expect("There is no result in it.");
}

#[test]
fn a_pasted_challenge_is_a_result_and_adds_no_level() {
    let mut editor = editor_of(&class_pack());
    editor.send([Event::Paste(anns_message(class_pack().levels[1].as_ref().unwrap()))]);
    editor.expect("Ann, 2 Dealt: Won in 0:30, 1 attempt");
    assert_eq!(editor.app().pack().unwrap().levels.len(), 2);
}

#[test]
fn results_need_a_name_and_something_played_and_can_be_a_file() {
    let mut player = player_of(&class_pack());
    player.keys(CTRL_SHIFT, Key::S);
    player.expect("You have not played any of this yet.");
    player.key(Key::Enter);
    player.click("Resume");
    player.wait(1_000.0);
    player.keys(CTRL_SHIFT, Key::S);
    player.click("Save as a file…");
    player.expect("Type a name first.");
    player.type_text("Cy");
    player.click("Save as a file…");
    player.choose_file(&player.home.path("mine.txt"));
    let found = find_results(&fs::read_to_string(player.home.path("mine.txt")).unwrap());
    assert_eq!((found.results[0].name.as_str(), found.results[0].attempts[0].summary.ending.word()), ("Cy", "lost"));
}

#[test]
fn a_new_edition_of_a_kept_pack_offers_to_replace_it() {
    for (choice, files) in [("Replace it", 1), ("Keep both", 2)] {
        let (home, newer) = (Home::new(), spring(&["Bud", "Bloom"]));
        save_pack(&home, "data/levels/mine.ron", &spring(&["Bud", "Leaf", "Other"]));
        let mut player = home.player(None);
        player.send([Event::Paste(newer.share_code().unwrap())]);
        player.expect("My levels has another edition of “Spring”");
        player.click(choice);
        player.expect("Kept in My levels");
        assert_eq!(names_in(&home, "data/levels").len(), files);
        assert_eq!(fs::read_to_string(home.path("data/levels/mine.ron")).unwrap() == newer.to_ron(), files == 1);
        player.keys(CTRL, Key::H);
        assert_eq!(player.shows("3 levels"), files == 1, "the old edition is to be in Recent");
    }
}

#[test]
fn links_and_challenges_use_the_address_of_the_hosted_page() {
    let mut editor = editor_of(&class_pack());
    editor.key(Key::F3);
    editor.expect("An iPhone does not play it.");
    editor.click("Link");
    editor.expect("A link needs a copy of the game’s web page");
    editor.click("Hosted page");
    editor.type_text("example.org/play.html#old");
    editor.expect("QR code");
    let link = editor.copy(key(Modifiers::NONE, Key::Enter));
    assert!(link.starts_with("https://example.org/play.html#LLK2"), "{link}");
    let home = editor.home.clone();
    drop(editor);

    let mut player = home.player(None);
    player.send([Event::Paste(link)]);
    player.key(Key::Enter);
    player.win_quickly();
    player.keys(CTRL, Key::F);
    let message = player.copy(key(Modifiers::NONE, Key::Enter));
    assert!(
        message.contains(" https://example.org/play.html#LLK3") && Challenge::from_code(&message).is_ok(),
        "{message}"
    );
}
