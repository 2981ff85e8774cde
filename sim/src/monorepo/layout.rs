//! The layout of each shape. Each directory is emitted once, before its contents.

use std::io::Result;

use rustc_hash::FxHashSet;
use skillsim_model::AbsolutePath;
use skillsim_model::fs::{get_file_name, list_prefixes};
use skillsim_model::types::SKILL_FILE;

use super::text;
use super::{MonorepoConfig, MonorepoContents, Shape};
use crate::filesystem::{Change, Node, REPOSITORY, get_repository};
use crate::generate::sampler::{Sampler, create_rng};
use crate::plan::{MarkedFile, to_scenario_path};
use crate::template::Template;

const FILES_PER_PACKAGE: usize = 500;
const CHAIN_DEPTH: usize = 64;
const FILES_PER_LEVEL: usize = 8;

pub fn generate_tree(
    config: &MonorepoConfig,
    emit_change: &mut dyn FnMut(Change) -> Result<()>,
) -> Result<MonorepoContents> {
    let MonorepoConfig { shape, size, skills, seed, .. } = *config;
    let mut tree = TreeBuilder {
        config,
        emit_change,
        sampler: Sampler::new(create_rng(seed, 0), 1),
        created_directories: FxHashSet::default(),
        contents: MonorepoContents::default(),
    };
    tree.add_git_files()?;
    match shape {
        Shape::Packages => tree.add_packages(size, skills),
        Shape::Deep => tree.add_deep_chains(size, skills),
        Shape::Ignored => tree.add_ignored_modules(size, skills),
        Shape::Flat => tree.add_flat_root(skills, |_| String::new()),
        Shape::Links => tree.add_symlinked_skills(skills),
        Shape::Paths => tree.add_flat_root(skills, |number| {
            format!(
                "paths:\n  - \"packages/area-{number}/**\"\n  - \"**/*.kind{number}\"\n  - \"docs/{number}/*.md\"\n"
            )
        }),
    }?;
    Ok(tree.contents)
}

/// Paths here are relative to the repository.
struct TreeBuilder<'a> {
    config: &'a MonorepoConfig,
    emit_change: &'a mut dyn FnMut(Change) -> Result<()>,
    sampler: Sampler,
    created_directories: FxHashSet<String>,
    contents: MonorepoContents,
}

fn to_absolute_path(relative: &str) -> String {
    AbsolutePath::new(REPOSITORY).join(relative).into()
}

/// Returns the size of part `index` when `total` is split evenly into `part_count` parts.
fn get_share(total: usize, part_count: usize, index: usize) -> usize {
    total / part_count + usize::from(index < total % part_count)
}

