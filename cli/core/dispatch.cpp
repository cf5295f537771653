// Dispatch: finds the command in the table, and has CLI11 parse that command's parameters.

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "cli/core/command.h"
#include "cli/core/console.h"
#include "support/text.h"

namespace august::cli {
namespace {

constexpr int kUsageStatus = 2;

using Words = std::vector<std::string>;

bool IsTrailing(const Parameter& parameter) {
  return parameter.name.starts_with("-- ");
}

/// The command with the longest name that the words start with.
const Command* FindCommand(const CommandTable& commands, const Words& words) {
  for (size_t length = std::min<size_t>(words.size(), 2); length > 0; --length) {
    std::string name = Join({words.begin(), words.begin() + static_cast<ptrdiff_t>(length)}, " ");
    for (const Command& command : commands) {
      if (command.name == name && Split(name, ' ').size() == length) return &command;
    }
  }
  return nullptr;
}

/// The commands whose names start with the prefix, a line each.
std::string Listing(const CommandTable& commands, const std::string& prefix) {
  std::string text;
  for (const Command& command : commands) {
    if (command.name.starts_with(prefix)) text += fmt::format("  {:22}{}\n", command.name, command.summary);
  }
  return text;
}

CLI::Option* Declare(CLI::App& parser, const Parameter& parameter) {
  if (parameter.name.starts_with("-") && parameter.value.empty()) {
    return parser.add_flag(parameter.name, parameter.help)->disable_flag_override();
  }
  CLI::Option* option = parser.add_option(parameter.name, parameter.help);
  option->required(parameter.required)
      ->type_name(parameter.choices.empty() ? parameter.value : Join(parameter.choices, "|"));
  if (parameter.repeatable) option->take_all();
  if (parameter.repeatable && parameter.value.empty()) option->expected(1, -1)->allow_extra_args();
  return option;
}

Result<void> CheckValues(const Parameter& parameter, const Words& values) {
  const Words& choices = parameter.choices;
  for (const std::string& value : values) {
    if (value.empty()) return UsageError(fmt::format("`{}` must not be empty", parameter.name));
    if (!choices.empty() && std::find(choices.begin(), choices.end(), value) == choices.end()) {
      return UsageError(fmt::format("`{}` must be one of {}, not `{}`", parameter.name, Join(choices, ", "), value));
    }
  }
  return {};
}

Result<int> ParseAndRun(const CommandTable& commands, const Command& command, Words words) {
  CLI::App parser(command.summary + ".\n", "august-pkg " + command.name);
  Arguments::Values values;
  std::vector<std::pair<const Parameter*, const CLI::Option*>> options;
  for (const Parameter& parameter : command.parameters) {
    if (!IsTrailing(parameter)) {
      options.emplace_back(&parameter, Declare(parser, parameter));
      continue;
    }
    parser.footer(fmt::format("  {:28}{}", parameter.name, parameter.help));
    auto dashes = std::find(words.begin(), words.end(), "--");
    if (dashes != words.end()) values[parameter.name] = {dashes + 1, words.end()};
    words.erase(dashes, words.end());
  }
  try {
    parser.parse(Words(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    std::string related = Listing(commands, command.name + " ");
    PrintData(fmt::format("{}\n{}{}", Trim(parser.help()), related.empty() ? "" : "\nCommands:\n", related));
    return 0;
  } catch (const CLI::ParseError& error) {
    return UsageError(error.what());
  }
  for (const auto& [parameter, option] : options) {
    AUG_TRY(CheckValues(*parameter, option->results()));
    if (option->count() > 0) values[parameter->name] = option->results();
  }
  return command.run(Arguments(std::move(values)));
}

/// Answers words that name no command: with a listing if they ask for help or name a group.
int Explain(const CommandTable& commands, const Words& words) {
  bool in_group = !words.empty() && !Listing(commands, words[0] + " ").empty();
  std::string prefix = in_group ? words[0] + " " : "";
  std::string word = words.size() > (in_group ? 1 : 0) ? words[in_group ? 1 : 0] : "";
  std::string usage = fmt::format("Usage: august-pkg {}COMMAND [OPTIONS]\n\nCommands:\n{}\n{}\n", prefix,
                                  Listing(commands, prefix), "Add `--help` to a command for its options.");
  if (word == "--help" || word == "-h") {
    PrintData(usage);
    return 0;
  }
  if (word.empty()) {
    PrintMessage(usage);
    return kUsageStatus;
  }
  Words names;
  for (const Command& command : commands) {
    if (command.name.starts_with(prefix)) names.push_back(command.name.substr(prefix.size()));
  }
  std::optional<std::string> meant = ClosestSpelling(word, names);
  PrintError(UsageError(fmt::format("there is no command `{}{}`", prefix, word))
                 .Help(meant ? fmt::format("did you mean `{}{}`?", prefix, *meant)
                             : fmt::format("`august-pkg {}--help` lists the commands", prefix)));
  return kUsageStatus;
}

}  // namespace

int Dispatch(const CommandTable& commands, const Words& words) {
  if (!words.empty() && words[0] == "help") {
    Words asked(words.begin() + 1, words.end());
    asked.emplace_back("--help");
    return Dispatch(commands, asked);
  }
  const Command* command = FindCommand(commands, words);
  if (command == nullptr) return Explain(commands, words);
  Result<int> status =
      ParseAndRun(commands, *command, {words.begin() + std::ssize(Split(command->name, ' ')), words.end()});
  if (status) return *status;
  Error error = status.TakeError();
  bool misuse = error.code == "USAGE";
  if (misuse && error.helps.empty()) error.helps.push_back(fmt::format("see `august-pkg {} --help`", command->name));
  PrintError(error);
  return misuse ? kUsageStatus : 1;
}

}  // namespace august::cli
