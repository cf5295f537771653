#include <fmt/core.h>

#include "cli/core/console.h"
#include "cli/program/commands.h"
#include "driver/deploy/bundle.h"
#include "driver/program/bundler.h"
#include "support/text.h"

namespace august::cli {
namespace {

void ReportBundle(const Arguments& arguments, const Path& folder, const Json& manifest, std::string_view verb) {
  if (arguments.Has("--json")) {
    PrintData(Json::Object({{"output", folder.native()}, {"bundle", manifest}}).Pretty());
    return;
  }

  PrintStatus(verb,
              fmt::format("{} for {}", Count(manifest["files"].items().size(), "file"), manifest["target"].string()));
  PrintData(folder.native() + "\n");
}

}  // namespace

Result<int> BundleCommand(const Arguments& arguments) {
  driver::BuildOptions options = AUG_TRY(ReadBuildOptions(arguments));
  Path out = RealPath(options.out);
  Json manifest = AUG_TRY(driver::MakeBundle(options, out, arguments.Get("--name").value_or("app")));
  ReportBundle(arguments, out, manifest, "Bundled");
  return 0;
}

Result<int> BundleVerifyCommand(const Arguments& arguments) {
  Path folder = RealPath(*arguments.Get("OUT"));
  ReportBundle(arguments, folder, AUG_TRY(driver::VerifyBundle(folder)), "Verified");
  return 0;
}

}  // namespace august::cli
