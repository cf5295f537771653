//! Whatever is `pub` here is bound: each build writes the rest from these signatures.

#[path = "../generated/adapter.rs"]
mod august;

/// Counts words. Its fields are private, so August holds it as a handle.
#[derive(Default)]
pub struct Tally {
    count: i64,
    longest: String,
}

impl Tally {
    /// Starts an empty tally of words. It is released when its owner ends.
    pub fn new() -> Self {
        Self::default()
    }
}

/// Adds a word, which must not be empty.
pub fn add(tally: &mut Tally, word: &str) -> Result<(), &'static str> {
    if word.is_empty() {
        return Err("a word cannot be empty");
    }
    if word.len() > tally.longest.len() {
        tally.longest = word.to_owned();
    }
    tally.count += 1;
    Ok(())
}

/// How many words have been added.
pub fn count(tally: &Tally) -> i64 {
    tally.count
}

/// The first of the longest words so far.
pub fn longest(tally: &Tally) -> &str {
    &tally.longest
}
