//! Text in which paths stay paths, so that each output format chooses how to write them.

use std::fmt;
use std::ops::{Add, AddAssign};

use skillsim_model::{AbsolutePath, AbsolutePathBuf};

/// Concatenates texts, paths and other messages into a [`Message`].
#[macro_export]
macro_rules! message {
    ($($part:expr),* $(,)?) => { $crate::message::Message::default() $(+ $part)* };
}

/// It displays and serialises with absolute paths.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(into = "String")]
pub struct Message(Vec<Segment>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Segment {
    Text(String),
    Path(AbsolutePathBuf),
}

impl Message {
    pub fn render_text(&self, format_path: impl Fn(&AbsolutePath) -> String) -> String {
        let render_segment = |segment: &Segment| match segment {
            Segment::Text(text) => text.clone(),
            Segment::Path(path) => format_path(path),
        };
        self.0.iter().map(render_segment).collect()
    }

    pub fn list_paths(&self) -> impl Iterator<Item = &AbsolutePath> {
        self.0.iter().filter_map(|segment| if let Segment::Path(path) = segment { Some(&**path) } else { None })
    }

    /// This clause with a capital first letter and a full stop.
    pub fn into_sentence(mut self) -> Self {
        if let Some(Segment::Text(text)) = self.0.first_mut()
            && let Some(first_letter) = text.get_mut(..1)
        {
            first_letter.make_ascii_uppercase();
        }
        self + "."
    }
}

impl<T: Into<Message>> AddAssign<T> for Message {
    fn add_assign(&mut self, part: T) {
        for segment in part.into().0 {
            match (self.0.last_mut(), segment) {
                (Some(Segment::Text(text)), Segment::Text(suffix)) => *text += &suffix,
                (_, segment) => self.0.push(segment),
            }
        }
    }
}

impl<T: Into<Message>> Add<T> for Message {
    type Output = Self;

    fn add(mut self, part: T) -> Self {
        self += part;
        self
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(vec![Segment::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<AbsolutePathBuf> for Message {
    fn from(path: AbsolutePathBuf) -> Self {
        Self(vec![Segment::Path(path)])
    }
}

impl From<&AbsolutePath> for Message {
    fn from(path: &AbsolutePath) -> Self {
        path.to_owned().into()
    }
}

impl From<&AbsolutePathBuf> for Message {
    fn from(path: &AbsolutePathBuf) -> Self {
        path.clone().into()
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.to_string()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.render_text(ToString::to_string))
    }
}
