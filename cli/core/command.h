// The command line as data. Each group of commands adds its rows to one table, from which come the parser, the help,
// the reference page, the man page and the shell completions.

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/files.h"
#include "support/result.h"

namespace august::cli {

struct Parameter {
  /// `--frozen` is an option and `DIR` an operand. `-- ARGS` takes whatever follows a `--`.
  std::string name;
  std::string help;
  /// What an option's value is called, such as `TRIPLE`; empty for a flag.
  std::string value;
  bool required = false;
  bool repeatable = false;
  /// If not empty, the only values allowed.
  std::vector<std::string> choices;
};

/// What the user gave, by Parameter::name.
class Arguments {
 public:
  using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

  explicit Arguments(Values values) : values_(std::move(values)) {}

  bool Has(std::string_view name) const { return values_.contains(name); }
  std::optional<std::string> Get(std::string_view name) const;
  std::vector<std::string> All(std::string_view name) const;
  /// The `DIR` operand, else `--project`, else the current folder.
  Path Folder() const;

 private:
  Values values_;
};

struct Command {
  /// One word or two: `install`, `package build`. A command may also be the first word of others.
  std::string name;
  /// One sentence, without its full stop.
  std::string summary;
  std::vector<Parameter> parameters;
  /// Returns the exit status. An Error is printed and gives status 1, or 2 if it came from UsageError.
  Result<int> (*run)(const Arguments&);
};

using CommandTable = std::vector<Command>;

/// A mistake on the command line that the table cannot express, such as two flags that exclude each other.
Error UsageError(std::string message);

/// Parameters that many commands share.
Parameter FolderOperand();
Parameter ProjectOption();
Parameter JsonFlag();
Parameter OfflineFlag();
Parameter FrozenFlag();

/// Parses the command line, runs the command that it names and returns the exit status.
int Dispatch(const CommandTable& commands, const std::vector<std::string>& words);

}  // namespace august::cli
