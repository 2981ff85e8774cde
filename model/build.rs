//! Locates the shipped client definitions.

fn main() {
    // `clients` is a symlink, which `cargo package` replaces by a copy and git on Windows checks out as a text file.
    let directory = if std::path::Path::new("clients").is_dir() { "clients" } else { "../clients" };
    println!("cargo::rustc-env=CLIENTS_DIRECTORY={directory}");
    println!("cargo::rerun-if-changed=build.rs");
}
