//! The names and texts of a generated tree.

use std::fmt::Write;

use crate::generate::sampler::Sampler;
use crate::marker::{Marker, MarkerKind};

const SKILL_BYTES: usize = 4096;

pub const GROUPS: &[&str] = &["apps", "libs", "packages", "services", "tools"];
pub const DIRECTORIES: &[&str] = &["api", "assets", "components", "core", "hooks", "internal", "lib", "tests", "utils"];
pub const EXTENSIONS: &[&str] = &["ts", "ts", "tsx", "test.ts", "json", "md", "css", "py", "go", "rs"];
pub const NOUNS: &[&str] = &[
    "account", "billing", "cache", "catalog", "client", "config", "gateway", "invoice", "ledger", "metrics", "order",
    "payment", "queue", "report", "schema", "search", "session", "storage", "token", "worker",
];
const VERBS: &[&str] = &["audit", "build", "check", "debug", "deploy", "migrate", "model", "release", "review"];

pub const GITIGNORE: &str = "node_modules/\ndist/\nbuild/\nout/\ntarget/\ncoverage/\n.cache/\n.next/\n.turbo/\n.venv/\n\
    __pycache__/\n*.egg-info/\n*.py[cod]\n*.log\n*.tmp\n*.swp\n*.tsbuildinfo\n*.o\n*.so\n.DS_Store\n.idea/\n\
    .env\n.env.*\n!.env.example\n/tmp/\n/vendor/\n**/generated/\napps/*/public/bundle/\n";

pub fn sample_skill_name(sampler: &Sampler, number: usize) -> String {
    format!("{}-{}-{number}", sampler.sample_item(VERBS), sampler.sample_item(NOUNS))
}

fn sample_sentence(sampler: &Sampler) -> String {
    let [a, b, c, first_verb, second_verb] =
        [NOUNS, NOUNS, NOUNS, VERBS, VERBS].map(|words| sampler.sample_item(words));
    format!("Use it to {first_verb} the {a} of a {b}, or to {second_verb} its {c}.")
}

/// Returns a valid skill of 4 KB. The style of its description varies, so that a fast path for plain scalars does
/// not dominate a measurement.
pub fn sample_skill_text(sampler: &Sampler, name: &str, file: u32, extra_keys: &str) -> String {
    let [about, body] = [MarkerKind::Description, MarkerKind::Body].map(|part| Marker { kind: part, file_id: file });
    let [first, second, third] = [(); 3].map(|()| sample_sentence(sampler));
    let mut text = format!("---\nname: {name}\ndescription: ");
    let _ = match sampler.sample(0..10) {
        0..6 => writeln!(text, "{about} {first} {second} {third}"),
        6..9 => writeln!(text, "\"{about} {first} Triggers: {second} {third}\""),
        _ => writeln!(text, ">-\n  {about} {first}\n  {second}\n  {third}"),
    };
    text += match sampler.sample(0..10) {
        0 => "license: MIT\nmetadata:\n  owner: platform\n  version: \"1.2\"\n",
        1 => "allowed-tools: Read Grep Bash(git diff:*)\n",
        _ => "",
    };
    let _ = write!(text, "{extra_keys}---\n\n{body}\n\n");
    while text.len() < SKILL_BYTES {
        let _ = writeln!(text, "- {}", sample_sentence(sampler));
    }
    text.truncate(SKILL_BYTES - 1);
    text + "\n"
}
