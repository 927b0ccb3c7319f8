//! Numbers as shapes, so that badges and fuses need no font.

/// The digits as strokes on a box 12 wide and 22 high.
const DIGITS: [&str; 10] = [
    "M0 6a6 6 0 0 1 12 0v10a6 6 0 0 1-12 0z",
    "M2 4l5-4v22",
    "M0 5.5a6 5.5 0 0 1 12 0c0 5-12 10-12 16.5h12",
    "M1 3a5.5 5.2 0 1 1 5 7.4a6 5.8 0 1 1-5.6 8",
    "M9 22v-22l-9 15h13",
    "M11 0h-9l-1 10a6.6 6.8 0 1 1-.5 9.5",
    "M9 0q-9 5-9 15.5a6 6.3 0 1 0 0-.1",
    "M0 0h12l-8 22",
    "M6 10a5 5 0 1 1 .1 0a6 6 0 1 1-.2 0",
    "M3 22q9-5 9-15.5a6 6.3 0 1 0 0 .1",
];

/// White, and `pitch` apart.
pub(super) fn digits(number: &str, pitch: usize) -> String {
    let digit = |(index, digit): (usize, u8)| {
        format!(r#"<path transform="translate({})" d="{}"/>"#, pitch * index, DIGITS[usize::from(digit - b'0')])
    };
    let paths: String = number.bytes().enumerate().map(digit).collect();
    format!(
        r#"<g fill="none" stroke="white" stroke-width="4.2" stroke-linecap="round" stroke-linejoin="round">{paths}</g>"#
    )
}
