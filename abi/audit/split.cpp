#include "abi/audit/split.h"

#include <llvm/ObjCopy/ConfigManager.h>
#include <llvm/ObjCopy/ObjCopy.h>
#include <llvm/Object/BuildID.h>
#include <llvm/Object/ObjectFile.h>
#include <llvm/Support/raw_ostream.h>

#include "abi/audit/checked.h"
#include "support/digest.h"

namespace august::abi {
namespace {

/// The file's bytes, as objcopy gives them with this option on.
Result<std::string> CopyWith(llvm::object::ObjectFile& file, bool llvm::objcopy::CommonConfig::* option) {
  llvm::objcopy::ConfigManager config;
  config.Common.*option = true;

  std::string bytes;
  llvm::raw_string_ostream stream(bytes);
  AUG_TRY(Checked(llvm::objcopy::executeObjcopyOnBinary(config, file, stream)));
  return bytes;
}

}  // namespace

Result<std::string> SplitDebugInformation(const Path& library, const Path& folder) {
  auto opened = AUG_TRY(Checked(llvm::object::ObjectFile::createObjectFile(library.string())));
  llvm::object::ObjectFile& file = *opened.getBinary();
  llvm::object::BuildIDRef bytes = llvm::object::getBuildID(&file);
  std::string id = ToHex(std::string(bytes.begin(), bytes.end()));
  if (!file.hasDebugInfo()) return id;

  if (!id.empty()) {
    Path debug = folder / id.substr(0, 2) / (id.substr(2) + ".debug");
    AUG_TRY(WriteFile(debug, AUG_TRY(CopyWith(file, &llvm::objcopy::CommonConfig::OnlyKeepDebug))));
  }
  AUG_TRY(ReplaceFile(library, AUG_TRY(CopyWith(file, &llvm::objcopy::CommonConfig::StripDebug))));
  return id;
}

}  // namespace august::abi
