//! The command lines of the three programs. They are a library so that a download can hold their code once.
#![doc(hidden)]

mod convert;
mod destination;
mod editions;
mod export;
mod host;
mod import;
mod input;
mod judge;
mod lessons;
mod limit;
mod output;
mod packs;
mod progress;
mod rate;
mod results;
#[cfg(feature = "gui")]
pub mod windows;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, CommandFactory, Parser, Subcommand};
use limit::Limit;
use llk_core::Budget;
use output::Health;

const EXIT_STATUS: &str = "Exit status:
  0  all is well
  1  some file is unsolvable, invalid or unreadable
  2  wrong usage
  3  nothing failed, but some verdict is unknown";

/// Checks, solves, deals and converts Lianliankan levels.
#[derive(Parser)]
#[command(name = "llk", version, after_help = EXIT_STATUS)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print one line for each level: its verdict, and what is wrong where
    Check {
        /// Level files, packs, or folders to search for them
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        limits: Limits,
    },
    /// Print each level's verdict, and the moves that clear it
    Solve {
        /// Level files or packs
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print one line of JSON for each file
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        limits: Limits,
    },
    /// Write the level with every `?` dealt, and its solution
    Deal {
        /// A level file, or PACK#N for one level of a pack
        file: PathBuf,
        /// The same seed gives the same deal [default: random]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        out: Out,
        #[command(flatten)]
        limits: Limits,
    },
    /// Write the level made solvable by few swaps of tiles
    Fix {
        /// A level file, or PACK#N for one level of a pack
        file: PathBuf,
        /// Lengthen its fuses and its move limit instead, and move no tile
        #[arg(long)]
        more_moves: bool,
        #[command(flatten)]
        out: Out,
        #[command(flatten)]
        limits: Limits,
    },
    /// Write the level made harder by few swaps of tiles, and still solvable
    Harden {
        /// A level file with no `?`
        file: PathBuf,
        /// The same seed gives the same swaps [default: random]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        out: Out,
        #[command(flatten)]
        limits: Limits,
    },
    /// Measure a level's difficulty, and a fixed level's depth, ways, par and openings
    Rate {
        /// A level file, or PACK#N for one level of a pack
        file: PathBuf,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        limits: Limits,
    },
    /// Write a level from a share code, text grid, CSV, TSV, JSON, Tiled map, KMahjongg layout or picture
    Import {
        /// A file, PACK#N, - for standard input, or a share code or its link
        file: PathBuf,
        /// Say what a symbol means: . (hole), # (wall), o (stone), ~ (gap), ? (dealt), a kind such as 7, or a tile in
        /// ice (?* or 7*), as in --map=-1=# --map=0=o
        #[arg(long = "map", value_name = "SYMBOL=CELL", allow_hyphen_values = true)]
        meanings: Vec<import::Meaning>,
        #[command(flatten)]
        out: Out,
    },
    /// Write one file that holds these levels, in this order
    Pack {
        /// Level files, packs, or folders to search for them
        #[arg(required = true, value_name = "FILE")]
        paths: Vec<PathBuf>,
        /// The pack's title [default: that of the pack it replaces]
        #[arg(long, value_name = "T")]
        title: Option<String>,
        /// The pack's author [default: that of the pack it replaces, or of its levels if they have the same]
        #[arg(long, value_name = "NAME")]
        author: Option<String>,
        /// What the player shows under the title [default: that of the pack it replaces]
        #[arg(long, value_name = "TEXT")]
        description: Option<String>,
        #[command(flatten)]
        out: Out,
    },
    /// Write a pack of lessons, in which each word of a list is matched with its translation
    Lessons(lessons::Options),
    /// Write a pack's levels as files whose names sort in its order
    Unpack {
        /// A pack file
        #[arg(value_name = "PACK")]
        file: PathBuf,
        /// The folder to write into, which is made if need be
        #[arg(short = 'o', long = "output", value_name = "FOLDER")]
        folder: PathBuf,
    },
    /// Print the share code of a level or a pack
    Code {
        /// A level file or a pack
        file: PathBuf,
    },
    /// Draw the level as a PNG picture
    Render {
        /// A level file, or PACK#N for one level of a pack
        file: PathBuf,
        /// The picture to write, or - for standard output
        #[arg(short = 'o', long = "output", value_name = "OUT.png")]
        out: PathBuf,
    },
    /// Write one web page that plays a level, a pack or a challenge, with no network
    Export {
        /// A level file, a pack, PACK#N, or a code or its link; with none, the page is the whole player
        file: Option<PathBuf>,
        /// The page to write, or - for standard output
        #[arg(short = 'o', long = "output", value_name = "OUT.html")]
        out: PathBuf,
    },
    /// Print a table of people against levels, from the results that players have sent
    Results {
        /// Files of results, saved chats, folders of them, or - for standard input. A level or a pack among them is the
        /// edition that the results are compared with
        #[arg(required = true, value_name = "FILE")]
        paths: Vec<PathBuf>,
        /// Print CSV for a spreadsheet
        #[arg(long)]
        csv: bool,
    },
    /// Open a room in which people on this network play a level or a pack, until it is interrupted
    Host(host::Options),
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
struct Out {
    /// Write to this file, not to standard output; PACK#N replaces one level of a pack
    #[arg(short = 'o', long = "output", value_name = "OUT")]
    path: Option<PathBuf>,
}

