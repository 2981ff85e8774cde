//! Confinement with bubblewrap: the fixture as `/`, system programs read-only, only loopback, no environment.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use skillsim_model::AbsolutePath;
use skillsim_sim::filesystem::{Change, HOME, Node, REPOSITORY, TempFileSystem};
use skillsim_sim::template::Template;

use crate::process::{Child, ProcessError, StderrTail, find_on_path};

/// The directory inside the sandbox under which the driver and the client are mounted.
pub const MOUNT_ROOT: &str = "/.skillsim";
/// The `PATH` of every process in the sandbox.
pub const PATH: &str = "/usr/bin:/bin";

const INSTALL_HINT: &str = "Install it (`apt-get install bubblewrap`, `dnf install bubblewrap`). Where there is none, as on macOS, \
    `--no-sandbox` runs the client with a private home and an empty environment, but with the network open.";
const USER_NAMESPACE_HINT: &str = "It needs unprivileged user namespaces. Allow them with `sysctl kernel.unprivileged_userns_clone=1`, on Ubuntu \
    with `sysctl kernel.apparmor_restrict_unprivileged_userns=0`, or in a container by lifting its seccomp and AppArmor profiles.";

#[derive(Debug, thiserror::Error)]
pub enum SandboxError {
    #[error("bubblewrap (`bwrap`) is not on PATH. {INSTALL_HINT}")]
    BubblewrapMissing,
    #[error("bubblewrap does not work here{stderr}. {USER_NAMESPACE_HINT}")]
    BubblewrapFailed { stderr: StderrTail },
    #[error("cannot mount {}: {cause}", path.display())]
    MountSource { path: PathBuf, cause: io::Error },
    #[error("{} cannot be mounted in the sandbox: scenarios have their own {REPOSITORY}, {HOME} and /etc", path.display())]
    MountConflict { path: PathBuf },
    #[error("cannot create the sandbox's root directory: {0}")]
    RootDirectory(#[from] io::Error),
    #[error(transparent)]
    Process(#[from] ProcessError),
}

type Result<T> = std::result::Result<T, SandboxError>;

/// A host file or directory that is visible in the sandbox.
#[derive(Clone, Debug)]
pub struct Mount {
    pub source: PathBuf,
    pub destination: PathBuf,
    pub writable: bool,
}

impl Mount {
    pub fn read_only(source: impl Into<PathBuf>, destination: impl Into<PathBuf>) -> Self {
        Self { source: source.into(), destination: destination.into(), writable: false }
    }

    /// Mounts `path` read-only at the same path in the sandbox, so that command lines that name it still work.
    pub fn at_host_path(path: &Path) -> Result<Self> {
        let to_error = |cause| SandboxError::MountSource { path: path.to_owned(), cause };
        let source = path.canonicalize().map_err(to_error)?;
        let absolute = std::path::absolute(path).map_err(to_error)?;
        let destination = if absolute.iter().any(|part| part == "..") { source.clone() } else { absolute };
        let is_hidden = |directory: &str| Path::new(directory).starts_with(&destination);
        if destination.starts_with(REPOSITORY) || [HOME, "/etc"].into_iter().any(is_hidden) {
            return Err(SandboxError::MountConflict { path: destination });
        }
        Ok(Self::read_only(source, destination))
    }
}

#[derive(Clone, Debug)]
pub struct Sandbox {
    bubblewrap: PathBuf,
    pub mounts: Vec<Mount>,
    /// The working directory in the sandbox. It is empty unless something is mounted there.
    pub cwd: PathBuf,
}

impl Sandbox {
    /// Finds bubblewrap and checks that it can start a process.
    pub fn detect_support() -> Result<Self> {
        let bubblewrap = find_on_path("bwrap").ok_or(SandboxError::BubblewrapMissing)?;
        let sandbox = Self { bubblewrap, mounts: Vec::new(), cwd: "/".into() };
        let fixture = TempFileSystem::new_for_sandbox()?;
        let mut probe = Child::spawn(sandbox.build_command(&fixture)?.args(["/bin/sh", "-c", ":"]))?;
        match probe.wait_for_exit(Duration::from_secs(20))? {
            Some(status) if status.success() => Ok(sandbox),
            _ => Err(SandboxError::BubblewrapFailed { stderr: probe.get_stderr_tail() }),
        }
    }

    /// Builds the bubblewrap command with `fixture` as `/`. The caller appends the program and its arguments.
    pub fn build_command(&self, fixture: &TempFileSystem) -> Result<Command> {
        let file = |path: &str, text: String| Change {
            path: AbsolutePath::new(path).into(),
            node: Node::File(Template::from_bytes(text)),
        };
        fixture.apply_changes(&[
            file("/etc/passwd", format!("user:x:1000:1000::{HOME}:/bin/sh\n")),
            file("/etc/hosts", "127.0.0.1 localhost\n".to_owned()),
        ])?;
        let mut command = Command::new(&self.bubblewrap);
        command.env_clear().args([
            "--unshare-all",
            "--unshare-user",
            "--uid",
            "1000",
            "--gid",
            "1000",
            "--cap-drop",
            "ALL",
        ]);
        command.args([
            "--die-with-parent",
            "--new-session",
            "--clearenv",
            "--setenv",
            "PATH",
            PATH,
            "--setenv",
            "HOME",
            HOME,
        ]);
        command.args(["--bind", fixture.host_path(), "/", "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"]);
        for directory in ["/usr", "/bin", "/sbin", "/lib", "/lib64"] {
            match Path::new(directory).read_link() {
                Ok(target) => command.arg("--symlink").arg(target).arg(directory),
                Err(_) => command.args(["--ro-bind-try", directory, directory]),
            };
        }
        for Mount { source, destination, writable } in &self.mounts {
            command.arg(if *writable { "--bind" } else { "--ro-bind" }).arg(source).arg(destination);
        }
        command.arg("--dir").arg(&self.cwd).arg("--chdir").arg(&self.cwd).arg("--");
        Ok(command)
    }
}
