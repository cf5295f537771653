#include "abi/watch/callbacks.h"

#include <atomic>
#include <map>
#include <utility>

#include "abi/include/aug_callback.h"

namespace august::watch {
namespace {

std::atomic<const aug_host_v2*> august_host;

/// The function that each token was given to.
std::map<void*, const char*>& Takers() {
  return Immortal<std::map<void*, const char*>>();
}

int32_t Run(void* token, const char* name, aug_word_v2* words) {
  const Call call = std::exchange(CurrentCall(), {});
  const int32_t status = august_host.load()->run(token, name, words);
  CurrentCall() = call;
  return status;
}

void Refuse(void* token, const char* name, const char* message) {
  const Call call = std::exchange(CurrentCall(), {});
  august_host.load()->refuse(token, name, message);
  CurrentCall() = call;
}

uint8_t HasLeaked(void* token) {
  return august_host.load()->has_leaked(token);
}

void Release(void* token) {
  const Call call = std::exchange(CurrentCall(), {});
  {
    Inside inside;
    const auto taker = Takers().extract(token);
    if (!taker) Stop("double-release", call.symbol ? call.symbol : "", "a callback was released again");
    if (HasLeaked(token) != 0) Log("callback-cycle", taker.mapped());
  }

  august_host.load()->release(token);
  CurrentCall() = call;
}

constexpr aug_host_v2 kWatchedHost = {Run, Release, Refuse, HasLeaked};

}  // namespace

Address WatchCallback(Address host, Address token, const char* symbol) {
  august_host = At<const aug_host_v2>(host);
  Takers()[At<void>(token)] = symbol;
  return reinterpret_cast<Address>(&kWatchedHost);
}

}  // namespace august::watch
