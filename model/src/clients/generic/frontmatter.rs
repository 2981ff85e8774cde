//! From a discovered file to a named definition.

use std::sync::Arc;

use super::GenericResolver;
use super::profile::{
    Bom, ClosingFence, Crlf, ExtraKeys, Field, GlobsKey, InvalidName, InvalidYaml, LeadingWhitespace, MismatchedName,
    MissingDescription, MissingFrontmatter, MissingName, PathsCommas, PathsKey, UnquotedColon,
};
use crate::discovery::{DiscoveredFile, ParsedFile, ReadOptions, read_definition};
use crate::fs::glob::{GlobDialect, Patterns};
use crate::parse::document::parse_document;
use crate::parse::path_patterns::{BraceNesting, expand_braces, list_strings, split_commas};
use crate::parse::{self, FenceFeature, FenceSyntax, Sections, Value, Whitespace};
use crate::resolver::Context;
use crate::rules::{Citations, RuleId, RuleTrace};
use crate::types::text::{VALID_SKILL_NAME, is_valid_skill_name, trim_js};
use crate::types::{
    FenceError, Frontmatter, FrontmatterError, FrontmatterIssue, Origin, SkillDefinition, SkipReason, SkippedFile,
};

/// The keys of the Agent Skills specification, the two required ones first.
const SPECIFIED_KEYS: [&str; 6] = ["name", "description", "license", "compatibility", "metadata", "allowed-tools"];

impl GenericResolver {
    pub(super) fn list_fence_citations(&self) -> Vec<(FenceFeature, RuleId)> {
        self.list_citations([
            (FenceFeature::ByteOrderMark, Field::Bom),
            (FenceFeature::Crlf, Field::Crlf),
            (FenceFeature::LeadingWhitespace, Field::LeadingWhitespace),
            (FenceFeature::MidLineFence, Field::ClosingFence),
            (FenceFeature::Unclosed, Field::ClosingFence),
        ])
    }

