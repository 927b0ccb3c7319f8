//! Reading word lists as people save and type them.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use llk_core::lessons::{Choices, ListError, ListTable, Omission, Pairs, Separator, WordList};
use llk_core::reader::is_word_list;
use llk_core::{Budget, Level};
use rand::RngExt;
use zip::write::SimpleFileOptions;

use crate::support::seeded;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)
}

fn table(bytes: impl AsRef<[u8]>) -> ListTable {
    WordList::read(bytes.as_ref()).unwrap().table(Choices::default()).unwrap()
}

fn spelt(pairs: &Pairs) -> String {
    let spell = |faces: &[llk_core::Face; 2]| faces.each_ref().map(|face| face.text().unwrap_or("picture")).join("=");
    pairs.pairs.iter().map(|pair| spell(&pair.0)).collect::<Vec<_>>().join("|")
}

/// With every guess as it is made.
fn words(bytes: impl AsRef<[u8]>) -> String {
    let table = table(bytes);
    spelt(&table.pairs(table.likeliest_columns().unwrap()))
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods(tables: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"#
    );
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    zipped(&[("mimetype", kind), ("META-INF/manifest.xml", "<manifest/>"), ("content.xml", &content)])
}

fn ods_cell(text: &str) -> String {
    format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#)
}

#[test]
fn the_sample_files_give_their_pairs() {
    let cases = [
        ("anki-export.txt", "der Hund=the dog|die Katze=the cat|das Brot=bread\nloaf|die Milch=milk"),
        ("comma-list.csv", "山=mountain|川=river, stream|空=sky|海=sea"),
        ("dash-list.txt", "el gato=cat|el perro=dog|la suegra=mother-in-law|la casa=house"),
        ("heading-and-columns.tsv", "水=water|火=fire|山=mountain|月=moon"),
        ("sheet.xlsx", "library=图书馆|teacher=老师|twelve=12|look forward to=期待"),
        ("same-translation.tsv", "happy=高兴|glad=高兴|dog=狗|tree=树"),
    ];
    for (name, expected) in cases {
        let bytes = std::fs::read(sample("lists").join(name)).unwrap();
        assert_eq!(words(&bytes), expected, "{name}");
        assert!(is_word_list(&bytes), "{name}");
    }
    assert_eq!(table(std::fs::read(sample("lists/sheet.xlsx")).unwrap()).title().unwrap(), "Unit 3 words");
}

#[test]
fn typed_lines_are_cut_where_a_reader_would_cut_them() {
    let cases = [
        (
            "pencil 铅笔\nlook forward to 期待\nT-shirt T恤\nice cream冰淇淋\n水 shuǐ water",
            "pencil=铅笔|look forward to=期待|T-shirt=T恤|ice cream=冰淇淋|水=shuǐ water",
        ),
        ("1. apple n. 苹果\n2. bank 银行，河岸\n3、cat猫", "apple n.=苹果|bank=银行，河岸|cat=猫"),
        ("• el gato – cat, tomcat\n• la casa—house\n• 1914–18 - war", "el gato=cat, tomcat|la casa=house|1914–18=war"),
        ("gato cat\nperro dog", "gato=cat|perro=dog"),
        ("el gato    the cat\nel perro   the dog", "el gato=the cat|el perro=the dog"),
        ("gato-cat\nperro-dog", "gato=cat|perro=dog"),
        ("Hund = dog\nKatze = cat", "Hund=dog|Katze=cat"),
        ("noon: 12:00\nmidnight: 0:00", "noon=12:00|midnight=0:00"),
        ("apple，苹果\nbank，银行，河岸", "apple=苹果|bank=银行，河岸"),
        ("sep=;\nHund;dog, hound\nKatze;cat, puss", "Hund=dog, hound|Katze=cat, puss"),
        ("río, \"river, stream\"\nmar, sea", "río=river, stream|mar=sea"),
        ("| Word | Meaning |\n|---|:---:|\n| gato | cat |\n| perro | dog |", "gato=cat|perro=dog"),
        ("\u{feff}cat\t猫\r\n\t\r\n\"good\nnight\"\t 晚安 \t\r\n", "cat=猫|good\nnight=晚安"),
        ("\"tis\t是\nno\t不\n\"twas\t曾是", "\"tis=是|no=不|\"twas=曾是"),
        ("1.5\tone and a half\n2.5\ttwo and a half", "1.5=one and a half|2.5=two and a half"),
        ("a<b\tless\nb>a\tmore", "a<b=less|b>a=more"),
    ];
    for (text, expected) in cases {
        assert_eq!(words(text), expected);
        assert!(is_word_list(text.as_bytes()), "{text}");
    }
}

