//! The line of a key in a JSON, JSONC or TOML file, in a YAML file, or in frontmatter.

use std::sync::{Arc, Mutex, PoisonError};

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use rustc_hash::FxHashMap;
use serde::Serialize;
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};
use toml::de::{DeTable, DeValue};

/// A line of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SourceLocation {
    pub path: AbsolutePathBuf,
    /// Counted from 1.
    pub line: usize,
    /// As in `skills.config[0].enabled`. `None` for a line that no key identifies.
    pub key: Option<String>,
    /// The key's value is the boolean `false`.
    #[serde(skip)]
    pub is_false: bool,
    /// The file does not have the key, so its default applies.
    #[serde(skip)]
    pub is_absent: bool,
}

impl SourceLocation {
    pub fn from_line(path: &AbsolutePath, line: usize) -> Self {
        Self { path: path.to_owned(), line: line.max(1), key: None, is_false: false, is_absent: false }
    }
}

/// Finds keys, and parses each file once.
pub struct KeyLocator<'a> {
    fs: &'a dyn FileSystem,
    indexes: Mutex<FxHashMap<AbsolutePathBuf, Arc<KeyIndex>>>,
}

impl<'a> KeyLocator<'a> {
    pub fn new(fs: &'a dyn FileSystem) -> Self {
        Self { fs, indexes: Mutex::default() }
    }

    /// The line of `key_path` in the file at `path`, or else that of its longest prefix that the file has.
    pub fn locate_key(&self, path: &AbsolutePath, key_path: &[String]) -> SourceLocation {
        let build_index = || Arc::new(KeyIndex::new(path, &self.fs.read_text(path).unwrap_or_default()));
        let mut indexes = self.indexes.lock().unwrap_or_else(PoisonError::into_inner);
        let index = indexes.entry(path.to_owned()).or_insert_with(build_index);
        let found = (1..=key_path.len()).rev().find_map(|length| index.entries.get(&key_path[..length]));
        SourceLocation {
            key: format_key_path(key_path),
            is_absent: !index.entries.contains_key(key_path),
            is_false: index.entries.get(key_path).is_some_and(|entry| entry.is_false),
            ..SourceLocation::from_line(path, found.map_or(1, |entry| entry.line))
        }
    }
}

fn format_key_path(key_path: &[String]) -> Option<String> {
    let (first, rest) = key_path.split_first()?;
    let format_key = |key: &String| if key.parse::<usize>().is_ok() { format!("[{key}]") } else { format!(".{key}") };
    Some(first.clone() + &rest.iter().map(format_key).collect::<String>())
}

/// The number of the line that contains the byte at `offset`, counted from 1.
pub(crate) fn count_line(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1
}

struct KeyEntry {
    line: usize,
    is_false: bool,
}

/// Every key path of one file. Of a repeated key, the last counts.
struct KeyIndex {
    line_break_offsets: Vec<usize>,
    entries: FxHashMap<Vec<String>, KeyEntry>,
}

