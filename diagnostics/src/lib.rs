//! Analysis of a user's repository with the model. Every result is data: nothing here prints or walks a disk.
//!
//! [`status`] says what one session does with each file, and [`analysis`] does so for a whole [`layout`].
//! [`cause`] says what decides a status, and how to change it. [`problems`] and [`explain`] report those causes.

pub mod analysis;
pub mod cause;
pub mod config;
pub mod context;
pub mod diff;
pub mod explain;
pub mod frontmatter;
pub mod layout;
pub mod location;
pub mod message;
pub mod nested;
mod plugin_layout;
pub mod problems;
pub mod status;
