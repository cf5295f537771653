#include "author/generate/guess/signature.h"

#include <fmt/core.h>

#include <algorithm>

#include "author/generate/plan/call.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

using abi::TypeNode;
using Kind = TypeNode::Kind;

/// A pointer to a number with such a last word is the address of one number.
constexpr std::string_view kSingleWords =
    "len length size count num major minor patch rev revision version flags type kind mode status code error err width "
    "height offset pos position index total min max level line column remainder rest found exists enabled ok";

/// A function with such a last word may give raw memory as `char *`.
constexpr std::string_view kRawResultWords = "data buf buffer bytes raw ptr begin end hash digest iv nonce salt blob";

constexpr std::string_view kAccessorWords =
    "get owner parent peek find current default shared global first last next prev";
constexpr std::string_view kOwnedPhrases =
    "must be freed|must free|must be released|must release|should be freed|should free|must be closed|"
    "caller is responsible|owned by the caller|owned by the user|free it with|be freed with|be freed by the caller";

}  // namespace

std::optional<GuessedRule> GuessFunction(const abi::CFunction& function, const Settings& written,
                                         const abi::Header& header, const TypeCatalog& types,
                                         const HandleGuesses& handles) {
  return SignatureGuesser(function, written, header, types, handles).Run();
}

SignatureGuesser::SignatureGuesser(const abi::CFunction& function, const Settings& written, const abi::Header& header,
                                   const TypeCatalog& types, const HandleGuesses& handles)
    : function_(function),
      written_(written),
      header_(header),
      types_(types),
      handles_(handles),
      verbs_(function.name),
      rule_{"function", function.name} {
  result_ = {.name = "result",
             .type = &header.types[function.result.id],
             .is_explained = !written.Result().empty() || function.is_constructor};
  if (function.is_constructor) made_ = &result_;

  Usage usage;
  for (const abi::CParameter& source : function.parameters) {
    Part part{ParameterName(source.name, parameters_.size()), WordList(source.name), &header.types[source.type.id],
              &source};
    part.handle = handles.Find(*part.type);
    part.is_explained = part.handle || !written.Parameter(part.name, part.type->spelling, usage).empty();
    parameters_.push_back(std::move(part));
  }

  // In `git_commit_lookup`, `commit` is a noun.
  auto set_aside = [&](const TypeNode& type) {
    const GuessedHandle* handle = handles.Find(type);
    if (!handle && type.kind == Kind::kPointer) handle = handles.Find(header.Inner(type));
    if (handle) verbs_ = verbs_.Without(handle->words);
  };
  set_aside(*result_.type);
  for (const Part& part : parameters_) set_aside(*part.type);
}

std::optional<GuessedRule> SignatureGuesser::Run() {
  // Extents first, since a length that is spoken for cannot be anything else.
  for (bool is_text : {false, true}) {
    for (Part& part : parameters_) {
      if (!IsPointer(part) || part.is_explained || (Inner(part).is_char && !FindLength(part)) != is_text) continue;
      GuessBuffer(part);
    }
  }
  GuessResult();
  for (Part& part : parameters_) {
    if (!IsPointer(part) || part.is_explained) continue;
    if (handles_.Find(Inner(part))) {
      GuessHandleOutput(part, Inner(part));
    } else if (Inner(part).kind == Kind::kFunction) {
      GuessCallback(part);
    } else if (!handles_.FindDisposer(*part.type).empty()) {
      GuessFilledStruct(part);
    } else {
      GuessValue(part);
    }
  }

  // What is left unexplained leaves the function unbound, and so needs no `skip`.
  auto is_open = [&](const Part& part) {
    return IsPointer(part) && !part.is_explained && !types_.SliceOf(Inner(part));
  };
  if (is_open(result_) || std::ranges::any_of(parameters_, is_open) || HasUnexplainedCount()) return std::nullopt;
  if (std::string danger = WhyDangerous(); !danger.empty()) {
    return GuessedRule{"function", function_.name, {"skip = " + TomlText(danger)}, {"its name, comment or types"}};
  }
  if (!GuessKeeping()) return std::nullopt;

  for (Part& part : parameters_) {
    if (part.handle && part.type->is_nullable) Give(part, {}, fmt::format("`{}` is `_Nullable`", part.name));
    if (!part.role.empty()) rule_.keys.push_back(fmt::format("params.{} = {{ {} }}", part.name, Join(part.role, ", ")));
  }
  if (!result_.role.empty()) rule_.keys.push_back(fmt::format("result = {{ {} }}", Join(result_.role, ", ")));
  if (rule_.keys.empty()) return std::nullopt;
  return rule_;
}

