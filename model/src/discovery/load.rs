//! Reading discovered files into definitions, and the result of a pass over the roots.

use std::borrow::Cow;
use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{DiscoveredFile, parallel};
use crate::fs::{FileContents, FileSystem, FsError};
use crate::parse::FenceSyntax;
use crate::rules::{RuleId, RuleTrace};
use crate::types::{
    DefinitionKind, Frontmatter, Limit, Origin, SettingLocation, SkillDefinition, SkipReason, SkippedFile,
};

/// Enough for most frontmatter.
const SHORT_HEAD_BYTES: usize = 1024;
/// The most that is read of a file above [`MAX_FILE_BYTES`].
const HEAD_BYTES: usize = 4096;
const MAX_FILE_BYTES: usize = 16 << 20;

/// A root that exists and that a mode, policy or setting excludes.
#[derive(Clone, Debug)]
pub struct DisabledRoot {
    pub origin: Origin,
    pub reason: SkipReason,
    pub rules: RuleTrace,
    /// The setting that causes `reason`, if one does.
    pub setting: Option<Arc<SettingLocation>>,
}

/// The result of reading a list of roots.
#[derive(Clone, Debug, Default)]
pub struct Discovery {
    pub skills: Vec<Arc<SkillDefinition>>,
    pub skipped: Vec<SkippedFile>,
    /// The roots that were read.
    pub roots: Vec<Arc<Origin>>,
    pub disabled_roots: Vec<DisabledRoot>,
    /// The rules that applied to the pass as a whole.
    pub rules: RuleTrace,
}

impl Discovery {
    /// Reads each of `files`, which a scan of `origin` found, with `read_file`.
    pub fn load_root(
        &mut self,
        origin: Origin,
        files: Vec<DiscoveredFile>,
        read_file: impl Fn(&Arc<Origin>, DiscoveredFile) -> Result<SkillDefinition, SkippedFile> + Send + Sync,
    ) {
        let origin = Arc::new(origin);
        for result in parallel::map_items(files, |file| read_file(&origin, file).map(Arc::new).map_err(Box::new)) {
            match result {
                Ok(skill) => self.skills.push(skill),
                Err(skipped) => self.skipped.push(*skipped),
            }
        }
        self.roots.push(origin);
    }

    pub fn disable_root(&mut self, origin: Origin, reason: SkipReason, rules: impl Into<RuleTrace>) {
        self.disabled_roots.push(DisabledRoot { origin, reason, rules: rules.into(), setting: None });
    }

    /// Skips each skill from index `start` on for which `find_reason` gives a reason.
    pub fn skip_skills(
        &mut self,
        start: usize,
        mut find_reason: impl FnMut(&SkillDefinition) -> Option<(SkipReason, RuleId)>,
    ) {
        for skill in self.skills.split_off(start) {
            match find_reason(&skill) {
                Some((reason, rule)) => self.skipped.push(SkippedFile::new(&skill.path, reason, rule)),
                None => self.skills.push(skill),
            }
        }
    }

    /// Keeps, from index `start` on, the first skill for each canonical path.
    pub fn deduplicate_by_canonical_path(&mut self, start: usize, rule: RuleId) {
        self.deduplicate_by_key(start, rule, |skill| Cow::Borrowed(&*skill.canonical_path));
    }

    /// Keeps, from index `start` on, the first skill for each key.
    pub fn deduplicate_by_key<Key: Hash + Eq + ToOwned + ?Sized>(
        &mut self,
        start: usize,
        rule: RuleId,
        mut get_key: impl FnMut(&SkillDefinition) -> Cow<Key>,
    ) {
        let skills = self.skills.split_off(start);
        let mut first_by_key = FxHashMap::with_capacity_and_hasher(skills.len(), Default::default());
        for skill in &skills {
            let first: &Arc<SkillDefinition> = first_by_key.entry(get_key(skill)).or_insert(skill);
            if Arc::ptr_eq(first, skill) {
                self.skills.push(skill.clone());
            } else if first.path != skill.path {
                self.skipped.push(SkippedFile::new(&skill.path, SkipReason::SameFileAs(first.path.clone()), rule));
            }
        }
    }
}