impl TreeBuilder<'_> {
    fn add_git_files(&mut self) -> Result<()> {
        self.add_directories(".git/objects")?;
        self.add_directories(".git/refs")?;
        self.add_file(".git/HEAD", "ref: refs/heads/main\n")?;
        self.contents = MonorepoContents::default();
        self.add_file(".gitignore", text::GITIGNORE)
    }

    fn add_packages(&mut self, files: usize, skills: usize) -> Result<()> {
        let packages: Vec<_> =
            (0..files.div_ceil(FILES_PER_PACKAGE)).map(|number| self.sample_package_name(number)).collect();
        let root_skill_count = skills.div_ceil(20);
        self.add_skills_in("", root_skill_count)?;
        self.add_skills_in(&packages[0], 1)?;
        for _ in root_skill_count + 1..skills {
            let base_directory = &packages[self.sampler.sample(0..packages.len())];
            self.add_skills_in(base_directory, 1)?;
        }
        self.add_accessed_file(&format!("{}/src", packages[0]))?;
        packages.iter().try_for_each(|package| self.add_directories(package))?;
        self.fill_packages(&packages, files)
    }

    fn add_ignored_modules(&mut self, files: usize, skills: usize) -> Result<()> {
        let tracked_skill_count = (skills / 10).max(2);
        self.add_packages(files / 10, tracked_skill_count)?;
        let name = |number| format!("node_modules/{}-{number}", self.sampler.sample_item(text::NOUNS));
        let modules: Vec<_> = (0..files.div_ceil(100)).map(name).collect();
        modules.iter().try_for_each(|module| self.add_directories(module))?;
        modules.iter().take(skills - tracked_skill_count).try_for_each(|module| self.add_skills_in(module, 1))?;
        self.fill_packages(&modules, files)
    }

    fn add_deep_chains(&mut self, files: usize, skills: usize) -> Result<()> {
        let (mut levels, mut dir) = (Vec::new(), String::new());
        for level in 0..files.div_ceil(FILES_PER_LEVEL) {
            dir = match level % CHAIN_DEPTH {
                0 => self.sample_package_name(level / CHAIN_DEPTH),
                _ => format!("{dir}/{}", self.sampler.sample_item(text::DIRECTORIES)),
            };
            self.add_directories(&dir)?;
            levels.push(dir.clone());
        }
        self.add_skills_in("", 1)?;
        (0..skills - 1).try_for_each(|number| self.add_skills_in(&levels[number * levels.len() / (skills - 1)], 1))?;
        self.add_accessed_file(&levels[levels.len().min(CHAIN_DEPTH) - 1])?;
        let remaining_count = files - self.contents.file_count;
        levels
            .iter()
            .enumerate()
            .try_for_each(|(index, dir)| self.add_source_files(dir, get_share(remaining_count, levels.len(), index)))
    }

    fn add_flat_root(&mut self, skills: usize, extra_keys: fn(usize) -> String) -> Result<()> {
        (0..skills).try_for_each(|number| self.add_skill(self.config.root, &extra_keys(number)).map(drop))?;
        self.add_accessed_file("packages/area-0/src")
    }

    /// The repository's root has symlinks to nine skills in ten. Packages have symlinks to the others, five each.
    fn add_symlinked_skills(&mut self, skills: usize) -> Result<()> {
        for number in 0..skills {
            let stored = self.add_skill("shared/skills", "")?;
            let base_directory =
                if number % 10 == 0 { format!("packages/area-{}/", number / 50) } else { String::new() };
            let root = format!("{base_directory}{}", self.config.root);
            self.add_directories(&root)?;
            self.add_node(
                &format!("{root}/{}", get_file_name(&stored)),
                Node::Symlink(get_repository().join(&stored)),
            )?;
        }
        self.add_accessed_file("packages/area-0/src")
    }

    fn sample_package_name(&mut self, number: usize) -> String {
        format!("{}/{}-{number}", self.sampler.sample_item(text::GROUPS), self.sampler.sample_item(text::NOUNS))
    }

    /// Distributes directories and files over `packages` until the tree has `files` files.
    fn fill_packages(&mut self, packages: &[String], files: usize) -> Result<()> {
        let directory_count = (files * 12 / 100).saturating_sub(self.contents.directory_count);
        let files = files.saturating_sub(self.contents.file_count);
        for (index, package) in packages.iter().enumerate() {
            // Preferential attachment: a directory with more subdirectories is likelier to get another. Two in three
            // get none.
            let (mut dirs, mut parent_candidates) = (vec![package.clone()], vec![0]);
            for number in 1..=get_share(directory_count, packages.len(), index) {
                let parent = self.sampler.sample_item(&parent_candidates);
                dirs.push(format!("{}/{}-{number}", dirs[parent], self.sampler.sample_item(text::DIRECTORIES)));
                self.add_node(&dirs[number], Node::Directory)?;
                parent_candidates.extend([parent, number]);
            }
            let mut counts = vec![0; dirs.len()];
            (0..get_share(files, packages.len(), index)).for_each(|_| counts[self.sampler.sample(0..dirs.len())] += 1);
            dirs.iter().zip(counts).try_for_each(|(dir, count)| self.add_source_files(dir, count))?;
        }
        Ok(())
    }

    /// Source files are empty, because no client reads them to find skills.
    fn add_source_files(&mut self, dir: &str, count: usize) -> Result<()> {
        (0..count).try_for_each(|number| {
            let (stem, extension) = (self.sampler.sample_item(text::NOUNS), self.sampler.sample_item(text::EXTENSIONS));
            self.add_file(&format!("{dir}/{stem}-{number}.{extension}"), "")
        })
    }

    fn add_accessed_file(&mut self, dir: &str) -> Result<()> {
        let file = format!("{dir}/index.ts");
        self.contents.touch = to_absolute_path(&file);
        self.add_directories(dir)?;
        self.add_file(&file, "export {};\n")
    }

    fn add_skills_in(&mut self, base_directory: &str, count: usize) -> Result<()> {
        let root = format!("{base_directory}/{}", self.config.root);
        (0..count).try_for_each(|_| self.add_skill(root.trim_start_matches('/'), "").map(drop))
    }

    /// Adds the next skill to `root` and returns its directory. Its name and text depend only on the seed and its
    /// number.
    fn add_skill(&mut self, root: &str, extra_keys: &str) -> Result<String> {
        let number = self.contents.skills.len();
        let sampler = Sampler::new(create_rng(self.config.seed, number as u64 + 1), 1);
        let (name, marker) = (text::sample_skill_name(&sampler, number), number as u32);
        let dir = format!("{root}/{name}");
        let file = format!("{dir}/{SKILL_FILE}");
        self.add_directories(&dir)?;
        self.add_file(&file, &text::sample_skill_text(&sampler, &name, marker, extra_keys))?;
        let label = to_scenario_path(&to_absolute_path(&dir));
        self.contents.skills.push(MarkedFile { marker, path: get_repository().join(&file), label, has_end: false });
        Ok(dir)
    }

    /// Adds `dir` and its ancestors, unless they exist.
    fn add_directories(&mut self, dir: &str) -> Result<()> {
        let missing: Vec<_> = list_prefixes(dir).filter(|prefix| !self.created_directories.contains(*prefix)).collect();
        self.created_directories.extend(missing.iter().map(|prefix| (*prefix).to_owned()));
        missing.into_iter().try_for_each(|prefix| self.add_node(prefix, Node::Directory))
    }

    fn add_file(&mut self, file: &str, text: &str) -> Result<()> {
        self.add_node(file, Node::File(Template::from_bytes(text)))
    }

    fn add_node(&mut self, relative: &str, node: Node) -> Result<()> {
        self.contents.directory_count += usize::from(node == Node::Directory);
        self.contents.file_count += usize::from(matches!(node, Node::File(_)));
        (self.emit_change)(Change { path: get_repository().join(relative), node })
    }
}
