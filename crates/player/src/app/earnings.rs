//! What a game earns, and the screens that show it: the calendar and the records page.

use egui::{Context, Ui};
use jiff::civil::Date;
use llk_ui::command::Command;
use llk_ui::platform::clock;
use llk_ui::tr;

use super::{PlayerApp, Screen};
use crate::command::AppCommand;
use crate::library::best::{Unranked, Win};
use crate::library::collection::Collection;
use crate::library::current::Current;
use crate::library::daily::diary::{Diary, Standing};
use crate::library::daily::week::Theme;
use crate::library::pick::Pick;
use crate::library::progress::Record;
use crate::library::quick::{self, QuickSize, SIZES};
use crate::library::records::Addition;
use crate::library::source::Source;
use crate::play::GameEvent;
use crate::screens::{calendar, records};

pub struct Earnings {
    latest_quick_win: Option<Result<Win, Unranked>>,
    shown_day: Date,
    shown_size: QuickSize,
}

impl Earnings {
    pub fn new(ctx: &Context) -> Self {
        Self { latest_quick_win: None, shown_day: clock::today(ctx), shown_size: SIZES[0] }
    }

    /// What the game has added to the records since it was last saved.
    pub fn additions(
        &mut self,
        ctx: &Context,
        current: &Current,
        diary: Diary<'_>,
        events: &[GameEvent],
    ) -> Vec<Addition> {
        let (Pick { source, level, puzzle, .. }, mut additions) = (&current.pick, Vec::new());
        if let Some(day) = source.day() {
            let attempted = |is_over| Addition::Attempted { day, today: clock::today(ctx), is_over };
            if current.has_left_first_attempt() {
                additions.push(attempted(true));
            }
            match diary.standing(day) {
                _ if current.is_practice() => return additions,
                Standing::Won { .. } => return additions,
                Standing::Unplayed => additions.push(attempted(false)),
                Standing::Begun | Standing::Lost => {}
            }
        }
        for event in events {
            let (GameEvent::Won { score, time }, Some(game)) = (event, current.screen.game()) else { continue };
            let (stars, time_ms) = (score.stars, time.as_millis() as u64);
            let record = Record { stars, time_ms, score: score.total(), is_relaxed: game.is_relaxed() };
            additions.push(Addition::Won(puzzle.key.clone(), record));
            if *source == Source::Quick {
                let win = Win::new(level, game, record, clock::today(ctx).to_string());
                additions.extend(win.clone().ok().map(Addition::Ranked));
                self.latest_quick_win = Some(win);
            }
            ctx.request_repaint();
        }
        additions
    }
}

impl PlayerApp {
    fn diary(&self) -> Diary<'_> {
        self.recorder.records.diary()
    }

    /// What the card that ends a won game says about the streak or the best ten.
    pub(super) fn earnings(&self, ctx: &Context, current: &Current) -> String {
        if current.is_practice() {
            return tr!("practice-note");
        }
        if let Some(day) = current.pick.source.day() {
            return match self.diary().standing(day) {
                Standing::Won { is_late: false, .. } => tr!("streak", days = self.diary().streak(clock::today(ctx))),
                Standing::Won { is_late: true, .. } => tr!("daily-won-late"),
                _ => String::new(),
            };
        }
        match self.earnings.latest_quick_win.as_ref().filter(|_| current.pick.source == Source::Quick) {
            Some(Ok(win)) => match self.recorder.records.best.place_of(win) {
                Some(place) => tr!("ranked", place = place, size = quick::size_name(win.size)),
                None => String::new(),
            },
            Some(Err(Unranked::NoCountdown)) => tr!("unranked-no-countdown"),
            Some(Err(Unranked::Retry)) => tr!("unranked-retry"),
            Some(Err(Unranked::FewKinds { least })) => tr!("unranked-few-kinds", kinds = *least),
            None => String::new(),
        }
    }

    /// What Home says about the daily level.
    pub(super) fn daily_note(&self, ctx: &Context) -> String {
        let today = clock::today(ctx);
        let standing = match self.diary().standing(today) {
            Standing::Unplayed => Theme::of(today).name(),
            Standing::Begun => tr!("day-begun"),
            Standing::Lost => tr!("day-lost"),
            Standing::Won { .. } => tr!("day-won"),
        };
        match self.diary().streak(today) {
            0 => standing,
            days => format!("{standing} · {}", tr!("streak", days = days)),
        }
    }

    pub(super) fn open_calendar(&mut self, ctx: &Context, day: Date) {
        self.earnings.shown_day = day;
        self.leave_for(ctx, Screen::Calendar);
    }

    pub(super) fn show_calendar(&mut self, ui: &mut Ui) -> Option<AppCommand> {
        let mut day = self.earnings.shown_day;
        let choice = calendar::show(ui, self.diary(), clock::today(ui.ctx()), &mut day);
        self.earnings.shown_day = day;
        match choice? {
            calendar::Choice::Play => self.start(ui.ctx(), Pick::of_day(day)),
            calendar::Choice::Back => return Some(AppCommand::Back),
        }
        None
    }

    pub(super) fn open_records(&mut self, ctx: &Context) {
        self.earnings.shown_size = self.quick_play.size();
        self.leave_for(ctx, Screen::Records);
    }

    pub(super) fn show_records(&mut self, ui: &mut Ui) -> Option<AppCommand> {
        let won = |collection: &Collection| {
            format!("{} / {}", collection.won(&self.recorder.records.progress), collection.entries.len())
        };
        let totals = [
            (won(&self.campaign), AppCommand::Campaign.label()),
            (won(&self.puzzle_book), AppCommand::PuzzleBook.label()),
            (self.diary().days_won().count().to_string(), tr!("records-days")),
            (self.diary().longest_streak().to_string(), tr!("records-streak")),
        ];
        let Earnings { latest_quick_win, shown_size, .. } = &mut self.earnings;
        let latest = latest_quick_win.as_ref().and_then(|win| win.as_ref().ok());
        match records::show(ui, &totals, &self.recorder.records.best, latest, shown_size)? {
            records::Choice::Play => {
                self.quick_play.set_size(*shown_size);
                Some(AppCommand::QuickPlay)
            }
            records::Choice::Back => Some(AppCommand::Back),
        }
    }
}
