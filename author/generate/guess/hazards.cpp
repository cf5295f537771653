// Functions that need no rule, and yet can pull memory from under a program. Each is guessed to be skipped.

#include <fmt/core.h>

#include <algorithm>

#include "author/generate/guess/signature.h"

namespace august::author::generate {
namespace {

constexpr std::string_view kShutdownWords =
    "shutdown cleanup terminate deinit deinitialize uninit uninitialize teardown unload";
/// These mean the same only as the last word of a function with no parameters.
constexpr std::string_view kQuietShutdownWords =
    "finalize finalise fini term exit quit destroy close free done end finish reset release stop";

constexpr std::string_view kEndingWords =
    "free destroy close release dispose finalize finalise final fini unref decref cleanup terminate term commit abort "
    "rollback finish end shutdown deinit uninit dealloc realloc kill consume take steal adopt into join retire";
/// These act on something within the handle when the function has other arguments.
constexpr std::string_view kMildEndingWords =
    "delete del remove unlink drop done stop cancel put detach discard disconnect submit send recycle return";
constexpr std::string_view kEndingPhrases =
    "frees|freed|free the|free a|destroy|deallocat|ownership|releases|released|no longer be used|not be used after|"
    "not be used again|no longer valid|becomes invalid|invalid after|consum";

constexpr std::string_view kKeepingWords =
    "ref reference set bind attach register static borrow wrap use assign link add append prepend insert push put "
    "init begin start reset feed input source keep hold retain install watch subscribe queue enqueue open load store "
    "nocopy with alias share view";
constexpr std::string_view kKeepingPhrases =
    "remains valid|not copy|no copy|without copying|be kept|keeps a|persist|lifetime|retain|not be freed|"
    "not be modified|referenced";
/// These leave no doubt.
constexpr std::string_view kStayingPhrases =
    "remain valid|stay valid|remain available|stay available|remain accessible|remain present|not copied|outlive";

}  // namespace

std::string SignatureGuesser::WhyDangerous() const {
  // A method's object is ended by its destructor alone.
  if (function_.is_method || function_.is_constructor) return "";

  std::vector<const Part*> handles = HandleInputs();
  if (handles.empty()) {
    bool ends_library =
        verbs_.Has(kShutdownWords) || (parameters_.empty() && !verbs_.FindLast(kQuietShutdownWords).empty());
    if (ends_library && !IsPointer(result_)) return "it may shut the library down under its handles";
  }

  for (const Part& part : parameters_) {
    bool is_address = part.type->HasTypedef("uintptr_t") || part.type->HasTypedef("intptr_t");
    if (is_address) return fmt::format("`{}` may be an address", part.name);
  }
  if (handles.empty()) return "";

  if (std::ranges::count(handles[0]->handle->releases, function_.name) != 0) return "";
  if (header_.names_jump_buffer && !written_.Has("jump")) return "it may leave by `longjmp`, which needs a `jump`";
  return WhyMayEndHandle();
}

std::string SignatureGuesser::WhyMayEndHandle() const {
  const size_t handles = HandleInputs().size();
  const size_t changed = HandleInputs(/*only_changed=*/true).size();
  const bool gives_handle = handles_.Find(*result_.type) || std::ranges::any_of(parameters_, [&](const Part& part) {
                              return IsPointer(part) && handles_.Find(Inner(part));
                            });

  // Some libraries free through a pointer to const.
  bool may_end = changed != 0 ? verbs_.Has(kEndingWords) : verbs_.Has("free destroy unref release dispose");
  if (changed != 0 && (parameters_.size() == 1 || handles > 1)) may_end |= verbs_.Has(kMildEndingWords);
  // The comment of a function that gives a handle speaks of freeing that one.
  if (changed != 0)
    may_end |= !FindPhrase(function_.comment, gives_handle ? "ownership of|takes over|consum" : kEndingPhrases).empty();
  if (may_end) return "it may end its handle, which needs `consumed` or `release`";

  bool installs = verbs_.Has("set make use") && verbs_.Has("current default global active");
  if (parameters_.size() == 1 && (installs || verbs_.Has("register install"))) return "the library may keep its handle";

  if (handles > 1 && changed != 0 && !gives_handle && (changed > 1 || MayKeepInput())) {
    return "one handle may keep the other, which needs `kept_by` or `consumed`";
  }
  return "";
}

bool SignatureGuesser::SaysThatMemoryMustStay() const {
  return !FindPhrase(function_.comment, kStayingPhrases).empty();
}

bool SignatureGuesser::MayKeepInput() const {
  return verbs_.Has(kKeepingWords) || SaysThatMemoryMustStay() ||
         !FindPhrase(function_.comment, kKeepingPhrases).empty() ||
         std::ranges::any_of(function_.parameters, &abi::CParameter::lifetime_bound);
}

}  // namespace august::author::generate
