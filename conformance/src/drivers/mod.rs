//! Drivers: adapters that launch and observe one real client each. No driver consults the model.

mod claude_code;
mod codex;
mod copilot;
mod error;
mod gemini;
mod generic;
mod launch;
mod opencode;
mod package;
mod parse;
mod rpc;
mod session;
mod stub;
mod terminal;

use std::time::Duration;

use skillsim_model::Release;

pub use self::error::DriverError;
pub use self::generic::definition::{DefinitionError, DriverDefinition, DriverFile};
pub use self::generic::{ValidationError, create_generic_adapter};
pub use self::launch::Installation;
pub(crate) use self::launch::{merge_json, require_system_program};
pub use self::package::{ClientPackage, LatestRelease, PackageSource};
use crate::{Adapter, install};

type Result<T> = std::result::Result<T, DriverError>;

static DRIVERS: &[&Driver] =
    &[&claude_code::DRIVER, &codex::DRIVER, &copilot::DRIVER, &gemini::DRIVER, &opencode::DRIVER];

/// Timeout for one client response. The runner applies `--timeout` separately to each adapter reply.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(600);

/// The API key of every client. Only the stub server receives it.
const DUMMY_KEY: &str = "dummy";

/// The user message of a turn whose only purpose is to make the client send a request.
const PROBE_MESSAGE: &str = "look";

/// A driver that is written in Rust for one client.
pub struct Driver {
    client_id: &'static str,
    /// Returns the npm package for a platform such as `linux-x64`.
    package: fn(&str) -> String,
    /// Returns the executable for that platform, relative to `node_modules`.
    executable: fn(&str) -> String,
    pub create_adapter: fn(Installation) -> Box<dyn Adapter>,
}

impl Driver {
    pub fn find(client_id: &str) -> Result<&'static Self> {
        let driver = DRIVERS.iter().find(|driver| driver.client_id == client_id);
        driver.copied().ok_or_else(|| DriverError::NoDriver { client_id: client_id.to_owned() })
    }

    /// This driver, or the client's other one if `release` is in a separate package.
    pub fn select_for_release(&'static self, release: Release) -> &'static Self {
        if self.client_id == opencode::v2::DRIVER.client_id && release.0 >= 2 { &opencode::v2::DRIVER } else { self }
    }

    pub fn get_package(&self) -> ClientPackage<'static> {
        let platform = install::get_npm_platform();
        let source = PackageSource::Npm((self.package)(&platform));
        ClientPackage { source, executable: (self.executable)(&platform).into() }
    }
}
