#include "pkg/fetch/tool/tar_stream.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include "support/interrupt.h"

namespace august::pkg {
namespace {

constexpr size_t kInputSize = size_t{64} << 10;
constexpr size_t kOutputSize = size_t{256} << 10;

}  // namespace

Error DamagedArchive(std::string reason) {
  return Error("NATIVE_INTEGRITY", "the archive is damaged").Cause(std::move(reason));
}

TarStream::TarStream(File file, uint64_t limit)
    : file_(std::move(file)), limit_(limit), input_(kInputSize), output_(kOutputSize) {}

TarStream::~TarStream() = default;

Result<std::string_view> TarStream::Read() {
  AUG_TRY(CheckInterrupt());
  AUG_TRY(Refill());
  if (!std::exchange(started_, true) && pending_.starts_with("\x1f\x8b")) {
    inflater_ = std::make_unique<inflate_state>();
    AUG_TRY(StartGzipMember());
  }

  std::string_view piece = inflater_ ? AUG_TRY(Inflate()) : std::exchange(pending_, {});
  if (size_t last = piece.find_last_not_of('\0'); last != std::string_view::npos) content_end_ = size_ + last + 1;
  size_ += piece.size();
  if (size_ > limit_) return Error("NATIVE_INTEGRITY", "the archive expands far past its limit");
  return piece;
}

Result<void> TarStream::Refill() {
  if (pending_.empty()) pending_ = {input_.data(), AUG_TRY(file_.Read(input_.data(), input_.size()))};
  return {};
}

Result<uint32_t> TarStream::ReadHeaderField(size_t size) {
  uint32_t value = 0;
  for (size_t index = 0; index < size; ++index) {
    AUG_TRY(Refill());
    if (pending_.empty()) return DamagedArchive("its gzip data is cut short");

    auto byte = static_cast<unsigned char>(pending_.front());
    pending_.remove_prefix(1);
    header_checksum_ = crc32_gzip_refl(header_checksum_, &byte, 1);
    if (index < sizeof value) value |= uint32_t{byte} << (8 * index);
  }
  return value;
}

// ISA-L can read the header too, but only if one call is given all of it. The layout is in RFC 1952.
Result<void> TarStream::StartGzipMember() {
  constexpr uint32_t kMagicAndDeflate = 0x088B1F;
  constexpr uint32_t kHasChecksum = 2, kHasExtra = 4, kHasName = 8, kHasComment = 16;
  constexpr size_t kTimeAndSystemSize = 6;

  header_checksum_ = 0;
  if (AUG_TRY(ReadHeaderField(3)) != kMagicAndDeflate) return DamagedArchive("its gzip data is not valid");
  uint32_t flags = AUG_TRY(ReadHeaderField(1));
  AUG_TRY(ReadHeaderField(kTimeAndSystemSize));

  if ((flags & kHasExtra) != 0) AUG_TRY(ReadHeaderField(AUG_TRY(ReadHeaderField(2))));
  for (uint32_t text : {kHasName, kHasComment}) {
    for (bool more = (flags & text) != 0; more;) more = AUG_TRY(ReadHeaderField(1)) != 0;
  }
  uint32_t checksum = header_checksum_ & 0xFFFF;
  if ((flags & kHasChecksum) != 0 && AUG_TRY(ReadHeaderField(2)) != checksum) {
    return DamagedArchive("its gzip checksum is wrong");
  }

  isal_inflate_init(inflater_.get());
  inflater_->crc_flag = ISAL_GZIP_NO_HDR_VER;
  return {};
}

Result<std::string_view> TarStream::Inflate() {
  inflate_state& state = *inflater_;
  while (true) {
    AUG_TRY(Refill());
    bool at_end = pending_.empty();
    if (state.block_state == ISAL_BLOCK_FINISH) {
      if (at_end) return std::string_view();
      // Zeros may pad a gzip member, and another may follow.
      pending_.remove_prefix(std::min(pending_.find_first_not_of('\0'), pending_.size()));
      if (pending_.empty()) continue;
      AUG_TRY(StartGzipMember());
    }

    state.next_in = reinterpret_cast<uint8_t*>(const_cast<char*>(pending_.data()));
    state.avail_in = static_cast<uint32_t>(pending_.size());
    state.next_out = reinterpret_cast<uint8_t*>(output_.data());
    state.avail_out = kOutputSize;
    int status = isal_inflate(&state);
    if (status == ISAL_INCORRECT_CHECKSUM) return DamagedArchive("its gzip checksum is wrong");
    if (status < 0) return DamagedArchive("its gzip data is not valid");

    pending_.remove_prefix(pending_.size() - state.avail_in);
    if (state.avail_out < kOutputSize) return std::string_view(output_.data(), kOutputSize - state.avail_out);
    if (at_end && state.block_state != ISAL_BLOCK_FINISH) return DamagedArchive("its gzip data is cut short");
  }
}

}  // namespace august::pkg
