//! Generates large repositories of named shapes from a seed, in memory or on disk.

mod layout;
#[cfg(test)]
mod tests;
mod text;

use std::io;
use std::path::Path;
use std::str::FromStr;

use cap_std::fs::Dir;
use serde::{Deserialize, Serialize};
use skillsim_model::{AbsolutePath, ClientModel};

use crate::filesystem::{Change, FixtureContext, HOME, MemoryFs, Node, REPOSITORY};
use crate::generate::GeneratorProfile;
use crate::plan::MarkedFile;

pub const SIZES: std::ops::RangeInclusive<usize> = 10..=1_000_000;
/// Each skill is a file of 4 KB.
pub const MAX_SKILLS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// Many packages, with 12 directories per 100 files and one skill per 250. One skill in 20 is in the repository's
    /// root.
    Packages,
    /// Chains of 64 nested directories, with skills at several depths.
    Deep,
    /// Packages, with nine files in ten under a `node_modules` that git ignores.
    Ignored,
    /// Skills in one root.
    Flat,
    /// Skills in a shared directory, with symlinks from the repository's root and from packages.
    Links,
    /// Skills in one root, each with three `paths` patterns.
    Paths,
}

impl Shape {
    pub const ALL: [Self; 6] = [Self::Packages, Self::Deep, Self::Ignored, Self::Flat, Self::Links, Self::Paths];

    pub fn as_str(self) -> &'static str {
        ["packages", "deep", "ignored", "flat", "links", "paths"][self as usize]
    }

    fn is_sized_in_files(self) -> bool {
        matches!(self, Self::Packages | Self::Deep | Self::Ignored)
    }

    pub fn get_size_unit(self) -> &'static str {
        if self.is_sized_in_files() { "files" } else { "skills" }
    }

    /// Returns a small, a medium and a large size.
    pub fn usual_sizes(self) -> [usize; 3] {
        if self.is_sized_in_files() { [1_000, 10_000, 100_000] } else { [100, 1_000, 10_000] }
    }
}

impl FromStr for Shape {
    type Err = MonorepoError;

    fn from_str(text: &str) -> Result<Self, MonorepoError> {
        let to_error = || MonorepoError::UnknownShape { name: text.to_owned() };
        Self::ALL.into_iter().find(|shape| shape.as_str() == text).ok_or_else(to_error)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MonorepoError {
    #[error("unknown shape `{name}`: choose from {}", Shape::ALL.map(Shape::as_str).join(", "))]
    UnknownShape { name: String },
    #[error("size {size} is outside the range {} to {}", SIZES.start(), SIZES.end())]
    SizeOutOfRange { size: usize },
    #[error("skill count {count} is outside the range 2 to {max} for a tree of this size")]
    SkillCountOutOfRange { count: usize, max: usize },
    #[error("only the shape `packages` takes a skill count, and the shape is `{}`", shape.as_str())]
    SkillCountUnsupported { shape: Shape },
    #[error("{client} has no project skill root to generate skills in")]
    NoProjectRoot { client: &'static str },
}

/// The parameters that determine a tree.
#[derive(Clone, Copy, Debug)]
pub struct MonorepoConfig {
    shape: Shape,
    size: usize,
    skills: usize,
    seed: u64,
    /// The skill root relative to a project directory, such as `.claude/skills`.
    root: &'static str,
}

/// A summary of a generated tree. Paths are fixture paths, in which the tree is the repository.
#[derive(Clone, Debug, Default)]
pub struct MonorepoContents {
    /// Neither count includes `.git`.
    pub file_count: usize,
    pub directory_count: usize,
    pub skills: Vec<MarkedFile>,
    /// A file whose access loads more skills, in the shapes that have nested or conditional skills.
    pub touch: String,
}

impl MonorepoConfig {
    /// Configures a tree whose skills are in a project root of the client of `model`.
    pub fn new(shape: Shape, size: usize, seed: u64, model: &ClientModel) -> Result<Self, MonorepoError> {
        if !SIZES.contains(&size) {
            return Err(MonorepoError::SizeOutOfRange { size });
        }
        let client = model.target.client;
        let root = GeneratorProfile::from_client(client).and_then(|profile| profile.project_roots.first());
        let root = root.ok_or(MonorepoError::NoProjectRoot { client: client.id })?;
        let skills = if shape.is_sized_in_files() { (size / 250).max(2) } else { size };
        if skills > MAX_SKILLS {
            return Err(MonorepoError::SkillCountOutOfRange { count: skills, max: MAX_SKILLS });
        }
        Ok(Self { shape, size, skills, seed, root })
    }

    /// Sets the number of skills. The skills of the repository's root depend only on `count` and the seed.
    pub fn with_skill_count(self, count: usize) -> Result<Self, MonorepoError> {
        let max = MAX_SKILLS.min(self.size / 2);
        match self.shape {
            Shape::Packages if (2..=max).contains(&count) => Ok(Self { skills: count, ..self }),
            Shape::Packages => Err(MonorepoError::SkillCountOutOfRange { count, max }),
            shape => Err(MonorepoError::SkillCountUnsupported { shape }),
        }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Creates a filesystem with the tree and an empty home directory.
    pub fn in_memory(&self) -> (MemoryFs, MonorepoContents) {
        let mut memory = MemoryFs::new(false);
        memory.apply_changes(&[Change { path: AbsolutePath::new(HOME).to_owned(), node: Node::Directory }]);
        let contents = layout::generate_tree(self, &mut |change| {
            memory.apply_changes(&[change]);
            Ok(())
        });
        (memory, contents.expect("an in-memory write cannot fail"))
    }

    /// Writes the tree into `dir`, which must be new or empty.
    pub fn write(&self, dir: &Path) -> io::Result<MonorepoContents> {
        std::fs::create_dir_all(dir)?;
        let root = Dir::open_ambient_dir(dir, cap_std::ambient_authority())?;
        if root.entries()?.next().is_some() {
            return Err(io::Error::new(io::ErrorKind::DirectoryNotEmpty, "the directory is not empty"));
        }
        layout::generate_tree(self, &mut |Change { path, node }| {
            let path = AbsolutePath::new(&path);
            let name = path.strip_directory(AbsolutePath::new(REPOSITORY)).expect("the tree is the repository");
            match node {
                Node::Directory => root.create_dir(name),
                Node::File(text) => root.write(name, text.render_bytes(&FixtureContext::FIXED)),
                Node::Symlink(target) => {
                    crate::filesystem::create_symlink(&root, &target.relative_to(path.parent().unwrap_or(path)), name)
                }
                Node::Deleted => root.remove_file(name),
            }
        })
    }
}
