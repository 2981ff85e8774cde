//! Which roots a session reads, and which files it finds in them.

use std::sync::Arc;

use super::GenericResolver;
use super::profile::{
    Field, FileInRoot, FileName, HiddenDirectories, HomeInCloud, HomeInRoutine, LooseFiles, Recursion, Symlinks,
    TieWinner, UntrustedProject,
};
use super::roots::{Level, MainCheckout};
use crate::discovery::{DiscoveredFile, Discovery, ScanFeature, ScanOptions, git, scan_root};
use crate::fs::{AbsolutePath, AbsolutePathBuf, FileSystem};
use crate::resolver::Context;
use crate::rules::{Citations, RuleId};
use crate::types::{DefinitionKind, Origin, Scope, SkillDefinition, SkipReason, SkippedFile, Surface};

impl GenericResolver {
    /// The roots that exist, highest precedence first.
    pub(super) fn list_roots(&self, context: Context) -> Vec<Origin> {
        let cwd = context.environment.start_directory();
        let repository_root = git::find_repository_root(context.fs, cwd);
        let reads_main_checkout = self.profile.roots.iter().any(|group| group.level == Level::MainCheckout);
        let main_checkout = repository_root
            .filter(|_| reads_main_checkout)
            .and_then(|root| MainCheckout::from_worktree(context.fs, root, cwd));
        let mut roots = Vec::new();
        for group in &self.profile.roots {
            let scope = if group.is_in_project() { Scope::Project } else { Scope::Personal };
            for directory in group.list_directories(context.environment, repository_root, main_checkout.as_ref()) {
                let level_rule = match repository_root {
                    None => self.get_rule_if(Field::WithoutRepository, group.is_in_project()),
                    Some(_) => self
                        .get_rule_if(Field::AncestorSearch, group.level.has_several_directories() && directory != cwd),
                };
                for path in &group.paths {
                    let mut origin = Origin::new(DefinitionKind::Skill, scope, directory, path, level_rule);
                    origin.rules += self.client.get_root_rule(group.level, path);
                    // A search that passes through the home directory decides the precedence of the roots there.
                    let passes_home =
                        repository_root.is_none() && directory != cwd && directory == context.environment.home();
                    let is_same_root =
                        |earlier: &mut Origin| passes_home && group.is_in_project() && earlier.root == origin.root;
                    let home_origin = roots.extract_if(.., is_same_root).next();
                    let origin = home_origin.unwrap_or(origin);
                    roots.extend(context.fs.is_directory(&origin.root).then_some(origin));
                }
            }
        }
        roots
    }

    /// The `ancestors` roots that exist in `directory`, which is below the working directory.
    pub(super) fn list_nested_roots(&self, fs: &dyn FileSystem, directory: &AbsolutePath) -> Vec<Origin> {
        let create_origin = |(level, path)| {
            let mut origin = Origin::new(DefinitionKind::Skill, Scope::Nested, directory, path, None);
            origin.rules = origin.rules + self.get_rule(Field::NestedRoots) + self.client.get_root_rule(level, path);
            origin
        };
        let roots = self.profile.list_roots().filter(|(level, _)| *level == Level::Ancestors);
        roots.map(create_origin).filter(|origin| fs.is_directory(&origin.root)).collect()
    }

    /// Reads `roots` into `discovery`, and takes their skills out of it.
    pub(super) fn load_roots(
        &self,
        context: Context,
        roots: Vec<Origin>,
        discovery: &mut Discovery,
    ) -> Vec<Arc<SkillDefinition>> {
        let fence_citations = self.list_fence_citations();
        for origin in roots {
            if let Some((cause, field)) = self.find_exclusion(context, &origin) {
                discovery.disable_root(origin, SkipReason::SourceDisabled(cause), self.get_rule(field));
            } else {
                let files = self.scan_origin(context, &origin, &mut discovery.skipped);
                discovery
                    .load_root(origin, files, |origin, file| self.read_skill(context, &fence_citations, origin, file));
            }
        }
        std::mem::take(&mut discovery.skills)
    }

    fn find_exclusion(&self, context: Context, origin: &Origin) -> Option<(&'static str, Field)> {
        let (profile, options, is_personal) = (&self.profile, context.options, origin.scope == Scope::Personal);
        let is_synced = || {
            options.sync_skills
                && profile.synced_roots.iter().any(|path| origin.base_directory.join(path) == origin.root)
        };
        match options.surface {
            Surface::Routine if is_personal && profile.home_in_routine == HomeInRoutine::Skip => {
                Some(("automations load no personal skills", Field::HomeInRoutine))
            }
            Surface::Cloud if is_personal && profile.home_in_cloud == HomeInCloud::Skip && !is_synced() => {
                Some(("it is not copied to a cloud agent", Field::HomeInCloud))
            }
            _ if !is_personal && options.untrusted && profile.untrusted_project == UntrustedProject::Skip => {
                Some(("the directory is not trusted", Field::UntrustedProject))
            }
            _ => None,
        }
    }

