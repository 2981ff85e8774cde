//! The forms of a skill on which ordinary clients differ. Probes have each once, and the generated sessions of a
//! defined client combine them.

use skillsim_model::clients::generic::Field;

use crate::scenario::{Entry, Spec};

/// One way to write or to place a skill.
#[derive(Clone, Copy, Debug)]
pub struct SkillVariant {
    /// A valid skill name.
    pub id: &'static str,
    /// The field of a profile that decides the result.
    pub field: Field,
    /// Relative to the root, with `{}` for the skill's name.
    path: &'static str,
    /// The file up to its body, with `{}` for the skill's name and `{keys}` for the usual `name` and `description`.
    head: &'static str,
    /// The directory in which the file really is, and whether the symlink is the file and not its directory.
    symlink: Option<(&'static str, bool)>,
}

const fn at_path(id: &'static str, field: Field, path: &'static str) -> SkillVariant {
    SkillVariant { id, field, path, head: "---\n{keys}\n---\n", symlink: None }
}

const fn with_head(id: &'static str, field: Field, head: &'static str) -> SkillVariant {
    SkillVariant { head, ..at_path(id, field, "{}/SKILL.md") }
}

const fn with_symlink(id: &'static str, store: &'static str, is_file: bool) -> SkillVariant {
    SkillVariant { symlink: Some((store, is_file)), ..at_path(id, Field::Symlinks, "{}/SKILL.md") }
}

pub const PLAIN: SkillVariant = at_path("plain", Field::Listing, "{}/SKILL.md");
pub const LOWER_CASE_FILE: SkillVariant = at_path("lower-case-file", Field::FileName, "{}/skill.md");
pub const LOOSE_FILE: SkillVariant = at_path("loose-file", Field::LooseFiles, "{}.md");
pub const SYMLINK_INSIDE: SkillVariant = with_symlink("symlink-inside", "vendor", false);
/// The main checkout, in the probes whose repository is a linked worktree.
pub const MAIN_CHECKOUT: &str = "/main";
pub const SYMLINK_TO_MAIN_CHECKOUT: SkillVariant = with_symlink("symlink-to-main", MAIN_CHECKOUT, false);
pub const MODEL_FLAG: SkillVariant =
    with_head("model-flag", Field::DisableModelInvocation, "---\n{keys}\ndisable-model-invocation: true\n---\n");
pub const USER_FLAG: SkillVariant =
    with_head("user-flag", Field::UserInvocable, "---\n{keys}\nuser-invocable: false\n---\n");

/// The deepest level of a variant's directory below its root.
pub const MAX_VARIANT_DEPTH: usize = 8;

/// The variants of one field are adjacent.
pub const SKILL_VARIANTS: &[SkillVariant] = &[
    PLAIN,
    at_path("grouped", Field::Recursion, "group/{}/SKILL.md"),
    at_path("inside-skill", Field::Recursion, "plain/{}/SKILL.md"),
    at_path("depth-3", Field::MaxDepth, "a/b/{}/SKILL.md"),
    at_path("depth-4", Field::MaxDepth, "a/b/c/{}/SKILL.md"),
    at_path("depth-5", Field::MaxDepth, "a/b/c/d/{}/SKILL.md"),
    at_path("depth-6", Field::MaxDepth, "a/b/c/d/e/{}/SKILL.md"),
    at_path("depth-7", Field::MaxDepth, "a/b/c/d/e/f/{}/SKILL.md"),
    at_path("depth-8", Field::MaxDepth, "a/b/c/d/e/f/g/{}/SKILL.md"),
    at_path("hidden-directory", Field::HiddenDirectories, ".{}/SKILL.md"),
    at_path("hidden-group", Field::HiddenDirectories, ".drafts/{}/SKILL.md"),
    at_path("in-node-modules", Field::ExcludedDirectories, "node_modules/{}/SKILL.md"),
    with_symlink("symlink-outside", "/store", false),
    SYMLINK_INSIDE,
    with_symlink("symlinked-file", "shared", true),
    LOWER_CASE_FILE,
    LOOSE_FILE,
    with_head("bom", Field::Bom, "\u{feff}---\n{keys}\n---\n"),
    with_head("crlf", Field::Crlf, "---\r\nname: {}\r\ndescription: {{about}}\r\n---\r\n"),
    with_head("blank-first-line", Field::LeadingWhitespace, "\n---\n{keys}\n---\n"),
    with_head("dashes-in-value", Field::ClosingFence, "---\n{keys} a --- b\n---\n"),
    with_head("long-fence", Field::ClosingFence, "---\n{keys}\n----\n"),
    with_head("no-frontmatter", Field::MissingFrontmatter, ""),
    with_head("unquoted-colon", Field::UnquotedColon, "---\n{keys} use when: asked\n---\n"),
    with_head("colon-and-bom", Field::UnquotedColon, "\u{feff}---\n{keys} use when: asked\n---\n"),
    with_head("invalid-yaml", Field::InvalidYaml, "---\n{keys}\nlicense: [one] two\n---\n"),
    with_head("specified-key", Field::ExtraKeys, "---\n{keys}\nlicense: MIT\n---\n"),
    with_head("unknown-key", Field::ExtraKeys, "---\n{keys}\nowner: platform\n---\n"),
    with_head("no-description", Field::MissingDescription, "---\nname: {}\n---\n"),
    with_head("no-name", Field::MissingName, "---\ndescription: {{about}}\n---\n"),
    at_path("other-directory", Field::MismatchedName, "{}-directory/SKILL.md"),
    SkillVariant {
        path: "{}_X/SKILL.md",
        ..with_head("invalid-name", Field::InvalidName, "---\nname: {}_X\ndescription: {{about}}\n---\n")
    },
    MODEL_FLAG,
    with_head("paths-key", Field::PathsKey, "---\n{keys}\npaths: [\"**/*.ts\"]\n---\n"),
    with_head("globs-key", Field::GlobsKey, "---\n{keys}\nglobs: [\"**/*.ts\"]\n---\n"),
];

impl SkillVariant {
    /// Returns the tree entries of a skill `name` in `root`.
    pub fn create_entries(&self, root: &str, name: &str) -> Vec<(String, Entry)> {
        let path = format!("{root}/{}", self.path.replace("{}", name));
        let head = self.head.replace("{keys}", "name: {}\ndescription: {{about}}").replace("{}", name);
        let file = Entry::Text(head + "{{body}}\n");
        let Some((store, is_file)) = self.symlink else { return vec![(path, file)] };
        let store = if store.starts_with('/') { store.to_owned() } else { format!("/repo/{store}") };
        let target = format!("{store}/{:04x}/{name}", crate::marker::compute_stable_hash(root.as_bytes()) as u16);
        let target_file = format!("{target}/SKILL.md");
        let (path, target) = if is_file { (path, target_file.clone()) } else { (format!("{root}/{name}"), target) };
        vec![(target_file, file), (path, Spec { symlink: Some(target), ..Spec::default() }.into())]
    }

    /// Returns the names under which a client may list the skill `name`: its `name`, and its directory's name.
    pub fn list_names(&self, name: &str) -> Vec<String> {
        let directory = self.path.rsplit('/').nth(1).unwrap_or("{}");
        let mut names = vec![name.to_owned(), directory.replace("{}", name)];
        names.dedup();
        names
    }
}
