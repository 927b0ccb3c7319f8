//! Telling a list's title and heading from its words.

use super::row::ListRow;

/// What people write above a column of words, with a space between each two.
const NAMES: &str = "no nr num number id # word words term terms vocab vocabulary phrase expression meaning meanings \
    translation definition gloss front back question answer source target prompt reading pronunciation example notes \
    tags pinyin hanzi kanji kana romaji simplified traditional character english chinese mandarin spanish french german \
    italian japanese korean russian portuguese arabic hebrew latin greek dutch polish turkish thai hindi vietnamese \
    español inglés palabra significado traducción français anglais mot traduction deutsch englisch wort bedeutung \
    übersetzung italiano português русский английский слово перевод 序号 编号 单词 词语 词汇 生词 短语 汉字 拼音 音标 词性 \
    释义 意思 词义 含义 翻译 例句 中文 英文 英语 汉语 日语 中文释义 中文意思 英文单词 英文释义 單詞 單字 釋義 翻譯 単語 意味 \
    読み 日本語 英語 단어 뜻 의미 영어 한국어";
/// A heading stands among so many of the first rows.
const HIGHEST_ROWS: usize = 6;

/// Such as `Meaning`, `No.` or `English word`.
fn is_name(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let mut words = cell.split([' ', '_', '.', ':', '(', ')', '（', '）']).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| NAMES.split(' ').any(|name| name == word))
}

pub(super) fn is_number(cell: &str) -> bool {
    let digits = cell.trim_end_matches(['.', ')']);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the first of `rows` stands over a column that counts 1, 2, 3.
fn tops_row_numbers(rows: &[ListRow]) -> bool {
    (0..rows[0].cells.len()).any(|column| {
        let counts = (1..=3).all(|at| rows.get(at).is_some_and(|row| row.cell(column) == at.to_string()));
        counts && !is_number(rows[0].cell(column))
    })
}

/// How many of the first rows are a title, and whether a heading follows them.
pub(super) fn find(rows: &[ListRow]) -> (usize, bool) {
    let width = |row: &ListRow| row.filled().count();
    let widest = rows.iter().take(HIGHEST_ROWS).map(width).max().unwrap_or(0);
    let titles = rows.iter().take_while(|&row| width(row) < widest.min(2)).count();
    let names_in = |row: &ListRow| row.filled().filter(|cell| is_name(cell)).count();
    // Further down it takes more: `back` and `question` are also words to learn.
    let is_heading = |&index: &usize| {
        let (row, least) = (&rows[index], if index == titles && rows.len() > index + 1 { 1 } else { 2 });
        (names_in(row) >= least && 2 * names_in(row) >= width(row)) || (widest > 2 && tops_row_numbers(&rows[index..]))
    };
    (titles..HIGHEST_ROWS.min(rows.len())).find(is_heading).map_or((titles, false), |at| (at, true))
}
