//! The crate's one error type.

/// Why a call gave no answer. "No transition" is an answer, never an error.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// An argument is wrong; the message names it and its value.
    #[error("{0}")]
    Invalid(String),
    /// An iteration did not reach the promised accuracy; the message says where.
    #[error("the solver did not converge {0}")]
    NoConvergence(String),
}

impl Error {
    /// Refuses an argument.
    pub fn invalid(message: impl Into<String>) -> Self {
        Self::Invalid(message.into())
    }
}

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;
