//! The text of a skill file: valid YAML in each style, common mistakes, and the encodings that editors save.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::Generator;
use super::profile::{Condition, UnspecifiedInput};

/// The specification's limit on a description, in characters.
const MAX_DESCRIPTION_LENGTH: usize = 1024;
/// The length of an expanded `{{about}}` and the space after it.
const MARKER_LENGTH: usize = 15;

/// Words that are valid in every scalar style, separated by spaces.
const WORDS: &str =
    "deploy C# a:b <file> & --- [x] {y} 50% it's \"q\" C:\\Users true café e\u{301} 漢字 שלום 🚀 a\u{a0}b —";
/// Words that only a quoted or block scalar can contain.
const INDICATOR_WORDS: [&str; 3] = ["when:", "#", "#tag"];

/// Descriptions that are invalid, missing or not strings.
const MALFORMED_DESCRIPTIONS: &[&str] = &[
    "description: {{about}} Use when: asked",
    "description: '{{about}} it's broken'",
    "description: \"{{about}}\" and more",
    "description: \"{{about}} at C:\\Users\"",
    "description: {{about}} plain\nand not indented",
    "description: \"{{about}} quoted\nand not indented\"",
    "description: {{about}} ends in:",
    "description: {{about}} bad {{byte FF}} byte",
    "description: `{{about}}` in backticks",
    "description: **{{about}}** in bold",
    "description: @{{about}} at first",
    "description: [{{about}}] in brackets",
    "description: [{{about}}]",
    "description:{{about}}",
    "Description: {{about}}",
    "description: first\ndescription: {{about}}",
    "description: 42",
    "description: \"\"",
    "description:",
    "",
];

const STANDARD_LINES: &[&str] = &[
    "license: MIT",
    "compatibility: Needs git",
    "metadata:\n  owner: platform\n  description: nested",
    "metadata: {owner: platform, version: \"1.0\"}",
    "metadata:\n\towner: platform",
    "# a comment",
    "not a key",
    "",
];
const EXTENDED_LINES: &[&str] = &[
    "version: 1.0",
    "metadata:\n  tags: [a, b]",
    "tags:\n- one\n- two",
    "tags: [one, two] # a comment",
    "tags: [one,\ntwo]",
    "tags:\n  - *.ts",
    "argument-hint: [file] [format]",
    "argument-hint: <file>",
    "argument-hint: [file]",
    "author: Some: Team",
];

/// Text that starts with the description marker. Each `\n` is a position where the scalar continues on the next line.
fn text_strategy(words: Vec<&'static str>) -> impl Strategy<Value = String> {
    vec((select(&[" ", " ", "\n"][..]), select(words)), 0..5)
        .prop_map(|parts| parts.iter().fold("{{about}}".to_owned(), |text, (separator, word)| text + separator + word))
}

fn escape_double_quoted(text: &str, escapes_non_ascii: bool) -> String {
    let escape = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        '\u{80}'..='\u{ffff}' if escapes_non_ascii => format!("\\u{:04x}", u32::from(character)),
        '\u{10000}'.. if escapes_non_ascii => format!("\\U{:08x}", u32::from(character)),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}

/// A valid `description` entry, in each YAML style of a string.
fn description_strategy() -> impl Strategy<Value = String> {
    let any_text = || text_strategy(WORDS.split(' ').chain(INDICATOR_WORDS).collect());
    let flow_scalar = prop_oneof![
        text_strategy(WORDS.split(' ').collect()),
        any_text().prop_map(|text| format!("'{}'", text.replace('\'', "''"))),
        (any_text(), any::<bool>()).prop_map(|(text, escapes)| format!("\"{}\"", escape_double_quoted(&text, escapes))),
    ];
    let prefix = select(&[" ", " ", " ", "    ", "\n", " !!str ", " &anchor "][..]);
    let suffix = select(&["", "", "   ", " # a comment"][..]);
    let block_header = select(&["|", "|-", "|+", "|2", ">", ">-", ">+", ">2-", "> # a comment"][..]);
    let value = prop_oneof![
        3 => (prefix, flow_scalar, suffix).prop_map(|(prefix, scalar, suffix)| format!("{prefix}{scalar}{suffix}")),
        2 => (block_header, any_text(), select(&["", "", "\n\nsecond paragraph", "\n  indented"][..]))
            .prop_map(|(header, text, suffix)| format!(" {header}\n{text}{suffix}")),
    ];
    let key = prop_oneof![10 => Just("description:"), 1 => select(&["\"description\":", "description :"][..])];
    prop_oneof![
        30 => (key, value).prop_map(|(key, value)| format!("{key}{}", value.replace('\n', "\n  "))),
        1 => Just("license: &text {{about}}\ndescription: *text".to_owned()),
    ]
}

