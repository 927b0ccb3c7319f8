//! A measurement that may have no answer.

/// A figure that only boards on which nothing slides have. It is never a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure<T> {
    Exactly(T),
    /// More than is counted.
    Beyond,
    /// Things slide.
    Undefined,
    /// The budget ran out first.
    Unknown,
}
