//! `llk host`.

use std::fs;
use std::io::{self, IsTerminal};
use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use llk_core::{Budget, Verdict};
use llk_room::net::{self, Network, Opening, Server};
use llk_room::{Levels, Mode, Order, Room, Stage, View};
use llk_ui::platform::Host;
use llk_ui::web_page::{BUILD_COMMAND, WebPage};
use llk_ui::words;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::output::{self, Health};
use crate::{export, progress};

#[derive(clap::Args)]
pub struct Options {
    /// A level file, a pack, PACK#N, or a code or its link
    file: PathBuf,
    /// Listen here; port 0 takes a free one [default: this computer's address on its local network, and port 8484]
    #[arg(long, value_name = "ADDRESS:PORT")]
    bind: Option<SocketAddr>,
    /// Race on the same deal, and not each at their own pace
    #[arg(long)]
    race: bool,
    /// Write the results to this new file as they arrive [default: one in the data folder, where the editor finds it]
    #[arg(long, value_name = "OUT.txt")]
    results: Option<PathBuf>,
    /// Where a proxy offers the room, as in https://example.org; the key is added to it
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
}

enum Event {
    News,
    Typed(String),
    Interrupted,
}

const COMMANDS: &str = "type remove NAME, lock or unlock";
const RACE_COMMANDS: &str =
    "a race starts when everyone is ready, or with Enter; type end, rematch, remove NAME, lock or unlock";

pub fn host(options: &Options) -> anyhow::Result<Health> {
    let (cargo, _) = export::cargo(&options.file)?;
    let Ok(levels) = cargo.to_levels().map(Arc::new) else {
        bail!("{}: it has no level that can be played", options.file.display())
    };
    let results_file = match &options.results {
        Some(path) => path.clone(),
        None => Host::desktop().room_results_file(&words::file_stem(&levels.edition.title)),
    };
    ensure!(
        !results_file.exists(),
        "{}: the file is there already, and a room never writes over one",
        results_file.display()
    );
    try_writing(&results_file).with_context(|| format!("{}: cannot write the results here", results_file.display()))?;
    let page = WebPage::find().map(|page| page.of_room(&cargo));
    let has_page = page.is_some();
    let listener = match options.bind {
        Some(address) => TcpListener::bind(address).with_context(|| format!("cannot listen on {address}"))?,
        None => net::listen(likeliest_network().address).context("cannot listen")?,
    };
    let bound = listener.local_addr()?;

    let (sender, events) = mpsc::channel();
    let (interrupter, waker) = (sender.clone(), sender.clone());
    net::on_interrupt(move || drop(interrupter.send(Event::Interrupted)))?;
    let mode = if options.race { Mode::Race { starts_when_ready: true } } else { Mode::OwnPace };
    let (room, wake) = (Room::new(Arc::clone(&levels), mode), Arc::new(move || drop(waker.send(Event::News))));
    let mut server = Server::open(Opening { listener, room, page, results_file: results_file.clone(), wake })?;

    progress::finish();
    invite(&address_to_join(&server, bound, options))?;
    if bound.ip().is_unspecified() {
        output::warn("warning: the room is open on every network of this computer");
    } else if bound.ip().is_loopback() && options.bind.is_none() {
        output::warn("warning: no local network was found, so only this computer can join; --bind names an address");
    }
    if !has_page {
        output::warn(format_args!(
            "warning: only desktop players can join until the web page is built: {BUILD_COMMAND}"
        ));
    }
    warn_of_lost_levels(&levels);
    output::warn(format_args!("results go to {}", results_file.display()));
    output::warn(format_args!("{}; Ctrl+C closes the room", if options.race { RACE_COMMANDS } else { COMMANDS }));
    std::thread::spawn(move || read_commands(&sender));

    let mut told = server.status();
    for event in events {
        let status = server.status();
        tell(&told.view, &status.view, &levels)?;
        match event {
            Event::News => {}
            Event::Typed(line) => match order(line.trim(), &status.view) {
                Ok(Order::Lock(is_locked)) => {
                    server.order(Order::Lock(is_locked));
                    output::warn(if is_locked { "nobody new can join" } else { "anyone with the address can join" });
                }
                Ok(order) => server.order(order),
                Err(error) => output::warn(error),
            },
            Event::Interrupted => break,
        }
        if let (None, Some(error)) = (&told.save_error, &status.save_error) {
            output::warn(format_args!("{error}; trying again"));
        }
        told = status;
    }
    server.close().save_error.map_or(Ok(Health::Good), |error| bail!("{error}"))
}

/// Leaves no file behind.
fn try_writing(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::File::create_new(file)?;
    fs::remove_file(file)
}

