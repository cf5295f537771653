#include "author/generate/write/code.h"

#include "author/generate/plan/expression.h"

namespace august::author::generate {

void Code::Add(uint32_t rule_line, std::string_view line) {
  bool closes = line.starts_with('}') && depth_ > 0;
  if (closes) --depth_;
  if (wants_gap_ && !closes && !text_.empty() && !text_.ends_with("{\n")) {
    text_ += '\n';
    origins_.emplace_back();
  }
  wants_gap_ = false;

  text_.append(depth_ * 2, ' ').append(line).append("\n");
  origins_.push_back({rule_line != 0 ? rule_line : origin_.line, origin_.subject});
  if (line.ends_with('{')) ++depth_;
}

void NamePool::Avoid(std::string_view text) {
  for (std::string& name : IdentifiersIn(text)) taken_.insert(std::move(name));
}

std::string NamePool::Take(std::string name) {
  while (!taken_.insert(name).second) name += '_';
  return name;
}

std::string Quoted(std::string_view text) {
  std::string quoted = "\"";
  for (char character : text) {
    // Two `?` in a row could start a trigraph.
    if (character == '"' || character == '\\' || (character == '?' && quoted.back() == '?')) quoted += '\\';
    quoted += character;
  }
  return quoted + "\"";
}

}  // namespace august::author::generate
