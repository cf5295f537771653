// `aug-package.json`: what a package is called, which compilers read it, and where its prebuilt native code lies.
//
// Format 1 is a package of August sources. Format 2 adds the `native` block. Unknown keys are allowed at the top, where
// other tools keep their own, and refused inside `native`, where a misspelt bound must not pass for an absent one.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "abi/target.h"
#include "pkg/manifest/names.h"
#include "support/json.h"

namespace august {
class JsonField;
}

namespace august::pkg {

/// Third-party code inside an artifact.
struct Component {
  std::string id;
  std::string version;
  /// Required components that share this key must be the same throughout one program.
  std::string compatibility_key;
  bool is_static = false;
  bool required = false;
};

/// A library that an artifact needs, and leaves to another package to carry.
struct SuppliedLibrary {
  /// Its file name, such as `libz.so.1`.
  std::string library;
  /// The name of a direct or indirect dependency.
  std::string package;
};

/// One prebuilt archive. Every path in it names a member of the archive.
struct Artifact {
  std::string id;
  /// Never null once read.
  const abi::Target* target = nullptr;
  std::string cpu_baseline;
  /// The oldest glibc or macOS that it runs on; empty for other systems.
  std::string floor;
  std::string cxx_runtime;
  std::string cxx_abi;

  std::string url;
  std::string sha256;
  uint64_t maximum_download_bytes = 0;
  uint64_t maximum_unpacked_bytes = 0;

  bool is_static = false;
  /// What a program links, and what else it needs beside it.
  std::vector<std::string> libraries;
  std::vector<std::string> runtime_files;
  std::vector<SuppliedLibrary> supplied;
  /// The folder of files that its libraries read, such as `data/NAME`; may be empty.
  std::string data;
  /// May be empty.
  std::string closure_manifest;
  std::vector<Component> components;

  std::string file_manifest;
  /// May be empty.
  std::string file_manifest_sha256;
  std::string provenance;
  std::string notices;
};

/// The `native` block.
struct Native {
  std::string bindings_sha256;
  std::string upstream_repository;
  std::string upstream_version;
  std::string upstream_revision;
  /// In the manifest's order.
  std::vector<Artifact> artifacts;
};

struct Manifest {
  std::string name;
  std::string version;
  /// The requirement as written; see CheckCompilerRequirement.
  std::string compiler;
  std::string source;
  std::optional<Native> native;
};

/// Fails with `NATIVE_ABI` for a fault in the `native` block, and otherwise `PACKAGE`.
Result<Manifest> ParseManifest(const Json& json, const std::string& file);
/// Read a `native` block, or one artifact, wherever it stands. Faults go to the field's reader.
Native ReadNative(const JsonField& field);
Artifact ReadArtifact(const JsonField& field);

/// Whether programs for the target can link the artifact, on a system that is recent enough.
bool Suits(const Artifact& artifact, const abi::Target& target);
/// Of the suitable artifacts whose floor the system meets, the one with the highest. For the host's target the system
/// is the host. For another it is unknown, so the lowest floor wins. Fails with `NATIVE_TARGET`.
Result<const Artifact*> SelectArtifact(const Native& native, const abi::Target& target,
                                       const abi::Host& host = abi::CurrentHost());
/// The suitable artifact with the lowest floor, or null.
const Artifact* WidestArtifact(const Native& native, const abi::Target& target);

}  // namespace august::pkg
