//! The behaviour of an ordinary client, as data.

use std::num::NonZeroUsize;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::roots::{RootGroup, canonicalize_groups};
use crate::types::is_default;

/// Declares each field whose value is one of a few words. The first value is the default. Each value has the statement
/// of its rule. The mutant of the default is the second value, and the mutant of any other value is the default.
macro_rules! profile {
    ($($field:ident: $type:ident { $default:ident = $default_statement:literal, $($value:ident = $statement:literal,)+ })+) => {
        /// How a client finds, names and lists skills. Only `roots` is required.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields, rename_all = "kebab-case")]
        pub struct ClientProfile {
            /// The skills directories, highest precedence first.
            pub roots: Vec<RootGroup>,
            /// What the user types before a skill's name, such as `/` or `/skill:`. Without it, no skill can be typed.
            #[serde(default, skip_serializing_if = "is_default")]
            pub typed_prefix: Option<String>,
            $(#[serde(default, skip_serializing_if = "is_default")] pub $field: $type,)+
            /// With `recursion`, how many levels below a root a skill's directory may be.
            #[serde(default, skip_serializing_if = "is_default")]
            pub max_depth: Option<NonZeroUsize>,
            /// The names of directories that are not scanned.
            #[serde(default, skip_serializing_if = "is_default")]
            pub excluded_directories: Vec<String>,
            /// The paths of the roots in which hidden directories are skipped, despite `hidden-directories`.
            #[serde(default, skip_serializing_if = "is_default")]
            pub hidden_directories_except: Vec<String>,
            /// The paths of the roots in which only `SKILL.md` loads, despite `file-name: any-case`.
            #[serde(default, skip_serializing_if = "is_default")]
            pub file_name_except: Vec<String>,
            /// The paths of the roots in which loose files do not load, despite `loose-files: load`.
            #[serde(default, skip_serializing_if = "is_default")]
            pub loose_files_except: Vec<String>,
            /// The home roots that a cloud session has, despite `home-in-cloud: skip`, if the user syncs skills.
            #[serde(default, skip_serializing_if = "is_default")]
            pub synced_roots: Vec<String>,
            /// The names of the skills that ship with the client. A file that loads at startup shadows them.
            #[serde(default, skip_serializing_if = "is_default")]
            pub bundled_skills: Vec<String>,
        }

        /// A part of a [`ClientProfile`] that yields one rule. Each root yields another.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, Display, VariantArray)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum Field {
            /// The levels of `roots` that have several directories.
            AncestorSearch,
            WithoutRepository,
            /// The order of `roots`.
            Precedence,
            TypedPrefix,
            $($type,)+
            MaxDepth,
            ExcludedDirectories,
            HiddenDirectoriesExcept,
            FileNameExcept,
            LooseFilesExcept,
            SyncedRoots,
            BundledSkills,
        }

        $(
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, VariantArray)]
            #[serde(rename_all = "kebab-case")]
            pub enum $type {
                #[doc = $default_statement]
                #[default]
                $default,
                $(#[doc = $statement] $value,)+
            }
        )+

        impl Field {
            /// The statement for each value, the default first. Empty if the field is not an enum.
            pub fn list_choices(self) -> &'static [&'static str] {
                match self {
                    $(Self::$type => &[$default_statement, $($statement),+],)+
                    _ => &[],
                }
            }
        }

        impl ClientProfile {
            /// The index of the value of `field` in [`Field::list_choices`].
            pub fn get_choice(&self, field: Field) -> Option<usize> {
                match field {
                    $(Field::$type => Some(self.$field as usize),)+
                    _ => None,
                }
            }

            /// Sets an enum `field` to the value at `index`, modulo the number of values.
            pub fn set_choice(&mut self, field: Field, index: usize) {
                match field {
                    $(Field::$type => self.$field = $type::VARIANTS[index % $type::VARIANTS.len()],)+
                    _ => {}
                }
            }
        }
    };
}

