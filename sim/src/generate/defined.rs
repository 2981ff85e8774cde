//! The skills and steps of a session of a client that only a definition describes. A profile states nothing about
//! arguments or YAML dialects, so the files are the [variants](super::variants) that its fields decide.

use skillsim_model::clients::generic::ClientProfile;
use skillsim_model::clients::generic::profile::Duplicates;

use super::Generator;
use super::variants::{PLAIN, SKILL_VARIANTS, USER_FLAG};
use crate::scenario::Step;

const NAMES: [&str; 8] = ["deploy", "lint", "docs", "migrate", "release", "triage", "notes", "format"];

pub(super) fn generate_session(generator: &mut Generator, profile: &ClientProfile) {
    let mut roots: Vec<_> = generator.roots.iter().map(|root| root.path.clone()).collect();
    roots.sort();
    roots.dedup();
    // A root has each name once, because ties usually follow the order of directory entries.
    for root in roots {
        for name in generator.sample_subset(&NAMES, 45) {
            let variant = match generator.sample(0..20) {
                0 => USER_FLAG,
                1..10 => generator.sample_item(SKILL_VARIANTS),
                _ => PLAIN,
            };
            variant.create_entries(&root, name).into_iter().for_each(|(path, entry)| generator.add_entry(path, entry));
        }
    }
    let mut steps = vec![Step::default()];
    // A name that several listed skills share has no single skill to run if the LLM loads skills by path.
    if profile.duplicates == Duplicates::OnePerName {
        // Each name is called once, because a client may refuse to load a skill twice.
        let create_call = |name: &str| Step { call: Some(name.to_owned()), ..Step::default() };
        steps.extend(generator.sample_subset(&NAMES, 50).into_iter().map(create_call));
    }
    if let Some(prefix) = profile.typed_prefix.as_ref().filter(|_| generator.sample_bool(15)) {
        steps.push(Step { r#type: Some(format!("{prefix}{}", generator.sample_item(&NAMES))), ..Step::default() });
    }
    generator.scenario.steps = steps;
}
