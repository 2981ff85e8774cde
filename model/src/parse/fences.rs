//! Splitting a file into frontmatter and body at its `---` fences.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::yaml::YamlError;
use crate::fs::strip_bom;
use crate::rules::{Citations, RuleTrace};
use crate::types::text::is_js_whitespace;
use crate::types::{FenceError, FrontmatterError, Limit, SkipReason};

const FENCE: &str = "---";
static FENCE_FINDER: LazyLock<Finder> = LazyLock::new(|| Finder::new(FENCE));

/// Where `---` closes the frontmatter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ClosingFence {
    /// Even in the middle of a line.
    Anywhere,
    /// At the start of a line.
    #[default]
    LineStart,
    /// At the start of a line, with only white space after it.
    WholeLine,
    /// With only white space around it. The opening fence may then be indented too.
    TrimmedLine,
}

/// What [`FenceSyntax::split_file`] met in a file, whether or not the syntax allows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FenceFeature {
    ByteOrderMark,
    LeadingWhitespace,
    Crlf,
    MidLineFence,
    Unclosed,
}

#[derive(Clone, Copy, Debug)]
pub struct FenceSyntax<'a> {
    pub closing_fence: ClosingFence,
    pub allows_bom: bool,
    pub allows_crlf: bool,
    /// Blank lines may precede the opening fence.
    pub allows_leading_whitespace: bool,
    /// The opening fence may be `---yaml`.
    pub allows_language_tag: bool,
    /// The end of the file closes the frontmatter.
    pub allows_unclosed: bool,
    pub citations: Citations<'a, FenceFeature>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Sections<'t> {
    pub yaml: &'t str,
    /// The number of lines before `yaml` in the file.
    pub line_offset: usize,
    pub body: &'t str,
    /// The file starts with a bare `---` line and has a closing fence.
    pub has_plain_fences: bool,
}

impl Sections<'_> {
    /// `self.yaml` without the line break before the closing fence, so that a final block scalar ends without one.
    pub fn strip_final_line_break(&self) -> &str {
        let yaml = self.yaml.trim_end_matches([' ', '\t']);
        yaml.strip_suffix('\n').map_or(yaml, |yaml| yaml.strip_suffix('\r').unwrap_or(yaml))
    }

    /// `error`, which the YAML parser gave for `self.yaml`, with its line counted in the file.
    pub fn locate_error(&self, error: YamlError) -> SkipReason {
        match error.exceeds_limit {
            true => SkipReason::NotAnalyzed(Limit::Yaml { message: error.message }),
            false => FrontmatterError::Yaml { line: self.line_offset + error.line, message: error.message }.into(),
        }
    }
}

impl<'a> FenceSyntax<'a> {
    /// The commonest syntax: a byte order mark and CRLF are allowed, and nothing else may precede the opening fence.
    pub fn new(closing_fence: ClosingFence, citations: Citations<'a, FenceFeature>) -> Self {
        Self {
            closing_fence,
            allows_bom: true,
            allows_crlf: true,
            allows_leading_whitespace: false,
            allows_language_tag: false,
            allows_unclosed: false,
            citations,
        }
    }

    pub fn split_file<'t>(&self, file: &'t str, trace: &mut RuleTrace) -> Result<Sections<'t>, FenceError> {
        let mut check_feature = |feature, is_present: bool, is_allowed: bool, error| {
            if is_present {
                trace.record(self.citations.get(feature));
            }
            if is_present && !is_allowed { Err(error) } else { Ok(()) }
        };
        let text = strip_bom(file);
        check_feature(
            FenceFeature::ByteOrderMark,
            text.len() < file.len(),
            self.allows_bom,
            FenceError::ByteOrderMark,
        )?;

        let (leading_whitespace, text) = split_leading_whitespace(text);
        let mut text = text.strip_prefix(FENCE).ok_or(FenceError::NoOpening)?;
        let is_indented = self.closing_fence == ClosingFence::TrimmedLine && !leading_whitespace.contains('\n');
        let is_late = !leading_whitespace.is_empty() && !is_indented;
        let is_allowed = self.allows_leading_whitespace;
        check_feature(FenceFeature::LeadingWhitespace, is_late, is_allowed, FenceError::LeadingWhitespace)?;

        if self.allows_language_tag {
            let tag = text.trim_start_matches(' ');
            text = ["yaml", "yml"].iter().find_map(|language| tag.strip_prefix(language)).unwrap_or(text);
        }
        let line_ending = split_leading_whitespace(text).0;
        check_feature(FenceFeature::Crlf, line_ending.contains("\r\n"), self.allows_crlf, FenceError::NoOpening)?;
        let text = &text[line_ending.rfind('\n').ok_or(FenceError::NoOpening)? + 1..];

        let end = FENCE_FINDER.find_iter(text.as_bytes()).find(|index| self.is_closing_fence(text, *index));
        check_feature(FenceFeature::Unclosed, end.is_none(), self.allows_unclosed, FenceError::Unclosed)?;
        let (yaml, body) = end.map_or((text, ""), |end| (&text[..end], &text[end + FENCE.len()..]));
        if end.is_some_and(|end| !is_line_start(text, end)) {
            trace.record(self.citations.get(FenceFeature::MidLineFence));
        }
        Ok(Sections {
            yaml,
            line_offset: file[..file.len() - text.len()].matches('\n').count(),
            body: body.trim_start_matches(is_js_whitespace),
            has_plain_fences: end.is_some() && file.lines().next() == Some(FENCE),
        })
    }

    /// Whether `head`, a prefix of a file, holds the whole frontmatter and the first line of the body.
    pub fn is_head_sufficient(&self, head: &str) -> bool {
        match self.split_file(head, &mut RuleTrace::default()) {
            Ok(sections) => sections.body.contains('\n'),
            Err(FenceError::Unclosed) => false,
            Err(_) => head.trim_start().contains('\n'),
        }
    }

    fn is_closing_fence(&self, text: &str, index: usize) -> bool {
        let is_blank = |part: Option<&str>| part.unwrap_or_default().trim().is_empty();
        let ends_line = || is_blank(text[index + FENCE.len()..].split('\n').next());
        match self.closing_fence {
            ClosingFence::Anywhere => true,
            ClosingFence::LineStart => is_line_start(text, index),
            ClosingFence::WholeLine => is_line_start(text, index) && ends_line(),
            ClosingFence::TrimmedLine => is_blank(text[..index].rsplit('\n').next()) && ends_line(),
        }
    }
}

fn is_line_start(text: &str, index: usize) -> bool {
    index == 0 || text[..index].ends_with('\n')
}

fn split_leading_whitespace(text: &str) -> (&str, &str) {
    text.split_at(text.len() - text.trim_start_matches(is_js_whitespace).len())
}