#[test]
fn an_anki_export_gives_only_its_fields() {
    let export = "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#deck:Languages::German\n\
        x1;German;\"Tom &amp; <i>Jerry</i>\";{{c1::cat::hint}} and mouse\nx2;German;\"<img src=\"\"a.jpg\"\">\";dog\n";
    let table = table(export);
    assert_eq!((table.columns(), table.title().unwrap().as_str()), (vec![2, 3], "German"));
    let pairs = table.pairs([2, 3]);
    assert_eq!(spelt(&pairs), "Tom & Jerry=cat and mouse");
    assert_eq!(pairs.left_out[0].to_string(), "row 7 (dog) is left out: it has no word in column 3");
    assert_eq!(words("<b>Hund</b>\tthe&nbsp;dog\nKatze\tcat"), "Hund=the dog|Katze=cat");
    assert_eq!(words("```\n#separator:tab\nHund;dog\nKatze;cat\n```"), "Hund=dog|Katze=cat");
    assert_eq!(words("#html:false\n<b>\tbold\n<i>\titalic"), "<b>=bold|<i>=italic");
}

#[test]
fn every_row_is_a_pair_a_heading_or_named_with_its_number() {
    let text = format!(
        "Unit 3\n\nWord,Meaning\n\n\"good\nnight\",晚安\n\n\ncat\nWord,Meaning\n{},长\ndog,狗",
        "long".repeat(20)
    );
    let table = table(text);
    let pairs = table.pairs([0, 1]);
    assert_eq!((spelt(&pairs).as_str(), table.heading.unwrap().number), ("good\nnight=晚安|dog=狗", 3));
    let named: Vec<_> = pairs.left_out.iter().map(|omitted| (omitted.row.unwrap(), &omitted.cause)).collect();
    assert!(
        matches!(
            named[..],
            [
                (1, Omission::Title),
                (9, Omission::NoWord { column: 2 }),
                (10, Omission::Heading),
                (11, Omission::Face(_))
            ]
        ),
        "{named:?}"
    );
}

#[test]
fn each_guess_is_told_and_can_be_overruled() {
    let list = WordList::read(b"back;espalda,lomo\nfront;frente,cara\nside;lado,costado").unwrap();
    let guessed = list.table(Choices::default()).unwrap();
    assert_eq!((guessed.separator, guessed.other_separator), (Some(Separator::Semicolon), Some(Separator::Comma)));
    assert!(guessed.heading.is_some() && guessed.is_heading_guessed);
    let told = list.table(Choices { separator: Some(Separator::Comma), has_heading: Some(false), sheet: 0 }).unwrap();
    assert_eq!(spelt(&told.pairs([1, 0])), "lomo=back;espalda|cara=front;frente|costado=side;lado");
    assert!(told.other_separator.is_none() && !told.is_heading_guessed);
}

