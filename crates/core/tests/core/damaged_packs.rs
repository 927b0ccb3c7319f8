//! Packs that are cut short or hold a typo: no good level is hidden, no bad one becomes good, and saving is stable.

use std::ops::Range;

use llk_core::format::{Damage, SyntaxError};
use llk_core::{Level, Note, Opened, Pack, ReadError, open};
use rand::RngExt;

use crate::support::{level, seeded};

/// A pack's text, and where each of its levels is in it.
struct Sample {
    text: String,
    places: Vec<Range<usize>>,
}

impl Sample {
    fn new(head: &str, levels: &[&str], between: &str, tail: &str) -> Self {
        let (mut text, mut places) = (head.to_owned(), Vec::new());
        for (index, level) in levels.iter().enumerate() {
            text += if index == 0 { "" } else { between };
            places.push(text.len()..text.len() + level.len());
            text += level;
        }
        Self { text: text + tail, places }
    }

    fn level(&self, index: usize) -> Level {
        bare(&Level::from_ron(&self.text[self.places[index].clone()]).unwrap())
    }
}

/// As the programs write it, as a person types it, and all on one line.
fn samples() -> [Sample; 3] {
    let written = ["1 1 / 2 2", "? ? / ? ?", "3 3"].map(|rows| level(rows).to_ron());
    let written = written.each_ref().map(|text| text.split_once('\n').unwrap().1.trim_end());
    let typed = [
        r#"Level(title: "One (easy)", grid: ["1 1", "2 2"], author: "Ann")"#,
        r#"Level(description: "See http://a.example, [b]", faces: {1: ["a", "b"]}, deal: (copies: 2), grid: ["? ?"])"#,
        r#"Level(grid: ["3 3"], solution: "0,0-0,1")"#,
    ];
    let head = "#![enable(implicit_some)]\nPack(\n    version: 2,\n    title: \"P\",\n    levels: [\n";
    [
        Sample::new(head, &written, ",\n", ",\n    ],\n)\n"),
        Sample::new("Pack(title: \"P\", levels: [\n  ", &typed, ", // done\n  /* next */\n  ", "\n])"),
        Sample::new("Pack(levels:[", &typed, ",", "],title:\"P\")"),
    ]
}

fn bare(level: &Level) -> Level {
    let mut level = level.clone();
    level.annotations = Default::default();
    level.solution = level.valid_solution().map(<[_]>::to_vec);
    level
}

fn good_levels(pack: &Pack) -> Vec<Level> {
    pack.levels.iter().flatten().map(bare).collect()
}

fn opened(text: &str) -> Pack {
    match open(text.as_bytes()) {
        Ok(Opened::Pack { pack, notes, .. }) => {
            assert_eq!(notes, Vec::from_iter(pack.damage.clone().map(Note::Damaged)));
            pack
        }
        other => panic!("{other:?} from\n{text}"),
    }
}

/// As it is, closed as the editor closes it, in another order, and as a code.
fn assert_saving_is_stable(pack: &Pack, text: &str) {
    let mut closed = pack.clone();
    closed.damage = None;
    let mut reversed = closed.clone();
    reversed.levels.reverse();
    for pack in [pack, &closed, &reversed] {
        let saved = pack.to_ron();
        let again = opened(&saved);
        assert_eq!(good_levels(&again), good_levels(pack), "{text}\nwas saved as\n{saved}");
        assert_eq!(again.damage == Some(Damage::Cut), pack.damage == Some(Damage::Cut), "{text}\n{saved}");
        assert_eq!(again.to_ron(), saved, "{text}");
    }
    let sent = opened(&pack.share_code().unwrap());
    let titles = |pack: &Pack| good_levels(pack).into_iter().map(|level| (level.title, level.grid)).collect::<Vec<_>>();
    assert_eq!(titles(&sent), titles(pack), "{text}");
}

#[test]
fn any_cut_is_reported_and_keeps_just_the_levels_before_it() {
    for sample in samples() {
        for end in sample.places[0].start + "Level(".len()..sample.text.trim_end().len() {
            let text = &sample.text[..end];
            let pack = opened(text);
            let whole = sample.places.iter().take_while(|place| place.end <= end).count();
            assert_eq!(good_levels(&pack), (0..whole).map(|index| sample.level(index)).collect::<Vec<_>>(), "{text}");
            assert_eq!(pack.damage, Some(Damage::Cut), "{text}");
            assert_saving_is_stable(&pack, text);
        }
        for end in 0..sample.places[0].start {
            assert!(Pack::from_ron(&sample.text[..end]).is_err(), "{}", &sample.text[..end]);
        }
    }
}

