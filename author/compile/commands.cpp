// `system = "commands"`: the recipe's argument vectors, run in order.

#include <algorithm>
#include <span>

#include "author/compile/builder.h"
#include "author/compile/trace.h"

namespace august::author {
namespace {

bool Has(const Words& command, std::string_view word) {
  return std::ranges::find(command, word) != command.end();
}

class Commands : public Builder {
 public:
  explicit Commands(const Job& job) : job_(job), placeholders_(job.placeholders) {
    placeholders_["cc"] = Concatenate({{job.tools.clang}, job.CompileFlags()});
    placeholders_["cxx"] = Concatenate({{job.tools.ClangForCxx()}, job.CompileFlags()});
    placeholders_["link"] = Concatenate({job.LinkFlags(), {"-o", job.Output()}});
  }

  /// Runs the commands up to the one that compiles the adapter, since they may write headers that it includes.
  Result<std::optional<Compilation>> Configure() override {
    for (; next_ < job_.recipe.commands.size(); ++next_) {
      const Words& command = job_.recipe.commands[next_];
      Words words = AUG_TRY(ExpandWords(command, placeholders_));
      Compilation planned;
      if (Has(command, "{cc}") || Has(command, "{cxx}"))
        planned = ReadCompilerArguments(words, job_.workspace.native());
      if (CompilesHeader(planned, job_)) return planned;

      // The link needs the exports, so it cannot run yet.
      if (Has(command, "{link}")) {
        std::optional<Compilation> earlier = AUG_TRY(CompiledByScript());
        return earlier || planned.sources.empty() ? earlier : planned;
      }
      if (job_.compiles) AUG_TRY(RunTool(words, job_.step));
    }
    return CompiledByScript();
  }

  Result<Ingredients> Build() override {
    for (const Words& command : std::span(job_.recipe.commands).subspan(next_)) {
      AUG_TRY(RunTool(AUG_TRY(ExpandWords(command, placeholders_)), job_.step));
    }
    return Ingredients();
  }

 private:
  /// How a command such as `make` has compiled the adapter, if one has.
  Result<std::optional<Compilation>> CompiledByScript() const {
    std::vector<Compilation> compilations = AUG_TRY(TracedCompilations(job_.workspace));
    for (const Compilation& compilation : compilations) {
      // A `configure` script deletes its trial programs.
      if (std::ranges::all_of(compilation.sources, IsFile) && CompilesHeader(compilation, job_)) return compilation;
    }
    return std::nullopt;
  }

  const Job& job_;
  Placeholders placeholders_;
  /// The first command that Configure leaves to Build.
  size_t next_ = 0;
};

}  // namespace

std::unique_ptr<Builder> CommandsBuilder(const Job& job) {
  return std::make_unique<Commands>(job);
}

}  // namespace august::author
