//! From definitions to names, listings and bodies: the steps that several clients share.

pub mod arguments;
pub mod listing;
pub mod naming;
pub mod precedence;
pub mod reachability;
