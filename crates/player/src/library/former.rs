//! Records that were earned on built-in levels before they were retuned.

use super::progress::{Progress, PuzzleId};
use super::shelf::Shelf;

/// A level's name, and a record id that it once had. Whoever retunes a released level adds a line.
const FORMER_IDS: &[(&str, &str)] = &[
    ("diamond", "ed825bb97458e909"),
    ("tree", "4f3516766505cab2"),
    ("heart", "4496f57dff355a38"),
    ("arrow", "a98b9081fb3f996d"),
    ("star", "278de894d348d30b"),
    ("classic", "1401f9c6cad429cb"),
    ("key", "e6d243c63832df48"),
    ("teacup", "042e9b661367ddb3"),
    ("fish", "bd65d6a86cb0095b"),
    ("mushroom", "170b9371b2e7da00"),
    ("cat", "83599e233c49ce4d"),
    ("butterfly", "95c62202e2ec66aa"),
    ("house", "4a85b9d0b08b82f3"),
    ("umbrella", "bad8a98b083fa745"),
    ("crown", "42b9ab9e833cea34"),
    ("car", "93875b1ce3acbde9"),
    ("sailboat", "1b7090d32696b8fa"),
    ("ladybird", "1ca497a0f17834d0"),
    ("bell", "542fd97da87b1290"),
    ("balloon", "bede119bd3979859"),
    ("rocket", "cb389ea8c8c43fd5"),
    ("pencil", "6463a483ee777195"),
    ("truck", "7fac677954476b13"),
    ("ghost", "edf35422903ae41c"),
    ("lightning", "9a26549642646721"),
    ("hourglass", "5c926dbdf0e5faa8"),
    ("cactus", "4c800c49024601a2"),
    ("candy", "2e81550636fe3b11"),
    ("bone", "c901e96066ce62e3"),
    ("apple", "f146fbb11366709b"),
    ("sun", "08cc68ec3b63caa4"),
    ("lantern", "19f8d8ed1ce74a23"),
    ("anchor", "5f5a81c9b3edb9d5"),
    ("envelope", "215e2c221ee5d361"),
    ("snail", "b33e1654078d026e"),
    ("padlock", "5c46b550f31a81ee"),
    ("turtle", "4e08d27022e94441"),
    ("pagoda", "412d730c3d2a4d41"),
    ("crab", "e3d4000fc5c45741"),
    ("owl", "091246d2299cb6a1"),
    ("whale", "06a5b9e2f9c902dc"),
    ("elephant", "e2058c4c1aef2229"),
    ("castle", "9f19d41027fb2733"),
    ("ice-cream", "904fc78e9581b813"),
    ("quarry", "043d63f5106de2ee"),
    ("waterfall", "dd96f1652238271f"),
    ("compass", "69a6dfefd0147e4e"),
    ("patchwork", "e24a805a6b9ad942"),
    ("igloo", "84d015c44fb2bd64"),
    ("avalanche", "5c8de62a86df8f93"),
    ("snow-globe", "036855a21695d8ce"),
];

/// Counts each old record for the level as it is now. The file keeps it under its old id.
pub fn carry_over(progress: &mut Progress, campaign: &Shelf) {
    for (source, _, puzzle) in campaign.levels() {
        for (_, id) in FORMER_IDS.iter().filter(|(name, _)| source.built_in_name() == Some(name)) {
            if let Some(&record) = progress.records.get(&PuzzleId::of_record_id(id)) {
                progress.add(puzzle.clone(), record);
            }
        }
    }
}
