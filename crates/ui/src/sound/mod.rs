//! Sound effects, which are synthesised as they are needed.

mod synth;

pub use synth::Cue;

use crate::platform::Host;
use crate::platform::audio::Audio;

pub struct Speaker {
    audio: Audio,
    volume_percent: u8,
}

impl Speaker {
    pub fn new(host: &Host) -> Self {
        Self { audio: Audio::new(host), volume_percent: 0 }
    }

    pub fn set_volume(&mut self, percent: u8) {
        self.volume_percent = percent.min(100);
    }

    pub fn play(&mut self, cue: Cue) {
        if self.volume_percent > 0 {
            self.audio.play(synth::samples(cue, self.volume_percent));
        }
    }
}
