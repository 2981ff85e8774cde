//! Identifying a copied file from the name and description that a client reports. Its frontmatter has no marker.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use rustc_hash::{FxHashMap, FxHashSet};
use skillsim_model::fs::get_file_name;

/// How much of a file is searched for the words of a reported description.
const MAX_INDEXED_BYTES: usize = 16 << 10;

#[derive(Clone, Debug)]
struct IndexedFile {
    path: String,
    /// The words of the `description` key, if the file has that key.
    description: Vec<String>,
    /// The words at the start of the file. A client may derive a description from other keys or from the body.
    words: FxHashSet<String>,
}

/// The skills, commands and subagents of a [`super::Mirror`], by each name that a client might give them.
#[derive(Clone, Debug, Default)]
pub struct DefinitionIndex {
    files: Vec<IndexedFile>,
    index_by_path: FxHashMap<String, usize>,
    indexes_by_name: FxHashMap<String, Vec<usize>>,
}

impl DefinitionIndex {
    pub(super) fn insert(&mut self, fixture_path: &str, contents: &[u8]) {
        let text = String::from_utf8_lossy(&contents[..contents.len().min(MAX_INDEXED_BYTES)]);
        let unescaped = decode_escapes(&text);
        let description = split_words(&decode_escapes(find_value(&text, "description")));
        let words = split_words(&text).into_iter().chain(split_words(&unescaped)).collect();
        self.index_by_path.insert(fixture_path.to_owned(), self.files.len());
        self.files.push(IndexedFile { path: fixture_path.to_owned(), description, words });
        self.add_name(fixture_path, get_name_from_path(fixture_path));
        self.add_name(fixture_path, find_value(&text, "name").split(" #").next().unwrap_or_default());
    }

    /// Makes the file at `fixture_path` a candidate for `name`.
    pub(super) fn add_name(&mut self, fixture_path: &str, name: &str) {
        if let Some(&index) = self.index_by_path.get(fixture_path) {
            self.indexes_by_name.entry(normalize_name(name)).or_default().push(index);
        }
    }

    pub fn contains_path(&self, fixture_path: &str) -> bool {
        self.index_by_path.contains_key(fixture_path)
    }

    /// Whether some file could be offered under `name`.
    pub fn contains_name(&self, name: &str) -> bool {
        self.indexes_by_name.contains_key(&normalize_name(name))
    }

    /// Whether the file at `fixture_path` has a `description` key, so that its description is not body text.
    pub fn has_description(&self, fixture_path: &str) -> bool {
        self.index_by_path.get(fixture_path).is_some_and(|index| !self.files[*index].description.is_empty())
    }

    /// The fixture paths of the files that best match `name` and `description`, sorted. There are several if files
    /// have the same name and description.
    pub fn find_candidates(&self, name: &str, description: &str) -> Vec<&str> {
        let reported = split_words(description);
        // A client may truncate a description in the middle of its last word.
        let complete_words = &reported[..reported.len() - usize::from(reported.len() > 3)];
        let compute_distance = |file: &IndexedFile| {
            let missing_count = complete_words.iter().filter(|word| !file.words.contains(*word)).count();
            let is_match = !reported.is_empty() && missing_count * 5 <= complete_words.len();
            is_match.then_some((file.description != reported, missing_count))
        };
        let named = self.indexes_by_name.get(&normalize_name(name));
        let files = named.into_iter().flatten().map(|index| &self.files[*index]);
        let mut matches: Vec<_> = files.filter_map(|file| Some((compute_distance(file)?, &*file.path))).collect();
        if matches.is_empty() {
            // A manifest can give a file a name that is neither in its path nor in its frontmatter.
            let described = self.files.iter().filter(|file| !reported.is_empty() && file.description == reported);
            return described.map(|file| &*file.path).collect();
        }
        matches.sort_unstable();
        matches.dedup();
        matches.iter().take_while(|(distance, _)| *distance == matches[0].0).map(|(_, path)| *path).collect()
    }
}

/// The name that the path of a definition implies: its directory's for a `SKILL.md`, otherwise the file's stem.
pub fn get_name_from_path(file: &str) -> &str {
    match get_file_name(file) {
        name if name.eq_ignore_ascii_case("SKILL.md") => file.rsplit('/').nth(1).unwrap_or(name),
        name => name.strip_suffix(".md").or(name.strip_suffix(".toml")).unwrap_or(name),
    }
}

/// `name` without its qualifiers, punctuation and case, all of which clients may change.
fn normalize_name(name: &str) -> String {
    split_words(name.rsplit([':', '/']).next().unwrap_or(name)).concat()
}

fn split_words(text: &str) -> Vec<String> {
    text.split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// The text after the first unindented `key`, through its indented continuation lines. No YAML parser is used, since
/// clients accept frontmatter that is not valid YAML.
fn find_value<'t>(text: &'t str, key: &str) -> &'t str {
    static ENTRY: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?m)^["']?(name|description)["']?[ \t]*[:=](.*(?:\n+[ \t].*)*)"#).expect("the pattern is valid")
    });
    let frontmatter = text.get(3..).and_then(|rest| rest.find("\n---")).map_or(text, |end| &text[..end + 3]);
    let entry = ENTRY.captures_iter(frontmatter).find(|entry| &entry[1] == key);
    entry.and_then(|entry| entry.get(2)).map_or("", |value| value.as_str())
}

fn decode_escapes(text: &str) -> String {
    static ESCAPE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\\(?:u([0-9a-fA-F]{4})|[nrt])").expect("the pattern is valid"));
    let decode = |escape: &Captures| {
        let code = escape.get(1).and_then(|digits| u32::from_str_radix(digits.as_str(), 16).ok());
        code.and_then(char::from_u32).unwrap_or(' ').to_string()
    };
    ESCAPE.replace_all(text, decode).into_owned()
}
