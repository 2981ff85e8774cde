//! Text for an 80-column terminal: short paths, wrapped sentences and padded cells.

use std::io::IsTerminal;

use anstyle::Style;
use skillsim_diagnostics::message::Message;
use skillsim_model::{AbsolutePath, SessionEnvironment, Target};
use unicode_width::UnicodeWidthStr;

use crate::output::{FAINT, STRONG, WARN, apply_style, escape_control_characters};

pub const WIDTH: usize = 80;
pub const PLAIN: Style = Style::new();

/// Accumulates styled lines, with control characters escaped.
pub struct TextBuffer<'a> {
    pub text: String,
    environment: &'a SessionEnvironment,
    /// Only a terminal gets truncated cells, so that a program that reads the text gets whole paths.
    is_terminal: bool,
}

impl<'a> TextBuffer<'a> {
    pub fn new(environment: &'a SessionEnvironment) -> Self {
        Self { text: String::new(), environment, is_terminal: std::io::stdout().is_terminal() }
    }

    /// Formats `file` relative to the working or the home directory, whichever is closer.
    pub fn format_path(&self, file: &AbsolutePath) -> String {
        let (cwd, home) = (self.environment.start_directory(), self.environment.home());
        let relative = file.relative_to(cwd);
        let shared = cwd.ancestors().find(|directory| file.is_within(directory)).unwrap_or(AbsolutePath::root());
        match file.strip_directory(home) {
            Some(rest) if home.is_within(shared) && (cwd == home || !file.is_within(cwd) || shared != home) => {
                format!("~/{rest}")
            }
            _ if relative.len() < file.as_str().len() => relative,
            _ => file.to_string(),
        }
    }

    /// Like [`Self::format_path`], without a final `/SKILL.md`.
    pub fn format_skill_path(&self, file: &AbsolutePath) -> String {
        self.format_path(file.parent().filter(|_| file.file_name() == "SKILL.md").unwrap_or(file))
    }

    pub fn format_message(&self, message: &Message) -> String {
        message.render_text(|path| {
            Some(self.format_path(path)).filter(|path| path != ".").unwrap_or("this directory".into())
        })
    }

    /// Like [`Self::add_wrapped`], with short paths.
    pub fn add_message(&mut self, style: Style, prefix: &str, message: &Message) {
        self.add_wrapped(style, prefix, &self.format_message(message));
    }

    /// Adds a line of a user's file, truncated to the width.
    pub fn add_excerpt(&mut self, style: Style, line: &str) {
        self.add_line(style, &truncate_to_width(&escape_control_characters(line), WIDTH));
    }

    pub fn add_line(&mut self, style: Style, line: &str) {
        self.text.extend([&apply_style(style, escape_control_characters(line.trim_end())), "\n"]);
    }

    /// Adds a wrapped line, after an empty line unless it is the first.
    pub fn add_heading(&mut self, style: Style, heading: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.add_wrapped(style, "", heading);
    }

    /// Wraps `text` after `prefix`, with a hanging indent. A word is never broken, so a path can be copied.
    pub fn add_wrapped(&mut self, style: Style, prefix: &str, text: &str) {
        let (text, indent) = (escape_control_characters(text).into_owned(), " ".repeat(prefix.width()));
        let options = textwrap::Options::new(WIDTH)
            .initial_indent(prefix)
            .subsequent_indent(&indent)
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(text.trim_start(), options).iter().for_each(|line| self.add_line(style, line));
    }

    /// Pads `cells` to `widths`. A cell that is too wide ends its line, except the last, which a terminal gets truncated.
    pub fn add_row(&mut self, style: Style, widths: &[usize], cells: &[&str]) {
        let (mut line, mut column) = (String::with_capacity(WIDTH), 0);
        for (index, cell) in cells.iter().map(|cell| escape_control_characters(cell)).enumerate() {
            let Some(width) = widths.get(index) else {
                line +=
                    &truncate_to_width(&cell, if self.is_terminal { WIDTH.saturating_sub(column) } else { usize::MAX });
                break;
            };
            column += width + 2;
            line += &cell;
            let padding = width.checked_sub(cell.width()).map(|remaining| remaining + 2);
            if padding.is_none() {
                self.add_line(style, &std::mem::take(&mut line));
            }
            line.extend(std::iter::repeat_n(' ', padding.unwrap_or(column)));
        }
        self.add_line(style, &line);
    }

    pub fn add_title(&mut self, target: Target) {
        self.add_heading(STRONG, &format!("{} {}", target.client.title, target.release));
    }

    /// Adds what each client's answer assumes. The client is named only if there are several.
    pub fn add_assumptions<'t>(&mut self, clients: impl ExactSizeIterator<Item = (Target, &'t [String])>) {
        let has_several_clients = clients.len() > 1;
        for (target, assumptions) in clients.filter(|(_, assumptions)| !assumptions.is_empty()) {
            let subject = if has_several_clients { format!(" for {}", target.client.id) } else { String::new() };
            self.add_heading(FAINT, &format!("Assumed{subject}: {}", assumptions.join(" ")));
        }
    }

    /// Adds the accuracy warning of each of `targets` that has one.
    pub fn add_caveats(&mut self, targets: &[Target]) {
        targets.iter().filter_map(|target| target.get_warning()).for_each(|caveat| self.add_heading(WARN, &caveat));
    }
}

/// Replaces the middle of `text` by an ellipsis if it is wider than `width` columns.
fn truncate_to_width(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let iter_offsets = || text.char_indices().map(|(offset, _)| offset);
    let head = iter_offsets().take_while(|offset| text[..*offset].width() <= width / 3).last().unwrap_or(0);
    let remaining_width = width.saturating_sub(text[..head].width() + 1);
    let tail = iter_offsets()
        .rev()
        .take_while(|offset| text[*offset..].width() <= remaining_width)
        .last()
        .unwrap_or(text.len());
    format!("{}…{}", &text[..head], &text[tail..])
}

/// `3 skills`, `1 skill`.
pub fn format_count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
