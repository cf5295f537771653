// The environment, the clocks and random numbers.

#include "runtime/library/blobs.h"
#include "runtime/library/files.h"

namespace august::runtime {
namespace {

Time Read(int clock) {
  Time time = {};
  if (clock_gettime(clock, &time) != 0) Fatal("cannot read the clock");
  return time;
}

void FillRandomly(char* bytes, Int size) {
  constexpr Int kMostAtOnce = 256;
  for (Int done = 0; done < size; done += kMostAtOnce) {
    const Int count = size - done < kMostAtOnce ? size - done : kMostAtOnce;
    if (getentropy(bytes + done, count) != 0) Fatal("the system gives no random numbers");
  }
}

Word RandomWord() {
  Word bits = 0;
  FillRandomly(reinterpret_cast<char*>(&bits), sizeof(bits));
  return bits;
}

}  // namespace

Ref AugEnvironmentGet(Context* context, Ref name) {
  Poll(context);
  const char* value = HasNul(ViewOf(name)) ? nullptr : getenv(CStringOf(context, name));
  return value != nullptr ? NewText(context, value) : nullptr;
}

Int AugTimeNow(Context* context, Site site) {
  Time time = {};
  const bool is_valid = clock_gettime(kWallClock, &time) == 0 && time.seconds >= 0;
  return is_valid ? time.seconds : Fail(context, site, Builtin::kTimeError);
}

Int AugClockUnixMilliseconds(Context*) {
  return Read(kWallClock).milliseconds();
}

Int AugClockSteadyNanoseconds(Context*) {
  const Time time = Read(SteadyClock());
  return time.seconds * 1'000'000'000 + time.nanoseconds;
}

void AugClockSleep(Context*, Int milliseconds) {
  if (milliseconds <= 0) return;
  Time left = {milliseconds / 1000, milliseconds % 1000 * 1'000'000};
  while (nanosleep(&left, &left) != 0 && LastError() == kInterrupted) {
  }
}

Ref AugRandomBytes(Context* context, Site site, Int count) {
  Poll(context);
  if (count < 0 || count > kMostRepeated) return FailWithNull(context, site, Builtin::kConversionError);

  Ref bytes = NewBlob(context, kBytesClass, count);
  FillRandomly(BytesOf(bytes), count);
  return bytes;
}

Int AugRandomBelow(Context* context, Site site, Int below) {
  if (below < 1) return Fail(context, site, Builtin::kArithmeticError);

  // Without the first 2^64 mod `below` words, every remainder is as likely as the next.
  const Word least = -static_cast<Word>(below) % below;
  Word draw = RandomWord();
  while (draw < least) draw = RandomWord();
  return static_cast<Int>(draw % below);
}

Float AugRandomFraction(Context*) {
  return static_cast<Float>(RandomWord() >> 11) * 0x1p-53;
}

}  // namespace august::runtime
