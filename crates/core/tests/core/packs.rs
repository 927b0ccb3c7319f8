//! Pack files and their codes.

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::{GrayImage, ImageFormat};
use llk_core::{Level, Opened, Origin, Pack, ReadError, import, open};

use crate::forgiving::{curly, full_width};
use crate::support::{level, rectangle};

const STORED: &str = include_str!("../../../../tests/fixtures/v2/pack.ron");

fn opened(bytes: &[u8]) -> Result<Pack, ReadError> {
    match open(bytes)? {
        Opened::Pack { pack, .. } => Ok(pack),
        other => panic!("{other:?} from\n{}", String::from_utf8_lossy(bytes)),
    }
}

fn titles(pack: &Pack) -> Vec<&str> {
    pack.levels.iter().map(|level| level.as_ref().map_or("broken", |level| &level.title)).collect()
}

#[test]
fn the_stored_pack_and_its_code_open_whole() {
    let pack = opened(STORED.as_bytes()).unwrap();
    assert_eq!((&*pack.title, &*pack.author, titles(&pack)), ("Spring", "Lianliankan", vec!["One", "Two", "Three"]));
    assert_eq!(pack.to_ron(), STORED);
    assert_eq!(opened(include_bytes!("../../../../tests/fixtures/v2/pack-code.txt")).unwrap(), pack);
    let sent = format!("My pack (three levels): {} Enjoy!", pack.share_code().unwrap());
    assert!(
        matches!(open(sent.as_bytes()), Ok(Opened::Pack { pack: read, origin: Origin::ShareCode, .. }) if read == pack)
    );
    for text in [STORED, &sent] {
        assert!(matches!(import(text.as_bytes()), Err(ReadError::IsAPack)));
    }
    assert!(matches!(Level::from_ron(STORED), Err(ReadError::IsAPack)));
}

#[test]
fn each_way_of_saving_and_typing_reads_as_the_clean_pack() {
    let clean = "Pack(\n title: \"春\",\n levels: [\n  Level(title: \"一\", grid: [\"1 1\"]),\n  Level(\n   deal: (copies: 2),\n   grid: [\"? ?\"],\n  ),\n ],\n)\n";
    let texts = [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " "),
        clean.replace(' ', "\u{a0}"),
        clean.to_uppercase(),
        clean.to_lowercase(),
        full_width(clean),
        curly(clean),
        clean.replace("  Level(", "  // Level(\"\n  Level /* ] */ ("),
        clean.replace("Level(", "("),
        clean.replace("),\n ]", ")\n ]").replace("]),", "])"),
        clean.replace(" title: \"春\",\n", "").replace(" ],\n)", " ],\n title: \"春\")"),
        format!("You wrote:\n> {}\nNice one.", clean.replace('\n', "\n> ")),
        format!("Try these (it's \"hard\"):\n```ron\n{clean}```\nGood luck!"),
    ];
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = Pack::from_ron(clean).unwrap();
    assert_eq!((&*expected.title, titles(&expected)), ("春", vec!["一", ""]));
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let shown = String::from_utf8_lossy(&bytes);
        let pack = opened(&bytes).unwrap_or_else(|error| panic!("{error} in\n{shown}"));
        assert_eq!(pack.for_sharing(), expected, "{shown}");
    }
}

#[test]
fn text_that_looks_like_a_level_or_a_fence_stays_text() {
    let mut tricky = level("1 1");
    tricky.description = "Level(grid: [\"2 2\"]), ```\n> ])// Pack(title: \"\\".to_owned();
    let mut pack = Pack::new([tricky.clone(), tricky.clone()]);
    pack.description = "```\nLevel(".to_owned();
    pack.title = "``` > Level(x)".to_owned();
    assert_eq!(opened(pack.to_ron().as_bytes()).unwrap(), pack);
    assert_eq!(opened(pack.share_code().unwrap().as_bytes()).unwrap(), pack);
    assert_eq!(import(tricky.to_ron().as_bytes()).unwrap().level, tricky);
}

