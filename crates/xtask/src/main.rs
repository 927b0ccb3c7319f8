//! What is built beside the programs.

mod dist;
mod notices;
mod page;
mod workspace;

use clap::Parser;

#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Build the player as one web page, which Export then finds
    Page,
    /// Build the downloads in target/dist: this system's archive, and on Linux also a .deb and the archive for Windows
    Dist(dist::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Page => println!("{}", page::build()?.display()),
        Task::Dist(options) => {
            for download in dist::build(&options)? {
                println!("{}", download.display());
            }
        }
    }
    Ok(())
}