profile! {
    untrusted_project: UntrustedProject {
        Load = "The skills of a project load whether or not the user trusts its directory.",
        Skip = "The skills of a project do not load if the user has not trusted its directory.",
    }
    home_in_cloud: HomeInCloud {
        Load = "A cloud session has the skills of the home directory.",
        Skip = "A cloud session does not have the skills of the home directory.",
    }
    home_in_routine: HomeInRoutine {
        Load = "A scheduled or triggered session has the skills of the home directory.",
        Skip = "A scheduled or triggered session does not have the skills of the home directory.",
    }
    nested_roots: NestedRoots {
        Ignore = "The skills directories below the working directory do not load.",
        OnFileAccess = "Each `ancestors` root in a subdirectory loads when the agent accesses a file below that subdirectory.",
    }
    recursion: Recursion {
        None = "A skill's directory is directly in a skills directory. Deeper ones do not load.",
        InsideSkills = "A skills directory is scanned recursively, including the subdirectories of a skill.",
        Groups = "A skills directory is scanned recursively, except for the subdirectories of a skill.",
    }
    hidden_directories: HiddenDirectories {
        Skip = "In a skills directory, a directory whose name starts with `.` is not scanned.",
        Scan = "In a skills directory, a directory whose name starts with `.` is scanned like any other.",
        LoadSkills = "In a skills directory, a directory whose name starts with `.` can be a skill, but its subdirectories are not scanned.",
    }
    symlinks: Symlinks {
        Follow = "Symlinks to skills directories, to skills and to `SKILL.md` files are followed.",
        Skip = "A skill does not load if a symlink is on its path.",
        InsideProject = "Symlinks are followed, except from a project's skills directory to a target outside that checkout.",
        FilesOnly = "A `SKILL.md` may be a symlink, but a symlink to a directory is not followed.",
        DirectoriesOnly = "Symlinks to directories are followed, but a `SKILL.md` that is a symlink does not load.",
    }
    file_name: FileName {
        Exact = "A skill's file is named exactly `SKILL.md`.",
        AnyCase = "A skill's file is named `SKILL.md` in any letter case.",
    }
    file_in_root: FileInRoot {
        Skip = "A `SKILL.md` directly in a skills directory does not load.",
        Load = "A `SKILL.md` directly in a skills directory loads, and makes that directory a skill.",
        LoadWithOthers = "A `SKILL.md` directly in a skills directory loads beside the other skills there.",
    }
    loose_files: LooseFiles {
        Skip = "A file such as `deploy.md` directly in a skills directory does not load.",
        Load = "A file such as `deploy.md` directly in a skills directory loads as a skill.",
        Unlist = "A file such as `deploy.md` directly in a skills directory loads as a skill, but is not listed to the LLM.",
    }
    bom: Bom {
        Accept = "A byte order mark may precede the opening `---` of the frontmatter.",
        Reject = "A file that starts with a byte order mark has no frontmatter.",
    }
    crlf: Crlf {
        Accept = "The lines of the frontmatter may end with CRLF.",
        Reject = "A file whose lines end with CRLF has no frontmatter.",
    }
    leading_whitespace: LeadingWhitespace {
        Reject = "A file with white space before the opening `---` has no frontmatter.",
        Accept = "Blank lines may precede the opening `---` of the frontmatter.",
    }
    closing_fence: ClosingFence {
        WholeLine = "Only a line that consists of `---` closes the frontmatter.",
        Anywhere = "The first `---` closes the frontmatter, even inside a value.",
        LineStart = "Any line that starts with `---` closes the frontmatter.",
    }
    missing_frontmatter: MissingFrontmatter {
        Skip = "A file with no frontmatter does not load.",
        AsEmpty = "A file with no frontmatter is read as a body whose `name` and `description` are missing.",
    }
    unquoted_colon: UnquotedColon {
        Reject = "A frontmatter value with an unquoted `: ` is invalid YAML.",
        Repair = "Invalid YAML is parsed again with each top-level value that contains a colon read as a string.",
        RepairWithoutBom = "Invalid YAML is parsed again with each top-level value that contains a colon read as a string, unless anything precedes or follows the opening `---` on its line.",
    }
    invalid_yaml: InvalidYaml {
        Skip = "A skill whose frontmatter is invalid YAML does not load.",
        ReadLines = "Frontmatter that is invalid YAML is read as one `key: value` on each line.",
        AsEmpty = "Frontmatter that is invalid YAML is read as having no keys.",
        ReadLinesWithoutBom = "Frontmatter that is invalid YAML is read as one `key: value` on each line, unless anything precedes or follows the opening `---` on its line.",
    }
    extra_keys: ExtraKeys {
        Any = "The frontmatter may have any keys besides `name` and `description`.",
        None = "A skill does not load if its frontmatter has a key besides `name` and `description`.",
        Specified = "A skill does not load if its frontmatter has a key that the Agent Skills specification does not define.",
    }
    missing_description: MissingDescription {
        Skip = "A skill whose `description` is missing or empty does not load.",
        Load = "A skill whose `description` is missing or empty is listed without one.",
        Unlist = "A skill whose `description` is missing or empty loads, but is not listed to the LLM.",
        UseFirstLine = "The first line of the body replaces a `description` that is missing or empty.",
        Hide = "A skill whose `description` is missing or empty takes its name, but is not listed and cannot be invoked.",
    }
    missing_name: MissingName {
        Skip = "A skill with no `name` does not load.",
        UseDirectory = "A skill with no `name` has the name of its directory.",
    }
    mismatched_name: MismatchedName {
        UseFrontmatter = "A skill whose `name` differs from its directory's name loads under its `name`.",
        UseDirectory = "A skill whose `name` differs from its directory's name loads under the directory's name.",
        Skip = "A skill whose `name` differs from its directory's name does not load.",
    }
    invalid_name: InvalidName {
        Load = "A skill loads even if its name is too long or has characters that the Agent Skills specification excludes.",
        Skip = "A skill loads only if its name is at most 64 lowercase letters and digits, with single hyphens between them.",
    }
    duplicates: Duplicates {
        OnePerName = "Of the skills that share a name, only the one with the highest precedence is available.",
        KeepAll = "Skills that share a name are all listed, and the name runs the one with the highest precedence.",
    }
    tie_winner: TieWinner {
        First = "In one skills directory, the first skill of a name has precedence: the shallowest, then by byte order.",
        Last = "In one skills directory, the last skill of a name has precedence: the deepest, then by reverse byte order.",
    }
    disable_model_invocation: DisableModelInvocation {
        Hide = "A skill with `disable-model-invocation: true` is not listed to the LLM, which cannot call it.",
        Ignore = "The key `disable-model-invocation` has no effect.",
        Unlist = "A skill with `disable-model-invocation: true` is not listed to the LLM, which can still call it.",
    }
    user_invocable: UserInvocable {
        Ignore = "The key `user-invocable` has no effect.",
        Hide = "The user cannot invoke a skill with `user-invocable: false`.",
    }
    hidden_copy: HiddenCopy {
        TakesName = "A skill that is not listed to the LLM still shadows the skills of its name with lower precedence.",
        YieldsName = "If a skill is not listed to the LLM, the next skill of its name is listed instead.",
    }
    paths_key: PathsKey {
        Ignore = "The key `paths` has no effect.",
        OnFileAccess = "A skill with `paths` is available only after the agent reads or writes a matching file.",
    }
    pending_copy: PendingCopy {
        YieldsName = "A skill that waits on its `paths` shadows no other skill.",
        TakesName = "A skill that waits on its `paths` already shadows the skills of its name with lower precedence.",
    }
    paths_commas: PathsCommas {
        Split = "A `paths` string may hold several patterns, separated by commas.",
        Literal = "A comma in a `paths` string is part of the pattern.",
    }
    globs_key: GlobsKey {
        Ignore = "The key `globs` has no effect.",
        AsPaths = "The key `globs` replaces a missing `paths`.",
    }
    listing: Listing {
        Descriptions = "The LLM is sent the name and the description of each listed skill.",
        Names = "The LLM is sent only the name of each listed skill.",
    }
    model_invocation: ModelInvocation {
        Supported = "The LLM can load the body of a listed skill.",
        Unsupported = "The LLM cannot load the body of a skill.",
    }
    file_changes: FileChanges {
        Ignore = "A running session does not notice changes to skill files.",
        Reload = "A running session reads its skills again when a file changes.",
    }
}

