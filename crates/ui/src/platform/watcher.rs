//! Noticing when another program changes a file.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use egui::Context;

use super::files::{Stamp, stamp};

/// Polling one file costs next to nothing, and unlike notifications it works on network drives.
const POLL_EVERY: Duration = Duration::from_millis(300);

/// Watches one file until it is dropped. It wakes the window only for a change.
pub struct Watcher(Arc<AtomicBool>);

impl Watcher {
    pub fn new(ctx: &Context, path: PathBuf, known: Stamp) -> Self {
        let changed = Arc::new(AtomicBool::new(false));
        let (ctx, flag) = (ctx.clone(), Arc::downgrade(&changed));
        thread::spawn(move || {
            let mut last = known;
            while flag.strong_count() > 0 {
                thread::sleep(POLL_EVERY);
                // Waiting until it holds still spares reading a file that is half written.
                let now = stamp(&path);
                if let Some(flag) = flag.upgrade().filter(|_| now != known && now == last) {
                    flag.store(true, Ordering::Relaxed);
                    return ctx.request_repaint();
                }
                last = now;
            }
        });
        Self(changed)
    }

    pub fn has_noticed(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
