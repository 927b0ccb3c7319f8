//! The API of release 0.1.0, used as an outside program would use it. Nothing here may stop compiling.
//!
//! A failure means that a released program would break: change the crate, not this file.
#![allow(clippy::type_complexity)]

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::IndexMut;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use llk_core::{
    Advice, Answer, Assurance, Board, Budget, Cancel, Cause, Cell, Change, Copies, CopiesError, DealError, DealRules,
    Difficulty, Direction, Explanation, Fault, Fix, FixError, Flaw, Format, Game, Gravity, Grid, GridError, Hint,
    Imported, Kind, Level, Link, LoadError, Move, MoveError, Note, Origin, Outlook, Point, Pos, Problem, Prop,
    Question, Rating, ReadError, Refusal, Rules, SaveError, SavedGame, Score, Silhouette, Size, Slide, Solution,
    Status, TightestPoint, Verdict,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::level;

/// Compiles only if each of the types has the traits.
macro_rules! implement {
    ([$($traits:tt)+] $($type:ty),+) => {
        const _: () = {
            const fn check<T: $($traits)+>() {}
            $(check::<$type>();)+
        };
    };
}

implement!([Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]
    Advice, Answer, Assurance, Board, Budget, Cancel, Cause, Cell, Change, Copies, CopiesError, DealError, DealRules,
    Difficulty, Direction, Explanation, Fault, Fix, FixError, Flaw, Format, Game, Gravity, Grid, GridError, Hint,
    Imported, Kind, Level, Link, Move, MoveError, Note, Origin, Outlook, Point, Pos, Problem, Prop, Question, Rating,
    Refusal, Rules, SavedGame, Score, Silhouette, Size, Slide, Solution, Status, TightestPoint, Verdict);
implement!([Copy + Eq + Hash]
    Cell, Copies, DealRules, Difficulty, Direction, Gravity, Kind, Move, Point, Pos, Prop, Rules, Size);
implement!([Copy + Eq] Assurance, Cause, CopiesError, Format, Hint, MoveError, Outlook, Refusal, Score, Slide, Status);
implement!([Copy + PartialEq] TightestPoint);
implement!([Clone + Eq]
    Advice, Board, Change, DealError, Explanation, Fault, Fix, FixError, Flaw, Grid, GridError, Level, Link, Note,
    Problem, Silhouette, Solution, Verdict);
implement!([Clone + PartialEq] Imported, Origin, Rating);
implement!([Clone] Budget, Cancel, Game, SavedGame);
implement!([Ord] Kind, Pos);
implement!([Default] Budget, Cancel, Copies, DealRules, Difficulty, Gravity, Pos, Rules, Score);
implement!([Display] Cell, Format, Grid, Kind, Move, Note, Pos, Problem, Size);
implement!([Error + Send + Sync + 'static]
    Advice, CopiesError, DealError, Fault, FixError, Flaw, GridError, LoadError, MoveError, ReadError, Refusal,
    SaveError);
implement!([Serialize + DeserializeOwned] Copies, DealRules, Difficulty, Gravity, Rules, SavedGame);
implement!([Hash + FromStr<Err = GridError> + IndexMut<Pos, Output = Cell>] Grid);
implement!([TryFrom<u32, Error = CopiesError> + Into<u32>] Copies);
implement!([From<io::Error> + From<GridError>] ReadError);
implement!([From<MoveError>] Refusal);

// Constants and constant functions.
const _: ([Gravity; 13], [Difficulty; 4]) = (Gravity::ALL, Difficulty::ALL);
const _: (usize, usize, u8) = (Level::MAX_TITLE_CHARS, Level::MAX_DESCRIPTION_CHARS, Size::MAX_SIDE);
const _: (Pos, u16, Kind) = (Pos::new(0, 0), Kind::FIRST.number(), Kind::LAST);

// Free functions.
const _: fn(&Level, &Budget) -> Verdict = llk_core::solve;
const _: fn(&Level, u64, &Budget) -> Result<Level, DealError> = llk_core::deal;
const _: fn(&Level, u64) -> Level = llk_core::deal_unproved;
const _: fn(&Level, &Budget) -> Result<Rating, DealError> = llk_core::rate;
const _: fn(&Level, &Budget) -> Option<Explanation> = llk_core::explain;
const _: fn(&Level, &Budget) -> Result<Fix, FixError> = llk_core::fix;
const _: fn(&[u8]) -> Result<Imported, ReadError> = llk_core::import;
const _: fn(&Path) -> Result<Imported, LoadError> = llk_core::import_file;
const _: fn(&Path) -> io::Result<Vec<PathBuf>> = llk_core::find_level_files;
const _: fn(&Path) -> bool = llk_core::has_level_extension;
const _: fn(&Path, &[u8]) -> Result<(), SaveError> = llk_core::write_atomically;

// Board.
const _: fn(&Grid, &Rules) -> Board = Board::new;
const _: fn(&Board) -> Size = Board::size;
const _: fn(&Board) -> usize = Board::tile_count;
const _: fn(&Board, Pos) -> Option<Cell> = Board::cell;
const _: fn(&Board) -> Grid = Board::to_grid;
const _: fn(&Board, Move) -> Result<Link, MoveError> = Board::link;
const _: fn(&mut Board, Move) -> Result<Link, MoveError> = Board::play;
const _: fn(&Board, &[Move]) -> bool = Board::is_cleared_by;
const _: fn(&Board, &Board) -> Vec<Slide> = Board::slides_to;
const _: fn(&Board) -> Vec<Move> = Board::legal_moves;

// Budget.
const _: fn(Budget, Duration) -> Budget = Budget::with_time;
const _: fn(Budget, NonZeroUsize) -> Budget = Budget::with_threads;
const _: fn(Budget, Cancel) -> Budget = Budget::with_cancel;

// Cancel.
const _: fn(&Cancel) = Cancel::cancel;
const _: fn(&Cancel) -> bool = Cancel::is_cancelled;

// Cell.
const _: fn(Cell) -> bool = Cell::is_tile;
const _: fn(Cell) -> Option<Kind> = Cell::kind;

// Direction.
const _: fn(Direction) -> (i32, i32) = Direction::step;

// Game.
const _: fn(&Level, u64, Duration) -> Option<Game> = Game::new;
const _: fn(&mut Game, Duration) = Game::restart;
const _: fn(&Game) -> &Board = Game::board;
const _: fn(&Game) -> &Rules = Game::rules;
const _: fn(&Game, Duration) -> Status = Game::status;
const _: fn(&Game) -> usize = Game::legal_move_count;
const _: fn(&Game) -> bool = Game::is_stuck;
const _: fn(&Game, Duration) -> Duration = Game::elapsed;
const _: fn(&Game, Duration) -> Option<Duration> = Game::time_left;
const _: fn(&mut Game, Duration) = Game::pause;
const _: fn(&mut Game, Duration) = Game::resume;
const _: fn(&mut Game, Move, Duration) -> Result<Change, Refusal> = Game::play;
const _: fn(&Game, Prop) -> u32 = Game::used;
const _: fn(&Game, Prop) -> Option<u32> = Game::left;
const _: fn(&Game, Prop, Duration) -> Result<(), Refusal> = Game::check;
const _: fn(&mut Game, Duration) -> Result<Change, Refusal> = Game::undo;
const _: fn(&mut Game, Duration) -> Result<Change, Refusal> = Game::rewind;
const _: fn(&Game) -> bool = Game::can_redo;
const _: fn(&mut Game, Duration) -> Result<Change, Refusal> = Game::redo;
const _: fn(&Game) -> Option<Hint> = Game::hint;
const _: fn(&Game) -> Outlook = Game::outlook;
const _: fn(&Game) -> Question = Game::ask_outlook;
const _: fn(&Game, Prop, Duration) -> Result<Question, Refusal> = Game::ask;
const _: fn(&mut Game, Answer, Duration) -> Result<Change, Refusal> = Game::accept;
const _: fn(&Game) -> Level = Game::dealt_level;
const _: fn(&Game, Duration) -> SavedGame = Game::save;
const _: fn(&SavedGame) -> Option<Game> = Game::restore;
const _: fn(&Game, Duration) -> u32 = Game::combo;
const _: fn(&Game, Duration) -> Score = Game::score;
const _: fn(&Game) -> Duration = Game::star_time;

// Gravity.
const _: fn(Gravity, Size, Pos) -> [Option<Direction>; 2] = Gravity::pulls;

// Grid.
const _: fn(Size, Cell) -> Grid = Grid::filled;
const _: fn(&Grid) -> Size = Grid::size;
const _: fn(&Grid, Pos) -> Option<Cell> = Grid::get;
const _: fn(&Grid, Cell) -> usize = Grid::count;
const _: fn(&Grid) -> usize = Grid::tile_count;
const _: fn(&Grid) -> BTreeMap<Kind, usize> = Grid::kind_counts;
const _: fn(&Grid) -> Vec<String> = Grid::text_rows;

// Kind.
const _: fn(u16) -> Option<Kind> = Kind::new;
const _: fn(Kind) -> u16 = Kind::number;

// Level.
const _: fn(&str) -> Result<Level, ReadError> = Level::from_ron;
const _: fn(&[u8]) -> Result<Level, ReadError> = Level::from_bytes;
const _: fn(&Level) -> String = Level::to_ron;
const _: fn(&Level) -> String = Level::to_code;
const _: fn(&Path) -> Result<Level, LoadError> = Level::load;
const _: fn(&Level, &Path) -> Result<(), SaveError> = Level::save;
const _: fn(Grid) -> Level = Level::new;
const _: fn(&Level) -> Board = Level::board;
const _: fn(&Level) -> bool = Level::needs_dealing;
const _: fn(&Level) -> Option<&[Move]> = Level::valid_solution;
const _: fn(&Level) -> Vec<Problem> = Level::problems;

// Link.
const _: fn(&Link) -> &[Point] = Link::points;

// Pos.
const _: fn(u8, u8) -> Pos = Pos::new;
const _: fn(Pos, Pos) -> u32 = Pos::distance;

// Problem.
const _: fn(&Problem) -> bool = Problem::is_invalid;

// Prop.
const _: fn(Prop, &Rules) -> Option<u32> = Prop::limit;

// Question.
const _: fn(Question, &Budget) -> Answer = Question::answer;

// Rating.
const _: fn(&Rating) -> f64 = Rating::win_rate;
const _: fn(&Rating) -> Difficulty = Rating::difficulty;
const _: fn(&Rating) -> f64 = Rating::opening_moves;
const _: fn(&Rating) -> TightestPoint = Rating::tightest_point;

// Score.
const _: fn(&Score) -> u64 = Score::total;

// Silhouette.
const _: fn(&[u8]) -> Result<Silhouette, ReadError> = Silhouette::from_picture;
const _: fn(&Silhouette, u8, u8) -> Size = Silhouette::size_within;
const _: fn(&Silhouette, Size, f32) -> Grid = Silhouette::to_grid;

// Size.
const _: fn(usize, usize) -> Option<Size> = Size::new;
const _: fn(usize, usize) -> Size = Size::clamped;
const _: fn(Size) -> u8 = Size::rows;
const _: fn(Size) -> u8 = Size::cols;
const _: fn(Size) -> usize = Size::area;
const _: fn(Size, Pos) -> bool = Size::contains;
const _: fn(Size, i32, i32) -> Option<Pos> = Size::pos;

// The public fields of structs that may gain more.
const _: fn(DealRules) -> Copies = |value| value.copies;
const _: fn(DealRules) -> Difficulty = |value| value.difficulty;
const _: fn(Fix) -> Level = |value| value.level;
const _: fn(Fix) -> Vec<[Pos; 2]> = |value| value.swaps;
const _: fn(Hint) -> Move = |value| value.pair;
const _: fn(Hint) -> Assurance = |value| value.assurance;
const _: fn(Imported) -> Level = |value| value.level;
const _: fn(Imported) -> Origin = |value| value.origin;
const _: fn(Imported) -> Vec<Note> = |value| value.notes;
const _: fn(Level) -> String = |value| value.title;
const _: fn(Level) -> String = |value| value.author;
const _: fn(Level) -> String = |value| value.description;
const _: fn(Level) -> Rules = |value| value.rules;
const _: fn(Level) -> DealRules = |value| value.deal;
const _: fn(Level) -> Grid = |value| value.grid;
const _: fn(Level) -> Option<Vec<Move>> = |value| value.solution;
const _: fn(LoadError) -> PathBuf = |value| value.path;
const _: fn(LoadError) -> ReadError = |value| value.cause;
const _: fn(Problem) -> Cause = |value| value.cause;
const _: fn(Problem) -> Vec<Pos> = |value| value.cells;
const _: fn(Rating) -> u32 = |value| value.wins;
const _: fn(Rating) -> u32 = |value| value.games;
const _: fn(Rating) -> u32 = |value| value.deals;
const _: fn(Rating) -> Vec<f64> = |value| value.moves_available;
const _: fn(Rating) -> u32 = |value| value.suggested_time_limit;
const _: fn(Rules) -> Option<NonZeroU32> = |value| value.time_limit;
const _: fn(Rules) -> u32 = |value| value.time_bonus;
const _: fn(Rules) -> Option<u32> = |value| value.hint_limit;
const _: fn(Rules) -> Option<u32> = |value| value.bomb_limit;
const _: fn(Rules) -> Option<u32> = |value| value.shuffle_limit;
const _: fn(Rules) -> Option<u32> = |value| value.undo_limit;
const _: fn(Rules) -> Gravity = |value| value.gravity;
const _: fn(Rules) -> bool = |value| value.outside;
const _: fn(SaveError) -> PathBuf = |value| value.path;
const _: fn(SaveError) -> io::Error = |value| value.cause;
const _: fn(Score) -> u64 = |value| value.pairs;
const _: fn(Score) -> u64 = |value| value.time_bonus;
const _: fn(Score) -> u64 = |value| value.prop_bonus;
const _: fn(Score) -> u8 = |value| value.stars;
const _: fn(Solution) -> Grid = |value| value.grid;
const _: fn(Solution) -> Vec<Move> = |value| value.moves;
const _: fn(TightestPoint) -> usize = |value| value.after_moves;
const _: fn(TightestPoint) -> usize = |value| value.tiles_left;
const _: fn(TightestPoint) -> f64 = |value| value.moves;

// The variants of enums that may gain more.
const _: fn(&'static str) -> Advice = Advice::Nearest;
const _: fn(&'static [&'static str]) -> Advice = Advice::OneOf;

const _: fn(usize) -> Cause = |count| Cause::OddTotal { count };
const _: fn(Kind, usize) -> Cause = |kind, count| Cause::OddKind { kind, count };
const _: [Cause; 3] = [Cause::NoTiles, Cause::SealedIn, Cause::OddRegion];

const _: fn(Move, Link) -> Change = Change::Matched;
const _: fn(Move) -> Change = Change::Bombed;
const _: fn(Hint) -> Change = Change::Hinted;
const _: [Change; 3] = [Change::Shuffled, Change::Undone, Change::Learnt];

const _: fn(Vec<Problem>) -> DealError = DealError::Invalid;
const _: [DealError; 2] = [DealError::Unsolvable, DealError::Unknown];

const _: fn(String, Advice) -> Fault = |found, advice| Fault::UnknownField { found, advice };
const _: fn(String, &'static str) -> Fault = |field, group| Fault::MisplacedField { field, group };
const _: fn(String, String, Advice) -> Fault = |field, found, advice| Fault::UnknownValue { field, found, advice };
const _: fn(String, u32) -> Fault = |field, least| Fault::BadNumber { field, least };
const _: fn(char) -> Fault = Fault::MissingMark;
const _: fn(&'static str) -> Fault = Fault::RepeatedField;
const _: fn(String) -> Fault = Fault::Other;
const _: [Fault; 7] = [
    Fault::NoGrid,
    Fault::BadCopies,
    Fault::Cut,
    Fault::UnquotedText,
    Fault::MissingName,
    Fault::BadEscape,
    Fault::TrailingText,
];

const _: fn(Vec<Problem>) -> FixError = FixError::Invalid;
const _: [FixError; 2] = [FixError::Impossible, FixError::OutOfTime];

const _: fn(String) -> Flaw = Flaw::Damaged;
const _: fn(usize) -> Flaw = Flaw::UnknownMask;
const _: fn(usize) -> Flaw = Flaw::TooManyLines;
const _: fn(usize) -> Flaw = Flaw::TooManyKinds;
const _: fn(usize, usize, String) -> Flaw = |row, col, text| Flaw::NotASymbol { row, col, text };
const _: fn(usize, usize) -> Flaw = |unpaired, symbols| Flaw::Prose { unpaired, symbols };
const _: fn(usize, &'static str) -> Flaw = |line, attribute| Flaw::BadAttribute { line, attribute };
const _: fn(usize, String) -> Flaw = |line, text| Flaw::NotATileNumber { line, text };
const _: fn(usize, String) -> Flaw = |line, name| Flaw::UnknownCompression { line, name };
const _: fn(usize, i64, i64, usize) -> Flaw =
    |line, width, height, tiles| Flaw::WrongTileCount { line, width, height, tiles };
const _: fn(String) -> Flaw = Flaw::UnknownVersion;
const _: fn(usize, String) -> Flaw = |line, text| Flaw::NotARow { line, text };
const _: fn(usize, usize, usize) -> Flaw = |found, width, height| Flaw::CutLayer { found, width, height };
const _: [Flaw; 4] = [Flaw::UnpacksTooLarge, Flaw::NestedTooDeep, Flaw::NoTiles, Flaw::OneColour];

const _: [Format; 4] = [Format::Table, Format::Tiled, Format::KMahjongg, Format::Picture];

const _: fn(usize, usize) -> GridError = |rows, cols| GridError::TooLarge { rows, cols };
const _: fn(usize, usize, usize) -> GridError = |row, found, expected| GridError::UnequalRows { row, found, expected };
const _: fn(usize, usize, String) -> GridError = |row, col, text| GridError::UnknownCell { row, col, text };
const _: fn(usize, usize, String) -> GridError = |row, col, text| GridError::KindOutOfRange { row, col, text };
const _: [GridError; 1] = [GridError::Empty];

const _: [MoveError; 3] = [MoveError::NotTwoTiles, MoveError::DifferentKinds, MoveError::NoLink];

const _: fn(Vec<String>) -> Note = Note::Holes;
const _: fn(String) -> Note = Note::Dealt;
const _: fn(Vec<String>) -> Note = Note::Renumbered;
const _: fn(usize, usize) -> Note = |rows, cols| Note::Folded { rows, cols };
const _: fn(usize) -> Note = Note::FirstOf;
const _: fn(usize) -> Note = Note::Padded;
const _: fn(usize) -> Note = Note::SkippedLines;
const _: fn(usize, usize) -> Note = |rows, cols| Note::Cropped { rows, cols };
const _: fn(usize) -> Note = Note::Snapped;
const _: fn(usize) -> Note = Note::DroppedTiles;
const _: fn(usize, usize) -> Note = |rows, cols| Note::Sampled { rows, cols };

const _: Origin = Origin::LevelFile;
const _: fn(Silhouette) -> Origin = Origin::Picture;
const _: [Origin; 4] = [Origin::ShareCode, Origin::Table, Origin::Tiled, Origin::KMahjongg];

const _: [Prop; 4] = [Prop::Hint, Prop::Bomb, Prop::Shuffle, Prop::Undo];

const _: fn(io::Error) -> ReadError = ReadError::Io;
const _: fn(usize) -> ReadError = |mebibytes| ReadError::FileTooLarge { mebibytes };
const _: fn(u64) -> ReadError = ReadError::NewerVersion;
const _: fn(usize, usize, Fault) -> ReadError = |line, column, fault| ReadError::Syntax { line, column, fault };
const _: fn(&'static str, usize) -> ReadError = |field, limit| ReadError::TextTooLong { field, limit };
const _: fn(GridError) -> ReadError = ReadError::Grid;
const _: fn(u32) -> ReadError = |limit| ReadError::PictureTooLarge { limit };
const _: fn(Format, Flaw) -> ReadError = |format, flaw| ReadError::Foreign { format, flaw };
const _: [ReadError; 5] =
    [ReadError::Empty, ReadError::NotText, ReadError::NotALevel, ReadError::DamagedCode, ReadError::CodeTooLarge];

const _: fn(MoveError) -> Refusal = Refusal::Illegal;
const _: fn(Prop) -> Refusal = Refusal::NoneLeft;
const _: fn(Prop) -> Refusal = Refusal::CannotHelp;
const _: [Refusal; 5] =
    [Refusal::NotPlaying, Refusal::OutOfTime, Refusal::BonusSpent, Refusal::NothingToRedo, Refusal::Outdated];

#[test]
fn exhaustive_structs_can_be_built_and_taken_apart() {
    let slide = Slide { from: Pos { row: 0_u8, col: 1_u8 }, to: Pos { row: 2, col: 1 } };
    let Slide { from, to } = slide;
    assert_eq!(Move(from, to).to_string(), "0,1-2,1");
    let link = level("1 1").board().link(Move(Pos::new(0, 0), Pos::new(0, 1))).unwrap();
    assert_eq!(link.points(), [Point { row: 0_i8, col: 0_i8 }, Point { row: 0, col: 1 }]);
}

#[test]
fn the_enums_of_a_level_can_be_matched_without_a_wildcard() {
    let symbol = |cell| match cell {
        Cell::Hole => ".".to_owned(),
        Cell::Wall => "#".to_owned(),
        Cell::Dealt => "?".to_owned(),
        Cell::Fixed(kind) => Kind::number(kind).to_string(),
    };
    assert_eq!(level(". # ? 7").grid.iter().map(|(_, cell)| symbol(cell)).collect::<String>(), ".#?7");

    let number = |gravity| match gravity {
        Gravity::Off => 0,
        Gravity::Down => 1,
        Gravity::Up => 2,
        Gravity::Left => 3,
        Gravity::Right => 4,
        Gravity::InVertical => 5,
        Gravity::InHorizontal => 6,
        Gravity::OutVertical => 7,
        Gravity::OutHorizontal => 8,
        Gravity::ShearHorizontal => 9,
        Gravity::ShearVertical => 10,
        Gravity::Inward => 11,
        Gravity::Outward => 12,
    };
    assert!(Gravity::ALL.into_iter().all(|gravity| number(gravity) == gravity as usize));
    assert!(Gravity::ALL.into_iter().map(number).eq(0..13));

    let number = |difficulty| match difficulty {
        Difficulty::Any => 0,
        Difficulty::Easy => 1,
        Difficulty::Normal => 2,
        Difficulty::Hard => 3,
    };
    assert_eq!(Difficulty::ALL.map(number), [0, 1, 2, 3]);

    for direction in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
        let step = match direction {
            Direction::Up => (-1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, -1),
            Direction::Right => (0, 1),
        };
        assert_eq!(direction.step(), step);
    }
}

#[test]
fn the_enums_of_the_solver_can_be_matched_without_a_wildcard() {
    let verdict = |rows| match llk_core::solve(&level(rows), &Budget::default()) {
        Verdict::Solvable(Solution { moves, .. }) => format!("{} move", moves.len()),
        Verdict::Unsolvable => "unsolvable".to_owned(),
        Verdict::Unknown => "unknown".to_owned(),
        Verdict::Invalid(problems) => format!("{} problem", Vec::<Problem>::len(&problems)),
    };
    assert_eq!(["1 1", "1 2 / 2 1", "."].map(verdict), ["1 move", "unsolvable", "1 problem"]);

    let (moves, cells): (Vec<Move>, Vec<Pos>) =
        match llk_core::explain(&level("1 2 / 2 1"), &Budget::default()).unwrap() {
            Explanation::Blockers(cells) | Explanation::WalledOff(cells) => (Vec::new(), cells),
            Explanation::BestAttempt { moves, left } => (moves, left),
        };
    assert_eq!((moves.len(), cells.len()), (0, 4));
}

#[test]
fn the_enums_of_a_game_can_be_matched_without_a_wildcard() {
    let now = Duration::ZERO;
    let mut game = Game::new(&level("1 1"), 0, now).unwrap();
    game.accept(game.ask(Prop::Hint, now).unwrap().answer(&Budget::default()), now).unwrap();
    let is_over = match game.status(now) {
        Status::Playing | Status::Paused => false,
        Status::Won | Status::TimeUp => true,
    };
    let is_safe = match game.hint().unwrap().assurance {
        Assurance::Safe => true,
        Assurance::Unproved | Assurance::Lost => false,
    };
    let lost_since: Option<usize> = match game.outlook() {
        Outlook::Unknown | Outlook::Winnable => None,
        Outlook::Lost { moves_ago } => moves_ago,
    };
    assert_eq!((is_over, is_safe, lost_since), (false, true, None));
}

/// These take or return `impl Trait`, so they have no signature to write down.
#[test]
fn closures_go_in_and_iterators_come_out() {
    fn count_twice<T>(items: impl Iterator<Item = T> + Clone) -> usize {
        items.clone().count() + items.count()
    }
    let size = Size::clamped(1, 2);
    let mut cells = vec![Cell::Wall, Cell::Hole];
    let grid = Grid::from_fn(size, |_: Pos| cells.remove(0));
    assert_eq!(count_twice::<Kind>(Kind::all()), 2 * 999);
    assert_eq!(count_twice::<Pos>(size.positions()), 4);
    assert_eq!(count_twice::<(Pos, Cell)>(grid.iter()), 4);
    assert!(grid.places_of(Cell::Hole).eq(size.neighbours(Pos::new(0, 0))));
    let shape: Option<Silhouette> = Silhouette::from_ink(2_usize, 1_usize, |_: usize, _: usize| 255_u8);
    assert_eq!(shape.unwrap().to_grid(size, 0.5), level("? ?").grid);
}
