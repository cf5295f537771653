// Any bytes as `main.yaml`. An edit that is not refused must add its request and leave the others alone.

#include <cstdint>

#include "pkg/project/config.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  namespace pkg = august::pkg;
  std::string text(reinterpret_cast<const char*>(data), size);
  august::Result<pkg::Config> before = pkg::ParseConfig(text);
  if (!before) return 0;
  august::Result<std::string> edited = pkg::EditConfigPackages(text, "geo", "../geo");
  if (!edited) return 0;

  before->packages["geo"] = "../geo";
  august::Result<pkg::Config> after = pkg::ParseConfig(*edited);
  if (!after || after->packages != before->packages) august::Panic("the edit went wrong:\n" + *edited);
  return 0;
}
