//! The validation that a vendor's upload or packaging tool applies. It follows the vendors' docs and validators, and
//! was not run against the services. Scan baselines store these messages as keys, so their wording must not change, and
//! they contain no measured value.

use std::sync::LazyLock;

use regex::Regex;
use skillsim_model::fs::FileType;
use skillsim_model::parse::{Value, document};
use skillsim_model::types::SKILL_FILE;
use skillsim_model::{AbsolutePath, FileSystem};

use super::{Problem, ProblemKind};
use crate::cause::Cause;
use crate::frontmatter::RawFrontmatter;
use crate::location::SourceLocation;

const MEGABYTE: u64 = 1 << 20;

#[derive(Debug)]
pub struct UploadDestination {
    /// The value of `--upload`.
    pub id: &'static str,
    title: &'static str,
    allowed_keys: &'static [&'static str],
    max_lengths: &'static [(&'static str, usize)],
    reserved_words: &'static [&'static str],
    keys_without_xml_tags: &'static [&'static str],
    keys_without_angle_brackets: &'static [&'static str],
    rejects_placeholders: bool,
    max_total_megabytes: Option<u64>,
    max_file_megabytes: Option<u64>,
    max_file_count: Option<usize>,
    requires_single_skill_file: bool,
}

pub static UPLOAD_DESTINATIONS: [UploadDestination; 2] = [
    UploadDestination {
        id: "claude",
        title: "an upload to claude.ai or the Skills API",
        allowed_keys: &["name", "description", "license", "compatibility", "metadata", "allowed-tools"],
        max_lengths: &[("name", 64), ("description", 1024), ("compatibility", 500)],
        reserved_words: &["anthropic", "claude"],
        keys_without_xml_tags: &["name", "description"],
        keys_without_angle_brackets: &[],
        rejects_placeholders: false,
        max_total_megabytes: Some(30),
        max_file_megabytes: None,
        max_file_count: None,
        requires_single_skill_file: false,
    },
    UploadDestination {
        id: "openai",
        title: "OpenAI's validator",
        allowed_keys: &["name", "description", "license", "metadata", "allowed-tools"],
        max_lengths: &[("name", 64), ("description", 1024)],
        reserved_words: &[],
        keys_without_xml_tags: &[],
        keys_without_angle_brackets: &["description"],
        rejects_placeholders: true,
        max_total_megabytes: None,
        max_file_megabytes: Some(25),
        max_file_count: Some(500),
        requires_single_skill_file: true,
    },
];

/// The line, the reason and the fix.
type Violation = (usize, String, String);

impl UploadDestination {
    /// One problem for each reason to refuse the skill at `path`.
    pub fn find_problems(&self, fs: &dyn FileSystem, path: &AbsolutePath) -> Vec<Problem> {
        let create_problem = |(line, reason, fix): Violation| {
            let cause = Cause::new(format!("by its docs, {} refuses it: {reason}", self.title), fix);
            Problem::new(ProblemKind::Upload, self.id, path, cause.with_location(SourceLocation::from_line(path, line)))
        };
        let Some(raw) = RawFrontmatter::read_file(fs, path) else { return Vec::new() };
        let mut violations = self.check_frontmatter(&raw);
        violations.extend(self.check_body(fs, path));
        violations.extend(path.parent().into_iter().flat_map(|directory| self.check_files(fs, directory)));
        violations.into_iter().map(create_problem).collect()
    }