/// Only of what is proved at a glance, so that the room opens at once.
fn warn_of_lost_levels(levels: &Levels) {
    let (start, glance) = (Instant::now(), Budget::default().with_time(Duration::from_millis(20)));
    for level in levels.edition.levels.iter().take_while(|_| start.elapsed() < Duration::from_millis(500)) {
        if llk_core::solve(&level.whole, &glance) == Verdict::Unsolvable {
            output::warn(format_args!("warning: level {} is unsolvable", level.played.number));
        }
    }
}

fn likeliest_network() -> Network {
    net::networks().into_iter().next().unwrap_or_else(Network::loopback)
}

fn address_to_join(server: &Server, bound: SocketAddr, options: &Options) -> String {
    match &options.public_url {
        Some(url) => format!("{}/{}", url.trim_end_matches('/'), server.address().key()),
        None if bound.ip().is_unspecified() => {
            server.address().at((likeliest_network().address, bound.port()).into()).to_string()
        }
        None => server.address().to_string(),
    }
}

fn invite(address: &str) -> io::Result<()> {
    output::line(address)?;
    if let Some(code) = QrCode::new(address).ok().filter(|_| io::stdout().is_terminal()) {
        // Black on white, whichever colours the terminal has.
        for line in code.render::<Dense1x2>().build().lines() {
            output::raw(format!("\x1b[30;107m{line}\x1b[0m\n").as_bytes())?;
        }
    }
    Ok(())
}

/// A job in the background that read from its terminal would be stopped, and the room with it.
fn is_in_the_background() -> bool {
    #[cfg(unix)]
    return rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != rustix::process::getpgrp());
    #[cfg(not(unix))]
    false
}

fn read_commands(events: &mpsc::Sender<Event>) {
    if is_in_the_background() {
        return;
    }
    for line in io::stdin().lines().map_while(Result::ok) {
        if events.send(Event::Typed(line)).is_err() {
            return;
        }
    }
}

fn order(line: &str, view: &View) -> anyhow::Result<Order> {
    let (word, name) = line.split_once(' ').unwrap_or((line, ""));
    Ok(match (word, view.race.is_some()) {
        ("" | "start", true) => Order::StartNext,
        ("end", true) => Order::End,
        ("rematch", true) => Order::Rematch,
        ("lock", _) => Order::Lock(true),
        ("unlock", _) => Order::Lock(false),
        ("remove", _) => {
            let named =
                view.standings.iter().find(|standing| standing.name.to_lowercase() == name.trim().to_lowercase());
            Order::Remove(named.with_context(|| format!("no guest is called {name}"))?.id)
        }
        (_, true) => bail!(RACE_COMMANDS),
        (_, false) => bail!(COMMANDS),
    })
}

/// Prints what has happened between two views.
fn tell(before: &View, after: &View, levels: &Levels) -> io::Result<()> {
    for standing in &after.standings {
        match before.standing(standing.id) {
            None => output::line(format_args!("{} has joined", standing.name))?,
            Some(earlier) if after.race.is_none() && standing.levels_won > earlier.levels_won => {
                output::line(format_args!("{} has won {} of {}", standing.name, standing.levels_won, levels.count()))?;
            }
            Some(_) => {}
        }
    }
    for standing in before.standings.iter().filter(|standing| after.standing(standing.id).is_none()) {
        output::line(format_args!("{} has been removed", standing.name))?;
    }
    let step = |view: &View| view.race.map(|race| (race.round, std::mem::discriminant(&race.stage)));
    let Some(race) = after.race.filter(|_| step(before) != step(after)) else { return Ok(()) };
    match race.stage {
        Stage::Lobby | Stage::Dealing => {}
        Stage::Undealt => output::line(format_args!("no deal that can be won was found for level {}", race.level + 1))?,
        Stage::Running { .. } => output::line(format_args!("race {} starts, on level {}", race.round, race.level + 1))?,
        Stage::Over => {
            output::line(format_args!("race {} is over", race.round))?;
            for (place, standing, lane) in after.ranking() {
                let outcome = match lane.finished_ms {
                    Some(time) => words::clock(Duration::from_millis(time.into())),
                    None if levels.get(race.level).is_some_and(|level| level.whole.grid.marks().is_target) => {
                        format!("{} of {} targets", lane.pairs, race.pairs)
                    }
                    None => format!("{} of {} pairs", lane.pairs, race.pairs),
                };
                output::line(format_args!(
                    "{place}. {}: {outcome}; points in all: {}",
                    standing.name, standing.points
                ))?;
            }
        }
    }
    Ok(())
}