    pub(super) fn list_scan_citations(&self) -> Vec<(ScanFeature, RuleId)> {
        let is_recursive = self.profile.recursion != Recursion::None;
        self.list_citations([
            (ScanFeature::SymlinkedRoot, Field::Symlinks),
            (ScanFeature::SymlinkedDirectory, Field::Symlinks),
            (ScanFeature::SymlinkedFile, Field::Symlinks),
            (ScanFeature::BrokenSymlink, Field::Symlinks),
            (ScanFeature::HiddenDirectory, Field::HiddenDirectories),
            (ScanFeature::ExcludedName, Field::ExcludedDirectories),
            (ScanFeature::FileInRoot, Field::FileInRoot),
            (ScanFeature::GroupedSkill, Field::Recursion),
            (ScanFeature::InsideSkill, Field::Recursion),
            (ScanFeature::DepthLimit, if is_recursive { Field::MaxDepth } else { Field::Recursion }),
            (ScanFeature::WrongFileName, Field::FileName),
            (ScanFeature::LooseFile, Field::LooseFiles),
        ])
    }

    /// The skill files under `origin`, highest precedence first.
    pub(super) fn scan_origin(
        &self,
        context: Context,
        origin: &Origin,
        skipped: &mut Vec<SkippedFile>,
    ) -> Vec<DiscoveredFile> {
        let (profile, citations, start) = (&*self.profile, self.list_scan_citations(), skipped.len());
        let excluded_names: Vec<_> = profile.excluded_directories.iter().map(String::as_str).collect();
        let options = ScanOptions {
            max_depth: if profile.recursion == Recursion::None { Some(1) } else { profile.max_depth.map(usize::from) },
            loads_file_in_root: profile.file_in_root == FileInRoot::Load,
            scans_inside_skills: profile.recursion == Recursion::InsideSkills,
            scans_hidden_directories: profile.hidden_directories != HiddenDirectories::Skip
                && !is_one_of_roots(origin, &profile.hidden_directories_except),
            excluded_names: &excluded_names,
            follows_directory_symlinks: profile.symlinks.follows_directories(),
            follows_file_symlinks: !matches!(profile.symlinks, Symlinks::Skip | Symlinks::DirectoriesOnly),
            ..ScanOptions::new(Citations(&citations))
        };
        let mut files = scan_root(context.fs, &origin.root, &options, skipped);
        for file in skipped.split_off(start) {
            match self.accept_other_file(context.fs, origin, &file) {
                Some(file) => files.push(file),
                None => skipped.push(file),
            }
        }
        if profile.hidden_directories == HiddenDirectories::LoadSkills {
            let is_in_hidden_group = |file: &mut DiscoveredFile| {
                let relative_path = file.path.strip_directory(&origin.root).unwrap_or_default();
                relative_path.rsplit('/').skip(2).any(|name| name.starts_with('.'))
            };
            let skip_file =
                |file: DiscoveredFile| SkippedFile::new(file.path, SkipReason::ExcludedDirectory, file.rules);
            skipped.extend(files.extract_if(.., is_in_hidden_group).map(skip_file));
        }
        if profile.symlinks == Symlinks::InsideProject && origin.scope != Scope::Personal {
            let cwd = context.environment.start_directory();
            let checkout = git::find_repository_root(context.fs, cwd).unwrap_or(cwd);
            let is_own_checkout =
                |main: &AbsolutePathBuf| origin.root.is_below(main) && !origin.root.is_below(checkout);
            let main_checkout = git::find_main_checkout(context.fs, checkout).filter(is_own_checkout);
            let project = main_checkout.as_deref().unwrap_or(checkout);
            let leaves_project = |file: &mut DiscoveredFile| {
                let target = context.fs.canonicalize(&file.path);
                target.is_some_and(|target| target != file.path && !target.is_below(project))
            };
            let skip_file =
                |file: DiscoveredFile| SkippedFile::new(file.path, SkipReason::SymlinkNotFollowed, file.rules);
            skipped.extend(files.extract_if(.., leaves_project).map(skip_file));
        }
        if profile.tie_winner == TieWinner::Last {
            files.reverse();
        }
        files
    }

    /// `file`, which the scan reported because it is not a `SKILL.md`, if the profile loads it nevertheless.
    fn accept_other_file(&self, fs: &dyn FileSystem, origin: &Origin, file: &SkippedFile) -> Option<DiscoveredFile> {
        let (profile, directory) = (&self.profile, file.path.parent()?);
        let is_valid_directory = origin.root != directory || profile.file_in_root != FileInRoot::Skip;
        let base_name = match file.reason {
            SkipReason::WrongFileName
                if profile.file_name == FileName::AnyCase
                    && is_valid_directory
                    && !is_one_of_roots(origin, &profile.file_name_except) =>
            {
                directory.file_name()
            }
            SkipReason::LooseFile
                if profile.file_in_root == FileInRoot::LoadWithOthers && file.path.file_name() == "SKILL.md" =>
            {
                directory.file_name()
            }
            SkipReason::LooseFile
                if profile.loose_files != LooseFiles::Skip && !is_one_of_roots(origin, &profile.loose_files_except) =>
            {
                file.path.file_name().strip_suffix(".md").filter(|stem| *stem != "SKILL")?
            }
            _ => return None,
        };
        let is_followed = |target: &_| profile.symlinks != Symlinks::Skip || *target == file.path;
        let canonical_path = fs.canonicalize(&file.path).filter(is_followed)?;
        let (path, rules) = (file.path.clone(), file.rules.clone());
        Some(DiscoveredFile { path, canonical_path, base_name: base_name.to_owned(), rules })
    }
}

fn is_one_of_roots(origin: &Origin, root_paths: &[String]) -> bool {
    root_paths.iter().any(|path| origin.base_directory.join(path) == origin.root)
}