#[derive(Args)]
struct Limits {
    /// Give up on a level after this many milliseconds
    #[arg(long, value_name = "N", default_value_t = 30_000)]
    limit_ms: u64,
    /// Search on at most this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    threads: Option<NonZeroUsize>,
}

fn thread_count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("write a whole number from 1"))
}

impl Limits {
    fn limit(&self) -> Limit {
        let budget = match self.threads {
            Some(threads) => Budget::default().with_threads(threads),
            None => Budget::default(),
        };
        Limit::new(budget, Duration::from_millis(self.limit_ms))
    }

    /// For a command that makes one search.
    fn budget(&self) -> Budget {
        self.limit().start().left()
    }
}

fn run(command: Command) -> anyhow::Result<Health> {
    match command {
        Command::Check { paths, limits } => judge::check(&paths, &limits.limit()),
        Command::Solve { files, json, limits } => judge::solve(&files, json, &limits.limit()),
        Command::Fix { file, more_moves: true, out, limits } => {
            convert::more_moves(&file, out.path.as_deref(), &limits.budget())
        }
        Command::Fix { file, more_moves: false, out, limits } => {
            convert::fix(&file, out.path.as_deref(), &limits.budget())
        }
        Command::Harden { file, seed, out, limits } => {
            convert::harden(&file, seed, out.path.as_deref(), &limits.budget())
        }
        Command::Import { file, meanings, out } => import::import(&file, &meanings, out.path.as_deref()),
        Command::Pack { paths, title, author, description, out } => {
            packs::pack(&paths, packs::Cover { title, author, description }, out.path.as_deref())
        }
        Command::Lessons(options) => lessons::lessons(&options),
        Command::Unpack { file, folder } => packs::unpack(&file, &folder),
        Command::Code { file } => convert::code(&file),
        Command::Render { file, out } => convert::render(&file, &out),
        Command::Export { file, out } => export::export(file.as_deref(), &out),
        Command::Results { paths, csv } => results::results(&paths, csv),
        Command::Host(options) => host::host(&options),
        Command::Completions { shell } => {
            // Into memory first, since the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "llk", &mut script);
            output::raw(&script)?;
            Ok(Health::Good)
        }
        Command::Rate { file, json, limits } => rate::rate(&file, json, &limits.limit()),
        Command::Deal { file, seed, out, limits } => convert::deal(&file, seed, out.path.as_deref(), &limits.limit()),
    }
}

/// Runs `llk`, which needs no display.
pub fn llk() -> ExitCode {
    let command = Cli::parse().command;
    progress::start();
    let result = run(command);
    progress::finish();
    output::finish(result)
}
