//! Text is judged by its ink.

use super::*;

const SIZE: f32 = 100.0;

fn written(line: &str) -> Pixmap {
    assert!(has_every_letter(line), "no font for {line}");
    paragraph(line, SIZE, INK, 2_000).unwrap()
}

fn size_of(line: &str) -> Vec2 {
    inked_part(&written(line)).unwrap().size()
}

/// From left to right, the width of each stretch of ink that has `gap` clear pixels on both sides.
fn stretches(line: &str, gap: u32) -> Vec<f32> {
    let pixmap = written(line);
    let is_inked = |&x: &u32| (0..pixmap.height()).any(|y| pixmap.pixel(x, y).unwrap().alpha() > 0);
    let columns: Vec<_> = (0..pixmap.width()).filter(is_inked).collect();
    columns.chunk_by(|left, right| right - left <= gap).map(|run| (run[run.len() - 1] + 1 - run[0]) as f32).collect()
}

/// Where the red of the emoji 🟥 lies, as a share of the line's width.
fn place_of_red(line: &str) -> f32 {
    let pixmap = written(line);
    let first = pixmap.pixels().iter().position(|pixel| pixel.red() > 200).unwrap() as u32;
    let ink = inked_part(&pixmap).unwrap();
    ((first % pixmap.width()) as f32 - ink.left()) / ink.width()
}

#[test]
fn a_stress_mark_shows_over_its_own_letter() {
    let top_of = |word: &str| {
        let pixmap = written(word);
        let first = pixmap.pixels().iter().position(|pixel| pixel.alpha() > 0).unwrap() as u32;
        vec2((first % pixmap.width()) as f32, (first / pixmap.width()) as f32)
    };
    let [plain, castle, lock] = ["замок", "за\u{301}мок", "замо\u{301}к"].map(top_of);
    assert!(castle.y < plain.y - 10.0 && lock.y < plain.y - 10.0 && castle.x + SIZE < lock.x);
}

#[test]
fn an_emoji_keeps_its_place_among_words() {
    assert!(place_of_red("🟥 is red") < 0.1 && place_of_red("it is red 🟥") > 0.7);
}

#[test]
fn controls_do_not_turn_a_word_round_and_an_invisible_text_draws_nothing() {
    assert_eq!(on_tile("\u{202e}tac\u{fffc}", [64; 2]), on_tile("tac", [64; 2]));
    assert_eq!(on_tile("\u{200b}", [64; 2]), None);
    assert!((1..8).all(|side| on_tile("cat", [side; 2]).is_some()));
}

mod scripts {
    use super::*;

    #[test]
    #[ignore = "needs fonts-noto-core"]
    fn hebrew_starts_on_the_right_and_its_question_mark_is_on_the_left() {
        let line = "יש לי כלב קטן מאוד";
        let from_the_right: Vec<_> = stretches(line, 24).into_iter().rev().collect();
        let words: Vec<_> = line.split(' ').map(|word| size_of(word).x).collect();
        assert_eq!(from_the_right.len(), words.len());
        assert!(from_the_right.iter().zip(&words).all(|(a, b)| (a - b).abs() <= 2.0), "{from_the_right:?} {words:?}");
        assert!((stretches("מה שלומך?", 1)[0] - size_of("?").x).abs() <= 2.0);
        assert!(place_of_red("שלום רב 🟥") < 0.1);
    }

    #[test]
    #[ignore = "needs fonts-noto-core"]
    fn arabic_letters_join() {
        assert_eq!([stretches("سلم", 1).len(), stretches("س\u{200c}ل\u{200c}م", 1).len()], [1, 3]);
    }

    #[test]
    #[ignore = "needs fonts-noto-core"]
    fn a_thai_tone_mark_stands_above_the_vowel() {
        assert!(size_of("ที่").y > size_of("ที").y + 10.0 && size_of("ที").y > size_of("ท").y + 10.0);
    }

    #[test]
    #[ignore = "needs fonts-noto-core"]
    fn devanagari_letters_fuse() {
        assert!(size_of("क्ष").x < 0.7 * size_of("कष").x);
    }
}
