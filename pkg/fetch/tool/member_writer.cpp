#include "pkg/fetch/tool/member_writer.h"

#include <fcntl.h>

#include <algorithm>
#include <set>

#include "support/digest.h"

namespace august::pkg {

MemberWriter::MemberWriter(Path folder) : folder_(std::move(folder)) {
  hasher_ = std::thread([this] { HashFiles(); });
  writer_ = std::thread([this] {
    Result<void> written = WriteFiles();
    std::lock_guard guard(mutex_);
    if (!written) failure_ = written.TakeError();
    drained_.notify_one();
  });
}

MemberWriter::~MemberWriter() {
  if (writer_.joinable()) Join();
}

void MemberWriter::Begin(std::string name) {
  filling().starts.emplace_back(filling().bytes.size(), std::move(name));
}

Result<void> MemberWriter::Add(std::string_view data) {
  while (!data.empty()) {
    std::string& bytes = filling().bytes;
    bytes.reserve(kBatchSize);
    std::string_view part = data.substr(0, kBatchSize - bytes.size());
    bytes.append(part);
    data.remove_prefix(part.size());
    if (bytes.size() == kBatchSize) AUG_TRY(Send());
  }
  return {};
}

Result<std::vector<std::string>> MemberWriter::Finish() {
  AUG_TRY(Send());
  Join();
  if (failure_) return *failure_;
  return std::move(digests_);
}

Result<void> MemberWriter::Send() {
  std::unique_lock lock(mutex_);
  ++sent_;
  filled_.notify_all();
  drained_.wait(lock, [&] { return failure_ || sent_ - std::min(written_, hashed_) < kBatchCount; });
  if (failure_) return *failure_;
  filling().bytes.clear();
  filling().starts.clear();
  return {};
}

void MemberWriter::Join() {
  {
    std::lock_guard guard(mutex_);
    ended_ = true;
  }
  filled_.notify_all();
  writer_.join();
  hasher_.join();
}

Result<void> MemberWriter::Follow(size_t& done, const std::function<Result<void>(const std::string&)>& begin,
                                  const std::function<Result<void>(std::string_view)>& add) {
  while (true) {
    std::unique_lock lock(mutex_);
    filled_.wait(lock, [&] { return done < sent_ || ended_; });
    if (done == sent_) return {};
    const Batch& batch = batches_[done % kBatchCount];
    lock.unlock();

    std::string_view bytes = batch.bytes;
    size_t taken = 0;
    for (const auto& [offset, name] : batch.starts) {
      if (offset > taken) AUG_TRY(add(bytes.substr(taken, offset - taken)));
      AUG_TRY(begin(name));
      taken = offset;
    }
    if (taken < bytes.size()) AUG_TRY(add(bytes.substr(taken)));

    lock.lock();
    ++done;
    drained_.notify_one();
  }
}

Result<void> MemberWriter::WriteFiles() {
  std::optional<File> file;
  std::set<std::string> folders;
  auto begin = [&](const std::string& name) -> Result<void> {
    if (file) AUG_TRY(file->Close());
    Path path = folder_ / name;
    if (Path parent = path.parent_path(); folders.insert(parent.native()).second) AUG_TRY(CreateDirectories(parent));
    file = AUG_TRY(File::Open(path, O_WRONLY | O_CREAT | O_EXCL));
    return {};
  };
  AUG_TRY(Follow(written_, begin, [&](std::string_view data) { return file->Write(data); }));
  return file ? file->Close() : Result<void>();
}

void MemberWriter::HashFiles() {
  std::optional<Hasher> hasher;
  auto begin = [&](const std::string&) {
    if (hasher) digests_.push_back(hasher->FinishHex());
    hasher.emplace();
    return Result<void>();
  };
  auto add = [&](std::string_view data) {
    hasher->Add(data);
    return Result<void>();
  };
  if (Follow(hashed_, begin, add) && hasher) digests_.push_back(hasher->FinishHex());
}

}  // namespace august::pkg