void SignatureGuesser::Give(Part& part, std::vector<std::string> role, std::string evidence) {
  bool is_filled_in = std::ranges::count(role, "direction = \"out\"") != 0;
  if (part.type->is_nullable && !is_filled_in) role.emplace_back("optional = true");
  part.role = std::move(role);
  part.is_explained = true;
  if (std::ranges::count(rule_.evidence, evidence) == 0) rule_.evidence.push_back(std::move(evidence));
}

std::vector<const SignatureGuesser::Part*> SignatureGuesser::HandleInputs(bool only_changed) const {
  std::vector<const Part*> inputs;
  for (const Part& part : parameters_) {
    if (part.handle && !(only_changed && Inner(part).is_const)) inputs.push_back(&part);
  }
  return inputs;
}

void SignatureGuesser::GuessResult() {
  if (!IsPointer(result_) || result_.is_explained) return;
  if (handles_.Find(*result_.type)) return GuessHandleOutput(result_, *result_.type);
  if (Inner(result_).is_char && result_.type->typedefs.empty()) GuessTextResult();
}

void SignatureGuesser::GuessTextResult() {
  // Where a sibling gives its length, the text need not end with a NUL.
  for (std::string_view suffix : {"_len", "_length", "_size", "Length", "Size"}) {
    if (header_.functions_by_name.contains(function_.name + std::string(suffix))) return;
  }
  if (!WordList(function_.name).FindLast(kRawResultWords).empty()) return;

  std::vector<std::string> role = {"is = \"text\""};
  for (Part& part : parameters_) {
    if (!IsPointer(part) || part.is_explained || !IsCount(part)) continue;
    if (part.words.FindLast("len length size").empty()) return;
    role.push_back("length = " + TomlText(part.name));
    part.is_explained = true;
    break;
  }

  if (!function_.returns_fresh) {
    bool is_given = !FindPhrase(function_.comment, kOwnedPhrases).empty() || verbs_.Has("dup strdup alloc new create");
    if (Inner(result_).is_const && !is_given)
      Give(result_, role, "a plain `const char *` result is the library's text");
    return;
  }

  // The attribute does not say which allocator, so a library with a `free` of its own leaves that open.
  bool has_own_free = std::ranges::any_of(header_.functions, [&](const abi::CFunction& other) {
    if (other.parameters.size() != 1 || other.name == "free" || !WordList(other.name).Has("free dealloc release"))
      return false;
    const TypeNode& taken = header_.types[other.parameters[0].type.id];
    return taken.kind == Kind::kPointer && header_.Inner(taken).kind != Kind::kRecord;
  });
  role.emplace_back("free = \"free\"");
  if (!has_own_free) Give(result_, role, "it has the `malloc` attribute");
}

