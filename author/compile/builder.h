// What the three kinds of recipe have in common: `commands`, `cmake` and `cargo`.
//
// The library's exports come from the header, and the header is read with the flags that the build system chooses.
// So a build has two halves, and the header is read between them.

#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "author/compile/compilation.h"
#include "author/compile/job.h"

namespace august::author {

/// What went into a library, beyond what trace.h can see.
struct Ingredients {
  /// Third-party code, with its `notices` as absolute paths.
  std::vector<RecipeComponent> components;
  /// Files outside the native inputs.
  std::vector<Path> files;
  /// The crates that the recipe lists itself, by their component's id.
  std::map<std::string, ComponentOrigin> listed_crates;
};

class Builder {
 public:
  virtual ~Builder() = default;

  /// Does what precedes the compiling of the adapter, and says how that will be compiled, if it can tell.
  virtual Result<std::optional<Compilation>> Configure() = 0;
  /// Does the rest, which makes Job::Output. It may be called again after a source has changed.
  virtual Result<Ingredients> Build() = 0;
};

/// Each keeps a reference to the job.
std::unique_ptr<Builder> CommandsBuilder(const Job& job);
std::unique_ptr<Builder> CMakeBuilder(const Job& job);
std::unique_ptr<Builder> CargoBuilder(const Job& job);

/// Whether one of the sources is the package's own and includes the recipe's header, or has yet to be generated.
bool CompilesHeader(const Compilation& compilation, const Job& job);

}  // namespace august::author
