#include "support/text.h"

#include <doctest/doctest.h>

#include "support/diagnostic.h"

namespace august {
namespace {

TEST_CASE("UTF-8 is strict") {
  CHECK(FindInvalidUtf8("aé€😀") == std::string_view::npos);
  for (const char* text : {"a\xC0\x80", "a\xE0\x80\x80", "a\xED\xA0\x80", "a\xF4\x90\x80\x80", "a\xE2\x82", "a\x80"}) {
    CHECK(FindInvalidUtf8(text) == 1);
  }
  CHECK(Printable("\x1b[2J é\xff") == "\\x1b[2J é\\xff");
}

TEST_CASE("dotted versions compare by number") {
  CHECK(CompareDotted("2.9", "2.36") < 0);
  CHECK(CompareDotted("14", "14.0.0") == 0);
  CHECK(CompareDotted("99999999999999999999.0", "3.0") > 0);
}

TEST_CASE("only a near word is suggested") {
  CHECK(ClosestSpelling("lenght", {"append", "length"}) == "length");
  CHECK(!ClosestSpelling("size", {"append", "length"}));
}

TEST_CASE("a diagnostic counts UTF-16 columns and ignores a byte-order mark") {
  SourceSet sources;
  uint32_t file = sources.Add("a.aug", "\xEF\xBB\xBFx\r\n😀 valve\r\n");
  Diagnostics diagnostics;
  diagnostics.Error({file, 8, 13}, "OWN", "`valve` was moved").Related({file, 0, 1}, "here").Help("lend it");
  CHECK(diagnostics.Render(sources) ==
        "a.aug:2:4: OWN: `valve` was moved\n"
        "  2 | 😀 valve\n"
        "    |   ^^^^^\n"
        "  related: a.aug:1:1: here\n"
        "  help: lend it\n");
}

}  // namespace
}  // namespace august
