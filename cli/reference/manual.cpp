#include <fmt/core.h>

#include "cli/reference/reference.h"
#include "support/text.h"

namespace august::cli {
namespace {

constexpr const char* kConventions =
    "Data and test results go to stdout, and everything else to stderr. The exit status is 0 on success, 1 on failure "
    "and 2 for a mistake on the command line; `run` returns the program's. `august-pkg --version` shows the "
    "toolchain's "
    "identity and targets.";

/// `--target TRIPLE`, `--emit exe|lib`, `ALIAS...`.
std::string Spelling(const Parameter& parameter) {
  std::string values = Join(parameter.choices, "|");
  if (!parameter.name.starts_with("-"))
    return (values.empty() ? parameter.name : values) + (parameter.repeatable ? "..." : "");
  return parameter.value.empty() ? parameter.name : parameter.name + " " + (values.empty() ? parameter.value : values);
}

std::string Synopsis(const Command& command) {
  std::string text = "august-pkg " + command.name, trailing;
  bool has_options = false;
  for (const Parameter& parameter : command.parameters) {
    if (parameter.required) {
      text += " " + Spelling(parameter);
    } else if (parameter.name.starts_with("-- ")) {
      trailing = fmt::format(" [{}]", parameter.name);
    } else if (parameter.name.starts_with("-")) {
      has_options = true;
    } else {
      text += fmt::format(" [{}]", Spelling(parameter));
    }
  }
  return text + (has_options ? " [OPTIONS]" : "") + trailing;
}

std::string Roff(std::string_view text) {
  return "\\&" + ReplaceAll(ReplaceAll(ReplaceAll(text, "\\", "\\e"), "-", "\\-"), "`", "");
}

}  // namespace

std::string MarkdownReference(const CommandTable& commands) {
  std::string text =
      fmt::format("<!-- Written by `august-pkg manual --markdown`. -->\n# Commands\n\n{}\n\n", kConventions);
  text += "| Command | Does |\n|---|---|\n";
  for (const Command& command : commands) {
    text += fmt::format("| [`{}`](#{}) | {} |\n", command.name, ReplaceAll(command.name, " ", "-"), command.summary);
  }
  for (const Command& command : commands) {
    text += fmt::format("\n## {}\n\n    {}\n", command.name, Synopsis(command));
    if (!command.parameters.empty()) text += "\n| | |\n|---|---|\n";
    for (const Parameter& parameter : command.parameters) {
      text += fmt::format("| `{}` | {} |\n", ReplaceAll(Spelling(parameter), "|", "\\|"),
                          ReplaceAll(parameter.help, "|", "\\|"));
    }
  }
  return text;
}

std::string ManPage(const CommandTable& commands) {
  std::string text =
      ".TH AUGUST-PKG 1\n.SH NAME\naugust\\-pkg \\- package manager and compiler for the August language\n";
  text += fmt::format(".SH SYNOPSIS\n.B august\\-pkg\nCOMMAND [OPTIONS]\n.SH DESCRIPTION\n{}\n.SH COMMANDS\n",
                      Roff(kConventions));
  for (const Command& command : commands) {
    text += fmt::format(".SS\n{}\n{}.\n", Roff(Synopsis(command)), Roff(command.summary));
    for (const Parameter& parameter : command.parameters) {
      text += fmt::format(".TP\n.B\n{}\n{}.\n", Roff(Spelling(parameter)), Roff(parameter.help));
    }
  }
  return text;
}

}  // namespace august::cli
