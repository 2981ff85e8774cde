//! The session lifecycle that all drivers share: start, events and restart.

use skillsim_model::Event;

use super::{DriverError, Installation, Result};
use crate::Adapter;
use crate::capability::Capabilities;
use crate::protocol::{Hello, Report, Start};

/// The client-specific part of a driver. Dropping a session kills its client.
pub trait ClientSession: Sized + 'static {
    /// What the driver needs besides the installation.
    type Config;

    fn get_capabilities(config: &Self::Config, hello: &Hello) -> Capabilities;

    /// Starts the client in the fixture that `start` describes, and reports its initial state.
    fn launch(config: &Self::Config, installation: &Installation, start: &Start) -> Result<(Self, Report)>;

    /// Performs `event`, which is never [`Event::Restart`], and reports the resulting state.
    fn handle_event(&mut self, event: &Event) -> Result<Report>;

    /// Lets the client save its state before a restart.
    fn shutdown(&mut self) -> Result<()> {
        Ok(())
    }
}

struct SessionAdapter<S: ClientSession> {
    config: S::Config,
    installation: Installation,
    /// The session is `None` if the client refused to start.
    running: Option<(Option<S>, Start)>,
}

pub fn create_adapter<S: ClientSession>(config: S::Config, installation: Installation) -> Box<dyn Adapter> {
    Box::new(SessionAdapter::<S> { config, installation, running: None })
}

impl<S: ClientSession> Adapter for SessionAdapter<S> {
    fn name(&self) -> String {
        self.installation.name.clone()
    }

    fn capabilities(&self, hello: &Hello) -> Capabilities {
        S::get_capabilities(&self.config, hello)
    }

    fn start(&mut self, start: &Start) -> crate::Result<Report> {
        self.running = None;
        let (session, report) = match S::launch(&self.config, &self.installation, start) {
            Ok((session, report)) => (Some(session), report),
            // A client that does not start has no skills.
            Err(DriverError::SettingsRejected(_)) => (None, Report::default()),
            Err(error) => return Err(error.into()),
        };
        self.running = Some((session, start.clone()));
        Ok(report)
    }

    fn event(&mut self, event: &Event) -> crate::Result<Report> {
        let (session, start) = self.running.as_mut().ok_or(DriverError::SessionNotStarted)?;
        if *event != Event::Restart {
            return Ok(session.as_mut().map(|session| session.handle_event(event)).transpose()?.unwrap_or_default());
        }
        session.as_mut().map(S::shutdown).transpose()?;
        let start = start.clone();
        self.start(&start)
    }
}
