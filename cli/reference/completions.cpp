#include <fmt/core.h>

#include <map>
#include <set>

#include "cli/reference/reference.h"
#include "support/text.h"

namespace august::cli {
namespace {

using WordSets = std::map<std::string, std::set<std::string>>;

/// A word that each shell replaces with the aliases of the project in the current folder.
constexpr char kAliases[] = "$(august-pkg dependencies --aliases 2>/dev/null)";

/// What may follow each command or group of commands; the key "" is the start of the line.
WordSets Followers(const CommandTable& commands) {
  WordSets followers;
  for (const Command& command : commands) {
    std::vector<std::string_view> words = Split(command.name, ' ');
    followers[""].emplace(words[0]);
    if (words.size() == 2) followers[std::string(words[0])].emplace(words[1]);
    followers[command.name].insert("--help");
    for (const Parameter& parameter : command.parameters) {
      if (parameter.name == "ALIAS" || command.name == "why") followers[command.name].insert(kAliases);
      if (parameter.name.starts_with("--") && !parameter.name.starts_with("-- "))
        followers[command.name].insert(parameter.name);
    }
  }
  return followers;
}

/// A case for each key, the longer names first.
std::string Cases(const CommandTable& commands, fmt::format_string<std::string, std::string> form) {
  WordSets followers = Followers(commands);
  std::string text;
  for (auto entry = followers.rbegin(); entry != followers.rend(); ++entry) {
    std::string pattern = entry->first.empty() ? "' '" : fmt::format("'{} '*", entry->first);
    text += fmt::format(form, std::move(pattern), Join({entry->second.begin(), entry->second.end()}, " "));
  }
  return text;
}

std::string Bash(const CommandTable& commands) {
  return fmt::format(R"(_august_pkg() {{
  local words=
  case "${{COMP_WORDS[*]:1:COMP_CWORD-1}} " in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "${{COMP_WORDS[COMP_CWORD]}}")
}}
complete -o default -F _august_pkg august-pkg
)",
                     Cases(commands, "    {}) words=\"{}\" ;;\n"));
}

std::string Zsh(const CommandTable& commands) {
  return fmt::format("#compdef august-pkg\ncase \"${{words[2,CURRENT-1]}} \" in\n{}esac || _files\n",
                     Cases(commands, "  {}) compadd -- {} ;;\n"));
}

std::string Fish(const CommandTable& commands) {
  std::string text;
  for (const auto& [name, words] : Followers(commands)) {
    std::string condition =
        name.empty() ? "__fish_use_subcommand"
                     : "__fish_seen_subcommand_from " + ReplaceAll(name, " ", "; and __fish_seen_subcommand_from ");
    text += fmt::format("complete -c august-pkg -n '{}' -a '{}'\n", condition,
                        ReplaceAll(Join({words.begin(), words.end()}, " "), "$(", "("));
  }
  return text;
}

}  // namespace

std::string CompletionScript(const CommandTable& commands, const std::string& shell) {
  return shell == "bash" ? Bash(commands) : shell == "zsh" ? Zsh(commands) : Fish(commands);
}

}  // namespace august::cli
