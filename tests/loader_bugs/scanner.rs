//! From the working and home directories to skills, highest precedence first.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use crate::parser::{LoadError, Skill, parse_skill};
use crate::variants::Variant::{self, *};

const MAX_DEPTH: usize = 4;

pub fn list_roots(variant: Variant, cwd: &Path, home: &Path) -> Vec<PathBuf> {
    let [project, user] = [cwd, home].map(|directory| directory.join(".agents/skills"));
    let mut roots = match variant {
        IgnoresProject => vec![user],
        RequiresRepository if !cwd.join(".git").exists() => vec![user],
        ExpandsGlobInPath if cwd.to_string_lossy().contains('[') => vec![user],
        IgnoresHome => vec![project],
        StopsAtMissingRoot if !project.exists() => vec![],
        PrefersUser => vec![user, project],
        ScansWholeProject => vec![project, cwd.to_owned(), user],
        ReadsClaudeDirectory => vec![project, cwd.join(".claude/skills"), user],
        _ => vec![project, user],
    };
    roots.retain(|root| !(variant == SkipsSymlinkedRoot && root.is_symlink()));
    roots
}

/// Returns each skill with its directory, duplicates included, or the error that aborted the load.
pub fn load_skills(variant: Variant, roots: &[PathBuf]) -> Result<Vec<(Skill, PathBuf)>, LoadError> {
    let (mut skills, mut invalid_names) = (Vec::new(), HashSet::new());
    for root in roots {
        let mut files = find_skill_files(variant, root, 1);
        match variant {
            KeepsOneSkillPerRoot => files.truncate(1),
            CapsSkillCount => files.truncate(200),
            PrefersLastInScope => files.reverse(),
            UsesArbitraryOrder => files.sort_by_key(|file| {
                let mut hasher = DefaultHasher::new();
                file.as_ref().ok().and_then(|file| file.strip_prefix(root).ok()).hash(&mut hasher);
                hasher.finish()
            }),
            _ => {}
        }
        for file in files {
            let directory = file.as_ref().ok().and_then(|file| file.parent()).unwrap_or(root).to_owned();
            let name = get_file_name(&directory);
            let bytes = file.and_then(|file| std::fs::read(file).map_err(|_| LoadError::DirectoryAsFile));
            match (bytes.and_then(|bytes| parse_skill(variant, &name, &bytes)), variant) {
                (Ok(skill), InvalidCopyShadows) if invalid_names.contains(&skill.name) => {}
                (Ok(skill), _) => skills.push((skill, directory)),
                (Err(error @ LoadError::InvalidUtf8), AbortsOnInvalidUtf8)
                | (Err(error @ LoadError::MissingFrontmatter), AbortsOnMissingFrontmatter)
                | (Err(error @ LoadError::NonMapping), AbortsOnNonMapping)
                | (Err(error @ LoadError::NonString), AbortsOnNonString)
                | (Err(error @ LoadError::BrokenSymlink), AbortsOnBrokenSymlink)
                | (Err(error @ LoadError::PlainFile), AbortsOnPlainFile)
                | (Err(error @ LoadError::DirectoryAsFile), AbortsOnDirectoryAsFile) => return Err(error),
                (Err(_), StopsAtInvalidSkill) => break,
                (Err(_), _) => drop(invalid_names.insert(name)),
            }
        }
    }
    Ok(skills)
}

fn get_file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn list_directory(directory: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = directory.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn find_skill_files(variant: Variant, directory: &Path, depth: usize) -> Vec<Result<PathBuf, LoadError>> {
    let is_skill_file = |path: &PathBuf| match (variant, get_file_name(path)) {
        (AcceptsLowerCaseFile, name) => name.eq_ignore_ascii_case("SKILL.md"),
        (LoadsEveryMarkdownFile, name) => name.ends_with(".md"),
        (MatchesFileNameSuffix, name) => name.ends_with("SKILL.md"),
        (_, name) => name == "SKILL.md",
    };
    let mut files = Vec::new();
    for path in list_directory(directory) {
        let is_excluded = match &*get_file_name(&path) {
            "node_modules" | ".git" => variant != ScansNodeModules,
            "build" => variant == SkipsBuildDirectory,
            _ => variant == SkipsSymlinkedSkill && path.is_symlink(),
        };
        if !path.exists() {
            files.push(Err(LoadError::BrokenSymlink));
        } else if path.is_file() {
            files.push(if variant == LoadsLooseFiles { Ok(path) } else { Err(LoadError::PlainFile) });
        } else if !is_excluded {
            let previous_count = files.len();
            files.extend(list_directory(&path).into_iter().filter(is_skill_file).map(Ok));
            let is_recursive = match variant {
                ScansRecursively | ScansNodeModules | ScansWholeProject => files.len() == previous_count,
                _ => variant == ScansInsideSkills,
            };
            if is_recursive && depth < MAX_DEPTH {
                files.extend(find_skill_files(variant, &path, depth + 1));
            }
        }
    }
    files
}