impl MissingDescription {
    pub fn is_unlisted(self) -> bool {
        matches!(self, Self::Unlist | Self::Hide)
    }
}

impl Symlinks {
    pub(super) fn follows_directories(self) -> bool {
        !matches!(self, Self::Skip | Self::FilesOnly)
    }
}

impl ClientProfile {
    /// Whether the other fields let `field` change the behaviour.
    pub fn has_effect(&self, field: Field) -> bool {
        let has_paths = self.paths_key != PathsKey::Ignore;
        let hides_skills = self.disable_model_invocation != DisableModelInvocation::Ignore
            || self.missing_description.is_unlisted()
            || self.loose_files == LooseFiles::Unlist;
        let loads_without_keys =
            self.missing_name != MissingName::Skip && self.missing_description != MissingDescription::Skip;
        match field {
            Field::AncestorSearch => self.roots.iter().any(|group| group.level.has_several_directories()),
            Field::WithoutRepository => self.roots.iter().any(|group| group.level.is_in_checkout()),
            Field::Precedence => self.list_roots().count() > 1 || self.has_effect(Field::AncestorSearch),
            Field::MaxDepth => self.recursion != Recursion::None,
            Field::TieWinner => {
                self.recursion != Recursion::None || self.mismatched_name == MismatchedName::UseFrontmatter
            }
            Field::HiddenDirectoriesExcept => self.hidden_directories != HiddenDirectories::Skip,
            Field::FileNameExcept => self.file_name == FileName::AnyCase,
            Field::LooseFilesExcept => self.loose_files == LooseFiles::Load,
            Field::SyncedRoots => self.home_in_cloud == HomeInCloud::Skip,
            Field::MissingFrontmatter => loads_without_keys,
            Field::UserInvocable => self.typed_prefix.is_some(),
            Field::HiddenCopy => hides_skills && self.duplicates == Duplicates::OnePerName,
            Field::PendingCopy => {
                has_paths && self.duplicates == Duplicates::OnePerName && self.list_roots().count() > 1
            }
            Field::PathsCommas | Field::GlobsKey => has_paths,
            _ => true,
        }
    }

