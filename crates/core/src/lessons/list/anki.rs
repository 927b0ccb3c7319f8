//! What Anki's text export has beside its words: lines such as `#separator:tab` at its head, and HTML in its cells.

use super::separator::Separator;

/// What the lines at the head of a text say.
#[derive(Default)]
pub(super) struct Preamble<'a> {
    pub lines: usize,
    /// Only Anki's lines make it so, and not the `sep=;` of a spreadsheet.
    pub is_anki: bool,
    pub separator: Option<Separator>,
    pub has_html: Option<bool>,
    /// The names of the columns, with the separator between them.
    pub names: Option<&'a str>,
    pub deck: Option<&'a str>,
    /// The indices of the columns that hold no field, but tags, a deck, a note type or an id.
    pub other_columns: Vec<usize>,
}

fn separator_named(name: &str) -> Option<Separator> {
    match name.to_lowercase().trim_end_matches([',', ';']) {
        "tab" | "\t" => Some(Separator::Tab),
        "pipe" | "|" => Some(Separator::Bar),
        "colon" | ":" => Some(Separator::Colon),
        "space" | " " => Some(Separator::Space),
        "semicolon" => Some(Separator::Semicolon),
        "comma" => Some(Separator::Comma),
        "" if name.starts_with(';') => Some(Separator::Semicolon),
        "" if name.starts_with(',') => Some(Separator::Comma),
        _ => None,
    }
}

impl<'a> Preamble<'a> {
    /// Also the text that follows it.
    pub fn of(text: &'a str) -> (Self, &'a str) {
        let (mut preamble, mut rest) = (Self::default(), text);
        while let Some((line, after)) = rest.split_once('\n') {
            if !line.trim().is_empty() && !line.starts_with("```") && !preamble.take(line) {
                break;
            }
            preamble.lines += 1;
            rest = after;
        }
        (preamble, rest)
    }

    /// Returns whether the line belongs to it.
    fn take(&mut self, line: &'a str) -> bool {
        if let Some(separator) = line.strip_prefix("sep=").and_then(separator_named) {
            self.separator = Some(separator);
            return true;
        }
        let Some((key, as_typed)) = line.strip_prefix('#').and_then(|line| line.split_once(':')) else { return false };
        // A spreadsheet that has saved the file again fills the line with separators.
        let value = as_typed.trim_matches([' ', '\t', ',', ';']);
        match key.trim().to_lowercase().as_str() {
            "separator" => self.separator = separator_named(as_typed).or_else(|| separator_named(value)),
            "html" => self.has_html = Some(value.eq_ignore_ascii_case("true")),
            "columns" => self.names = Some(as_typed),
            "deck" => self.deck = value.rsplit("::").next(),
            "tags column" | "deck column" | "notetype column" | "guid column" => {
                self.other_columns.extend(value.parse::<usize>().ok().and_then(|number| number.checked_sub(1)));
            }
            "tags" | "notetype" | "if matches" => {}
            _ => return false,
        }
        self.is_anki = true;
        true
    }
}

/// Older exports do not say that they have HTML.
pub(super) fn shows_html(text: &str) -> bool {
    ["<br>", "<br />", "</div>", "</b>", "</i>", "</span>", "&nbsp;", "[sound:"].iter().any(|mark| text.contains(mark))
}

/// `text` with each part from `open` to `close` replaced by what `replace` makes of its inside.
fn replace_between(text: &str, open: &str, close: &str, replace: fn(&str) -> Option<&str>) -> String {
    let (mut replaced, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(open)
        && let Some((inside, later)) = after.split_once(close)
    {
        replaced += before;
        match replace(inside) {
            Some(replacement) => replaced += replacement,
            None => replaced.extend([open, inside, close]),
        }
        rest = later;
    }
    replaced + rest
}

/// `None` for what is no tag, as in `a < b > c`.
fn text_of_tag(inside: &str) -> Option<&str> {
    let name = inside.trim_start_matches(['/', '!']).split([' ', '/']).next()?.to_lowercase();
    let breaks_line = matches!(name.as_str(), "br" | "div" | "p" | "li" | "tr" | "hr");
    name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '-').then_some(if breaks_line {
        "\n"
    } else {
        ""
    })
}

/// The words of a field, without its sounds, its gaps' marks and, if it `has_html`, its markup.
pub(super) fn plain_text(field: &str, has_html: bool) -> String {
    let text = replace_between(field, "[sound:", "]", |_| Some(""));
    let text = replace_between(&text, "{{c", "}}", |gap| gap.split("::").nth(1));
    if !has_html {
        return text;
    }
    let text = replace_between(&text, "<style", "</style>", |_| Some(""));
    let text = replace_between(&text, "<", ">", text_of_tag);
    let text = html_escape::decode_html_entities(&text);
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