    pub(super) fn get_fence_syntax<'a>(&self, citations: &'a [(FenceFeature, RuleId)]) -> FenceSyntax<'a> {
        let closing_fence = match self.profile.closing_fence {
            ClosingFence::WholeLine => parse::ClosingFence::WholeLine,
            ClosingFence::Anywhere => parse::ClosingFence::Anywhere,
            ClosingFence::LineStart => parse::ClosingFence::LineStart,
        };
        FenceSyntax {
            allows_bom: self.profile.bom == Bom::Accept,
            allows_crlf: self.profile.crlf == Crlf::Accept,
            allows_leading_whitespace: self.profile.leading_whitespace == LeadingWhitespace::Accept,
            ..FenceSyntax::new(closing_fence, Citations(citations))
        }
    }

    pub(super) fn read_skill(
        &self,
        context: Context,
        citations: &[(FenceFeature, RuleId)],
        origin: &Arc<Origin>,
        file: DiscoveredFile,
    ) -> Result<SkillDefinition, SkippedFile> {
        let syntax = self.get_fence_syntax(citations);
        let is_head_sufficient = &|head: &str| syntax.is_head_sufficient(head);
        let options = ReadOptions { size_limit: None, keeps_body: context.keeps_bodies, is_head_sufficient };
        let (mut skill, _) =
            read_definition(context.fs, origin, file, options, |text, _, trace| self.parse_file(&syntax, text, trace))?;

        let reject_name = |path, expected, field| {
            Err(SkippedFile::new(path, FrontmatterError::InvalidValue { key: "name", expected }, self.get_rule(field)))
        };
        if let Some(name) = skill.frontmatter.name.as_ref().filter(|name| **name != skill.base_name) {
            skill.rules += self.get_rule(Field::MismatchedName);
            match self.profile.mismatched_name {
                MismatchedName::UseFrontmatter => skill.base_name.clone_from(name),
                MismatchedName::UseDirectory => {}
                MismatchedName::Skip => return reject_name(skill.path, "its directory's name", Field::MismatchedName),
            }
        }
        if self.profile.invalid_name == InvalidName::Skip && !is_valid_skill_name(&skill.base_name) {
            return reject_name(skill.path, VALID_SKILL_NAME, Field::InvalidName);
        }
        Ok(skill)
    }

    fn parse_file<'t>(
        &self,
        syntax: &FenceSyntax,
        text: &'t str,
        trace: &mut RuleTrace,
    ) -> Result<ParsedFile<'t>, SkipReason> {
        let ((fields, issue), body) = match syntax.split_file(text, trace) {
            Ok(sections) => (self.parse_yaml(&sections, trace)?, sections.body),
            Err(error) => {
                trace.record(self.get_rule(Field::MissingFrontmatter));
                if self.profile.missing_frontmatter == MissingFrontmatter::Skip {
                    return Err(FrontmatterError::from(error).into());
                }
                let issue = FrontmatterIssue { error: error.into(), is_repaired: false };
                ((Value::Null, (error != FenceError::NoOpening).then_some(issue)), text)
            }
        };
        let mut frontmatter = Frontmatter { issue, ..parse::read_common_fields(&fields, Whitespace::Trim) };
        self.check_keys(&fields, &frontmatter, trace)?;
        if !frontmatter.has_description && self.profile.missing_description == MissingDescription::UseFirstLine {
            body.lines()
                .map(str::trim)
                .find(|line| !line.is_empty())
                .unwrap_or_default()
                .clone_into(&mut frontmatter.description);
        }
        frontmatter.paths = self.read_paths(&fields, trace);
        Ok(ParsedFile { frontmatter, body })
    }

    fn parse_yaml(
        &self,
        sections: &Sections,
        trace: &mut RuleTrace,
    ) -> Result<(Value, Option<FrontmatterIssue>), SkipReason> {
        let repair_yaml = || {
            trace.record(self.get_rule(Field::UnquotedColon));
            match self.profile.unquoted_colon {
                UnquotedColon::Reject => None,
                UnquotedColon::RepairWithoutBom if !sections.has_plain_fences => None,
                _ => parse_document(&parse::repair_as_block_scalars(sections.yaml)).ok(),
            }
        };
        let error = match parse::accept_or_repair(sections, parse_document(sections.yaml), repair_yaml) {
            Err(SkipReason::InvalidFrontmatter(error)) => error,
            result => return result,
        };
        trace.record(self.get_rule(Field::InvalidYaml));
        let read_line = |line: &str| {
            line.split_once(':').map(|(key, value)| (key.to_owned(), Value::Text(trim_js(value).to_owned())))
        };
        let (fields, is_repaired) = match self.profile.invalid_yaml {
            InvalidYaml::Skip => return Err(error.into()),
            InvalidYaml::ReadLinesWithoutBom if !sections.has_plain_fences => return Err(error.into()),
            InvalidYaml::ReadLines | InvalidYaml::ReadLinesWithoutBom => {
                (Value::Map(sections.yaml.lines().filter_map(read_line).collect()), true)
            }
            InvalidYaml::AsEmpty => (Value::Null, false),
        };
        Ok((fields, Some(FrontmatterIssue { error, is_repaired })))
    }

    fn check_keys(
        &self,
        fields: &Value,
        frontmatter: &Frontmatter,
        trace: &mut RuleTrace,
    ) -> Result<(), FrontmatterError> {
        let profile = &self.profile;
        for (key, is_present, field, is_required) in [
            (
                "description",
                frontmatter.has_description,
                Field::MissingDescription,
                profile.missing_description == MissingDescription::Skip,
            ),
            ("name", frontmatter.is_name_text, Field::MissingName, profile.missing_name == MissingName::Skip),
        ] {
            trace.record(self.get_rule_if(field, !is_present));
            if is_required && !is_present {
                return Err(FrontmatterError::MissingField { key });
            }
        }
        let (allowed_keys, entries) = match (profile.extra_keys, fields) {
            (ExtraKeys::None, Value::Map(entries)) => (&SPECIFIED_KEYS[..2], entries),
            (ExtraKeys::Specified, Value::Map(entries)) => (&SPECIFIED_KEYS[..], entries),
            _ => return Ok(()),
        };
        let unknown_key = entries.iter().map(|(key, _)| key).find(|key| !allowed_keys.contains(&key.as_str()));
        trace.record(self.get_rule_if(Field::ExtraKeys, unknown_key.is_some()));
        unknown_key.map_or(Ok(()), |key| Err(FrontmatterError::UnknownKey { key: key.clone() }))
    }

    /// The patterns that the skill waits on, relative to the working directory.
    fn read_paths(&self, fields: &Value, trace: &mut RuleTrace) -> Option<Patterns> {
        if self.profile.paths_key == PathsKey::Ignore {
            return None;
        }
        let globs = fields.get("globs").filter(|_| self.profile.globs_key == GlobsKey::AsPaths);
        trace.record(self.get_rule_if(Field::GlobsKey, globs.is_some() && fields.get("paths").is_none()));
        let mut patterns = Vec::new();
        for text in list_strings(fields.get("paths").or(globs)?) {
            trace.record(self.get_rule_if(Field::PathsCommas, text.contains(',')));
            let parts = if self.profile.paths_commas == PathsCommas::Split { split_commas(text) } else { vec![text] };
            for part in parts.into_iter().map(trim_js) {
                patterns.extend(
                    expand_braces(part, usize::MAX, BraceNesting::Nested).unwrap_or_else(|| vec![part.to_owned()]),
                );
            }
        }
        patterns.retain(|pattern| !pattern.is_empty());
        trace.record(self.get_rule_if(Field::PathsKey, !patterns.is_empty()));
        let dialect = GlobDialect { always_anchored: true, ..GlobDialect::default() };
        (!patterns.is_empty()).then(|| Patterns::new(patterns.iter().map(String::as_str), dialect))
    }
}
