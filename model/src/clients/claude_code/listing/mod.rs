//! The listing that the LLM is sent: each entry's text, the budget, and what is sent again when skills change.

pub mod budget;
pub mod entries;
pub mod shortening;
pub mod updates;
