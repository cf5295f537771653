#include "support/result.h"

#include <cstdio>
#include <cstdlib>

#include "support/text.h"

namespace august {

Error::Error(std::string code, std::string message) : code(std::move(code)), message(std::move(message)) {}
Error::Error(const Error&) = default;
Error::Error(Error&&) noexcept = default;
Error& Error::operator=(const Error&) = default;
Error& Error::operator=(Error&&) noexcept = default;
Error::~Error() = default;

Error&& Error::At(std::string where) && {
  place = std::move(where);
  return std::move(*this);
}

Error&& Error::Cause(std::string text) && {
  causes.push_back(std::move(text));
  return std::move(*this);
}

Error&& Error::Help(std::string text) && {
  helps.push_back(std::move(text));
  return std::move(*this);
}

Error&& Error::Context(std::string outer) && {
  causes.insert(causes.begin(), std::exchange(message, std::move(outer)));
  return std::move(*this);
}

Error&& Error::Context(std::string outer_code, std::string outer) && {
  code = std::move(outer_code);
  return std::move(*this).Context(std::move(outer));
}

std::string Error::Render() const {
  std::string text = code + ": " + Printable(message) + "\n";
  auto add = [&](const char* label, const std::string& detail) {
    text += label + ReplaceAll(Printable(Trim(detail)), "\n", "\n    ") + "\n";
  };
  if (!place.empty()) add("  at: ", place);
  for (const std::string& cause : causes) add("  cause: ", cause);
  for (const std::string& help : helps) add("  help: ", help);
  return text;
}

ResultBase::ResultBase(Error error) : error_(std::make_unique<Error>(std::move(error))) {}

void Panic(const std::string& what) {
  std::fprintf(stderr, "august-pkg: internal error: %s\n", what.c_str());
  std::abort();
}

}  // namespace august
