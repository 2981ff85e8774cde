//! The catalog and activation of the loader, and its adapter.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use skillsim::{Adapter, Capabilities, Capability, Entry, Event, Hello, Report, Result, Start};

use crate::parser::Skill;
use crate::scanner::{list_directory, list_roots, load_skills};
use crate::variants::Variant::{self, *};

pub struct Loader {
    variant: Variant,
    roots: Vec<PathBuf>,
    /// Each skill with its directory, highest precedence first.
    skills: Vec<(Skill, PathBuf)>,
    conversation: Vec<String>,
}

fn escape_xml(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

impl Loader {
    pub fn new(variant: Variant) -> Self {
        Self { variant, roots: Vec::new(), skills: Vec::new(), conversation: Vec::new() }
    }

    fn build_catalog(&self) -> String {
        let mut keys = HashSet::new();
        let is_first = |skill: &&Skill| match self.variant {
            KeepsDuplicates => true,
            DeduplicatesByDescription => keys.insert(skill.description.clone()),
            _ => keys.insert(skill.name.clone()),
        };
        let skills = self.skills.iter().map(|(skill, _)| skill).filter(is_first).filter(|skill| skill.is_listed);
        let entries = skills.map(|skill| (skill.name.as_str(), skill.description.as_str()));
        let format_entry = |(name, description): (&str, &str)| {
            let description = match self.variant {
                OmitsEscaping => description.to_owned(),
                EscapesTwice => escape_xml(&escape_xml(description)),
                _ => escape_xml(description),
            };
            format!("<skill><name>{name}</name><description>{description}</description></skill>\n")
        };
        let invented = (self.variant == InventsSkill).then_some(("phantom", "Written by no file"));
        entries.chain(invented).map(format_entry).collect()
    }

    /// Reports the catalog's entries as an LLM reads them.
    fn build_report(&self, ran: Vec<String>) -> Report {
        let parse_entry = |text: &str| {
            let read_element = |tag| Some(text.split_once(&format!("<{tag}>"))?.1.split_once(&format!("</{tag}>"))?.0);
            Some(Entry::new(read_element("name")?, read_element("description")))
        };
        let listing = self.build_catalog().split("<skill>").filter_map(parse_entry).collect();
        Report { listing, ran, context: self.conversation.clone(), ..Report::default() }
    }

    fn find_skill(&self, name: &str) -> Option<&(Skill, PathBuf)> {
        let mut matches = self.skills.iter().filter(|(skill, _)| match self.variant {
            MatchesPrefix => skill.name.starts_with(name),
            MatchesSubstring => skill.name.contains(name),
            IgnoresLetterCase => skill.name.eq_ignore_ascii_case(name),
            _ => skill.name == name,
        });
        match self.variant {
            RunsOtherCopyThanListed => matches.next_back(),
            FallsBackToFirstSkill => matches.next().or(self.skills.first()),
            _ => matches.next(),
        }
    }

    fn render_skill(&self, name: &str) -> Option<String> {
        if self.variant == ResolvesNameAsPath {
            return self.roots.iter().find_map(|root| std::fs::read_to_string(root.join(name).join("SKILL.md")).ok());
        }
        let (Skill { body, .. }, directory) = self.find_skill(name)?;
        let resources = list_directory(&directory.join("references"));
        Some(match self.variant {
            SendsFirstLine => body.lines().next()?.to_owned(),
            CutsBodyAtRule => body.split("\n---").next()?.to_owned(),
            CapsBodyLength => body.chars().take(10_000).collect(),
            DedentsBody => body.lines().map(str::trim_start).collect::<Vec<_>>().join("\n"),
            SubstitutesDollarDigits => body.replace("$1", ""),
            EscapesBody => escape_xml(body),
            SendsResources => resources.iter().flat_map(std::fs::read_to_string).fold(body.clone(), |a, b| a + &b),
            WrapsBody => format!("<skill_content name={name:?}>\n{body}\nResources: {resources:?}\n</skill_content>"),
            _ => body.clone(),
        })
    }

    fn parse_typed_name<'a>(&'a self, message: &'a str) -> Option<&'a str> {
        let mut names = self.skills.iter().map(|(skill, _)| skill.name.as_str());
        match self.variant {
            TakesArgumentsAsName => message.strip_prefix('/'),
            RunsOnAnyMention => names.find(|name| message.contains(name)),
            _ => message.strip_prefix('/')?.split(' ').next(),
        }
    }
}

impl Adapter for Loader {
    fn name(&self) -> String {
        format!("{:?}", self.variant)
    }

    fn capabilities(&self, _: &Hello) -> Capabilities {
        use Capability::*;
        [Discovery, Listing, Type, Call, Context, Conversation, Options].into()
    }

    fn start(&mut self, start: &Start) -> Result<Report> {
        self.roots = list_roots(self.variant, Path::new(&start.place.cwd), Path::new(&start.place.home));
        match load_skills(self.variant, &self.roots) {
            Ok(skills) => self.skills = skills,
            Err(error) => return Ok(Report { aborted: Some(format!("{error:?}")), ..Report::default() }),
        }
        Ok(self.build_report(Vec::new()))
    }

    fn event(&mut self, event: &Event) -> Result<Report> {
        let name = match event {
            Event::Turn { call: Some(_), .. } if self.variant == CallRunsFirstSkill => {
                self.skills.first().map(|(skill, _)| skill.name.as_str())
            }
            Event::Turn { call: Some(call), .. } => Some(call.name.as_str()),
            Event::Turn { text, .. } => self.parse_typed_name(text),
            _ => None,
        };
        let mut bodies = Vec::from_iter(name.and_then(|name| self.render_skill(name)));
        let body_count = bodies.len();
        bodies.retain(|body| self.variant != SkipsRepeatedActivation || !self.conversation.contains(body));
        self.conversation.extend_from_slice(&bodies);
        match self.variant {
            RepeatsEarlierBodies => bodies.clone_from(&self.conversation),
            CompactsBodies if *event == Event::Compact => self.conversation.clear(),
            _ => {}
        }
        Ok(Report { already_loaded: bodies.len() < body_count, ..self.build_report(bodies) })
    }
}
