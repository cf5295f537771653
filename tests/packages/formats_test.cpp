// Requests, `main.yaml`, source trees and locks: the readers and writers that need no disk.

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "pkg/lock/lock.h"
#include "pkg/lock/merge.h"
#include "pkg/project/config.h"
#include "pkg/sources/signatures.h"
#include "pkg/sources/source_tree.h"
#include "support/digest.h"
#include "support/process.h"
#include "support/text.h"

namespace august::pkg {
namespace {

using Strings = std::vector<std::string>;

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  size_t Below(size_t bound) { return engine_() % bound; }
  std::string Pick(const Strings& choices) { return choices[Below(choices.size())]; }
  std::string Digest() { return Sha256(std::to_string(engine_())); }

 private:
  std::mt19937 engine_;
};

template <typename T>
std::string Complaint(const Result<T>& result) {
  return result ? "accepted" : result.error().Render();
}

bool Has(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

TEST_CASE("git requests are normalised") {
  const std::vector<Strings> rows = {
      {"https://github.com/Acme/Geo", "https://github.com/Acme/Geo.git", "HEAD", ""},
      {"git+https://GitHub.com:443/acme/geo.git/a/b/#v1.0", "https://github.com/acme/geo.git", "v1.0", "a/b"},
      {"https://github.com/acme/geo/tree/main/shapes", "https://github.com/acme/geo.git", "main", "shapes"},
      {"https://github.com/acme/geo//tree/oak#v1", "https://github.com/acme/geo.git", "v1", "tree/oak"},
      {"https://example.com/group/sub/geo#release%2F1", "https://example.com/group/sub/geo", "release/1", ""},
      {"git+ssh://git@example.com:22/geo.git//a%20b#v1", "ssh://git@example.com:22/geo.git", "v1", "a b"},
      {"https://example.com/g/geo/-/tree/v1/a/b?ref_type=tags", "https://example.com/g/geo", "v1", "a/b"},
      {"https://example.com/mono//geo#@acme/geo@1.2.0", "https://example.com/mono", "@acme/geo@1.2.0", "geo"},
      {"git+file:///srv/my geo#v1", "file:///srv/my%20geo", "v1", ""},
  };
  for (const Strings& row : rows) {
    Result<Request> request = ParseRequest(row[0]);
    REQUIRE_MESSAGE(request.ok(), Complaint(request));
    CHECK(Strings{request->text, request->repository, request->revision, request->folder} == row);
  }
}

TEST_CASE("malformed requests are refused, without repeating a secret") {
  for (const char* text : {"",
                           "libs/x",
                           "http://example.com/x",
                           "git@example.com:x.git",
                           "git+ssh://example.com:x/y",
                           "https://ada:secret@example.com/x",
                           "https://secret@example.com/x",
                           "https://example.com/x?t=secret",
                           "git+ssh://ada:secret@example.com/x",
                           "git+ssh://-oOption/x",
                           "https://example.com/a/%2e%2e/b",
                           "https://example.com/x#--flag",
                           "https://example.com/x#a..b",
                           "https://example.com/x//_hidden",
                           "https://example.com/%zz",
                           "https://example.com/x%0a",
                           "https://github.com/acme",
                           "https://github.com/a/b/tree/v1#v2",
                           "git+file://relative/x",
                           "npm:geo",
                           "npm:Geo@1.0.0"}) {
    std::string complaint = Complaint(ParseRequest(text));
    CHECK_MESSAGE(Has(complaint, "is not a valid request"), std::string(text));
    CHECK_FALSE(Has(complaint, "secret"));
  }
}

TEST_CASE("whatever git request is accepted is safe to hand to git, and can be written again") {
  const Strings pieces = {"/", "//", "a", "B", ".git", "..", ".", "#",    "%20", "%2F",
                          "%", "é",  " ", "-", "_",    "@",  ":", "tree", "v1"};
  Dice dice(1);
  size_t accepted = 0;
  for (int round = 0; round < 20'000; ++round) {
    std::string text = dice.Pick({"https://github.com/o/", "https://host/", "git+ssh://", "git+file:///"});
    for (size_t count = dice.Below(7); count > 0; --count) text += dice.Pick(pieces);
    Result<Request> request = ParseRequest(text);
    if (!request) continue;
    ++accepted;
    CAPTURE(text);
    REQUIRE_FALSE((request->revision.starts_with('-') || Has(request->repository, "://-")));
    REQUIRE_FALSE(Has("/" + request->folder, "/."));
    Result<Request> again = ParseRequest(GitRequestText(*request, request->folder, request->revision));
    REQUIRE_MESSAGE(again.ok(), Complaint(again));
    REQUIRE(Strings{again->repository, again->folder, again->revision} ==
            Strings{request->repository, request->folder, request->revision});
  }
  CHECK(accepted > 5'000);
}

TEST_CASE("keys are collated, not sorted by byte") {
  const Strings ordered = {"a",   "A",   "a_b", "a-b", "a:b", "a.b", "a@b", "a/b", "a#b",
                           "a+b", "a~b", "a1",  "aa",  "aA",  "Aa",  "ab",  "b"};
  Strings sorted = ordered;
  std::sort(sorted.begin(), sorted.end());
  std::sort(sorted.begin(), sorted.end(), Collated());
  CHECK(sorted == ordered);
}

TEST_CASE("aliases are derived from names") {
  CHECK(AliasFromName("@acme/aug-Geo.2") == "geo_2");
  CHECK(AliasFromName("august_aug-x--y") == "aug_x_y");
  CHECK(AliasFromName("augment") == "augment");
}

TEST_CASE("every key of main.yaml is read") {
  Result<Config> config = ParseConfig(
      "packages:\n  geo: https://example.com/geo#v1  # pinned\noverrides:\n  '@acme/zlib': ../zlib\ncompiler: 0.23.0\n"
      "output: 1.10\noptimization: \"release\"\nbackend: c\nlibraries:\n  - m\nlibrary_paths: [/opt/lib]\n"
      "strict_modules: true\nmodule_dependencies:\n  - \"api: core, a/*\"\n  - core: util\nlint:\n  - public_docs\n"
      "max_public_symbols: 3\nmax_dependencies: 4\nspec:\n  require_comments: all\nweb:\n  port: 80\nindentation: 2\n");
  REQUIRE_MESSAGE(config.ok(), Complaint(config));
  CHECK(config->packages == Requests{{"geo", "https://example.com/geo#v1"}});
  CHECK(config->overrides == Requests{{"@acme/zlib", "../zlib"}});
  CHECK(Strings{config->compiler, config->output, config->optimization, config->backend, config->require_comments} ==
        Strings{"0.23.0", "1.10", "release", "c", "all"});
  CHECK(config->module_dependencies == Strings{"api: core, a/*", "core: util"});
  CHECK(std::vector{config->libraries, config->library_paths, config->lints} ==
        std::vector<Strings>{{"m"}, {"/opt/lib"}, {"public_docs"}});
  CHECK((config->strict_modules && config->max_public_symbols == 3 && config->max_dependencies == 4));
  CHECK(ParseConfig("# Nothing yet.\n").ok());
}

TEST_CASE("a mistake in main.yaml is named, with its place") {
  const std::vector<Strings> rows = {
      {"output: a\noutput: b\n", "main.yaml:2:1", "repeated"},
      {"packages:\n  a: ./a\n  a: ./b\n", "main.yaml:3:3", "repeated"},
      {"output: a\n---\noutput: b\n", "main.yaml:2:1", "second document"},
      {"optimisation: release\n", "main.yaml:1:1", "did you mean `optimization`"},
      {"packages:\n  august: ./a\n", "main.yaml:2:3", "is not an alias"},
      {"packages:\n  geo:\n", "main.yaml:2:3", "needs a request"},
      {"overrides:\n  @acme/x: ./x\n", "main.yaml:2:3", "quote"},
      {"a: &x b\noutput: *x\n", "main.yaml:2:9", "aliases"},
      {"compiler: 2.0.0\n", "main.yaml:1:1", "language level"},
      {"max_dependencies: many\n", "main.yaml:1:1", "whole number"},
      {"lint:\n  - all\n", "main.yaml:2:5", "public_docs"},
      {"web: " + std::string(5000, '[') + std::string(5000, ']'), "main.yaml:1:", "nested"},
      {std::string(size_t{2} << 20, '#'), "main.yaml", "limit"},
      {"# Settings.\rpackages:\r  a: ./a\r", "main.yaml", "carriage return"},
      {"packages:\n<<<<<<< HEAD\n  a: ./a\n=======\n  b: ./b\n>>>>>>> b\n", "main.yaml:2:1", "merge conflict"},
      {"output: \"tool\noptimization: release\n", "main.yaml:1:9", "quote is not closed"},
      {"output: 'tool\n# That is all, folks'\n", "main.yaml:1:9", "quote is not closed"},
      {"packages:\n\u00A0\u00A0a: ./a\n", "main.yaml:2:1", "non-breaking space"},
      {"output:\u00A0tool\n", "main.yaml:1:8", "non-breaking space"},
      {"output: tool\u202F\n", "main.yaml:1:13", "non-breaking"},
      {"signers:\n  acme: [ssh-ed25519 AAAAC3]\n", "main.yaml:2:3", "start of a repository's URL"},
      {"signers:\n  https://example.com: []\n", "main.yaml:2:3", "at least one"},
      {"signers:\n  https://example.com: [id_ed25519.pub]\n", "main.yaml:2:", "SSH public key"},
      {"output: \xff\n", "main.yaml", "UTF-8"},
  };
  for (const Strings& row : rows) {
    std::string complaint = Complaint(ParseConfig(row[0]));
    CHECK_MESSAGE((complaint.starts_with("CONFIG") && Has(complaint, row[1]) && Has(complaint, row[2])), complaint);
  }
}

TEST_CASE("a non-breaking space may stand in quotes, a comment or a word") {
  CHECK(ParseConfig("output: \"\u00A0a\"  # so\u00A0\nlibraries: [a\u00A0b]\n")->output == "\u00A0a");
}

TEST_CASE("a dependency's main.yaml may be what only the original toolchain reads") {
  for (std::string other :
       {"spec:\n\trequire_comments: none\n", "module_dependencies:\n- .: *\n", "web:\n  a: b: c\n"}) {
    Result<Requests> requests = ParseConfigPackages(other + "packages:\n\ta: './a'  # near\n\n\tb: ./b#c\n");
    REQUIRE_MESSAGE(requests.ok(), Complaint(requests));
    CHECK(*requests == Requests{{"a", "./a"}, {"b", "./b#c"}});
  }
  for (const char* text : {"packages:\n\ta: ./a\n\ta: ./b\n", "packages: {a: ./a}\nweb:\n\tb: c\n",
                           "packages:\n\tA: ./a\n", "<<<<<<< a\npackages:\n  a: ./a\n=======\n>>>>>>> b\n"}) {
    CHECK_FALSE(ParseConfigPackages(text).ok());
  }
}

TEST_CASE("a signer's prefix covers every spelling of a repository, in whole names") {
  for (const char* url :
       {"https://github.com/ACME/geo.git", "ssh://git@github.com:22/acme/geo", "https://www.github.com/%61cme/geo"}) {
    CHECK(IsUnderPrefix(url, "https://github.com/acme"));
    CHECK(IsUnderPrefix(url, "git+https://github.com/acme/geo.git/"));
  }
  CHECK_FALSE(IsUnderPrefix("https://github.com/acme-labs/geo.git", "https://github.com/acme"));
  CHECK(IsUnderPrefix("https://github.com/acme/aug-geo.git", "https://github.com/acme/aug-"));
}

TEST_CASE("editing main.yaml touches one line") {
  // The text, the alias, the request or nothing, and the result.
  const std::vector<Strings> rows = {
      {"", "a", "./a", "packages:\n  a: \"./a\"\n"},
      {"output: x  # kept", "a", "./\"", "output: x  # kept\n\npackages:\n  a: \"./\\\"\"\n"},
      {"packages: {}  # none\noutput: x\n", "a", "./a", "packages:  # none\n  a: \"./a\"\noutput: x\n"},
      {"packages:  # none\n", "a", "./a", "packages:  # none\n  a: \"./a\"\n"},
      {"packages:\n    a: ./a\n    # On c.\n    c: ./c\n", "b", "./b",
       "packages:\n    a: ./a\n    b: \"./b\"\n    # On c.\n    c: ./c\n"},
      {"\xEF\xBB\xBFpackages:\r\n  a: './a #1'  # why\r\n", "a", "./b",
       "\xEF\xBB\xBFpackages:\r\n  a: \"./b\"  # why\r\n"},
      {"packages:\r\n  a: ./a#1\r\n", "a", "./b", "packages:\r\n  a: \"./b\"\r\n"},
      {"packages:\r\n", "a", "./b", "packages:\r\n  a: \"./b\"\r\n"},
      {"output: x\n\npackages:\n  a: ./a\n", "a", "", "output: x\n"},
      {"packages:\n  a: ./a\n# End.\n", "a", "", "packages:\n# End.\n"},
  };
  for (const Strings& row : rows) {
    Result<std::string> edited =
        EditConfigPackages(row[0], row[1], row[2].empty() ? std::nullopt : std::optional(row[2]));
    REQUIRE_MESSAGE(edited.ok(), row[0], Complaint(edited));
    CHECK(*edited == row[3]);
  }
  for (const char* text :
       {"packages: {a: ./a, b: ./b}\n", "{packages: {a: ./a}, output: x}\n", "packages:\n  a:\n    ./a\n"}) {
    CHECK(Has(Complaint(EditConfigPackages(text, "a", std::nullopt)), "by hand"));
  }
}

TEST_CASE("the digest takes source files in the order of UTF-16") {
  SourceTree tree{{{"src/\uFF21.aug", "1"},
                   {"src/\U0001F600.aug", "2"},
                   {"src/dist/x.aug", "3"},
                   {"y.aug", "4"},
                   {"LICENSE", "5"}}};
  CHECK(DigestSources(tree, "./src/") ==
        Sha256(Join({"src/\U0001F600.aug", "2", "src/\uFF21.aug", "1", ""}, std::string(1, '\0'))));
}

TEST_CASE("an encoded tree reads back, and holds only what a package ships") {
  SourceTree tree{{{"LICENSE", "a\n7\n"}, {"src/a b.aug", ""}}};
  std::string bytes = EncodeTree(tree);
  CHECK(bytes == "august sources 1\nLICENSE\n4\na\n7\nsrc/a b.aug\n0\n");
  CHECK(DecodeTree(bytes)->files == tree.files);
  for (const char* entry :
       {"../a.aug\n0\n", "/a.aug\n0\n", "run.sh\n0\n", "a.aug\n9\nshort", "a.aug\n-1\n", "LICENSE\n0\n"}) {
    CHECK_FALSE(DecodeTree(bytes + entry).ok());
  }
  CHECK_FALSE(DecodeTree("august sources 2\n").ok());
}

Lock RandomLock(Dice& dice) {
  Lock lock{dice.Pick({"0.21.0", "1.0.0"})};
  size_t count = 1 + dice.Below(12);
  for (size_t index = 0; index < count; ++index) {
    std::string name = "p" + std::to_string(index);
    std::string request =
        dice.Pick({"https://github.com/o/" + name + "/é#v1", "npm:" + name + "@1.0.0", "file:../" + name});
    if (request.starts_with("https:")) lock.git[request] = dice.Digest().substr(0, 40);
    if (request.starts_with("npm:"))
      lock.archives.push_back({request, "sha512-" + std::string(86, 'A') + "==", name, "1.0.0"});
    LockedPackage package{UrlKey(request), name, "1.0.0", dice.Pick({".", "src"}), dice.Digest()};
    for (size_t edges = dice.Below(4); edges > 0; --edges)
      package.dependencies[dice.Pick({"a_b", "a1", "ab"})] = dice.Below(count);
    lock.packages.push_back(package);
    lock.specifications[name] = request;
    lock.roots[name] = dice.Below(count);
  }
  std::sort(lock.packages.begin(), lock.packages.end(),
            [](const auto& left, const auto& right) { return left.key < right.key; });
  if (dice.Below(2) == 0) lock.overrides["@a/b"] = {"../\"b\"", dice.Below(count), {"npm:@a/b@1.0.0"}};
  if (dice.Below(2) == 0) lock.unified["npm:@a/c@1.0.0"] = {"@a/c", "1.0.0", {{"b", "./b"}}, dice.Below(count)};
  if (!lock.git.empty() && dice.Below(2) == 0) lock.tags[lock.git.begin()->first] = "object 0\n";
  if (dice.Below(2) == 0) lock.NameGeneration();
  return lock;
}

TEST_CASE("a lock reads back to the same bytes") {
  Dice dice(2);
  for (int round = 0; round < 200; ++round) {
    Lock lock = RandomLock(dice);
    Result<Lock> read = ParseLock(LockText(lock));
    REQUIRE_MESSAGE(read.ok(), Complaint(read));
    REQUIRE(LockText(*read) == LockText(lock));
  }
}

/// A project's requests and their commits, by alias.
using Pinned = std::map<std::string, std::pair<std::string, std::string>>;

Lock LockOf(const Pinned& pinned) {
  Lock lock{"1.0.0"};
  std::map<std::string, std::string> aliases;
  for (const auto& [alias, pin] : pinned) {
    lock.specifications[alias] = pin.first;
    lock.git[pin.first] = pin.second;
    aliases[UrlKey(pin.first)] = alias;
  }
  for (const auto& [key, alias] : aliases) {
    lock.roots[alias] = lock.packages.size();
    lock.packages.push_back({key, alias, "1.0.0", "src", Sha256(pinned.at(alias).second)});
  }
  lock.NameGeneration();
  return lock;
}

/// Adds, removes, updates or retags a few packages. A new tag sometimes names the old commit.
Pinned Edit(Pinned pinned, Dice& dice, size_t edits) {
  while (edits-- > 0) {
    std::string alias = dice.Pick({"a", "b", "c", "d", "e"});
    auto& [request, commit] = pinned[alias];
    size_t kind = request.empty() ? 0 : dice.Below(4);
    if (kind <= 1) request = "https://example.com/" + alias + "#v" + dice.Digest().substr(0, 4);
    if (kind != 1) commit = dice.Digest().substr(0, 40);
    if (kind == 3) pinned.erase(alias);
  }
  return pinned;
}

std::string MergeWithGit(const Path& folder, const Strings& texts, const std::string& style) {
  Strings command = {"git", "-c", "merge.conflictStyle=merge", "merge-file", "--stdout"};
  if (style != "merge") command.push_back("--" + style);
  for (size_t index = 0; index < texts.size(); ++index) {
    command.push_back(folder / std::to_string(index));
    REQUIRE(WriteFile(command.back(), texts[index]).ok());
  }
  return RunProcess(command)->output;
}

TEST_CASE("a merge gives each request the pin of the side that moved it, or leaves it in doubt") {
  Result<TemporaryDirectory> scratch = TemporaryDirectory::CreatePrivate();
  Dice dice(3);
  size_t taken = 0;
  size_t doubted = 0;
  for (int round = 0; round < 300; ++round) {
    Pinned start = Edit({}, dice, 4);
    Lock base = LockOf(start);
    Lock ours = LockOf(Edit(start, dice, 1 + dice.Below(2)));
    Lock theirs = LockOf(Edit(start, dice, 1 + dice.Below(2)));
    std::string style = Strings{"merge", "diff3", "zdiff3"}[round % 3];
    std::string text = MergeWithGit(scratch->path(), {LockText(ours), LockText(base), LockText(theirs)}, style);
    if (!HasConflictMarkers(text)) continue;
    CAPTURE(text);

    std::map<std::string, std::set<std::string>> right;
    for (const Lock* side : {&ours, &theirs}) {
      for (const auto& [request, commit] : side->git) right[request].insert(commit);
    }
    Pins exact = MergeLocks(&base, ours, theirs, "1.0.0").pins;
    Pins scanned = MergeLockText(text)->pins;
    for (auto& [request, commits] : right) {
      CAPTURE(request);
      if (commits.size() == 2 && base.git.contains(request)) commits.erase(base.git[request]);
      Strings expected(commits.begin(), commits.end());
      REQUIRE((expected.size() == 1 ? Strings{exact.commits[request]} : exact.doubts[request].candidates) == expected);

      // The text knows less than the three locks do, but what it says is true, and it drops nothing in silence.
      if (scanned.commits.contains(request)) {
        REQUIRE(Strings{scanned.commits[request]} == expected);
        ++taken;
      } else if (ours.git.contains(request) == theirs.git.contains(request) || !base.git.contains(request)) {
        REQUIRE_FALSE(scanned.doubts[request].candidates.empty());
        ++doubted;
      }
    }
  }
  CHECK(taken > 300);
  CHECK(doubted > 30);
}

}  // namespace
}  // namespace august::pkg