#[test]
fn a_broken_level_hides_no_other_and_is_saved_as_it_was() {
    let mistakes = [
        ("\",\n", "\n", "expected '\"'"),
        ("\",\n", "\"\n", "expected ','"),
        ("gravity", "gravty", "did you mean gravity?"),
        ("rules: (", "rules: ((", "line"),
        ("rules: (", "rules: ", "line"),
        ("grid: [", "grid: ", "line"),
        ("grid: [", "grid: [\"x\",", "is not a cell"),
        ("copies: 4", "copies: 5", "even number"),
        ("grid: [", "version: 9, layers: 2, grid: [", "line"),
    ];
    for (broken, title) in ["One", "Two", "Three"].into_iter().enumerate() {
        for (right, wrong, cause) in mistakes {
            let (before, rest) = STORED.split_at(STORED.find(title).unwrap());
            let text = format!("{before}{}", rest.replacen(right, wrong, 1));
            let pack = opened(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in\n{text}"));
            let mut expected = vec!["One", "Two", "Three"];
            expected[broken] = "broken";
            assert_eq!(titles(&pack), expected, "{text}");
            let error = pack.levels[broken].as_ref().unwrap_err().cause().to_string();
            assert!(error.contains(cause), "{error:?} lacks {cause:?}");
            assert_eq!(pack.to_ron(), text);
        }
    }
}

#[test]
fn a_mistake_is_named_by_its_line_and_column_in_the_pack() {
    let text = "Pack(levels: [\n Level(grid: [\"1 1\"]), Level(gird: []),\n Level(\n  gird: []),\n],\n)";
    let pack = Pack::from_ron(text).unwrap();
    let cause = |index: usize| pack.levels[index].as_ref().unwrap_err().cause().to_string();
    assert!(cause(1).starts_with("line 2, column 30:") && cause(2).starts_with("line 4, column 3:"), "{}", cause(1));

    let around_the_levels = [
        (
            text.replace("],\n)", "],\n titel: \"x\")"),
            "line 6, column 2: there is no field \"titel\" here; did you mean title?",
        ),
        (text.replace("levels", "level"), "did you mean levels?"),
        (text.replace(", Level(gird", ", oops, Level(gird"), "line 2, column 24: this is neither a level nor"),
    ];
    for (text, expected) in around_the_levels {
        let pack = opened(text.as_bytes()).unwrap();
        let damage = pack.damage.as_ref().unwrap().to_string();
        assert!(damage.contains(expected), "{damage:?} lacks {expected:?}");
        assert_eq!(titles(&pack), ["", "broken", "broken"]);
    }
    let cases = [
        (text.replace("Pack(", "Pack(version: 4, chapters: 2, "), "version 4"),
        (text.replace("Pack(", &format!("Pack(title: {:?}, ", "a".repeat(201))), "limit of 200 characters"),
        (format!("Pack(levels: [{}])", "Level(grid: [\"1 1\"]),".repeat(1001)), "limit of 1000 levels"),
        (text.to_owned() + &" ".repeat(64 << 20), "limit of 64 MiB"),
    ];
    for (text, expected) in cases {
        let error = opened(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(expected), "{error:?} lacks {expected:?}");
    }
}

#[test]
fn a_pack_of_500_levels_is_saved_and_one_past_the_limit_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.ron");
    let deal = |seed| llk_core::make::deal_unproved(&rectangle(9, 16), seed);
    let mut pack = Pack::new((0..500).map(deal));
    pack.save(&path).unwrap();
    assert!(pack.share_code().is_err());
    let saved = pack.clone();
    pack.levels.resize(1001, Ok(level("1 1")));
    assert!(pack.save(&path).unwrap_err().to_string().contains("limit of 1000 levels"));
    assert!(
        matches!(llk_core::reader::open_file(&path, llk_core::reader::Formats::Own), Ok(Opened::Pack { pack, .. }) if pack == saved)
    );
}

#[test]
fn what_could_not_be_read_again_is_not_written() {
    let mut file = Cursor::new(Vec::new());
    GrayImage::new(1024, 1024).write_to(&mut file, ImageFormat::Png).unwrap();
    let with_picture = |file: &[u8]| {
        format!("Level(faces: {{1: [\"data:image/png;base64,{}\"]}}, grid: [\"1 1\"]),", STANDARD.encode(file))
    };
    // A picture that cannot be read counts as the largest, and is quicker to test with.
    let damaged: String = (0..244).map(|number| with_picture(&[b"\x89PNG", &[number][..]].concat())).collect();
    let mut pack = Pack::from_ron(&format!("Pack(levels: [{damaged}{}])", with_picture(file.get_ref()))).unwrap();
    assert!(pack.levels[244].is_ok() && pack.to_checked_ron().is_ok());
    file.get_mut().push(0);
    pack.levels.push(Ok(Level::from_ron(with_picture(file.get_ref()).trim_end_matches(',')).unwrap()));
    let error = pack.to_checked_ron().unwrap_err().to_string();
    assert!(error.starts_with("level 246: ") && error.contains("256 megapixels"), "{error}");

    let (mut wordy, mut chatty) = (level("1 1"), level("1 1"));
    wordy.win_message = "a".repeat(2_001);
    chatty.annotations.comments = vec![format!("// {}", "a".repeat(1 << 20))];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    assert!(Pack::new([wordy.clone()]).save(&path).is_err() && wordy.save(&path).is_err());
    assert!(chatty.save(&path).is_err() && !path.exists());
}
