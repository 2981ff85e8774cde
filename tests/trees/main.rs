//! `list`, `explain`, `scan` and `capture` on trees on disk, as a user runs them.

mod capture;
mod causes;
mod diff;
mod diff_git;
mod diff_property;
mod explain;
mod explain_stages;
mod git;
mod large_repositories;
mod list;
mod options;
mod packaging;
mod problems;
mod real_directory;
mod robustness;
mod scan;
mod shared_files;
mod suggested_fixes;
mod tree;
mod upstream_issues;
