//! Each sound as a few struck notes.

use std::f32::consts::TAU;

use crate::platform::audio::SAMPLE_RATE;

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

/// Its start and length in seconds, and its pitch in semitones above middle C.
type Note = (f32, f32, i8);

fn notes(cue: Cue) -> Vec<Note> {
    let run = |gap: f32, length: f32, pitches: &[i8]| {
        (0u8..).zip(pitches).map(|(index, &pitch)| (f32::from(index) * gap, length, pitch)).collect()
    };
    match cue {
        Cue::Select => run(0.0, 0.06, &[12]),
        // A pentatonic scale, so that quick matches in a row make a tune.
        Cue::Match(combo) => {
            let pitch = [12, 14, 16, 19, 21, 24, 26][combo.min(6) as usize];
            run(0.05, 0.22, &[pitch, pitch + 7])
        }
        Cue::Miss => run(0.07, 0.12, &[-3, -6]),
        Cue::Hint => run(0.08, 0.3, &[19, 28]),
        Cue::Bomb => run(0.015, 0.4, &[-5, -11, -14, -18, -23, -24]),
        Cue::Shuffle => run(0.04, 0.08, &[7, 14, 9, 16, 12, 19, 14, 21]),
        Cue::Undo => run(0.05, 0.12, &[12, 7]),
        Cue::Tick => run(0.0, 0.04, &[26]),
        Cue::Win => run(0.11, 0.6, &[12, 16, 19, 24, 28]),
        Cue::Lose => run(0.2, 0.5, &[7, 3, 0, -5]),
    }
}

/// Mono samples between -1 and 1.
pub fn samples(cue: Cue, volume_percent: u8) -> Vec<f32> {
    let (rate, notes) = (SAMPLE_RATE as f32, notes(cue));
    // Loudness is heard on a curve.
    let gain = 0.16 * (f32::from(volume_percent) / 100.0).powi(2);
    let mut samples =
        vec![0.0; notes.iter().map(|(start, length, _)| ((start + length) * rate) as usize + 1).max().unwrap_or(0)];
    for (start, length, pitch) in notes {
        let turn = TAU * 261.63 * (f32::from(pitch) / 12.0).exp2();
        for (index, sample) in samples[(start * rate) as usize..].iter_mut().take((length * rate) as usize).enumerate()
        {
            let time = index as f32 / rate;
            let envelope = (time / 0.004).min(1.0) * (1.0 - time / length).powi(3);
            *sample += gain * envelope * ((turn * time).sin() + 0.3 * (3.0 * turn * time).sin() * envelope);
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_never_clips_and_ends_without_a_click() {
        use Cue::*;
        for cue in [Select, Match(0), Match(u32::MAX), Miss, Hint, Bomb, Shuffle, Undo, Tick, Win, Lose] {
            let peak = |volume| samples(cue, volume).into_iter().map(f32::abs).fold(0.0, f32::max);
            assert!((0.05..1.0).contains(&peak(100)) && peak(50) < peak(100) / 2.0, "{cue:?}");
            assert!(samples(cue, 100).last().is_some_and(|last| last.abs() < 0.001), "{cue:?}");
        }
    }
}
