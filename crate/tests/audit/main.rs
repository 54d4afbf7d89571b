#![cfg(feature = "files")]

mod chance;
mod report;
