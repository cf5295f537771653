#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "support/digest.h"
#include "support/file_lock.h"
#include "support/interrupt.h"
#include "support/process.h"
#include "support/stamp.h"

namespace august {
namespace {

TEST_CASE("digests give the standard's answers") {
  CHECK(Sha256("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  CHECK(Hasher(Hasher::Algorithm::kSha512).Add("abc").FinishBase64().starts_with("3a81oZNherrMQXNJriBBMRLm"));
}

TEST_CASE("a program can be fed and read at once, past the size of a pipe") {
  std::string input(1 << 20, 'x');
  CHECK(RunProcess({"cat"}, {.input = input})->output == input);
  CHECK(!RunProcess({"cat"}, {.input = input, .capture_limit = 100}));
}

TEST_CASE("a program's end is described") {
  CHECK(RunProcess({"false"})->Describe() == "exited with status 1");
  CHECK(RunProcess({"sleep", "100"}, {.timeout_ms = 10})->Describe() == "timed out");
  CHECK(RunProcess({"printenv", "A"}, {.environment = {{"A", "b c"}}})->output == "b c\n");
  CHECK(RunProcess({"no-such-program"}).error().message == "cannot run `no-such-program`");
}

TEST_CASE("a signal ends a program that never looks for it") {
  const pid_t child = fork();
  if (child == 0) {
    std::signal(SIGTERM, SIG_DFL);
    CatchInterrupts();
    std::raise(SIGTERM);
    sleep(60);
    _exit(0);
  }
  int status = 0;
  waitpid(child, &status, 0);
  CHECK((WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM));
}

TEST_CASE("replacing a file keeps its link and leaves nothing else") {
  TemporaryDirectory folder = TemporaryDirectory::CreatePrivate().Take();
  REQUIRE(WriteFile(folder.path() / "real", "old"));
  std::filesystem::create_symlink("real", folder.path() / "link");
  REQUIRE(ReplaceFile(folder.path() / "link", "new", Durability::kSynced));
  CHECK(*ReadFile(folder.path() / "real") == "new");
  CHECK(ListTree(folder.path())->size() == 2);
  CHECK(ReadFile(folder.path() / "real", 2).error().causes[0] == "it is larger than the limit of 2 B");
}

TEST_CASE("an exclusive lock keeps others out until it is dropped") {
  TemporaryDirectory folder = TemporaryDirectory::CreatePrivate().Take();
  Path file = folder.path() / "lock";
  std::optional<FileLock> held = FileLock::TryAcquire(file, FileLock::Mode::kExclusive).Take();
  CHECK(!FileLock::TryAcquire(file, FileLock::Mode::kShared)->has_value());
  held.reset();
  CHECK(FileLock::TryAcquire(file, FileLock::Mode::kShared)->has_value());
}

TEST_CASE("a stamp never hides an edit, however soon it follows") {
  TemporaryDirectory folder = TemporaryDirectory::CreatePrivate().Take();
  Path input = folder.path() / "input", file = folder.path() / "stamp";
  auto save = [&] {
    Stamp stamp;
    stamp.WatchInput(input);
    stamp.Save(file, "key", "payload");
  };
  for (int round = 0; round < 50; ++round) {
    REQUIRE(WriteFile(input, "a"));
    save();
    REQUIRE(WriteFile(input, "b"));
    CHECK(!Stamp::Check(file, "key"));
  }
  for (int attempt = 0; attempt < 300 && !Stamp::Check(file, "key"); ++attempt, usleep(10'000)) save();
  CHECK(Stamp::Check(file, "key") == "payload");
  CHECK(!Stamp::Check(file, "other key"));
}

}  // namespace
}  // namespace august
