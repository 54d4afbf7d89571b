//! Each measure against something independent: published values, igraph, or a slow and literal version.

mod followers;
mod published;
mod rankings;
mod support;
