//! The word-level allowlist of a capture. A word that is not on it is replaced by a pseudonym.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use rustc_hash::FxHashMap;
use skillsim_model::types::text;

use crate::template::FILLER;

/// Words that clients define as values, or as parts of names that they treat specially.
const KEYWORDS: &str = "\
    true false null yes no on off y n 0 1 fork inline explore plan general purpose name description only user \
    invocable project local managed allow deny ask skill skills agent agents task commands hooks mcp dir directory \
    file url git github npm subdir settings https ssh com md json trusted untrusted \
    trust do not folder parent link activate build env home low medium high xhigh max codex chatgpt atlas \
    anthropic anthropics claude code plugins official marketplace community knowledge work life sciences for legal \
    financial services first party healthcare";

static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"([\p{L}\p{N}]+)(\*?)").expect("the pattern is valid"));

/// Equal words get equal pseudonyms, so references between files remain intact.
pub(super) struct Pseudonyms {
    /// The keywords, and the words of the paths and skill names that the capture publishes. All in lower case.
    allowed_words: BTreeSet<String>,
    pseudonym_by_word: FxHashMap<String, String>,
    /// How many pseudonyms exist for each length, separately for numbers and other words.
    counters: FxHashMap<(usize, bool), usize>,
}

impl Pseudonyms {
    pub fn new<'t>(published_names: impl Iterator<Item = &'t str>) -> Self {
        let words = published_names.chain([KEYWORDS]).flat_map(|name| name.split(|c: char| !c.is_alphanumeric()));
        let allowed_words = words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect();
        Self { allowed_words, pseudonym_by_word: FxHashMap::default(), counters: FxHashMap::default() }
    }

    /// `text` with a pseudonym for each word that is not allowed. A prefix of an allowed word is kept before `*`.
    pub fn mask_unpublished(&mut self, text: &str) -> String {
        let mask_word = |found: &Captures| {
            let word = found[1].to_lowercase();
            let next_allowed = self.allowed_words.range(word.clone()..).next();
            let is_allowed =
                next_allowed.is_some_and(|next| *next == word || !found[2].is_empty() && next.starts_with(&word));
            if is_allowed { found[0].to_owned() } else { self.get_pseudonym(&found[1]) + &found[2] }
        };
        mask_symbols(&WORD.replace_all(text, mask_word))
    }

    /// `text` with a pseudonym for every word.
    pub fn mask_all(&mut self, text: &str) -> String {
        mask_symbols(&WORD.replace_all(text, |found: &Captures| self.get_pseudonym(&found[1]) + &found[2]))
    }

    /// Whether each word of the glob `pattern` is part of an allowed word. Otherwise it matches no captured path.
    pub fn is_published_pattern(&self, pattern: &str) -> bool {
        static SHORT_CLASS: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\[[^\]]{1,3}\]").expect("the pattern is valid"));
        let literal = SHORT_CLASS.replace_all(pattern, "?").to_lowercase();
        let has_wildcard = literal.contains(['*', '?']);
        let is_published = |word: &str| {
            self.allowed_words.contains(word)
                || has_wildcard && self.allowed_words.iter().any(|allowed| allowed.contains(word))
        };
        literal.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).all(is_published)
    }

    /// A word of the same length, case and YAML type as `word`. It depends only on how many words came before.
    fn get_pseudonym(&mut self, word: &str) -> String {
        if !word.is_ascii() {
            return to_filler(word);
        }
        if let Some(pseudonym) = self.pseudonym_by_word.get(word) {
            return pseudonym.clone();
        }
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
        let alphabet: &[u8] = if is_number { b"23456789" } else { b"zqxjkvwbpgfhmcdlrs" };
        let counter = self.counters.entry((word.len(), is_number)).or_default();
        let mut remaining = std::mem::replace(counter, *counter + 1);
        let mut pseudonym = vec![0; word.len()];
        for byte in pseudonym.iter_mut().rev() {
            *byte = alphabet[remaining % alphabet.len()];
            remaining /= alphabet.len();
        }
        if word.bytes().any(|byte| byte.is_ascii_uppercase()) {
            pseudonym[0].make_ascii_uppercase();
        }
        let pseudonym: String = pseudonym.into_iter().map(char::from).collect();
        self.pseudonym_by_word.insert(word.to_owned(), pseudonym.clone());
        pseudonym
    }
}

/// A letter with the same UTF-8 length and display width as `original`.
pub(super) fn get_filler_character(original: char) -> char {
    match original.len_utf8() {
        1 => FILLER,
        2 => 'ž',
        3 if text::measure_width(&original.to_string()) < 2 => 'ẑ',
        3 => '字',
        _ => '𠀀',
    }
}

pub(super) fn to_filler(text: &str) -> String {
    text.chars().map(get_filler_character).collect()
}

/// Whether `character` is a non-ASCII symbol, such as an emoji. It has no meaning in YAML.
pub(super) fn is_symbol(character: char) -> bool {
    let is_special = character.is_whitespace() || character.is_control() || "\u{feff}\u{fffd}".contains(character);
    !character.is_ascii() && !character.is_alphanumeric() && !is_special
}

fn mask_symbols(text: &str) -> String {
    text.chars()
        .map(|character| if is_symbol(character) { get_filler_character(character) } else { character })
        .collect()
}
