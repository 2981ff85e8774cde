//! Paths as the model sees them on every platform: absolute, UTF-8 and separated by `/`.

use std::borrow::Borrow;
use std::fmt;
use std::ops::Deref;

use ref_cast::RefCast;
use serde::Serialize;

/// Whether a path may start with a Windows volume. The unit tests enable it on every platform.
const HAS_VOLUMES: bool = cfg!(any(windows, test));

/// A borrowed path that starts with `/`, or on Windows with a volume such as `C:`. It dereferences to its text.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash, RefCast, Serialize)]
#[repr(transparent)]
pub struct AbsolutePath(str);

/// An owned [`AbsolutePath`]. The default is the root.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct AbsolutePathBuf(String);

impl AbsolutePath {
    /// For `text` that is known to be absolute. Use [`Self::parse`] or [`Self::resolve`] for a value from a file.
    pub fn new(text: &str) -> &Self {
        debug_assert!(Self::parse(text).is_some(), "the path {text:?} is not absolute");
        Self::ref_cast(text)
    }

    pub fn parse(text: &str) -> Option<&Self> {
        (text.starts_with('/') || get_volume_length(text) > 0).then(|| Self::ref_cast(text))
    }

    pub fn root() -> &'static Self {
        Self::ref_cast("/")
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_root(&self) -> bool {
        &self.0[get_volume_length(&self.0)..] == "/"
    }

    /// Appends `relative_path` as it is written.
    pub fn join(&self, relative_path: &str) -> AbsolutePathBuf {
        let directory = self.0.trim_end_matches('/');
        let mut path = String::with_capacity(directory.len() + 1 + relative_path.len());
        path.extend([directory, "/", relative_path]);
        AbsolutePathBuf(path)
    }

    pub fn parent(&self) -> Option<&Self> {
        let length = find_last_separator(&self.0)?.max(get_volume_length(&self.0) + 1);
        (!self.is_root()).then(|| Self::ref_cast(&self.0[..length]))
    }

    pub fn file_name(&self) -> &str {
        get_file_name(&self.0)
    }

    /// This path, then each parent up to the root.
    pub fn ancestors(&self) -> impl Iterator<Item = &Self> + Clone {
        std::iter::successors(Some(self), |path| path.parent())
    }

    /// This path relative to `directory`, if it is strictly below it.
    pub fn strip_directory(&self, directory: &Self) -> Option<&str> {
        self.0.strip_prefix(directory.0.trim_end_matches('/'))?.strip_prefix('/').filter(|rest| !rest.is_empty())
    }

    pub fn is_below(&self, directory: &Self) -> bool {
        self.strip_directory(directory).is_some()
    }

    /// Whether this path is `directory` or is below it.
    pub fn is_within(&self, directory: &Self) -> bool {
        self == directory || self.is_below(directory)
    }

    /// Resolves `path` against this directory, with `.` and `..` removed lexically. `None` if it leaves the root.
    pub fn resolve(&self, path: &str) -> Option<AbsolutePathBuf> {
        let (base, path) = if Self::parse(path).is_some() { (path, "") } else { (&self.0, path) };
        let (volume, base) = base.split_at(get_volume_length(base));
        // Fixture paths have no volume, so a backslash in them is a character of a name on every platform.
        let is_separator = |character| character == '/' || character == '\\' && !volume.is_empty();
        let mut resolved = String::with_capacity(volume.len() + base.len() + path.len() + 1);
        resolved.extend(volume.chars().map(|character| if is_separator(character) { '/' } else { character }));
        for component in base.split(is_separator).chain(path.split(is_separator)) {
            match component {
                "" | "." => {}
                ".." => resolved.truncate(resolved.rfind('/').filter(|&index| index >= volume.len())?),
                name => resolved.extend(["/", name]),
            }
        }
        if resolved.len() == volume.len() {
            resolved.push('/');
        }
        Some(AbsolutePathBuf(resolved))
    }

    /// Like [`Self::resolve`], with a leading `~/` standing for `home`.
    pub fn resolve_with_home(&self, path: &str, home: &Self) -> Option<AbsolutePathBuf> {
        path.strip_prefix("~/").map_or_else(|| self.resolve(path), |rest| home.resolve(rest))
    }

    /// The shortest relative path from `directory` to this path, or this path if it is on another volume.
    pub fn relative_to(&self, directory: &Self) -> String {
        let mut components = Vec::new();
        for ancestor in directory.ancestors() {
            if self.is_within(ancestor) {
                components.extend(self.strip_directory(ancestor));
                return if components.is_empty() { ".".to_owned() } else { components.join("/") };
            }
            components.push("..");
        }
        self.0.to_owned()
    }
}

/// The length of the drive (`C:`) or share (`//server/share`) before the root separator of `text`, or 0.
fn get_volume_length(text: &str) -> usize {
    match text.as_bytes() {
        _ if !HAS_VOLUMES => 0,
        [drive, b':', b'/' | b'\\', ..] if drive.is_ascii_alphabetic() => 2,
        [b'/', b'/', ..] | [b'\\', b'\\', ..] => text.match_indices(['/', '\\']).nth(3).map_or(0, |(index, _)| index),
        _ => 0,
    }
}

