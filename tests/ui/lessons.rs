//! From a word list to lessons, playing one, and what the teacher learns.

use egui::{Event, Key, vec2};
use llk_core::lessons::{self, WordPair};
use llk_core::level::Style;
use llk_core::{Face, Level, Status};
use llk_ui::art::font_size_on_tile;
use llk_ui::theme::{GREEN, RED};

use crate::driver::{CTRL, Driver, Home, Player, edit, key, level, play};

const WORDS: [[&str; 2]; 12] = [
    ["refrigerator", "la nevera"],
    ["look forward to", "esperar con ganas"],
    ["horse", "el caballo"],
    ["dog", "el perro"],
    ["mother-in-law", "la suegra"],
    ["neighbourhood", "el barrio"],
    ["strawberry", "la fresa"],
    ["Wednesday", "el miércoles"],
    ["to wake up", "despertarse"],
    ["library", "la biblioteca"],
    ["sea", "el mar"],
    ["homework", "los deberes"],
];

pub fn lesson_of(count: usize) -> Level {
    let pairs = WORDS.iter().take(count).map(|words| WordPair(words.map(|word| Face::from_text(word).unwrap())));
    let mut level = lessons::lesson(pairs);
    level.title = "Home".to_owned();
    level
}

impl<A> Driver<A> {
    pub fn pick_words(&mut self, words: [&str; 2]) {
        for word in words {
            let label = self.texts().into_iter().find(|text| text.starts_with(&format!("{word}, row"))).unwrap();
            self.click(&label);
        }
    }

    /// With right answers alone, in the order of the list.
    pub fn finish_lesson(&mut self) {
        for words in WORDS {
            if self.shows(&format!("{}, row", words[0])) {
                self.pick_words(words);
            }
        }
        while !self.shows("Lesson done!") {
            assert!(self.shows("waiting for a line"));
            self.wait(0.5);
        }
        self.wait(1.0);
    }
}

fn begun(level: &Level) -> Player {
    let mut player = play(level);
    player.click("Start");
    player
}

#[test]
fn a_dropped_spreadsheet_of_sixty_words_is_a_room_with_five_lessons_after_five_actions() {
    let home = Home::new();
    let rows: String = (1..=60).map(|row| format!("{row},word {row},reading {row},sense {row}\n")).collect();
    std::fs::write(home.path("unit.csv"), format!("Unit 3,,,\nNo.,Word,Reading,Meaning\n{rows}61,lonely,,\n")).unwrap();
    let mut editor = home.editor(None);
    editor.drop_file(&home.path("unit.csv"));
    for told in ["60 pairs make 5 lessons.", "The list has 4 columns.", "Left out Row 63 (61 | lonely)"] {
        editor.expect(told);
    }
    editor.click("Make lessons");
    let pack = editor.app().pack().unwrap();
    assert_eq!((pack.title.as_str(), pack.levels.len()), ("Unit 3", 5));
    assert_eq!(WordPair::all_of(editor.app().level())[0].name(), "word 1 / sense 1");
    editor.key(Key::F3);
    editor.click("Room");
    editor.click("Open the room");
    editor.expect("The table appears");
}

#[test]
fn a_list_leads_to_its_preview_wherever_it_arrives() {
    let text = "el gato - cat\nel perro - dog\nla casa - house\n";
    let mut editor = edit(&level("1 1"));
    let (list, workbook) = (editor.home.path("words.txt"), "crates/core/tests/lists/sheet.xlsx");
    std::fs::write(&list, text).unwrap();
    let ways: [&dyn Fn(&mut crate::driver::Editor); 5] = [
        &|editor| editor.send([Event::Paste(text.to_owned())]),
        &|editor| {
            editor.keys(CTRL, Key::O);
            editor.choose_file(&list);
        },
        &|editor| {
            editor.menu("Pack", "Add from a file…");
            editor.choose_file(&list);
        },
        &|editor| {
            editor.key(Key::A);
            editor.send([Event::Paste(text.to_owned())]);
        },
        &|editor| {
            editor.menu("File", "Lessons from a word list…");
            editor.drop_file(&list);
        },
    ];
    for arrive in ways {
        arrive(&mut editor);
        editor.expect("3 pairs make 1 lesson.");
        editor.key(Key::Escape);
        editor.expect_grid("1 1");
    }
    editor.home.editor(Some(workbook.as_ref())).expect("4 pairs make 1 lesson.");
    let player = editor.home.player(Some(&list));
    player.expect("This is a word list.");
}

#[test]
fn the_columns_the_heading_the_separator_and_the_size_can_be_changed() {
    let mut editor = edit(&level("1 1"));
    editor.send([Event::Paste("back;espalda,lomo\nhand;mano,puño\nside;lado,costado".to_owned())]);
    editor.expect("could also be cut at “Comma ,”");
    editor.expect("2 pairs make");
    editor.click("The first row is a heading");
    editor.click("Between the columns");
    editor.click("Comma ,");
    editor.expect("back;espalda | lomo");
    editor.send([Event::Paste("a1\tb1\tc1\na2\tb2\tc2\na3\tb3\tc3".to_owned())]);
    editor.click("with");
    editor.click("Column 1");
    editor.click("Most pairs in a lesson");
    editor.type_text("2");
    editor.click("End with a mixed review");
    editor.click("Make lessons");
    let levels: Vec<Level> = editor.app().pack().unwrap().levels.into_iter().flatten().collect();
    assert_eq!(levels.iter().map(|level| &*level.title).collect::<Vec<_>>(), ["Lesson 1", "Lesson 2", "Review"]);
    assert_eq!(WordPair::all_of(&levels[1])[0].name(), "c3 / a3");
}

