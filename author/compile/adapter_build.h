// Turns a recipe into one shared library that exports the descriptor's symbols and nothing else.
//
//   AdapterBuild build = AdapterBuild::Prepare(...);    fetches the sources, and configures the build system
//   ... read the header with build.header_flags() ...   which gives the descriptor
//   build.Run(descriptor.Symbols());                    compiles and links

#pragma once

#include <memory>
#include <vector>

#include "author/compile/builder.h"
#include "author/compile/job.h"

namespace august::author {

struct PrepareOptions {
  bool offline = false;
  /// With false, no tool is run or needed, and Run may not be called. The flags are then those in the recipe alone.
  bool compiles = true;
};

class AdapterBuild {
 public:
  /// Keeps references to the recipe and the target. What the tools say goes to stderr.
  static Result<AdapterBuild> Prepare(const Path& package, const Recipe& recipe, const RecipeTarget& target,
                                      const PrepareOptions& options = {});

  const Job& job() const { return *job_; }
  /// The workspace's copy of the recipe's header.
  Path header() const { return job_->workspace.native() / job_->recipe.header; }
  /// The flags that compile the adapter, as far as they affect what a header means. Their paths are absolute.
  const Words& header_flags() const { return header_flags_; }

  /// Takes in the native inputs that were generated after Prepare.
  Result<void> CopyInputs() { return job_->workspace.CopyInputs(); }
  /// For a trial build; see Workspace::Substitute.
  Result<void> Substitute(const std::string& input, std::string_view text) {
    return job_->workspace.Substitute(input, text);
  }

  /// Builds Job::Output, and says what went into it from outside the package. It may be called more than once.
  Result<Ingredients> Run(const Words& symbols);

  /// The folders in which to look for the shared libraries that the adapter needs.
  Result<std::vector<Path>> LibrarySearchPaths() const;

 private:
  AdapterBuild() = default;

  /// The builder refers to it, so it must not move.
  std::unique_ptr<Job> job_;
  std::unique_ptr<Builder> builder_;
  Words header_flags_;
};

}  // namespace august::author