/// The last component of an absolute or relative `path`.
pub fn get_file_name(path: &str) -> &str {
    find_last_separator(path).map_or(path, |index| &path[index + 1..])
}

/// A last component is too short to repay the set-up of `str::rfind`.
fn find_last_separator(path: &str) -> Option<usize> {
    path.bytes().rposition(|byte| byte == b'/')
}

/// `a`, `a/b` and `a/b/c` for `a/b/c`.
pub fn list_prefixes(relative_path: &str) -> impl Iterator<Item = &str> {
    relative_path.match_indices('/').map(|(index, _)| &relative_path[..index]).chain([relative_path])
}

impl Default for AbsolutePathBuf {
    fn default() -> Self {
        AbsolutePath::root().to_owned()
    }
}

impl Deref for AbsolutePath {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Deref for AbsolutePathBuf {
    type Target = AbsolutePath;

    fn deref(&self) -> &AbsolutePath {
        AbsolutePath::ref_cast(&self.0)
    }
}

impl Borrow<AbsolutePath> for AbsolutePathBuf {
    fn borrow(&self) -> &AbsolutePath {
        self
    }
}

impl ToOwned for AbsolutePath {
    type Owned = AbsolutePathBuf;

    fn to_owned(&self) -> AbsolutePathBuf {
        AbsolutePathBuf(self.0.to_owned())
    }
}

impl From<&AbsolutePath> for AbsolutePathBuf {
    fn from(path: &AbsolutePath) -> Self {
        path.to_owned()
    }
}

impl From<&AbsolutePathBuf> for AbsolutePathBuf {
    fn from(path: &AbsolutePathBuf) -> Self {
        path.clone()
    }
}

impl From<AbsolutePathBuf> for String {
    fn from(path: AbsolutePathBuf) -> Self {
        path.0
    }
}

macro_rules! impl_partial_eq {
    ($($left:ty, $right:ty;)*) => {$(
        impl PartialEq<$right> for $left {
            fn eq(&self, other: &$right) -> bool {
                self.as_str() == other.as_str()
            }
        }
    )*};
}

impl_partial_eq! {
    AbsolutePathBuf, AbsolutePath;
    AbsolutePathBuf, &AbsolutePath;
    AbsolutePath, AbsolutePathBuf;
    &AbsolutePath, AbsolutePathBuf;
}

macro_rules! impl_format {
    ($($format:ident for $type:ty;)*) => {$(
        impl fmt::$format for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                fmt::$format::fmt(self.as_str(), formatter)
            }
        }
    )*};
}

impl_format! {
    Debug for AbsolutePath;
    Debug for AbsolutePathBuf;
    Display for AbsolutePath;
    Display for AbsolutePathBuf;
}

#[cfg(test)]
mod tests {
    use super::AbsolutePath as Path;

    #[test]
    fn strip_directory_rejects_sibling_with_longer_name() {
        let strip = |path, directory| Path::new(path).strip_directory(Path::new(directory));
        assert_eq!([strip("/a/bc", "/a/b"), strip("/a/b", "/a/b"), strip("/", "/")], [None; 3]);
        assert_eq!(strip("/a", "/"), Some("a"));
    }

    #[test]
    fn resolve_stops_at_root() {
        let resolve = |base, path| Path::new(base).resolve(path).map(String::from);
        assert_eq!(resolve("/a/b", "../c/./d").as_deref(), Some("/a/c/d"));
        assert_eq!(resolve("/a", "..").as_deref(), Some("/"));
        assert_eq!(resolve("/a", "/b").as_deref(), Some("/b"));
        assert_eq!(resolve("/a", "../.."), None);
    }

    #[test]
    fn windows_path_is_normalized_and_ends_at_its_volume() {
        let resolve = |base, path| Path::new(base).resolve(path).map(String::from);
        assert_eq!(resolve("/", r"C:\Users\a\..\b").as_deref(), Some("C:/Users/b"));
        assert_eq!(resolve("C:/a", r"b\c").as_deref(), Some("C:/a/b/c"));
        assert_eq!(resolve("C:/a", r"\\host\share\b\..").as_deref(), Some("//host/share/"));
        assert_eq!(resolve("/a", r"b\c").as_deref(), Some(r"/a/b\c"));
        assert_eq!([resolve("C:/a", "../.."), resolve("//host/share/a", "../..")], [None, None]);
        let list_ancestors = |path| Path::new(path).ancestors().map(Path::as_str).collect::<Vec<_>>();
        assert_eq!(list_ancestors("C:/a/b"), ["C:/a/b", "C:/a", "C:/"]);
        assert_eq!(list_ancestors("//host/share/a"), ["//host/share/a", "//host/share/"]);
        assert_eq!(Path::new("D:/a").relative_to(Path::new("C:/a")), "D:/a");
    }

    #[test]
    fn relative_path_is_shortest() {
        let relative = |path, directory| Path::new(path).relative_to(Path::new(directory));
        assert_eq!([relative("/a/c/d", "/a/b"), relative("/a", "/a"), relative("/", "/a/b")], ["../c/d", ".", "../.."]);
        assert_eq!(Path::new("/a/b").ancestors().map(Path::as_str).collect::<Vec<_>>(), ["/a/b", "/a", "/"]);
    }
}
