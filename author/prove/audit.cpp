#include "author/prove/checks.h"
#include "author/prove/tool.h"
#include "pkg/manifest/manifest.h"

namespace august::author {

Result<abi::Report> AuditArtifact(const Path& folder, const pkg::Artifact& artifact, const abi::Descriptor& descriptor,
                                  const std::vector<std::string>& supplied) {
  Json request = Json::Object({{"folder", folder.string()},
                               {"target", artifact.target->triple},
                               {"floor", artifact.floor},
                               {"static", artifact.is_static},
                               {"libraries", artifact.libraries},
                               {"runtimeFiles", artifact.runtime_files},
                               {"supplied", supplied},
                               {"symbols", descriptor.Symbols()}});
  return abi::Report::FromJson(AUG_TRY(RunBindTool("audit", request, "NATIVE_AUDIT"))["report"]);
}

}  // namespace august::author
