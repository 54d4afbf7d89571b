//! Each measure against something independent: published values, igraph, or a slow and literal version.

mod estimate;
mod exponents;
mod fairness;
mod followers;
mod mixing;
#[cfg(feature = "files")]
mod prediction;
mod published;
mod rankings;
mod support;