void SignatureGuesser::GuessHandleOutput(Part& part, const TypeNode& pointer) {
  const GuessedHandle& handle = *handles_.Find(pointer);
  const bool is_result = &part == &result_;
  const bool is_other_output =
      std::ranges::any_of(parameters_, [](const Part& other) { return !other.role.empty() && !other.is_data_input; });
  if (is_other_output || !result_.role.empty() || (!is_result && (part.type->was_array || pointer.is_const))) return;
  // A pointer to several handles, or one that is freed through.
  if (!is_result && (part.words.Joined().ends_with('s') && !handle.words.Has(part.words.words().back()))) return;

  std::vector<std::string> role = {"is = \"handle\""};
  if (!is_result) role.emplace_back("direction = \"out\"");

  // A function that is given the same type may hand that very object back, as `realloc` does.
  // A copy that is given more handles may also be made part of one of them.
  bool is_plain_copy = verbs_.Has("dup duplicate clone") && HandleInputs().size() == 1;
  bool may_return_input =
      !is_plain_copy && std::ranges::count(HandleInputs(/*only_changed=*/true), &handle, &Part::handle) != 0;
  // As a result, `window_from_id` is more likely a search.
  bool names_source = !is_result && verbs_.Has("from parse");
  bool is_created =
      function_.returns_fresh || ((verbs_.Has(kCreateWords) || names_source) && !verbs_.Has(kAccessorWords));
  bool is_documented =
      !is_result && !handle.releases.empty() &&
      !FindPhrase(function_.comment, std::string(kOwnedPhrases) + "|" + ToLower(handle.releases[0])).empty() &&
      FindPhrase(function_.comment, "not be freed|not free|owned by the lib|need not|not need|not have to").empty();

  std::string evidence;
  if (header_.Inner(pointer).is_const && !is_created) {
    role.emplace_back("borrowed = true");
    evidence = "a pointer to const is the library's";
  } else if ((is_created || is_documented) && !may_return_input && !handle.releases.empty() &&
             !header_.Inner(pointer).is_const) {
    role.emplace_back("owned = true");
    evidence = is_created ? "it is named as a constructor" : "its comment says to free what it gives";
    made_ = &part;
  } else if (is_result && parameters_.size() == 1 && parameters_[0].handle && parameters_[0].handle != &handle &&
             !is_created && (verbs_.empty() || verbs_.Without(WordList("get owner parent handle")).empty())) {
    role.emplace_back("borrowed = true");
    evidence = "it is named as an accessor";
  } else {
    return;
  }

  // A handle must be the only output, so any other result can only be its status.
  if (!is_result && result_.type->kind != Kind::kVoid) {
    if (result_.type->kind != Kind::kInteger && result_.type->kind != Kind::kBool) return;
    if (!written_.Has("fails"))
      rule_.keys.emplace_back(result_.type->kind == Kind::kBool ? "fails = \"!result\"" : "fails = \"result != 0\"");
    result_.role = {"is = \"status\""};
  }
  Give(part, std::move(role), std::move(evidence));
}

/// One number or struct behind a pointer. Only its name can tell it from an array.
void SignatureGuesser::GuessValue(Part& part) {
  const TypeNode& value = Inner(part);
  // `const char **name` gives one string, where `const char **names` is an array.
  bool gives_text = value.kind == Kind::kPointer && !value.is_const && value.typedefs.empty() &&
                    header_.Inner(value).is_char && header_.Inner(value).is_const &&
                    !part.words.FindLast("out name path message msg").empty();
  if (part.type->was_array || (!gives_text && !types_.DataOf(value).data) || part.words.empty()) return;
  if (!value.is_const && (made_ || !result_.role.empty()) && result_.role != std::vector<std::string>{"is = \"text\""})
    return;

  bool has_count = std::ranges::any_of(parameters_, [&](const Part& other) {
    return !other.is_explained && !IsPointer(other) && IsCount(other) &&
           (other.words.empty() || other.words.Has("n count num len length size"));
  });
  if (has_count) return;

  if (value.kind == Kind::kRecord) return GuessRecord(part);
  if (gives_text) {
    bool has_length =
        std::ranges::any_of(parameters_, [&](const Part& other) { return IsPointer(other) && IsCount(other); });
    if (has_length || verbs_.Has("next list all") || !FindPhrase(function_.comment, kOwnedPhrases).empty()) return;
    return Give(part, {"is = \"text\"", "direction = \"out\"", "optional = true"},
                fmt::format("`{}` is named as one string", part.name));
  }

  bool is_wide = value.kind == Kind::kBool || value.is_enum || (value.kind == Kind::kInteger && value.bits >= 32);
  bool is_single = !part.words.FindLast(kSingleWords).empty() ||
                   (part.words.Joined() == "out" && verbs_.Has("is has count parse find get") && !verbs_.Has("all"));
  // One that the library also reads would start at zero, so the name must not suggest that.
  if (value.is_const || !is_wide || !is_single || verbs_.Has("set update next add advance inc increment")) return;
  Give(part, {"is = \"value\"", "direction = \"out\""}, fmt::format("`{}` is named as one number", part.name));
}

