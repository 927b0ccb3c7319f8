//! The deal of each day. They were dealt ahead, so that a change to the dealer or the solver changes no day's board.
//!
//! Both files are frozen. Each line has a date, the kinds of its tiles in reading order (A to Z are 1 to 26, and a is
//! 27), and a solution as the row and column of each tile that goes, in base 36.

use jiff::civil::Date;
use llk_core::{Kind, Level, Move, Pos};

use super::week;

const BOARDS: &str = include_str!("boards.txt");
/// The layouts and gravities repeat every 210 days, so the boards can repeat after this many.
const DAYS: i64 = 5 * 210;
/// For the days with targets or fuses, which take the place of some in [`BOARDS`].
const GOAL_BOARDS: &str = include_str!("goal-boards.txt");
/// Their layouts and gravities repeat after 30.
const GOAL_DAYS: i64 = 2 * 30;

/// The level of `day` with every `?` dealt, and its solution.
pub fn dealt(day: Date) -> Option<Level> {
    let (boards, count, number) = match week::number_among_goals(day) {
        Some(number) => (GOAL_BOARDS, GOAL_DAYS, number),
        None => (BOARDS, DAYS, week::day_number(day)),
    };
    let line = boards.lines().nth(number.rem_euclid(count) as usize)?;
    let mut fields = line.split(' ').skip(1);
    let (letters, digits) = (fields.next()?, fields.next()?);

    let mut level = week::level(day);
    let kind_count = i64::from(level.deal.kinds?.get());
    // A board that comes round again shows other pictures on its tiles.
    let shift = number.div_euclid(count);
    let mut kinds = letters.bytes().map(|letter| {
        let index = if letter.is_ascii_uppercase() { letter - b'A' } else { letter - b'a' + 26 };
        Kind::new(1 + (i64::from(index) + shift).rem_euclid(kind_count) as u16)
    });
    for pos in level.grid.dealt_places().collect::<Vec<_>>() {
        level.grid[pos] = level.grid[pos].with_kind(kinds.next()?);
    }

    let numbers: Vec<u8> = digits.chars().map(|digit| Some(digit.to_digit(36)? as u8)).collect::<Option<_>>()?;
    let moves = numbers.chunks_exact(4).map(|at| Move(Pos::new(at[0], at[1]), Pos::new(at[2], at[3])));
    level.solution = Some(moves.collect());
    Some(level)
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;

    use super::*;

    #[test]
    fn every_day_has_a_board_that_its_solution_clears() {
        assert_eq!(BOARDS.lines().count() as i64, DAYS);
        for line in BOARDS.lines() {
            let listed: Date = line[..10].parse().unwrap();
            assert_eq!(BOARDS.lines().nth(week::day_number(listed) as usize), Some(line));
            let [before, own, after] = [-DAYS, 0, DAYS].map(|days| dealt(listed + days.days()).unwrap());
            for level in [&before, &own, &after] {
                assert!(!level.needs_dealing() && level.valid_solution().is_some(), "{}", level.title);
            }
            let is_replaced = week::number_among_goals(listed + DAYS.days()).is_some();
            assert!(own.grid != after.grid && (own.rules == after.rules || is_replaced), "{listed}");
        }
    }

    #[test]
    fn targets_and_fuses_come_from_february_2027_twice_a_fortnight() {
        let days = (0..500).map(|days| jiff::civil::date(2026, 12, 1) + days.days());
        let with_goals: Vec<Date> = days.filter(|&day| dealt(day).unwrap().board().has_goals()).collect();
        let listed: Vec<Date> = GOAL_BOARDS.lines().map(|line| line[..10].parse().unwrap()).collect();
        assert_eq!(listed.len() as i64, GOAL_DAYS);
        assert!(with_goals.starts_with(&listed), "{with_goals:?}");
        assert_eq!(
            listed[..3].iter().map(Date::to_string).collect::<Vec<_>>(),
            ["2027-02-02", "2027-02-05", "2027-02-16"]
        );
    }
}
