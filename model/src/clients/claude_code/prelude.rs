//! The types and modules that nearly every step uses. Rules and functions are imported by name from these modules.

pub(super) use std::borrow::Cow;
pub(super) use std::sync::Arc;

pub(super) use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use super::context::ClaudeContext;
pub(super) use super::names::Candidate;
pub(super) use super::names::lookup::Audience;
pub(super) use super::names::table::SkillTable;
pub(super) use super::{
    ClaudeCodeResolver, bundled, discovery, events, frontmatter, invocation, listing, names, pages, plugins, release,
    settings,
};
pub(super) use crate::discovery::Discovery;
pub(super) use crate::fs::{AbsolutePath, AbsolutePathBuf};
pub(super) use crate::resolver::Context;
pub(super) use crate::rules::{ActiveRules, ReleaseRange, RuleId, RuleTrace, rules};
pub(super) use crate::types::text::*;
pub(super) use crate::types::*;
