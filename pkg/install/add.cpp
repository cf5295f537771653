#include "pkg/install/add.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "pkg/graph/outdated.h"
#include "pkg/project/alias.h"

namespace august::pkg {
namespace {

bool FollowsHead(const Request& request) {
  return request.kind == Request::Kind::kGit && request.revision == "HEAD" && !request.text.ends_with("#HEAD");
}

Result<Request> AtNewestRelease(const std::string& text, Loader& loader) {
  // A registry's request cannot be written without a version, so it borrows one.
  bool lacks_version = text.starts_with("npm:") && IsPackageName(text.substr(text.find(':') + 1));
  Request request = AUG_TRY(ParseRequest(lacks_version ? text + "@0.0.0" : text));
  if (!lacks_version && !FollowsHead(request)) {
    return Error("PACKAGE", fmt::format("`--latest` has nothing to choose for `{}`", text))
        .Help("give it a repository without `#REVISION`, or `npm:NAME` without a version");
  }

  std::string newest = AUG_TRY(FindNewestRelease(request, loader));
  if (!newest.empty()) return ParseRequest(WithVersion(request, newest));
  return Error("PACKAGE", fmt::format("`{}` has no release", text))
      .Help("a release is a version such as `v1.2.0`, and no prerelease; name a revision, and leave out `--latest`");
}

/// Only a hint, so a failure is left for the install to report.
std::string FindAlternative(const Request& request, Loader& loader) {
  if (!FollowsHead(request) || !loader.git().FindReference(request)) return "";
  Result<std::string> newest = FindNewestRelease(request, loader);
  return newest && !newest->empty() ? WithVersion(request, *newest) : "";
}

}  // namespace

Result<std::vector<Addition>> DeclareAdditions(Installer& installer, const std::vector<std::string>& requests,
                                               const AddOptions& options) {
  const auto& [alias, latest, for_tests] = options;
  if (alias) AUG_TRY(CheckAlias(*alias));
  std::unique_ptr<Loader> loader = installer.NewLoader();

  std::vector<Addition> additions;
  for (const std::string& text : requests) {
    Request request = AUG_TRY(latest ? AtNewestRelease(text, *loader) : ParseRequest(text));
    std::string name = alias ? *alias : AUG_TRY(DeriveAlias(request, installer.project()));
    if (std::ranges::count(additions, name, &Addition::alias) > 0) {
      return Error("CONFIG", fmt::format("two of the requests would be called `{}`", name))
          .Help("add them one at a time, with `--as`");
    }

    AUG_TRY(installer.Declare(installer.project().root, name, request.text, for_tests));
    additions.push_back({name, request.text, FindAlternative(request, *loader)});
  }
  return additions;
}

}  // namespace august::pkg