/// How much of a file [`read_definition`] reads and keeps.
#[derive(Clone, Copy)]
pub struct ReadOptions<'a> {
    /// The client's own size limit in bytes, and its rule.
    pub size_limit: Option<(u64, RuleId)>,
    pub keeps_body: bool,
    /// Whether a prefix of the file decides the frontmatter, so that the rest need not be read.
    pub is_head_sufficient: &'a dyn Fn(&str) -> bool,
}

/// What a client's parser makes of a file.
pub struct ParsedFile<'t> {
    pub frontmatter: Frontmatter,
    pub body: &'t str,
}

/// Reads `file` and parses it with `parse_file`, which gets the text and whether invalid UTF-8 was replaced in it.
/// The flag in the result says whether the file is itself a symlink.
pub fn read_definition(
    fs: &dyn FileSystem,
    origin: &Arc<Origin>,
    file: DiscoveredFile,
    options: ReadOptions,
    parse_file: impl for<'t> FnOnce(&'t str, bool, &mut RuleTrace) -> Result<ParsedFile<'t>, SkipReason>,
) -> Result<(SkillDefinition, bool), SkippedFile> {
    let DiscoveredFile { path, mut canonical_path, base_name, rules } = file;
    let read = |max_bytes| {
        fs.read_file(&path, max_bytes).map_err(|error| {
            let reason = match error {
                FsError::NotFound => SkipReason::NoSkillFile,
                FsError::NotAFile => SkipReason::NotAFile,
                FsError::Unreadable => SkipReason::Unreadable,
            };
            SkippedFile::new(&path, reason, None)
        })
    };
    let mut contents = read(if options.keeps_body { HEAD_BYTES } else { SHORT_HEAD_BYTES })?;
    if let Some((max_bytes, rule)) = options.size_limit.filter(|(max_bytes, _)| contents.size > *max_bytes) {
        return Err(SkippedFile::new(path, SkipReason::TooLarge { max_bytes }, rule));
    }
    let is_sufficient = |contents: &FileContents| {
        contents.is_complete() || !options.keeps_body && (options.is_head_sufficient)(&decode_text(&contents.bytes))
    };
    if !is_sufficient(&contents) {
        contents = read(if contents.size > MAX_FILE_BYTES as u64 { HEAD_BYTES } else { MAX_FILE_BYTES })?;
        if !is_sufficient(&contents) {
            let limit = Limit::FileSize { max_bytes: MAX_FILE_BYTES };
            return Err(SkippedFile::new(path, SkipReason::NotAnalyzed(limit), None));
        }
    }
    let (text, mut parse_rules) = (decode_text(&contents.bytes), RuleTrace::default());
    let ParsedFile { frontmatter, body } = match parse_file(&text, matches!(text, Cow::Owned(_)), &mut parse_rules) {
        Ok(parsed) => parsed,
        Err(reason @ SkipReason::NotAnalyzed(_)) => return Err(SkippedFile::new(path, reason, None)),
        Err(reason) => return Err(SkippedFile::new(path, reason, parse_rules)),
    };
    if contents.is_symlink && origin.kind == DefinitionKind::Skill {
        canonical_path = fs.canonicalize(&path).unwrap_or(canonical_path);
    }
    let (body, rules) = (options.keeps_body.then(|| body.to_owned()), rules + &origin.rules + parse_rules);
    let origin = origin.clone();
    let skill = SkillDefinition { origin, path, canonical_path, base_name, frontmatter, body, bundled: None, rules };
    Ok((skill, contents.is_symlink))
}

/// The body of `skill`, read from its file if the session did not keep it. A file with no frontmatter is all body.
pub fn read_body<'a>(fs: &dyn FileSystem, skill: &'a SkillDefinition, syntax: &FenceSyntax) -> Cow<'a, str> {
    if let Some(body) = &skill.body {
        return body.into();
    }
    let bytes = fs.read_file(&skill.path, MAX_FILE_BYTES).map(|contents| contents.bytes).unwrap_or_default();
    let text = decode_text(&bytes);
    syntax.split_file(&text, &mut RuleTrace::default()).map_or(&*text, |sections| sections.body).to_owned().into()
}

/// Borrows valid UTF-8, and otherwise replaces the invalid sequences.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    // `from_utf8` is several times as fast as the lossy conversion, and nearly always succeeds.
    std::str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}
