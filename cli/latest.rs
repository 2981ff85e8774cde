//! Replaces `CLIENT@latest` on the command line by a release. A repository's files cannot name `latest`, because
//! resolving it installs a package.

use std::ffi::OsString;

use anyhow::{Context, Result};
use skillsim_conformance::definition;
use skillsim_conformance::drivers::Driver;
use skillsim_model::Release;

use crate::output;

const CLIENT_FLAGS: [&str; 3] = ["--client", "--base-client", "--model"];

/// The process's arguments, with each `CLIENT@latest` resolved to the newest release that can be installed.
pub fn resolve_arguments() -> Result<Vec<OsString>> {
    replace_latest(std::env::args_os().collect(), install_latest_release)
}

fn install_latest_release(name: &str) -> Result<Release> {
    let report_install = |package: &str| output::print_status(format_args!("Installing {package}"));
    let client = definition::parse_target_without_profile(name)?.client;
    let driver = definition::find_driver(client);
    let package = match &driver {
        Some(driver) => driver.get_package(),
        None => Driver::find(client.id)?.get_package(),
    };
    let latest = package.install_latest_release(report_install)?;
    for (release, error) in latest.skipped {
        output::print_status(format_args!("Skipping {name}@{release}: {error}"));
    }
    Ok(latest.release)
}

fn replace_latest(
    mut arguments: Vec<OsString>,
    find_release: impl Fn(&str) -> Result<Release>,
) -> Result<Vec<OsString>> {
    let resolve_client = |client: &str| match client.strip_suffix("@latest") {
        Some(id) => anyhow::Ok(format!("{id}@{}", find_release(id).with_context(|| client.to_owned())?)),
        None => Ok(client.to_owned()),
    };
    let resolve_list =
        |list: &str| anyhow::Ok(list.split(',').map(resolve_client).collect::<Result<Vec<_>>>()?.join(","));
    let mut is_client_value = false;
    // What follows `--` is an adapter's own command line.
    for argument in arguments.iter_mut().take_while(|argument| **argument != "--") {
        let text = argument.to_string_lossy().into_owned();
        match text.split_once('=').filter(|(flag, _)| CLIENT_FLAGS.contains(flag)) {
            _ if !text.contains("@latest") => {}
            Some((flag, list)) => *argument = format!("{flag}={}", resolve_list(list)?).into(),
            None if is_client_value => *argument = resolve_list(&text)?.into(),
            None => {}
        }
        is_client_value = CLIENT_FLAGS.contains(&&*text);
    }
    Ok(arguments)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_values_of_client_flags_are_replaced() {
        let split = |line: &str| line.split(' ').map(OsString::from).collect::<Vec<_>>();
        let given = split("diff x@latest --client a@latest,b --base-client=c@latest -- --client d@latest");
        let expected = split("diff x@latest --client a@1.2.3,b --base-client=c@1.2.3 -- --client d@latest");
        assert_eq!(replace_latest(given, |_| Ok(Release(1, 2, 3))).unwrap(), expected);
    }
}
