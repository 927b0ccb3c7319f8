//! Sound effects. They are synthesised, and played on a thread of their own; with no device they come to nothing.

mod output;
mod synth;

use std::sync::mpsc;
use std::thread;

use crate::kit::Host;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Select,
    /// Rises with the length of the combo.
    Match(u32),
    Miss,
    Hint,
    Bomb,
    Shuffle,
    Undo,
    Tick,
    Win,
    Lose,
}

pub struct Speaker {
    has_output: bool,
    volume_percent: u8,
    /// Started with the first sound.
    output: Option<mpsc::Sender<Vec<f32>>>,
}

impl Speaker {
    pub fn new(host: &Host) -> Self {
        Self { has_output: host.is_desktop, volume_percent: 0, output: None }
    }

    pub fn set_volume(&mut self, percent: u8) {
        self.volume_percent = percent.min(100);
    }

    pub fn play(&mut self, cue: Cue) {
        if !self.has_output || self.volume_percent == 0 {
            return;
        }
        let output = self.output.get_or_insert_with(|| {
            let (sender, sounds) = mpsc::channel();
            thread::spawn(move || output::serve(&sounds));
            sender
        });
        // The thread ends when there is no device, and the game goes on in silence.
        self.has_output = output.send(synth::samples(cue, self.volume_percent)).is_ok();
    }
}