#[test]
fn unsaved_work_is_asked_about_before_lessons_replace_it() {
    let mut editor = edit(&level("1 1 . ."));
    editor.drag(&[(0, 2), (0, 3)]);
    editor.send([Event::Paste("gato\tcat\nperro\tdog".to_owned())]);
    editor.click("Make lessons");
    editor.click("Cancel");
    editor.expect_grid("1 1 ? ?");
}

#[test]
fn a_folder_of_pictures_becomes_a_lesson_of_their_names() {
    let mut editor = edit(&level(". ."));
    editor.drop_file("crates/core/tests/pictures/wide-pictures".as_ref());
    editor.click("Make lessons…");
    editor.click("Make lessons");
    editor.click("Discard");
    let pairs = WordPair::all_of(editor.app().level());
    assert_eq!(pairs.iter().map(WordPair::name).collect::<Vec<_>>(), ["blue", "green", "red"]);
    assert!(pairs.iter().all(|pair| pair.0[0].picture().is_some()) && editor.app().level().style == Style::Lesson);
}

#[test]
fn a_level_whose_kinds_share_a_word_is_offered_the_repair() {
    let pairs = [["happy", "feliz"], ["glad", "feliz"], ["dog", "perro"]];
    let mut editor =
        edit(&lessons::lesson(pairs.map(|pair| WordPair(pair.map(|word| Face::from_text(word).unwrap())))));
    editor.expect("“feliz” belongs to two different pairs");
    editor.click("Make them one pair");
    assert_eq!(WordPair::all_of(editor.app().level())[0].name(), "happy, glad / feliz");
    assert!(editor.app().level().grid.tile_count() == 4 && !editor.shows("two different pairs"));
}

#[test]
fn the_words_come_first_and_a_right_pair_with_no_line_is_right() {
    let mut level = lesson_of(6);
    level.grid = "2 3 3 2\n4 1 4 1\n5 6 6 5".parse().unwrap();
    let mut player = play(&level);
    player.expect("refrigerator / la nevera");
    player.wait(30.0);
    player.click("Start");
    player.expect("Pick a word, and then the one that goes with it.");
    assert!(player.game().elapsed(player.now()).as_secs() == 0 && player.game().time_left(player.now()).is_none());

    player.pick_words(WORDS[0]);
    player.expect("Right! These two will go");
    assert!(player.frames(GREEN).len() == 2 && player.frames(RED).is_empty() && player.tiles_left() == 12);
    let mut resumed = player.home.player(Some(&player.home.path("level.ron")));
    resumed.settle();
    assert_eq!(resumed.game().ties().count(), 1);

    player.pick_words(WORDS[2]);
    player.pick_words(WORDS[1]);
    player.click_tiles(&[(2, 0)]);
    player.wait(0.5);
    assert_eq!(player.tiles_left(), 6);
    player.click_tiles(&[(2, 3)]);
    assert_eq!((player.tiles_left(), player.game().wrong_pairs().count()), (4, 0));
}

#[test]
fn wrong_pairs_cost_a_star_and_are_practised_without_a_record() {
    let mut player = begun(&lesson_of(12));
    player.pick_words(["horse", "dog"]);
    assert_eq!(player.game().wrong_pairs().count(), 0, "two words of one language are a change of mind");
    player.pick_words(["dog", "horse"]);
    player.pick_words(["el perro", "el mar"]);
    player.pick_words(["el barrio", "el barrio"]);
    player.expect("1 wrong pair");
    player.finish_lesson();
    for told in ["2 of 3 stars", "You picked 1 wrong pair.", "horse / el caballo", "dog / el perro"] {
        player.expect(told);
    }
    assert!(!player.shows("sea / el mar"));
    let progress = std::fs::read_to_string(player.home.path("data/progress.ron")).unwrap();

    player.click("Practise these");
    assert_eq!(player.app().play_screen().unwrap().practice().unwrap().game().unwrap().board().tile_count(), 4);
    player.finish_lesson();
    player.expect("3 of 3 stars");
    player.key(Key::Escape);
    player.expect("2 of 3 stars");
    assert_eq!(std::fs::read_to_string(player.home.path("data/progress.ron")).unwrap(), progress);
    assert_eq!(player.status(), Status::Won);
}

#[test]
fn twelve_pairs_of_long_words_can_be_read_on_a_phone_either_way_up() {
    let mut player = begun(&lesson_of(12));
    for size in [vec2(390.0, 844.0), vec2(844.0, 390.0)] {
        player.resize(size);
        let tile = player.tile((0, 0)).size();
        for word in WORDS.as_flattened() {
            let font = font_size_on_tile(word, [tile.x as u32, tile.y as u32]);
            assert!(font >= 13.0, "{word} is {font} px high on {tile} in {size}");
        }
    }
}

#[test]
fn the_teacher_sees_who_missed_which_words_and_makes_a_review() {
    let mut editor = edit(&lesson_of(4));
    for (name, wrong) in [("Ann", ["horse", "el perro"]), ("Bo", ["la nevera", "horse"])] {
        let mut player = begun(&lesson_of(4));
        player.pick_words(wrong);
        player.finish_lesson();
        player.click("Send my results…");
        player.type_text(name);
        let code = player.copy(key(egui::Modifiers::NONE, Key::Enter));
        editor.send([Event::Paste(code)]);
    }
    editor.click("Missed words (3)");
    editor.expect("Missed by 2 people: Ann, Bo");
    editor.expect("Mistaken for dog / el perro, refrigerator / la nevera");
    editor.click("Make a review lesson");
    let review = editor.app().level();
    assert_eq!((review.title.as_str(), review.grid.tile_count()), ("Review: Home", 6));
    assert_eq!(WordPair::all_of(review)[0].name(), "horse / el caballo");
}
