//! Any text as a line of the adapter protocol, in both directions. What is read must survive being written.
#![no_main]

use skillsim_conformance::protocol::{self, HelloResponse, Report, Request};

libfuzzer_sys::fuzz_target!(|line: &str| {
    _ = protocol::parse_reply::<HelloResponse>(line);
    if let Ok(report) = protocol::parse_reply::<Report>(line) {
        assert_eq!(protocol::parse_reply::<Report>(&serde_json::to_string(&report).unwrap()).unwrap(), report);
    }
    if let Ok(request) = serde_json::from_str::<Request>(line) {
        serde_json::from_str::<Request>(&serde_json::to_string(&request).unwrap()).unwrap();
    }
});
