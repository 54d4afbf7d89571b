/// Why a request was refused. Each message names the field, the value and what is allowed.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("{field} must be {allowed}, but is {value}")]
    NotAllowed { field: String, value: String, allowed: String },
    #[error("{field} is missing: it must be {allowed}")]
    Missing { field: String, allowed: String },
    #[error("{field} is not an option here: the options are {allowed}")]
    UnknownOption { field: String, allowed: String },
    /// The options are valid one by one, but together they ask for too much or for the impossible.
    #[error("{0}")]
    Unreachable(String),
}

impl Error {
    pub fn not_allowed(field: &str, value: impl ToString, allowed: impl ToString) -> Self {
        Self::NotAllowed { field: field.into(), value: value.to_string(), allowed: allowed.to_string() }
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;
