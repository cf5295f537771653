// The adapter of a planned crate: one `extern "C"` function for each public one. They come from the same plan as the
// descriptor and the header, so the three cannot disagree. share/rust/support.rs has their vocabulary.
//
//   pub fn count(&self, word: &str) -> usize
//
// becomes a function that takes a pointer, the word's bytes and their number, and where to put the result:
//
//   let arg_self = handle(&in_self);
//   let arg_word = text(&in_word, in_word_count, "word")?;
//   let value = crate::Tally::count(arg_self, arg_word);
//   *out = integer(value, "result")?;

#pragma once

#include <string>

#include "abi/descriptor.h"
#include "author/generate/rust/planner.h"
#include "author/generate/write/adapter.h"

namespace august::author::generate::rust {

/// DescriptorOf the plan, with Rust's ways of releasing: each type has its own drop, and a buffer needs its length.
abi::Descriptor DescriptorOf(const CratePlan& crate, const Symbols& symbols);

/// Takes the same as generate::WriteAdapter.
Adapter WriteShims(const CratePlan& crate, const Symbols& symbols, const abi::Descriptor& descriptor,
                   int64_t fingerprint, const std::string& other_header);

}  // namespace august::author::generate::rust
