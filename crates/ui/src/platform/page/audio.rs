//! The browser's sound.

use super::host::Host;
use super::script;

pub const SAMPLE_RATE: u32 = 22_050;

pub struct Audio;

impl Audio {
    pub fn new(_: &Host) -> Self {
        Self
    }

    /// Mono, between -1 and 1.
    #[expect(clippy::needless_pass_by_value, reason = "the desktop sends them to another thread")]
    pub fn play(&mut self, samples: Vec<f32>) {
        script::play(&samples, SAMPLE_RATE);
    }
}
