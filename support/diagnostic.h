// Findings about source files. A pass reports all that it finds, and the caller prints them together:
//
//   main.aug:4:6: OWN: `valve` was moved
//     4 | seal(valve)
//       |      ^^^^^
//     related: main.aug:3:6: moved into `seal` here
//     help: pass it on loan instead

#pragma once

#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "support/source.h"

namespace august {

class Json;

struct Diagnostic {
  Diagnostic& Help(std::string text);
  Diagnostic& Related(Span where, std::string text);

  Span span;
  std::string code;
  std::string message;
  bool is_warning = false;
  std::string help;
  std::vector<std::pair<Span, std::string>> related;
};

class Diagnostics {
 public:
  /// Only this many are shown; the rest are counted.
  static constexpr size_t kShownLimit = 100;

  Diagnostic& Error(Span span, std::string code, std::string message);
  Diagnostic& Warning(Span span, std::string code, std::string message);

  bool has_errors() const { return error_count_ > 0; }
  size_t error_count() const { return error_count_; }
  /// In the order reported.
  const std::deque<Diagnostic>& all() const { return all_; }

  /// Both forms are ordered by file and position, and show a repeated finding once.
  std::string Render(const SourceSet& sources, bool in_color = false) const;
  Json ToJson(const SourceSet& sources) const;

 private:
  std::vector<const Diagnostic*> Ordered(const SourceSet& sources) const;

  std::deque<Diagnostic> all_;
  size_t error_count_ = 0;
};

}  // namespace august
