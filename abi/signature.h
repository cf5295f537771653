// The C prototypes and August declarations that a descriptor stands for.

#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "abi/descriptor.h"

namespace august::abi {

inline constexpr std::string_view kErrorRecord = "aug_native_error_v1";
inline constexpr std::string_view kErrorParameter = "aug_native_error_v1 *";

struct Signature {
  struct Parameter {
    /// As in the table of kinds, where `T` stands for the resource.
    std::string type;
    /// What it is for, such as "input `path`".
    std::string role;
    /// The resource's identity, if it takes or returns one.
    std::string resource;
    Ownership ownership = Ownership::kNone;
  };

  std::string symbol;
  std::vector<Parameter> parameters;
  std::string result;
};

Signature SignatureOf(const Function& function);
Signature ReleaseSignatureOf(const Resource& resource);
/// For a result that is a buffer.
Signature ReleaseSignatureOf(const View& result);
/// The resources' releases, then each function followed by its buffer's release. Repeats stay.
std::vector<Signature> AllSignatures(const Descriptor& descriptor);

/// A type from the table of kinds, with `pointee` in the place of `T`.
std::string WithPointee(std::string_view type, std::string_view pointee);
/// `int32_t f(int64_t, double *)`.
std::string Prototype(std::string_view result, std::string_view name, const std::vector<std::string>& parameters);

/// The `extern C` declarations, by module.
std::map<std::string, std::string> AugustDeclarations(const Descriptor& descriptor);

}  // namespace august::abi
