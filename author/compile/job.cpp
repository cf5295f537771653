#include "author/compile/job.h"

#include <fmt/core.h>

#include "author/compile/trace.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::author {
namespace {

Path ExportList(const Workspace& workspace) {
  return workspace.build() / "exports.txt";
}

Words MachOOptions(const std::string& name, const Workspace& workspace) {
  return {"-install_name",       "@rpath/" + name, "-rpath", "@loader_path", "-exported_symbols_list",
          ExportList(workspace), "-dead_strip",    "-S",     "-U",           "_aug_native_cancelled_v1"};
}

Words ElfOptions(const std::string& name, const Workspace& workspace) {
  // A symbol that the adapter lacks is left for the audit, which names them all.
  Words exports = {"--version-script=" + ExportList(workspace).string(), "--undefined-version"};
  return Concatenate({{"-soname=" + name, "-rpath=$ORIGIN", "--gc-sections", "--as-needed", "--build-id=sha1"},
                      exports,
                      LinkerTraceOptions(workspace)});
}

}  // namespace

Path Job::Output() const {
  return workspace.stage() / "lib" / recipe.LibraryFile(*target.platform);
}

std::string Job::TargetFlag() const {
  if (target.platform->is_macos()) return "--target=arm64-apple-macos" + target.floor;
  return fmt::format("--target={}", target.platform->triple);
}

Words Job::CodeFlags() const {
  return {TargetFlag(), "-O2", "-fPIC", "-ffunction-sections", "-fdata-sections"};
}

Words Job::CompileFlags() const {
  Words includes = {"-I" + (workspace.native() / recipe.header).parent_path().string(),
                    "-I" + (ToolchainRoot() / "include").string()};
  if (!recipe.uses.empty()) includes.insert(includes.end(), {"-isystem", workspace.dependencies() / "include"});
  return Concatenate({CodeFlags(), includes, recipe.system == BuildSystem::kCargo ? Words() : flags});
}

Words Job::LinkFlags() const {
  std::string name = Output().filename();
  Words own = {"-shared", "-fuse-ld=lld"};
  if (!recipe.uses.empty()) own.push_back("-L" + (workspace.dependencies() / "lib").string());
  for (const std::string& option :
       target.platform->is_macos() ? MachOOptions(name, workspace) : ElfOptions(name, workspace)) {
    own.insert(own.end(), {"-Xlinker", option});
  }
  return Concatenate({own, link_flags});
}

Result<void> Job::WriteExports(const Words& symbols) const {
  if (target.platform->is_macos()) return WriteFile(ExportList(workspace), fmt::format("_{}\n", Join(symbols, "\n_")));

  std::string globals;
  for (const std::string& symbol : symbols) globals += fmt::format("  global: {};\n", symbol);
  return WriteFile(ExportList(workspace), fmt::format("{{\n{}  local: *;\n}};\n", globals));
}

Words Concatenate(std::initializer_list<Words> parts) {
  Words all;
  for (const Words& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

}  // namespace august::author
