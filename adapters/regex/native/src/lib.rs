//! The `regex` crate for August. Whatever is `pub` here is bound.

#![deny(unsafe_code)]

#[path = "../generated/adapter.rs"]
mod august;

/// A compiled expression. A search takes time in proportion to the text, whatever the expression is.
pub struct Regex(regex::Regex);

/// How an expression is read.
pub struct Options {
    pub case_insensitive: bool,
    pub multi_line: bool,
    pub dot_matches_new_line: bool,
    /// How many bytes the compiled expression may take.
    pub size_limit: Option<usize>,
}

/// Some of a text. `start` and `end` count bytes.
#[derive(Clone)]
pub struct Match {
    pub start: usize,
    pub end: usize,
    pub text: String,
}

/// What the groups captured in one match.
pub struct Captures(Vec<(Option<String>, Option<Match>)>);

/// Several expressions that are tried in one pass.
pub struct RegexSet(regex::RegexSet);

impl From<regex::Match<'_>> for Match {
    fn from(found: regex::Match) -> Self {
        Self { start: found.start(), end: found.end(), text: found.as_str().to_owned() }
    }
}

/// An expression that matches exactly this text.
pub fn escape(text: &str) -> String {
    regex::escape(text)
}

impl Regex {
    /// Compiles an expression.
    pub fn new(pattern: &str) -> Result<Self, regex::Error> {
        regex::Regex::new(pattern).map(Self)
    }

    /// The same, with options.
    pub fn with_options(pattern: &str, options: Options) -> Result<Self, regex::Error> {
        let mut builder = regex::RegexBuilder::new(pattern);
        builder.case_insensitive(options.case_insensitive);
        builder.multi_line(options.multi_line);
        builder.dot_matches_new_line(options.dot_matches_new_line);
        if let Some(limit) = options.size_limit {
            builder.size_limit(limit);
        }
        builder.build().map(Self)
    }

    /// The expression as it was written.
    pub fn pattern(&self) -> &str {
        self.0.as_str()
    }

    /// How many groups it has, counting the whole match as group 0.
    pub fn group_count(&self) -> usize {
        self.0.captures_len()
    }

    /// Whether it matches anywhere in the text.
    pub fn is_match(&self, text: &str) -> bool {
        self.0.is_match(text)
    }

    /// The leftmost match.
    pub fn find(&self, text: &str) -> Option<Match> {
        self.0.find(text).map(Match::from)
    }

    /// The leftmost match that starts at this byte or later. `^` and `\b` still see what precedes it.
    pub fn find_at(&self, text: &str, start: usize) -> Result<Option<Match>, String> {
        if !text.is_char_boundary(start) {
            return Err(format!("no character of the text starts at byte {start}"));
        }
        Ok(self.0.find_at(text, start).map(Match::from))
    }

    /// Every match, from the left and without overlap.
    pub fn find_all<'text>(&self, text: &'text str) -> Vec<&'text str> {
        self.0.find_iter(text).map(|found| found.as_str()).collect()
    }

    /// The groups of the leftmost match.
    pub fn captures(&self, text: &str) -> Option<Captures> {
        let names = self.0.capture_names().map(|name| name.map(str::to_owned));
        let found = self.0.captures(text)?;
        Some(Captures(names.zip(found.iter().map(|group| group.map(Match::from))).collect()))
    }

    /// The pieces between the matches.
    pub fn split<'text>(&self, text: &'text str) -> Vec<&'text str> {
        self.0.split(text).collect()
    }

    /// Replaces every match. In the replacement, `$1` and `${name}` stand for a group.
    pub fn replace_all<'text>(&self, text: &'text str, replacement: &str) -> std::borrow::Cow<'text, str> {
        self.0.replace_all(text, replacement)
    }
}

impl Captures {
    /// The group with this number, if there is one and it took part in the match.
    pub fn group(&self, number: usize) -> Option<Match> {
        self.0.get(number)?.1.clone()
    }

    /// The same for the group with this name.
    pub fn named(&self, name: &str) -> Option<Match> {
        self.0.iter().find(|(own, _)| own.as_deref() == Some(name))?.1.clone()
    }
}

impl RegexSet {
    /// Compiles the expressions.
    pub fn new(patterns: &[&str]) -> Result<Self, regex::Error> {
        regex::RegexSet::new(patterns).map(Self)
    }

    /// The positions of the expressions that match anywhere in the text.
    pub fn matches(&self, text: &str) -> Vec<usize> {
        self.0.matches(text).into_iter().collect()
    }
}