impl KeyIndex {
    fn new(path: &AbsolutePath, text: &str) -> Self {
        let line_break_offsets = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let mut index = Self { line_break_offsets, entries: FxHashMap::default() };
        match path.rsplit('.').next() {
            Some("toml") => {
                index.add_toml(&[], &DeValue::Table(DeTable::parse_recoverable(text).0.into_inner()));
            }
            Some("md" | "yaml" | "yml") => index.add_yaml(text),
            _ => {
                let parsed = jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default());
                parsed.into_iter().filter_map(|parsed| parsed.value).for_each(|value| index.add_json(&[], &value));
            }
        }
        index
    }

    /// Adds `key` under `parent`, and returns its key path.
    fn add_key(&mut self, parent: &[String], key: String, offset: usize, is_false: bool) -> Vec<String> {
        let line = self.line_break_offsets.partition_point(|line_break| *line_break < offset) + 1;
        let key_path = [parent, &[key]].concat();
        self.entries.insert(key_path.clone(), KeyEntry { line, is_false });
        key_path
    }

    fn add_json(&mut self, parent: &[String], value: &ast::Value) {
        let children: Vec<_> = match value {
            ast::Value::Object(object) => object
                .properties
                .iter()
                .map(|item| (item.name.as_str().to_owned(), item.start(), &item.value))
                .collect(),
            ast::Value::Array(array) => {
                array.elements.iter().enumerate().map(|(index, item)| (index.to_string(), item.start(), item)).collect()
            }
            _ => return,
        };
        for (key, offset, child) in children {
            let is_false = matches!(child, ast::Value::BooleanLit(literal) if !literal.value);
            let key_path = self.add_key(parent, key, offset, is_false);
            self.add_json(&key_path, child);
        }
    }

    fn add_toml(&mut self, parent: &[String], value: &DeValue) {
        let children: Vec<_> = match value {
            DeValue::Table(table) => {
                table.iter().map(|(key, item)| (key.get_ref().to_string(), key.span().start, item)).collect()
            }
            DeValue::Array(array) => {
                array.iter().enumerate().map(|(index, item)| (index.to_string(), item.span().start, item)).collect()
            }
            _ => return,
        };
        for (key, offset, child) in children {
            let key_path = self.add_key(parent, key, offset, child.get_ref().as_bool() == Some(false));
            self.add_toml(&key_path, child.get_ref());
        }
    }

    /// Indexes block mappings and sequences by their indentation, up to the end of the first document. The YAML
    /// library reports no positions. An item of a flow collection is therefore found at the line of its key.
    fn add_yaml(&mut self, text: &str) {
        /// The column, the key path and the number of sequence items of an open collection.
        type Level = (usize, Vec<String>, usize);
        let (mut levels, mut next_offset) = (Vec::<Level>::new(), 0);
        for line in text.split_inclusive('\n') {
            let (offset, content) = (next_offset, line.trim());
            next_offset += line.len();
            if line.starts_with("---") && !self.entries.is_empty() {
                break;
            }
            let item = content.strip_prefix("- ");
            let entry = content.split_once(':').filter(|_| !content.starts_with('#'));
            // A sequence may be at the column of its key.
            let column = line.len() - line.trim_start().len() + usize::from(item.is_some());
            if item.is_none() && entry.is_none() {
                continue;
            }
            levels.truncate(levels.partition_point(|level| level.0 < column));
            let (key, is_false) = match (item, levels.last_mut(), entry) {
                (Some(_), Some((_, _, item_count)), _) => {
                    *item_count += 1;
                    ((*item_count - 1).to_string(), false)
                }
                (None, _, Some((key, value))) => {
                    (key.trim_matches(['"', '\'', ' ']).to_owned(), value.trim() == "false")
                }
                _ => continue,
            };
            let key_path = self.add_key(levels.last().map_or(&[], |level| &level.1), key, offset, is_false);
            levels.push((column, key_path, 0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find_line(file: &str, text: &str, key_path: &str) -> (usize, bool) {
        let key_path: Vec<_> = key_path.split('/').map(str::to_owned).collect();
        let entry = &KeyIndex::new(AbsolutePath::new(file), text).entries[&key_path];
        (entry.line, entry.is_false)
    }

    #[test]
    fn json_key_is_found_past_comments_and_equal_keys() {
        let text = "{\r\n// \"a\": 1\r\n\"x\": {\"a\": 1},\r\n\"y\": [\r\n0,\r\n{\"\\u0061\": false},\r\n],\r\n}";
        assert_eq!(
            ["x/a", "y/0", "y/1/a"].map(|key| find_line("/a.json", text, key)),
            [(3, false), (5, false), (6, true)]
        );
    }

    #[test]
    fn toml_key_is_found_in_array_of_tables() {
        let text = "[[s.c]]\non = true\n[[s.c]]\n\non = false\n[p.\"a@b\"]\nx.y = 1\n";
        assert_eq!(["s/c/1/on", "p/a@b/x/y"].map(|key| find_line("/a.toml", text, key)), [(5, true), (7, false)]);
    }

    #[test]
    fn yaml_key_is_found_in_frontmatter_only() {
        let text = "---\n\"a\": 1\nb:\n  a: false\nc:\n- x\n- y\n---\na: 2\n";
        assert_eq!(["a", "b/a", "c/1"].map(|key| find_line("/a.md", text, key)), [(2, false), (4, true), (7, false)]);
    }
}
