//! A measurement that may have no answer.

/// A figure that not every board has. It is never a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure<T> {
    Exactly(T),
    /// More than is counted.
    Beyond,
    /// It has no meaning under these rules.
    Undefined,
    /// The budget ran out first.
    Unknown,
}
