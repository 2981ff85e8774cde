//! From bytes to values: frontmatter fences, YAML dialects and settings files.

pub mod document;
mod fences;
mod fields;
pub mod layers;
pub mod path_patterns;
pub mod schema;
pub mod settings;
mod value;
pub mod yaml;
mod yaml_fast_path;

pub use fences::{ClosingFence, FenceFeature, FenceSyntax, Sections};
pub use fields::{
    Whitespace, accept_or_repair, depends_on_whitespace, find_duplicate_key, find_yaml_1_1_scalar, is_true,
    read_common_fields, repair_as_block_scalars,
};
pub use value::Value;
pub use yaml_fast_path::parse_simple_yaml;
