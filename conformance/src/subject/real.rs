//! A real client as a subject: its driver runs as an adapter program in the same sandbox as the client.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use skillsim_model::{Release, Target};

use super::{Confinement, Program};
use crate::drivers::{ClientPackage, Driver, DriverDefinition, DriverError, PackageSource, require_system_program};
use crate::install;
use crate::process::find_on_path;
use crate::sandbox::{MOUNT_ROOT, Mount, Sandbox};

type Result<T> = std::result::Result<T, DriverError>;

/// A client that has a built-in driver, or a definition with a `driver` section.
#[derive(Clone, Debug)]
pub struct RealClient {
    pub target: Target,
    /// A local executable to run instead of the npm package.
    pub executable: Option<PathBuf>,
    pub sandboxed: bool,
    pub timeout: Duration,
    /// The `skillsim` executable, whose `drive` command runs the driver.
    pub skillsim: PathBuf,
}

impl RealClient {
    /// Checks the prerequisites and installs the client if it is not cached. Calls `on_install` before it downloads.
    pub fn prepare(&self, on_install: impl FnOnce(&str)) -> Result<Program> {
        let definition = crate::definition::find_driver(self.target.client);
        let launcher = DriverLauncher {
            id: self.target.client.id,
            release: self.target.release,
            definition: definition.as_ref(),
            executable: self.executable.as_deref(),
            sandboxed: self.sandboxed,
            skillsim: &self.skillsim,
        };
        Ok(launcher.prepare(on_install)?.into_subject(self.target, self.timeout))
    }
}

/// A real client and its driver, independent of the model.
#[derive(Clone, Copy, Debug)]
pub struct DriverLauncher<'a> {
    pub id: &'a str,
    pub release: Release,
    /// The `driver` section of a client definition. `None` selects the built-in driver for `id`.
    pub definition: Option<&'a DriverDefinition>,
    /// A local executable to run instead of the package.
    pub executable: Option<&'a Path>,
    pub sandboxed: bool,
    /// The `skillsim` executable, whose `drive` command runs the driver.
    pub skillsim: &'a Path,
}

/// The command that runs an installed client's driver as an adapter.
#[derive(Clone, Debug)]
pub struct DriverCommand {
    pub command: Vec<OsString>,
    pub confinement: Confinement,
}

impl DriverCommand {
    /// `target` selects only the rules that the subject is held to. `timeout` applies to each adapter reply.
    pub fn into_subject(self, target: Target, timeout: Duration) -> Program {
        Program::new(target, self.command, self.confinement, timeout).into_real_client()
    }
}

impl DriverLauncher<'_> {
    /// Checks the prerequisites and installs the client if it is not cached. Calls `on_install` before it downloads.
    pub fn prepare(&self, on_install: impl FnOnce(&str)) -> Result<DriverCommand> {
        let package = match self.definition {
            Some(definition) => definition.get_package(),
            None => Driver::find(self.id)?.select_for_release(self.release).get_package(),
        };
        let mut mounts = MountTable(self.sandboxed.then(Sandbox::detect_support).transpose()?);
        if self.sandboxed {
            require_system_program("git", "git")?;
        }
        let (root, host_executable) = match self.executable {
            Some(executable) => locate_local_executable(executable)?,
            None => install_package(&package, self.release, on_install)?,
        };
        let is_npm_root = root.ends_with("node_modules") || matches!(package.source, PackageSource::Npm(_));
        let mounted_root =
            mounts.add(&root, if is_npm_root && root.is_dir() { "node_modules" } else { "client" }, false);
        let relative_path = host_executable.strip_prefix(&root).unwrap_or(Path::new(""));
        let executable: PathBuf = mounted_root.iter().chain(relative_path).collect();
        let interpreter = match detect_interpreter(&root, &host_executable) {
            Some(Interpreter::Node) => {
                Some(mounts.add(&find_on_path("node").ok_or(DriverError::NodeMissing)?, "bin/node", false))
            }
            Some(Interpreter::VirtualEnvironment) => {
                mounts.add_base_python(&root)?;
                Some(mounted_root.join("bin/python"))
            }
            None => None,
        };
        let name = format!("{}@{}", self.id, self.release);
        let unpack_directory = mounts.add(&install::create_unpack_directory(&name)?, "unpacked", true);
        let mut command: Vec<OsString> = vec![
            mounts.add(self.skillsim, "skillsim", false).into(),
            "drive".into(),
            self.id.into(),
            self.release.to_string().into(),
            executable.into(),
            unpack_directory.into(),
        ];
        command.extend(interpreter.into_iter().flat_map(|path| ["--interpreter".into(), path.into()]));
        let definition = self.definition.map(|definition| serde_json::json!(definition).to_string());
        command.extend(definition.into_iter().flat_map(|json| ["--definition".into(), json.into()]));
        Ok(DriverCommand { command, confinement: mounts.0.map_or(Confinement::EmptyEnvironment, Confinement::Sandbox) })
    }
}

