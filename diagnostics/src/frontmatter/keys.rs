//! Frontmatter keys that are near misses of those that a client knows.

use skillsim_model::AbsolutePath;

use super::{GUARD_KEY, RawFrontmatter};
use crate::cause::Cause;
use crate::context::Context;
use crate::location::SourceLocation;

pub(crate) struct MisspelledKey {
    pub cause: Cause,
    /// The key was meant to keep the LLM from invoking the skill.
    pub is_guard_lost: bool,
}

/// The misspelled keys of `raw`, which is the file at `path`.
pub(crate) fn list_misspelled_keys(context: &Context, path: &AbsolutePath, raw: &RawFrontmatter) -> Vec<MisspelledKey> {
    let known_keys = context.client.frontmatter_keys;
    let absent_keys = std::cell::LazyCell::new(|| {
        Vec::from_iter(known_keys.iter().filter(|known_key| raw.find_entry(known_key).is_none()))
    });
    let unknown_entries = raw.list_entries().filter(|entry| !known_keys.contains(&entry.key));
    unknown_entries
        .filter_map(|entry| {
            let (key, known_key) =
                (entry.key, absent_keys.iter().find(|known_key| is_near_miss(entry.key, known_key))?);
            let is_guard_lost = **known_key == GUARD_KEY && entry.is_true();
            let effect = if is_guard_lost { ", so the model may invoke the skill automatically" } else { "" };
            let message = format!("the client ignores `{key}`, which resembles `{known_key}`{effect}");
            let location = SourceLocation { key: Some(key.to_owned()), ..SourceLocation::from_line(path, entry.line) };
            let cause = Cause::new(message, format!("Rename `{key}` to `{known_key}`.")).with_location(location);
            Some(MisspelledKey { cause, is_guard_lost })
        })
        .collect()
}

/// Case, separators and a missing plural never matter. A short key allows no edit, since `mode` is not `model`.
fn is_near_miss(key: &str, known_key: &str) -> bool {
    let [key, known_key] = [key, known_key].map(|key| key.to_lowercase().replace(['-', '_'], ""));
    let max_distance = match known_key.len() {
        ..8 => 0,
        8..11 => 1,
        _ => 2,
    };
    known_key.strip_suffix('s') == Some(&key)
        || key.len().abs_diff(known_key.len()) <= max_distance && strsim::osa_distance(&key, &known_key) <= max_distance
}

#[cfg(test)]
mod tests {
    use super::is_near_miss;

    #[test]
    fn typo_is_near_miss_and_another_word_is_not() {
        for (key, known_key) in
            [("user-invokable", "user-invocable"), ("allowedTools", "allowed-tools"), ("path", "paths")]
        {
            assert!(is_near_miss(key, known_key), "{key}");
        }
        for (key, known_key) in [("mode", "model"), ("tools", "hooks"), ("content", "context"), ("agents", "agent")] {
            assert!(!is_near_miss(key, known_key), "{key}");
        }
    }
}