/// A description whose length is at the limit, or one below it, or up to `max_excess` above it.
fn boundary_description_strategy(max_excess: usize) -> impl Strategy<Value = String> {
    // An astral character is two UTF-16 code units, and `é` is two bytes.
    (MAX_DESCRIPTION_LENGTH - 1..=MAX_DESCRIPTION_LENGTH + max_excess, select(&['z', 'z', 'é', '🚀'][..])).prop_map(
        |(length, last)| format!("description: {{{{about}}}} {{{{pad {}}}}}{last}", length - MARKER_LENGTH - 1),
    )
}

impl Generator {
    /// Returns a skill file whose `name` key has the YAML text `name_value`.
    pub(super) fn sample_skill_file(&self, name_value: Option<&str>) -> String {
        let is_extended = !self.is_excluded(UnspecifiedInput::ExtendedFrontmatter);
        let mut lines = Vec::from_iter(name_value.map(|value| self.sample_name_line(value)));
        if !self.is_for_library() {
            lines.extend(self.sample_fragments(&self.profile.frontmatter));
        }
        if !lines.iter().any(|line| line.starts_with("description")) {
            lines.insert(self.sample(0..=lines.len()), self.sample_description(is_extended));
        }
        if self.sample_feature("other keys", 25, 45) {
            let choices = if is_extended && self.sample_bool(60) { EXTENDED_LINES } else { STANDARD_LINES };
            lines.insert(self.sample(0..=lines.len()), self.sample_item(choices).to_owned());
        }
        let frontmatter = lines.join("\n");
        let heading = if self.sample_feature("headings", 20, 50) { "\n# " } else { "" };
        let body = format!("{heading}{{{{body}}}}\n{}", self.sample_fragments(&self.profile.bodies).join("\n"));
        let text = format!("---\n{frontmatter}\n---\n{body}");
        match self.sample_feature("unusual files", 25, 45).then(|| self.sample(0..9)) {
            None => text,
            Some(0 | 1) => format!("\u{feff}{text}"),
            Some(2..=4) => text.replace('\n', "\r\n"),
            Some(5) => format!("\n{text}"),
            Some(6) => format!("---\n{frontmatter}\n{body}"),
            Some(7) => format!("--- \n{frontmatter}\n---  \n{body}"),
            Some(_) => body,
        }
    }

    fn sample_name_line(&self, value: &str) -> String {
        let is_word = !value.is_empty() && value.bytes().all(|byte| byte.is_ascii_lowercase());
        let styles = ["name: \"{}\"", "name: '{}'", "name: {} # a comment", "name:\n  {}", "name: >-\n  {}"];
        let is_styled = is_word && self.sample_feature("scalar styles", self.get_style_percent(), 25);
        if is_styled { self.sample_item(&styles) } else { "name: {}" }.replace("{}", value)
    }

    fn sample_description(&self, is_extended: bool) -> String {
        if self.sample_feature("malformed descriptions", 30, 40) {
            self.sample_item(MALFORMED_DESCRIPTIONS).to_owned()
        } else if self.sample_feature("scalar styles", self.get_style_percent(), 60) {
            self.sample(description_strategy())
        } else if self.sample_feature("boundaries", self.get_style_percent() / 3, 40) {
            self.sample(boundary_description_strategy(is_extended.into()))
        } else {
            "description: {{about}}".to_owned()
        }
    }

    /// The percentage of sessions with varied scalar styles. Parsing is most of what a library does.
    fn get_style_percent(&self) -> u32 {
        if self.is_for_library() { 80 } else { 25 }
    }

    fn sample_fragments(&self, fragments: &[(Condition, String)]) -> Vec<String> {
        let selected = fragments.iter().filter(|(condition, _)| self.sample_condition(condition));
        selected.map(|(_, template)| self.expand_text(template)).collect()
    }
}

#[cfg(test)]
mod tests {
    use skillsim_model::parse::yaml;

    use super::*;
    use crate::filesystem::FixtureContext;
    use crate::generate::create_seeded_runner;
    use crate::template::Template;

    fn parse_description(entry: &str) -> String {
        let text = Template::parse(entry, 1).unwrap().render_text(&FixtureContext::FIXED);
        let mapping: serde_json::Value = yaml::from_str(&text).unwrap_or_else(|_| panic!("invalid YAML: {text}"));
        mapping["description"].as_str().unwrap().to_owned()
    }

    #[test]
    fn styled_descriptions_are_valid_yaml_strings() {
        let marker = parse_description("description: {{about}}");
        let check_entry = |entry: String| {
            prop_assert!(parse_description(&entry).starts_with(&marker));
            Ok(())
        };
        create_seeded_runner(1000).run(&description_strategy(), check_entry).unwrap();
    }

    #[test]
    fn boundary_descriptions_are_within_one_character_of_the_limit() {
        let lengths = std::cell::RefCell::new(std::collections::BTreeSet::new());
        let record_length = |entry: String| {
            lengths.borrow_mut().insert(parse_description(&entry).chars().count());
            Ok(())
        };
        create_seeded_runner(50).run(&boundary_description_strategy(1), record_length).unwrap();
        assert_eq!(lengths.into_inner(), [1023, 1024, 1025].into());
    }
}
