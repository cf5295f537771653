#include "pkg/fetch/tool/member_writer.h"

#include <fcntl.h>

#include <algorithm>

namespace august::pkg {

std::string_view MemberWriter::Batch::Part(size_t index) const {
  size_t begin = index == 0 ? 0 : starts[index - 1].first;
  size_t end = index == starts.size() ? bytes.size() : starts[index].first;
  return std::string_view(bytes).substr(begin, end - begin);
}

MemberWriter::MemberWriter(Path folder) : folder_(std::move(folder)), follower_([this] { Follow(); }) {}

MemberWriter::~MemberWriter() {
  {
    std::lock_guard guard(mutex_);
    ended_ = true;
  }
  changed_.notify_one();
  follower_.join();
}

Result<void> MemberWriter::Begin(std::string name, uint64_t size) {
  // With a batch of its own a large file is written at round offsets, which costs the kernel a third less.
  if (size >= kBatchSize && !filling().bytes.empty()) AUG_TRY(Send(kBatchCount - 1));
  filling().starts.emplace_back(filling().bytes.size(), std::move(name));
  return {};
}

Result<void> MemberWriter::Add(std::string_view data) {
  while (!data.empty()) {
    std::string& bytes = filling().bytes;
    bytes.reserve(kBatchSize);
    std::string_view part = data.substr(0, kBatchSize - bytes.size());
    bytes.append(part);
    data.remove_prefix(part.size());
    if (bytes.size() == kBatchSize) AUG_TRY(Send(kBatchCount - 1));
  }
  return {};
}

Result<std::vector<std::string>> MemberWriter::Finish() {
  AUG_TRY(Send(0));
  if (file_) AUG_TRY(file_->Close());
  if (hasher_) digests_.push_back(hasher_->FinishHex());
  return std::move(digests_);
}

Result<void> MemberWriter::Send(size_t backlog) {
  Lock lock(mutex_);
  if (failure_) return *failure_;
  ++sent_;
  changed_.notify_one();
  while (!failure_ && sent_ - std::min(written_, hashed_) > backlog) {
    if (!TryWrite(lock)) changed_.wait(lock);
  }
  if (failure_) return *failure_;
  filling().bytes.clear();
  filling().starts.clear();
  return {};
}

void MemberWriter::Follow() {
  for (Lock lock(mutex_); !ended_ && !failure_;) {
    if (hashed_ < sent_) {
      lock.unlock();
      Hash(batches_[hashed_ % kBatchCount]);
      lock.lock();
      ++hashed_;
      changed_.notify_one();
    } else if (!TryWrite(lock)) {
      changed_.wait(lock);
    }
  }
}

bool MemberWriter::TryWrite(Lock& lock) {
  if (writing_ || written_ == sent_) return false;
  writing_ = true;
  lock.unlock();
  Result<void> written = Write(batches_[written_ % kBatchCount]);
  lock.lock();
  writing_ = false;
  ++written_;
  if (!written) failure_ = written.TakeError();
  changed_.notify_one();
  return true;
}

Result<void> MemberWriter::Write(const Batch& batch) {
  if (file_) AUG_TRY(file_->Write(batch.Part(0)));
  for (size_t index = 0; index < batch.starts.size(); ++index) {
    if (file_) AUG_TRY(file_->Close());
    Path path = folder_ / batch.starts[index].second;
    if (Path parent = path.parent_path(); folders_.insert(parent.native()).second) AUG_TRY(CreateDirectories(parent));
    file_ = AUG_TRY(File::Open(path, O_WRONLY | O_CREAT | O_EXCL));
    AUG_TRY(file_->Write(batch.Part(index + 1)));
  }
  return {};
}

void MemberWriter::Hash(const Batch& batch) {
  if (hasher_) hasher_->Add(batch.Part(0));
  for (size_t index = 0; index < batch.starts.size(); ++index) {
    if (hasher_) digests_.push_back(hasher_->FinishHex());
    hasher_.emplace().Add(batch.Part(index + 1));
  }
}

}  // namespace august::pkg
