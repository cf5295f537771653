// Package URLs, the names by which scanners and advisories know software:
//
//   pkg:TYPE/NAMESPACE/NAME@VERSION?KEY=VALUE#SUBPATH          pkg:deb/debian/libstdc%2B%2B6@12.2.0?distro=debian-12

#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace august::pkg {

/// Every part is plain text here, and percent-encoded only in Text().
struct PackageUrl {
  /// Also takes one that is not encoded, as people write them.
  static std::optional<PackageUrl> Parse(std::string_view text);

  std::string Text() const;
  /// The last part of the path.
  std::string Name() const { return path.substr(path.rfind('/') + 1); }
  /// Empty if there is none.
  std::string Qualifier(const std::string& key) const;

  std::string type;
  /// The namespace, if any, and the name: `@acme/geo`, `debian/zlib1g`.
  std::string path;
  std::string version;
  std::map<std::string, std::string> qualifiers;
  std::string subpath;
};

}  // namespace august::pkg
