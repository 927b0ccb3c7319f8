//! Handing sounds to the system. `serve` plays each as it comes, and returns quietly when it cannot.

pub use system::serve;

#[cfg(target_os = "linux")]
mod system {
    use std::sync::mpsc::Receiver;

    use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
    use pulseaudio::{AsPlaybackSource, Client};

    use crate::sound::synth::SAMPLE_RATE;

    /// Each sound is a stream of its own, so the server mixes them, and nothing runs between sounds.
    pub fn serve(sounds: &Receiver<Vec<f32>>) {
        let Ok(client) = Client::from_env(c"Lianliankan") else { return };
        for samples in sounds {
            let mut bytes = samples.into_iter().flat_map(f32::to_le_bytes);
            let source =
                move |buffer: &mut [u8]| buffer.iter_mut().zip(&mut bytes).map(|(slot, byte)| *slot = byte).count();
            let sample_spec = SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: SAMPLE_RATE };
            let mut params =
                PlaybackStreamParams { sample_spec, channel_map: ChannelMap::mono(), ..Default::default() };
            // 60 ms. Left to itself, the server may wait to buffer two seconds.
            (params.buffer_attr.target_length, params.flags.adjust_latency) = (SAMPLE_RATE * 4 * 6 / 100, true);
            let Ok(stream) = pollster::block_on(client.create_playback_stream(params, source.as_playback_source()))
            else {
                return;
            };
            std::thread::spawn(move || drop(pollster::block_on(stream.play_all())));
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::num::NonZero;
    use std::sync::mpsc::Receiver;

    use rodio::DeviceSinkBuilder;
    use rodio::buffer::SamplesBuffer;

    use crate::sound::synth::SAMPLE_RATE;

    pub fn serve(sounds: &Receiver<Vec<f32>>) {
        let (Ok(mut device), Some(rate)) = (DeviceSinkBuilder::open_default_sink(), NonZero::new(SAMPLE_RATE)) else {
            return;
        };
        device.log_on_drop(false);
        for samples in sounds {
            device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples));
        }
    }
}