void SignatureGuesser::GuessRecord(Part& part) {
  const TypeNode& value = Inner(part);
  const abi::CRecord& record = header_.records[value.record];
  const std::string& last = part.words.words().back();

  // `const geo_point *point` is one, and `corners` is not. A struct that only wraps an array, as a digest does, exists
  // to give that array its extent.
  bool is_named = last.size() > 1 && WordList(UsualName(record)).Without(WordList("t")).Joined().ends_with(last);
  bool is_wrapper = record.members.size() == 1 && header_.types[record.members[0].type.id].kind == Kind::kArray;
  bool is_plural = last.ends_with('s') || IsIn(last, "array list table begin end");
  if (!is_named && (!is_wrapper || is_plural)) return;

  std::vector<std::string> role = {"is = \"value\""};
  if (!value.is_const) {
    if (!is_wrapper) return;
    role.emplace_back(part.words.Has("out result") ? "direction = \"out\"" : "direction = \"inout\"");
  }
  part.is_data_input = value.is_const;
  Give(part, std::move(role), fmt::format("`{}` is named as one of its type", part.name));
}

/// Only `noescape` shows how long a callback is needed.
void SignatureGuesser::GuessCallback(Part& part) {
  auto is_context = [&](const TypeNode& type) {
    return type.kind == Kind::kPointer && header_.Inner(type).kind == Kind::kVoid;
  };
  const TypeNode& callback = Inner(part);
  const TypeNode& result = header_.Inner(callback);
  if (!part.source->no_escape || callback.variadic || (result.kind != Kind::kVoid && result.kind != Kind::kInteger))
    return;

  size_t contexts = 0;
  for (abi::TypeId id : callback.parameters) {
    contexts += is_context(header_.types[id]);
    if (!is_context(header_.types[id]) && !types_.DataOf(header_.types[id]).data) return;
  }

  std::vector<std::string> role = {"is = \"callback\"", "scope = \"call\""};
  if (contexts != 0) {
    auto context = std::ranges::find_if(
        parameters_, [&](const Part& other) { return !other.is_explained && is_context(*other.type); });
    if (contexts > 1 || context == parameters_.end()) return;
    context->is_explained = true;
    role.push_back("context = " + TomlText(context->name));
  }
  if (result.kind != Kind::kVoid) role.emplace_back("on_error = \"-1\"");
  Give(part, std::move(role), fmt::format("`{}` is `noescape`", part.name));
}

/// Holding a copy is safe whether or not the library keeps the input. Returns false if no one handle could hold it.
bool SignatureGuesser::GuessKeeping() {
  const bool has_output =
      std::ranges::any_of(parameters_, [](const Part& part) { return !part.role.empty() && !part.is_data_input; });
  std::vector<const Part*> changed = HandleInputs(/*only_changed=*/true);
  for (Part& part : parameters_) {
    if (!part.is_data_input || part.source->no_escape) continue;

    const Part* holder = made_;
    if (!made_ && MayKeepInput()) {
      // With no handle, only a setter is likely to keep it, and then in a global. `openlog` and its like are setters.
      bool starts_library = verbs_.Has("init open") && result_.type->kind == Kind::kVoid && !has_output;
      bool is_setter = starts_library || verbs_.Has("set register static ref bind install") || SaysThatMemoryMustStay();
      if (changed.empty() && !is_setter) continue;
      if (changed.size() != 1 || changed[0]->type->is_nullable) return false;
      holder = changed[0];
    }
    if (!holder) continue;

    part.role.push_back("kept_by = " + TomlText(holder->name));
    std::string evidence = fmt::format("`{}` may keep what it is given", holder->name);
    if (std::ranges::count(rule_.evidence, evidence) == 0) rule_.evidence.push_back(evidence);
  }
  return true;
}

}  // namespace august::author::generate