/// Returns the directory to mount, and the executable in it.
fn install_package(
    package: &ClientPackage,
    release: Release,
    on_install: impl FnOnce(&str),
) -> Result<(PathBuf, PathBuf)> {
    let root = package.install_release(release, on_install)?;
    let executable = root.join(&package.executable);
    Ok((root, executable))
}

/// Returns the path to mount, and the canonical executable. One in `node_modules` or a virtual environment needs the
/// packages there. Any other is mounted alone, because its parent may be a home directory.
pub fn locate_local_executable(path: &Path) -> Result<(PathBuf, PathBuf)> {
    let path = path.canonicalize().map_err(DriverError::from_io("use", path))?;
    let node_modules = path.ancestors().filter(|directory| directory.ends_with("node_modules")).last();
    let environment = path.ancestors().nth(2).filter(|directory| is_virtual_environment(directory));
    Ok((node_modules.or(environment).unwrap_or(&path).to_owned(), path))
}

fn is_virtual_environment(directory: &Path) -> bool {
    directory.join("pyvenv.cfg").is_file()
}

/// A script's `#!` line names a host path, so the driver passes the script to its interpreter.
enum Interpreter {
    Node,
    VirtualEnvironment,
}

fn detect_interpreter(root: &Path, executable: &Path) -> Option<Interpreter> {
    let mut head = [0; 256];
    let length = std::fs::File::open(executable).and_then(|mut file| std::io::Read::read(&mut file, &mut head));
    let head = String::from_utf8_lossy(&head[..length.unwrap_or(0)]);
    let shebang = head.strip_prefix("#!").and_then(|rest| rest.lines().next());
    let is_javascript = executable.extension().is_some_and(|found| ["js", "mjs", "cjs"].iter().any(|js| found == *js));
    if is_virtual_environment(root) && shebang.is_some() {
        Some(Interpreter::VirtualEnvironment)
    } else {
        let has_node_shebang = shebang.is_some_and(|line| line.split([' ', '/']).any(|word| word == "node"));
        (is_javascript || has_node_shebang).then_some(Interpreter::Node)
    }
}

/// Maps host paths to the paths that the driver sees. Without a sandbox the mapping is the identity.
struct MountTable(Option<Sandbox>);

impl MountTable {
    fn add(&mut self, source: &Path, name: &str, writable: bool) -> PathBuf {
        let Some(sandbox) = &mut self.0 else { return source.to_owned() };
        let destination = Path::new(MOUNT_ROOT).join(name);
        sandbox.mounts.push(Mount { source: source.to_owned(), destination: destination.clone(), writable });
        destination
    }

    /// Mounts the interpreter and the libraries that the virtual `environment` links to, at their host paths.
    fn add_base_python(&mut self, environment: &Path) -> Result<()> {
        let python = environment.join("bin/python").canonicalize();
        let python = python.map_err(|_| DriverError::BrokenVirtualEnvironment { directory: environment.into() })?;
        let prefix = python.ancestors().nth(2).filter(|prefix| !prefix.starts_with("/usr"));
        if let (Some(sandbox), Some(prefix)) = (&mut self.0, prefix) {
            for name in ["bin", "lib"] {
                sandbox.mounts.push(Mount::at_host_path(&prefix.join(name))?);
            }
        }
        Ok(())
    }
}
