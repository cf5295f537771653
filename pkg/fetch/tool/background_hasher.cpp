#include "pkg/fetch/tool/background_hasher.h"

#include "support/digest.h"

namespace august::pkg {

BackgroundHasher::BackgroundHasher() : thread_([this] { Run(); }) {}

BackgroundHasher::~BackgroundHasher() {
  if (thread_.joinable()) Finish();
}

void BackgroundHasher::Add(std::string_view data) {
  while (!data.empty()) {
    std::string& bytes = filling().bytes;
    bytes.reserve(kBatchSize);
    std::string_view part = data.substr(0, kBatchSize - bytes.size());
    bytes.append(part);
    data.remove_prefix(part.size());
    if (bytes.size() == kBatchSize) Send();
  }
}

void BackgroundHasher::EndFile() {
  filling().file_ends.push_back(filling().bytes.size());
}

std::vector<std::string> BackgroundHasher::Finish() {
  filling().is_last = true;
  Send();
  thread_.join();
  return std::move(digests_);
}

void BackgroundHasher::Send() {
  std::unique_lock lock(mutex_);
  ++sent_;
  changed_.notify_one();
  changed_.wait(lock, [&] { return sent_ - hashed_ < kBatchCount; });
}

void BackgroundHasher::Run() {
  Hasher hasher;
  for (bool done = false; !done;) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return hashed_ < sent_; });
    Batch& batch = batches_[hashed_ % kBatchCount];
    lock.unlock();

    std::string_view bytes = batch.bytes;
    size_t begin = 0;
    for (size_t end : batch.file_ends) {
      digests_.push_back(hasher.Add(bytes.substr(begin, end - begin)).FinishHex());
      hasher = Hasher();
      begin = end;
    }
    hasher.Add(bytes.substr(begin));
    batch.bytes.clear();
    batch.file_ends.clear();
    done = batch.is_last;

    lock.lock();
    ++hashed_;
    changed_.notify_one();
  }
}

}  // namespace august::pkg