#[test]
fn an_ods_file_has_sheets_and_numbers_and_cannot_repeat_itself_without_end() {
    let number = r#"<table:table-cell office:value-type="float" office:value="0.30000000000000004"/>"#;
    let first = format!("<table:table-row>{}{number}</table:table-row>", ods_cell("three tenths"));
    let second = format!("<table:table-row>{}{}</table:table-row>", ods_cell("gato"), ods_cell("cat"));
    let empty = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>"#;
    let file = ods(&format!(
        r#"<table:table table:name="Empty">{empty}</table:table><table:table table:name="Sums">{first}{empty}</table:table><table:table table:name="Pets">{second}</table:table>"#
    ));
    let list = WordList::read(&file).unwrap();
    assert_eq!(list.sheet_names(), ["Sums", "Pets"]);
    let pairs = |sheet| spelt(&list.table(Choices { sheet, ..Choices::default() }).unwrap().pairs([0, 1]));
    assert_eq!([pairs(0), pairs(1)], ["three tenths=0.3", "gato=cat"]);

    let endless = empty.replace("/>", r#" office:value-type="string"><text:p>x</text:p></table:table-cell>"#);
    let read = WordList::read(&ods(&format!(r#"<table:table table:name="All">{endless}</table:table>"#)));
    assert!(matches!(read, Err(ListError::TooLarge)), "{read:?}");
}

#[test]
fn a_list_past_a_limit_is_refused_by_name() {
    let rows = |count: usize| (0..count).map(|row| format!("word {row}\t词{row}\n")).collect::<String>();
    assert_eq!(table(format!("Word\tMeaning\n{}", rows(WordList::MAX_ROWS))).rows.len(), WordList::MAX_ROWS);
    let refusal =
        |text: String| WordList::read(text.as_bytes()).and_then(|list| list.table(Choices::default())).unwrap_err();
    assert!(matches!(refusal(rows(WordList::MAX_ROWS + 1)), ListError::TooManyRows));
    assert!(matches!(refusal("a\tb\n".repeat(3 << 20)), ListError::TooLarge));
    assert!(matches!(refusal(format!("a\tb\n{}", "c\t".repeat(200))), ListError::TooManyColumns { row: 2 }));
    assert!(matches!(refusal("Word,Meaning".to_owned()), ListError::Empty));
    assert!(matches!(refusal(" \n\t\n".to_owned()), ListError::Empty));
    assert!(matches!(WordList::read(&zipped(&[("word/document.xml", "")])), Err(ListError::NotAList)));
}

#[test]
fn no_board_level_or_code_is_taken_for_a_list() {
    for entry in std::fs::read_dir(sample("imports")).unwrap() {
        let path = entry.unwrap().path();
        assert!(!is_word_list(&std::fs::read(&path).unwrap()), "{}", path.display());
    }
    let level = Level::new("1 2\n2 1".parse().unwrap());
    let (broken, chat) = (level.to_ron().replace("grid", "gird"), format!("Ann: hello\nBo: try {}", level.to_code()));
    let boards = [
        "cat,dog\ndog,cat",
        "A B\nC D\nB A\nD C",
        "x,A,B\nrow1,1,2\nrow2,2,1",
        " XX \nXXXX\nX",
        "🐶🐱\n🐱🐶",
        "Hello, world",
    ];
    for text in boards.into_iter().chain([broken.as_str(), &chat]) {
        assert!(!is_word_list(text.as_bytes()), "{text}");
    }
    for text in ["apple\nbanana\ncherry", "Hund,der\nKatze,die\nMaus,die\nTisch,der", "cat\t猫"] {
        assert!(is_word_list(text.as_bytes()), "{text}");
    }
}

#[test]
fn each_picture_of_a_folder_is_paired_with_its_name() {
    let folder = tempfile::tempdir().unwrap();
    for (from, to) in [("red.png", "red_dot.png"), ("blue.png", "blue.PNG"), ("red.png", ".hidden.png")] {
        std::fs::copy(sample("pictures/wide-pictures").join(from), folder.path().join(to)).unwrap();
    }
    std::fs::write(folder.path().join("cat.heic"), "no picture").unwrap();
    let pairs = Pairs::of_pictures(&[folder.path().to_owned()], &Budget::default()).unwrap();
    assert_eq!(spelt(&pairs), "picture=blue|picture=red dot");
    assert_eq!(pairs.left_out.iter().map(|omitted| &*omitted.text).collect::<Vec<_>>(), ["cat.heic"]);
}

#[test]
fn a_damaged_list_accounts_for_every_row_or_is_refused() {
    let mut random = seeded(23);
    let marks = ["\"", "\n", "\t", ",", "<", ">", " - ", "#", "猫", "{{c1::", "]", "1.", "\u{301}", "  "];
    for entry in std::fs::read_dir(sample("lists")).unwrap() {
        let whole = std::fs::read(entry.unwrap().path()).unwrap();
        for _ in 0..150 {
            let mut bytes = whole.clone();
            for _ in 0..random.random_range(1..4) {
                let at = random.random_range(0..bytes.len());
                bytes.splice(at..=at, marks[random.random_range(0..marks.len())].bytes());
            }
            is_word_list(&bytes);
            let Ok(table) = WordList::read(&bytes).and_then(|list| list.table(Choices::default())) else { continue };
            let pairs = table.pairs(table.likeliest_columns().unwrap_or([0, 1]));
            assert_eq!(pairs.pairs.len() + pairs.left_out.len(), table.title_rows.len() + table.rows.len());
        }
    }
}