    pub(super) fn list_launch_options(&self) -> Vec<&'static str> {
        let has_surfaces = self.home_in_cloud == HomeInCloud::Skip || self.home_in_routine == HomeInRoutine::Skip;
        let options = [
            ("terminal", true),
            ("untrusted", self.untrusted_project == UntrustedProject::Skip),
            ("surface", has_surfaces),
            ("sync-skills", !self.synced_roots.is_empty()),
        ];
        options.into_iter().filter_map(|(name, has_effect)| has_effect.then_some(name)).collect()
    }

    pub(super) fn list_frontmatter_keys(&self) -> Vec<&'static str> {
        let keys = [
            ("name", true),
            ("description", true),
            ("disable-model-invocation", self.disable_model_invocation != DisableModelInvocation::Ignore),
            ("user-invocable", self.user_invocable != UserInvocable::Ignore),
            ("paths", self.paths_key != PathsKey::Ignore),
            ("globs", self.globs_key != GlobsKey::Ignore),
        ];
        keys.into_iter().filter_map(|(name, has_effect)| has_effect.then_some(name)).collect()
    }

    /// Rewrites this profile so that the different spellings of one behaviour compare equal.
    pub fn canonicalize(&mut self) {
        canonicalize_groups(&mut self.roots);
        if self.max_depth == Some(NonZeroUsize::MIN) {
            self.recursion = Recursion::None;
        }
        if self.invalid_yaml == InvalidYaml::AsEmpty && !self.has_effect(Field::MissingFrontmatter) {
            self.invalid_yaml = InvalidYaml::Skip;
        }
        for field in Field::VARIANTS {
            match field {
                _ if self.has_effect(*field) => {}
                Field::MaxDepth => self.max_depth = None,
                Field::HiddenDirectoriesExcept => self.hidden_directories_except.clear(),
                Field::FileNameExcept => self.file_name_except.clear(),
                Field::LooseFilesExcept => self.loose_files_except.clear(),
                Field::SyncedRoots => self.synced_roots.clear(),
                _ => self.set_choice(*field, 0),
            }
        }
        for names in [
            &mut self.excluded_directories,
            &mut self.hidden_directories_except,
            &mut self.file_name_except,
            &mut self.loose_files_except,
            &mut self.synced_roots,
            &mut self.bundled_skills,
        ] {
            names.sort_unstable();
            names.dedup();
        }
    }
}
