//! The address of a room, as it is shown, scanned and pasted.

use std::fmt;

/// No two of them look alike.
const KEY_LETTERS: &str = "23456789abcdefghjkmnpqrstuvwxyz";
/// That is 49 bits.
const KEY_LENGTH: usize = 10;

/// Such as `http://192.168.1.5:8484/k7m2xq9fa3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomAddress {
    is_encrypted: bool,
    /// The host, its port, and any folders that a proxy adds.
    place: String,
    key: String,
}

impl RoomAddress {
    /// With a new random key.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn random(socket: std::net::SocketAddr) -> Self {
        use rand::seq::IndexedRandom;
        let letters: Vec<char> = KEY_LETTERS.chars().collect();
        let key = (0..KEY_LENGTH).filter_map(|_| letters.choose(&mut rand::rng())).collect();
        Self { is_encrypted: false, place: socket.to_string(), key }
    }

    /// The same room on another network.
    #[must_use]
    pub fn at(&self, socket: std::net::SocketAddr) -> Self {
        Self { place: socket.to_string(), ..self.clone() }
    }

    /// The first in `text`, which may have other words around it. One that starts with a digit needs no `http://`.
    pub fn find(text: &str) -> Option<Self> {
        const LONGEST_TEXT: usize = 2_000;
        let is_part = |letter: char| letter.is_ascii_alphanumeric() || ":/.-_[]".contains(letter);
        Some(text).filter(|text| text.len() <= LONGEST_TEXT)?.split(|letter| !is_part(letter)).find_map(Self::parse)
    }

    fn parse(word: &str) -> Option<Self> {
        let word = word.trim_end_matches(['/', '.']);
        let (scheme, rest) = word.split_once("://").unwrap_or(("", word));
        let (place, key) = rest.rsplit_once('/')?;
        let is_encrypted = scheme.to_ascii_lowercase().ends_with("https");
        let is_web = is_encrypted || scheme.to_ascii_lowercase().ends_with("http");
        let is_bare = scheme.is_empty() && place.parse::<std::net::SocketAddr>().is_ok();
        let key = key.to_ascii_lowercase();
        let is_key = key.len() == KEY_LENGTH && key.chars().all(|letter| KEY_LETTERS.contains(letter));
        ((is_web || is_bare) && is_key && !place.is_empty()).then(|| Self {
            is_encrypted,
            place: place.to_owned(),
            key,
        })
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// Only a browser can join such a room.
    pub fn is_encrypted(&self) -> bool {
        self.is_encrypted
    }

    pub fn socket_url(&self) -> String {
        format!("{}://{}/{}/socket", if self.is_encrypted { "wss" } else { "ws" }, self.place, self.key)
    }
}

impl fmt::Display for RoomAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}/{}", if self.is_encrypted { "https" } else { "http" }, self.place, self.key)
    }
}
