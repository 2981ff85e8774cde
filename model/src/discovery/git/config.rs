//! The git configuration that decides which paths are ignored.

use crate::fs::glob::{GlobDialect, Patterns};
use crate::fs::{AbsolutePath, AbsolutePathBuf, FileSystem};

/// Git's own limit on the depth of includes. It also ends a cycle.
const MAX_INCLUDE_DEPTH: usize = 10;
const MAX_FILE_COUNT: usize = 100;

/// Where git finds its configuration outside a repository.
#[derive(Clone, Debug)]
pub struct GitUser {
    pub(super) home: AbsolutePathBuf,
    config_directory: AbsolutePathBuf,
    system_root: AbsolutePathBuf,
}

impl GitUser {
    /// The variable whose value is `config_home` in [`Self::new`].
    pub const CONFIG_VARIABLE: &str = "XDG_CONFIG_HOME";

    pub fn new(home: &AbsolutePath, system_root: &AbsolutePath, config_home: Option<&str>) -> Self {
        let config_home =
            config_home.and_then(AbsolutePath::parse).map_or_else(|| home.join(".config"), ToOwned::to_owned);
        Self { home: home.to_owned(), config_directory: config_home.join("git"), system_root: system_root.to_owned() }
    }

    /// Lowest precedence first.
    pub fn list_config_files(&self) -> [AbsolutePathBuf; 3] {
        [self.system_root.join("etc/gitconfig"), self.config_directory.join("config"), self.home.join(".gitconfig")]
    }

    pub fn get_default_excludes_file(&self) -> AbsolutePathBuf {
        self.config_directory.join("ignore")
    }
}

/// A value is `None` if no file sets it.
#[derive(Clone, Debug)]
pub struct GitConfig {
    /// `core.excludesFile`.
    pub excludes_file: Option<AbsolutePathBuf>,
    /// `core.ignoreCase`.
    pub ignores_case: Option<bool>,
    /// `extensions.objectFormat`.
    pub uses_sha256: bool,
}

impl GitConfig {
    /// Reads `files`, lowest precedence first, for the checkout at `root`, whose git directory is `git_directory`.
    pub fn read(
        fs: &dyn FileSystem,
        files: &[AbsolutePathBuf],
        [home, root, git_directory]: [&AbsolutePath; 3],
    ) -> Self {
        let mut reader = Reader { fs, home, git_directory, entries: Vec::new(), file_count: 0 };
        files.iter().for_each(|file| reader.read_file(file, 0));
        let get_value = |key: &str| reader.entries.iter().rfind(|(known, _)| known == key).map(|(_, value)| &**value);
        Self {
            excludes_file: get_value("core.excludesfile").and_then(|path| root.resolve_with_home(path, home)),
            ignores_case: get_value("core.ignorecase")
                .map(|value| ["true", "yes", "on", "1"].contains(&&*value.to_lowercase())),
            uses_sha256: get_value("extensions.objectformat") == Some("sha256"),
        }
    }
}

struct Reader<'a> {
    fs: &'a dyn FileSystem,
    home: &'a AbsolutePath,
    git_directory: &'a AbsolutePath,
    /// Each `section.key` in lower case with its value, lowest precedence first.
    entries: Vec<(String, String)>,
    file_count: usize,
}

impl Reader<'_> {
    fn read_file(&mut self, file: &AbsolutePath, depth: usize) {
        self.file_count += 1;
        let is_within_limits = depth <= MAX_INCLUDE_DEPTH && self.file_count <= MAX_FILE_COUNT;
        let Some(text) = is_within_limits.then(|| self.fs.read_text(file)).flatten() else { return };
        let directory = file.parent().unwrap_or(file);
        let (mut section, mut subsection) = (String::new(), String::new());
        for line in text.replace("\r\n", "\n").replace("\\\n", "").lines() {
            let mut line = line.trim_start();
            if let Some((header, rest)) = line.strip_prefix('[').and_then(|line| line.split_once(']')) {
                let (name, quoted) = header.split_once([' ', '\t']).unwrap_or((header, ""));
                (section, subsection, line) = (name.to_lowercase(), parse_value(quoted), rest.trim_start());
            }
            let key_length = line.find(|c: char| !c.is_ascii_alphanumeric() && c != '-').unwrap_or(line.len());
            let (key, rest) = (line[..key_length].to_lowercase(), line[key_length..].trim_start());
            let value = rest.strip_prefix('=').map_or_else(|| "true".to_owned(), parse_value);
            let is_included = section == "include" || section == "includeif" && self.is_met(&subsection, directory);
            if key == "path" && is_included {
                directory.resolve_with_home(&value, self.home).inspect(|path| self.read_file(path, depth + 1));
            } else if !key.is_empty() && subsection.is_empty() {
                self.entries.push((format!("{section}.{key}"), value));
            }
        }
    }

    /// Whether the `gitdir:` `condition` of an `includeIf` in a file of `directory` holds.
    fn is_met(&self, condition: &str, directory: &AbsolutePath) -> bool {
        let Some((kind @ ("gitdir" | "gitdir/i"), pattern)) = condition.split_once(':') else { return false };
        let mut pattern = match pattern.split_once('/') {
            Some(("~", rest)) => format!("{}/{rest}", self.home),
            Some((".", rest)) => format!("{directory}/{rest}"),
            Some(("", _)) => pattern.to_owned(),
            _ => format!("**/{pattern}"),
        };
        pattern += if pattern.ends_with('/') { "**" } else { "" };
        let dialect = GlobDialect { ignores_case: kind == "gitdir/i", ..GlobDialect::default() };
        Patterns::new([&*pattern], dialect).find_last_match(&self.git_directory[1..], true).is_some()
    }
}

/// `text` without its quotes, escapes, trailing comment and outer white space.
fn parse_value(text: &str) -> String {
    let (mut value, mut length, mut is_quoted) = (String::new(), 0, false);
    let mut characters = text.trim_start().chars();
    while let Some(character) = characters.next() {
        match character {
            '"' => is_quoted = !is_quoted,
            '#' | ';' if !is_quoted => break,
            '\\' => value.extend(characters.next()),
            _ => value.push(character),
        }
        if is_quoted || !character.is_whitespace() {
            length = value.len();
        }
    }
    value.truncate(length);
    value
}
