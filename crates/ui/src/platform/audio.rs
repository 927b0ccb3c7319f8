//! The sound device. Sounds are played on a thread of their own; with no device they come to nothing.

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use super::host::Host;

pub const SAMPLE_RATE: u32 = 22_050;
/// After a silence this long the device is let go, so that the next sound finds whichever is in use by then.
const IDLE_TIME: Duration = Duration::from_secs(5);
/// So that a computer without sound is not asked again at every click.
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// Mono, between -1 and 1.
type Samples = Vec<f32>;

pub struct Audio {
    is_wanted: bool,
    /// Started with the first sound.
    player: Option<mpsc::Sender<Samples>>,
}

impl Audio {
    pub fn new(host: &Host) -> Self {
        Self { is_wanted: host.is_desktop, player: None }
    }

    pub fn play(&mut self, samples: Samples) {
        if !self.is_wanted {
            return;
        }
        let player = self.player.get_or_insert_with(|| {
            let (sender, sounds) = mpsc::channel();
            thread::spawn(move || serve(&sounds, RETRY_AFTER, system::Output::open, system::Output::play));
            sender
        });
        if player.send(samples).is_err() {
            self.player = None;
        }
    }
}

/// Plays each sound as it comes. When `play` fails, the server or the device has changed, and it is opened afresh.
fn serve<O>(
    sounds: &mpsc::Receiver<Samples>,
    retry_after: Duration,
    mut open: impl FnMut() -> Option<O>,
    mut play: impl FnMut(&O, &[f32]) -> bool,
) {
    let mut output: Option<O> = None;
    let mut next_try = Instant::now();
    loop {
        let samples = match sounds.recv_timeout(if output.is_some() { IDLE_TIME } else { Duration::MAX }) {
            Ok(samples) => samples,
            Err(mpsc::RecvTimeoutError::Disconnected) => return,
            Err(mpsc::RecvTimeoutError::Timeout) => {
                output = None;
                continue;
            }
        };
        output = output.filter(|output| play(output, &samples));
        if output.is_none() && Instant::now() >= next_try {
            output = open().filter(|output| play(output, &samples));
            next_try = Instant::now() + retry_after;
        }
    }
}

#[cfg(target_os = "linux")]
mod system {
    use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
    use pulseaudio::{AsPlaybackSource, Client};

    use super::SAMPLE_RATE;

    pub struct Output(Client);

    impl Output {
        pub fn open() -> Option<Self> {
            Client::from_env(c"Lianliankan").ok().map(Self)
        }

        /// Each sound is a stream of its own, so the server mixes them, and nothing runs between sounds.
        pub fn play(&self, samples: &[f32]) -> bool {
            let mut bytes = samples.iter().copied().flat_map(f32::to_le_bytes).collect::<Vec<_>>().into_iter();
            let source =
                move |buffer: &mut [u8]| buffer.iter_mut().zip(&mut bytes).map(|(slot, byte)| *slot = byte).count();
            let sample_spec = SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: SAMPLE_RATE };
            let mut params =
                PlaybackStreamParams { sample_spec, channel_map: ChannelMap::mono(), ..Default::default() };
            // 60 ms. Left to itself, the server may wait to buffer two seconds.
            params.buffer_attr.target_length = SAMPLE_RATE * 4 * 6 / 100;
            params.flags.adjust_latency = true;
            let Ok(stream) = pollster::block_on(self.0.create_playback_stream(params, source.as_playback_source()))
            else {
                return false;
            };
            std::thread::spawn(move || pollster::block_on(stream.play_all()));
            true
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::num::NonZero;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use rodio::buffer::SamplesBuffer;
    use rodio::{DeviceSinkBuilder, MixerDeviceSink};

    use super::SAMPLE_RATE;

    pub struct Output {
        device: MixerDeviceSink,
        has_failed: Arc<AtomicBool>,
    }

    impl Output {
        pub fn open() -> Option<Self> {
            let has_failed = Arc::new(AtomicBool::new(false));
            let flag = Arc::clone(&has_failed);
            let builder = DeviceSinkBuilder::from_default_device().ok()?;
            let builder = builder.with_error_callback(move |_| flag.store(true, Ordering::Relaxed));
            let mut device = builder.open_sink_or_fallback().ok()?;
            device.log_on_drop(false);
            Some(Self { device, has_failed })
        }

        pub fn play(&self, samples: &[f32]) -> bool {
            let rate = const { NonZero::new(SAMPLE_RATE).expect("the rate is not 0") };
            self.device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples.to_vec()));
            !self.has_failed.load(Ordering::Relaxed)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sound_returns_after_its_server_was_missing_and_after_it_restarts() {
        let (sender, sounds) = mpsc::channel();
        for number in [1.0, 2.0, 3.0, 4.0] {
            sender.send(vec![number]).unwrap();
        }
        drop(sender);
        let mut servers = [None, Some("first"), Some("second")].into_iter();
        let mut heard = Vec::new();
        let play = |&server: &&'static str, samples: &[f32]| {
            let is_up = server == "second" || samples[0] < 3.0;
            if is_up {
                heard.push((server, samples[0]));
            }
            is_up
        };
        serve(&sounds, Duration::ZERO, || servers.next().flatten(), play);
        assert_eq!(heard, [("first", 2.0), ("second", 3.0), ("second", 4.0)]);
    }
}