#[test]
fn a_typo_spoils_no_level_but_its_own() {
    const TYPOS: [&str; 16] = ["", "\"", "(", ")", "[", "]", "{", ",", ":", "\\", "/", "*", "“", "长", "x", " "];
    let random = &mut seeded(4);
    for sample in samples() {
        for at in 0..sample.text.len() {
            for _ in 0..2 {
                let typo = TYPOS[random.random_range(0..TYPOS.len())];
                check_typo(&sample, at..at + usize::from(typo.is_empty() || random.random()), typo);
            }
        }
    }
}

fn check_typo(sample: &Sample, replaced: Range<usize>, typo: &str) {
    let mut text = sample.text.clone();
    text.replace_range(replaced.clone(), typo);
    let pack = opened(&text);
    let mut found = good_levels(&pack);
    let mut as_mistyped = None;
    for (index, place) in sample.places.iter().enumerate() {
        let misspells_name = typo == "x" && replaced.end == place.start;
        if misspells_name || (replaced.start < place.end && replaced.end > place.start) {
            let own = &text[place.start.min(replaced.start)..place.end + typo.len() - replaced.len()];
            as_mistyped = Some((Level::from_ron(own).ok().as_ref().map(bare), sample.level(index)));
        } else {
            let position = found.iter().position(|level| *level == sample.level(index));
            found.remove(position.unwrap_or_else(|| panic!("level {index} is hidden in\n{text}")));
        }
    }
    let is_reported = pack.damage.is_some() || pack.levels.iter().any(Result::is_err);
    match (&found[..], as_mistyped) {
        ([], None) => {}
        // Where a stray curly quote ends depends on what follows the level.
        ([], Some((alone, _))) => assert!((alone.is_none() || typo == "“") && is_reported, "{text}"),
        // A mark beside a level's name or last bracket can leave all its fields as they were.
        ([level], Some((alone, original))) => assert!(Some(level) == alone.as_ref() || *level == original, "{text}"),
        _ => panic!("a level was made up in\n{text}"),
    }
    assert_saving_is_stable(&pack, &text);
}

#[test]
fn a_level_that_is_cut_in_its_grid_stays_broken() {
    let mut pack = opened("Pack(levels: [\n Level(grid: [\"1 1\"]),\n Level(grid: [\n  \"? ?\",\n  \"? ?\",\n");
    pack.damage = None;
    let saved = opened(&pack.to_ron());
    let cause = saved.levels[1].as_ref().unwrap_err().cause();
    assert!(matches!(cause, ReadError::Syntax { fault: SyntaxError::Cut, .. }), "{cause}");
}

#[test]
fn a_misspelt_level_is_named_in_its_place() {
    let pack = opened(r#"Pack(levels: [Level(grid: ["1 1"]), Levl(grid: ["2 2"]), Level(grid: ["3 3"])])"#);
    assert_eq!((good_levels(&pack), &pack.damage), (vec![level("1 1"), level("3 3")], &None));
    assert!(pack.levels[1].as_ref().unwrap_err().cause().to_string().ends_with("did you mean Level?"));
}

#[test]
fn commas_and_comments_may_stand_wherever_ron_allows() {
    let pack =
        opened("Pack(levels: [\n Level(grid: [\"1 1\"]) // a\n , Level(grid: [\"2 2\"]) /* b /* c */ ] */\n ,\n])");
    assert_eq!((good_levels(&pack), pack.levels.len(), pack.damage), (vec![level("1 1"), level("2 2")], 2, None));
}

#[test]
fn a_mistake_in_the_cover_loses_none_of_its_words() {
    let pack = opened("Pack(\n titel: \"Spring\",\n author: \"Ann\",\n levels: [Level(grid: [\"1 1\"])])");
    let saved = opened(&pack.to_ron());
    assert_eq!((&*saved.author, saved.levels.len(), &saved.damage), ("Ann", 1, &None));
    assert!(saved.comments.contains(&"// titel: \"Spring\",".to_owned()));
}

#[test]
fn text_that_is_made_to_be_slow_is_read_to_its_end() {
    for piece in ["Level( \\\"", "\"Level( /* ", "Level( r#\"", "/* ", "],", "\"Level( // "] {
        let text = format!("Pack(levels: [Level(grid: [\"1 1\"]), {}", piece.repeat(20_000));
        match Pack::from_ron(&text) {
            Ok(pack) => assert_eq!(good_levels(&pack), [level("1 1")]),
            Err(error) => assert!(matches!(error, ReadError::TooManyLevels { .. }), "{error}"),
        }
    }
}
