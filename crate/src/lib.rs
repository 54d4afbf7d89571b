//! How group size and a taste for one's own kind decide who reaches the top of a network.
//!
//! The growth model and theory of Karimi, Génois, Wagner, Singer and Strohmaier, *Homophily influences
//! ranking of minorities in social networks* (Scientific Reports 8:11077, 2018), with measures of ranking,
//! mixing and spread. A seed gives the same result on every platform.
//!
//! ```
//! use homophily::measure::RankedGroups;
//! use homophily::model::{DegreeLaw, Model, ModelOptions, grow};
//!
//! let model = Model::new(ModelOptions::symmetric(5000, 0.2, 0.8, 2.0))?;
//! let network = grow(&model, 7);
//! let observed = RankedGroups::by_degree(&network).top_share(0.1).unwrap();
//! assert!((observed - DegreeLaw::of(&model).top_share(0.1)).abs() < 0.05);
//! # Ok::<(), homophily::Error>(())
//! ```

mod error;
mod lanes;
pub mod limit;
pub mod random;

pub mod network;

pub mod model;

pub mod measure;

pub mod experiment;

#[cfg(feature = "files")]
pub mod files;

#[cfg(feature = "files")]
pub mod audit;

#[doc(hidden)]
pub mod draw;

#[cfg(target_arch = "wasm32")]
mod bindings;

pub use error::{Error, Result};