    fn check_frontmatter(&self, raw: &RawFrontmatter) -> Vec<Violation> {
        static XML_TAG: LazyLock<Regex> = LazyLock::new(|| Regex::new("</?[A-Za-z_][^<>]*>").expect("a fixed pattern"));
        let lines = || raw.list_lines().filter(|_| raw.unusual_encoding.is_none());
        let line_offset = lines().next().map(|(line, _)| line - 1);
        let fields = match document::parse_document(&lines().flat_map(|(_, text)| [text, "\n"]).collect::<String>()) {
            Ok(fields) => fields,
            Err(error) if error.exceeds_limit => return Vec::new(),
            Err(error) => {
                let reason = format!("its YAML is not valid: {}", error.message);
                return vec![(line_offset.unwrap_or(0) + error.line, reason, "Correct the YAML.".into())];
            }
        };
        let get_text = |key: &str| fields.get_text(key).unwrap_or_default().trim();
        let mut violations = Vec::new();
        if line_offset.is_some() && !raw.starts_with_fence {
            let fix = "Remove the byte order mark or white space before the opening `---`.";
            violations.push((1, "the file does not start with `---`".into(), fix.into()));
        }
        let mut reject_key = |key: &str, reason: &str, fix: &str| {
            let line = raw.find_entry(key).map_or(1, |entry| entry.line);
            violations.push((line, format!("`{key}` {reason}"), fix.to_owned()));
        };
        if let Value::Map(entries) = &fields {
            for (key, _) in entries.iter().filter(|(key, _)| !self.allowed_keys.contains(&key.as_str())) {
                reject_key(key, "is not among the keys that it takes", "Remove the key, or move it under `metadata`.");
            }
        }
        for key in ["name", "description"].iter().filter(|key| get_text(key).is_empty()) {
            reject_key(key, "is missing", "Set the key to a string, in the frontmatter of a UTF-8 file.");
        }
        for (key, max_length) in self.max_lengths {
            if get_text(key).chars().count() > *max_length {
                reject_key(key, &format!("is longer than {max_length} characters"), "Shorten the value.");
            }
        }
        let compatibility = fields.get("compatibility").filter(|_| self.allowed_keys.contains(&"compatibility"));
        if compatibility.is_some_and(|value| !matches!(value, Value::Text(_) | Value::Null)) {
            reject_key("compatibility", "is not a string", "Write the value as one string.");
        }
        let name = get_text("name");
        if !name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
            reject_key("name", "has a character other than a-z, 0-9 and hyphens", "Rename the skill.");
        }
        if name.starts_with('-') || name.ends_with('-') || name.contains("--") {
            reject_key("name", "has a leading, trailing or double hyphen", "Rename the skill.");
        }
        for word in self.reserved_words.iter().filter(|word| name.to_lowercase().contains(**word)) {
            reject_key("name", &format!("has the reserved word \"{word}\""), "Rename the skill.");
        }
        for key in self.keys_without_xml_tags.iter().filter(|key| XML_TAG.is_match(get_text(key))) {
            reject_key(key, "has an XML tag", "Remove the angle brackets.");
        }
        for key in self.keys_without_angle_brackets.iter().filter(|key| get_text(key).contains(['<', '>'])) {
            reject_key(key, "has an angle bracket", "Remove the angle brackets.");
        }
        if self.rejects_placeholders && get_text("description").starts_with("[TODO:") {
            reject_key("description", "is a TODO placeholder", "Write the description.");
        }
        violations
    }

    /// The first line outside a code block that is only a `[TODO: ...]` placeholder.
    fn check_body(&self, fs: &dyn FileSystem, path: &AbsolutePath) -> Option<Violation> {
        let (text, mut is_in_code) = (self.rejects_placeholders.then(|| fs.read_text(path))??, false);
        let index = text.lines().position(|line| {
            let content = line.trim();
            is_in_code ^= content.starts_with("```") || content.starts_with("~~~");
            !is_in_code && !line.starts_with("    ") && content.starts_with("[TODO:") && content.ends_with(']')
        })?;
        Some((index + 1, "the body has a TODO placeholder".into(), "Replace the placeholder.".into()))
    }

    /// The limits on the files in `directory`, without symlinks and git's own.
    fn check_files(&self, fs: &dyn FileSystem, directory: &AbsolutePath) -> Vec<Violation> {
        let (mut directories, mut sizes, mut skill_file_count) = (vec![directory.to_owned()], Vec::new(), 0);
        while let Some(directory) = directories.pop() {
            for entry in fs.list_directory(&directory).unwrap_or_default().iter().filter(|entry| entry.name != ".git") {
                let path = directory.join(&entry.name);
                match entry.file_type {
                    FileType::Directory => directories.push(path),
                    FileType::File => sizes.extend(fs.read_file(&path, 0).map(|contents| contents.size)),
                    _ => continue,
                }
                skill_file_count += usize::from(entry.name.eq_ignore_ascii_case(SKILL_FILE));
            }
        }
        let (total_size, max_size) = (sizes.iter().sum::<u64>(), sizes.iter().copied().max().unwrap_or(0));
        let reasons = [
            (self.max_total_megabytes.filter(|limit| total_size > limit * MEGABYTE))
                .map(|limit| format!("its files are larger than {limit} MB in all")),
            (self.max_file_megabytes.filter(|limit| max_size > limit * MEGABYTE))
                .map(|limit| format!("one of its files is larger than {limit} MB")),
            self.max_file_count.filter(|limit| sizes.len() > *limit).map(|limit| format!("it has over {limit} files")),
            (self.requires_single_skill_file && skill_file_count > 1).then(|| "it has a second SKILL.md".to_owned()),
        ];
        reasons
            .into_iter()
            .flatten()
            .map(|reason| (1, reason, "Move files out of the skill's directory.".into()))
            .collect()
    }
}
