//! What is built beside the programs.

mod page;
mod workspace;

use clap::Parser;

#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Build the player as one web page, which Export then finds
    Page,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Page => println!("{}", page::build()?.display()),
    }
    Ok(())
}
