#include "abi/header/draft.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <span>

#include "abi/header/annotations.h"
#include "abi/header/check.h"
#include "abi/signature.h"
#include "support/text.h"

namespace august::abi {
namespace {

using Parameters = std::span<const CParameter>;

constexpr const char* kDefaultModule = "bindings";
constexpr const char* kDefaultError = "errors.NativeError";

bool SoundsLikeRelease(const std::string& name) {
  constexpr std::array<std::string_view, 7> kVerbs = {"release", "free", "close", "destroy", "delete", "drop", "final"};
  return std::any_of(kVerbs.begin(), kVerbs.end(),
                     [&](std::string_view verb) { return ToLower(name).find(verb) != std::string::npos; });
}

/// `struct geo_grid` becomes `GeoGrid`.
std::string TypeName(std::string_view c_name) {
  std::string name;
  for (std::string_view word : Split(c_name.substr(c_name.rfind(' ') + 1), '_')) {
    if (word.empty()) continue;
    name += static_cast<char>(std::toupper(static_cast<unsigned char>(word[0])));
    name += word.substr(1);
  }
  return name;
}

bool StartsWith(Parameters parameters, std::span<const std::string_view> types) {
  return !types.empty() && parameters.size() >= types.size() &&
         std::equal(types.begin(), types.end(), parameters.begin(),
                    [](std::string_view type, const CParameter& parameter) { return parameter.type.resolved == type; });
}

/// Why a type that no kind matches is outside the profile.
std::string_view WhyOutside(const CType& type) {
  using Base = CType::Base;
  if (type.resolved.ends_with(']')) return "an array, whose bound the profile cannot promise";
  if (type.base == Base::kFunction) return "a callback";
  if (type.base == Base::kVaList) return "a variadic argument list";
  if (type.base == Base::kRecord)
    return type.pointers == 0 ? "a struct by value" : "a pointer to a struct with members";
  if (type.base == Base::kOpaque && type.pointers == 1 && type.written_pointee.empty()) {
    return "a handle behind a typedef that hides its `*`";
  }
  if (type.base == Base::kOpaque) return "a handle, but not one that has a release function `void f(T *)`";
  if (type.base == Base::kChar && type.pointers > 0) return "a C string, where text is `const void *, uint64_t`";
  if (type.pointers > 0) return "a pointer that is neither a buffer with its `uint64_t` length nor a result";
  if (type.base == Base::kUnsigned) return "unsigned";
  if (type.base == Base::kChar) return "a `char`, whose sign depends on the target";
  if (type.base == Base::kBool) return "a `_Bool`, where a truth value is `uint8_t`";
  return "none of `int64_t`, `int32_t`, `double` and `uint8_t`";
}

/// C has several types of one unsigned byte, and most of them hold numbers. Only `uint8_t` is the profile's word for a
/// truth value, along with a typedef of it that says so.
bool SpellsBool(const TypeNode& byte) {
  if (byte.is_enum || !byte.HasTypedef("uint8_t")) return false;
  return byte.typedefs.front() == "uint8_t" || ToLower(byte.typedefs.front()).find("bool") != std::string::npos;
}

/// What the functions of one header share.
struct Shared {
  struct KnownResource {
    Resource resource;
    const CType* type;
  };

  const Header& header;
  std::vector<KnownResource> resources;
  /// The functions that have the shape of a buffer's release, and either the name or an `AUG_FREED_BY`.
  std::vector<const CFunction*> buffer_releases;
};

void Guess(Report& report, const CFunction& function, const std::string& place, std::string_view guess,
           std::string_view annotation) {
  report.Add(Severity::kNote, "guess", function.name, fmt::format("`{}`: guessed that {}", function.name, guess))
      .At(place)
      .Help(fmt::format("state it with {}", annotation));
}

std::string ReadModule(AnnotationReader& notes, const CFunction& function, Report& report) {
  std::optional<std::string> module = notes.Text("AUG_MODULE", IsModule, "a module, such as `geo/types`");
  if (!module) Guess(report, function, function.place, fmt::format("its module is `{}`", kDefaultModule), "AUG_MODULE");
  return module.value_or(kDefaultModule);
}

/// Drafts one C function. Its findings count only if it turns out to be within the profile.
class FunctionDrafter {
 public:
  FunctionDrafter(const Shared& shared, const CFunction& source)
      : shared_(shared), source_(source), notes_(source.annotations, source.name, source.place, report_) {
    notes_.set_defaults(source.defaults);
  }

  /// One function for each of its August names.
  std::vector<Function> Run() {
    if (std::string obstacle = WhyNotCallable(source_, shared_.header); !obstacle.empty()) {
      obstacles_.push_back("it " + obstacle);
    }
    Function function{.module = ReadModule(notes_, source_, report_), .symbol = source_.name};
    Parameters rest = source_.parameters;
    bool has_status = !rest.empty() && rest.back().type.resolved == kErrorParameter;
    if (has_status) {
      rest = rest.first(rest.size() - 1);
      function.result = ReadOutputs(rest);
      function.error = ReadError();
    } else {
      function.status = Status::kDirect;
      function.result = ReadDirectResult();
    }
    while (!rest.empty()) ReadInput(rest, function);
    function.uses = notes_.Texts("AUG_USES", IsIdentity, "of the form `Capability.operation`");
    function.worker_safe = notes_.Has("AUG_WORKER_SAFE");

    std::vector<std::string> names = notes_.Texts("AUG_NAME", IsIdentifier, "an identifier");
    if (names.empty()) {
      Guess(source_.place, "its August name is its C name", "AUG_NAME");
      names.push_back(source_.name);
    }
    notes_.Has("AUG_RELEASES");  // Read with the resources.
    notes_.Finish();
    std::vector<Function> functions(names.size(), function);
    for (size_t i = 0; i < names.size(); ++i) functions[i].name = names[i];
    return functions;
  }

  const Report& report() const { return report_; }
  /// Every reason why it is outside the profile.
  const std::vector<std::string>& obstacles() const { return obstacles_; }

 private:
  void Guess(const std::string& place, std::string_view guess, std::string_view annotation) {
    abi::Guess(report_, source_, place, guess, annotation);
  }

  size_t Position(const CParameter& parameter) const {
    return static_cast<size_t>(&parameter - source_.parameters.data()) + 1;
  }

  AnnotationReader NotesOf(const CParameter& parameter) {
    return {parameter.annotations, source_.name, parameter.place, report_};
  }

  /// Only the first of a view's parameters may carry annotations.
  void RefuseLaterAnnotations(Parameters parameters) {
    for (const CParameter& parameter : parameters.subspan(1)) NotesOf(parameter).Finish();
  }

  /// Refuses a type that is compatible with a scalar kind in C, and yet does not mean the same.
  void RequireScalar(Kind kind, const CType& type, std::string_view what) {
    const TypeNode& node = shared_.header.types[type.id];
    const TypeNode& value = node.kind == TypeNode::Kind::kPointer ? shared_.header.Inner(node) : node;
    if (!IsInteger(kind) && kind != Kind::kF64 && kind != Kind::kBool) return;

    if (node.was_array && node.bound != "1") {
      obstacles_.push_back(fmt::format("{} is an array, not one value", what));
    } else if (kind == Kind::kBool && !SpellsBool(value)) {
      obstacles_.push_back(
          fmt::format("{}, `{}`, is a number of one byte; a truth value is spelled `uint8_t`", what, type.written));
    }
  }

  std::string ReadError() {
    if (source_.result.resolved != "int32_t")
      obstacles_.emplace_back("it takes the error record but returns no status");
    std::optional<std::string> error = notes_.Text("AUG_ERROR", IsIdentity, "of the form `module.Name`");
    if (!error) Guess(source_.place, fmt::format("it fails with `{}`", kDefaultError), "AUG_ERROR");
    return error.value_or(kDefaultError);
  }

  View ReadDirectResult() {
    for (const KindRow& row : kKinds) {
      if (row.direct != source_.result.resolved) continue;
      View view{.kind = row.kind};
      RequireScalar(row.kind, source_.result, "its result");
      ReadBounds(notes_, view);
      return view;
    }
    std::string_view why = WhyOutside(source_.result);
    if (source_.result.pointers > 0 && source_.result.base != CType::Base::kFunction) {
      why = "a pointer, which only an out-parameter of a status call can give";
    }
    obstacles_.push_back(fmt::format("its result, `{}`, is {}", source_.result.written, why));
    return {};
  }

  /// Takes the out-parameters off the end.
  View ReadOutputs(Parameters& rest) {
    if (rest.empty()) return {};
    AnnotationReader last = NotesOf(rest.back());
    if (const Resource* resource = FindResource(rest.back(), last, 2)) {
      last.Finish();
      rest = rest.first(rest.size() - 1);
      return {.kind = Kind::kResource, .resource = resource->identity()};
    }
    for (const KindRow& row : kKinds) {
      std::span<const std::string_view> types = Used(row.outputs);
      if (!IsInFirstProfile(row.kind, false)) continue;
      if (types.size() > rest.size() || !StartsWith(rest.last(types.size()), types)) continue;
      Parameters outputs = rest.last(types.size());
      rest = rest.first(rest.size() - types.size());
      AnnotationReader notes = NotesOf(outputs.front());
      View view{.kind = Refine(row.kind, outputs.front(), notes, "the result")};
      RequireScalar(view.kind, outputs.front().type, fmt::format("parameter {}", Position(outputs.front())));
      ReadBounds(outputs.front().annotations.empty() ? notes_ : notes, view);
      if (IsBuffer(view.kind)) ReadRelease(view);
      notes.Finish();
      RefuseLaterAnnotations(outputs);
      return view;
    }
    return {};
  }

  void ReadRelease(View& view) {
    std::optional<std::string> named = notes_.Text("AUG_FREED_BY", IsIdentifier, "a function");
    std::string_view buffer = RowOf(view.kind).released;
    for (const CFunction* release : shared_.buffer_releases) {
      if (release->parameters.front().type.resolved != buffer || (named && release->name != *named)) continue;
      view.release = release->name;
      view.release_length = release->parameters.size() == 2;
      if (!named) Guess(source_.place, fmt::format("`{}` releases its result", release->name), "AUG_FREED_BY");
      return;
    }
    if (named) {
      notes_.Fail(
          fmt::format("AUG_FREED_BY names `{}`, which is not declared as `void {}({})`, with or without a length",
                      *named, *named, buffer));
    } else {
      obstacles_.push_back(fmt::format("no function `void f({})` is known to release its result", buffer));
    }
  }

  /// Takes one input off the front.
  void ReadInput(Parameters& rest, Function& function) {
    const CParameter& first = rest.front();
    AnnotationReader notes = NotesOf(first);
    View view{.name = notes.Text("AUG_LABEL", IsIdentifier, "an identifier").value_or(first.name)};
    if (view.name.empty()) {
      view.name = fmt::format("input{}", function.params.size() + 1);
      Guess(first.place, fmt::format("parameter {} is called `{}`", Position(first), view.name), "a name or AUG_LABEL");
    }
    size_t count = 1;
    auto row = std::find_if(kKinds.begin(), kKinds.end(), [&](const KindRow& candidate) {
      return IsInFirstProfile(candidate.kind, true) && StartsWith(rest, Used(candidate.inputs));
    });
    if (const Resource* resource = FindResource(first, notes, 1)) {
      view.kind = Kind::kResource;
      view.resource = resource->identity();
      view.ownership = ReadOwnership(first, notes, view.name);
      if (view.ownership == Ownership::kBorrow && !notes.Has("AUG_UNCHANGED")) function.changes.push_back(view.name);
    } else if (row != kKinds.end()) {
      view.kind = Refine(row->kind, first, notes, fmt::format("`{}`", view.name));
      RequireScalar(view.kind, first.type, fmt::format("parameter {}", Position(first)));
      ReadBounds(notes, view);
      count = Used(row->inputs).size();
    } else {
      obstacles_.push_back(
          fmt::format("parameter {}, `{}`, is {}", Position(first), first.type.written, WhyOutside(first.type)));
    }
    notes.Finish();
    RefuseLaterAnnotations(rest.first(count));
    rest = rest.subspan(count);
    function.params.push_back(std::move(view));
  }

  /// Text and bytes have the same C types.
  Kind Refine(Kind kind, const CParameter& first, AnnotationReader& notes, std::string_view what) {
    if (kind != Kind::kUtf8) return kind;
    std::string_view stated = notes.OneOf({"AUG_TEXT", "AUG_BYTES"});
    if (stated.empty()) Guess(first.place, fmt::format("{} is bytes, not text", what), "AUG_BYTES or AUG_TEXT");
    return stated == "AUG_TEXT" ? Kind::kUtf8 : Kind::kBytes;
  }

  static void ReadBounds(AnnotationReader& notes, View& view) {
    if (!IsInteger(view.kind)) return;
    view.minimum = notes.Number("AUG_MINIMUM");
    view.maximum = notes.Number("AUG_MAXIMUM");
    if (view.minimum && view.maximum && *view.minimum > *view.maximum) notes.Fail("the minimum is above the maximum");
  }

  Ownership ReadOwnership(const CParameter& parameter, AnnotationReader& notes, const std::string& name) {
    std::string_view stated = notes.OneOf({"AUG_READ", "AUG_BORROW", "AUG_CONSUME"});
    if (parameter.type.resolved.starts_with("const ")) {
      if (!stated.empty() && stated != "AUG_READ") notes.Fail(fmt::format("{} cannot take a pointer to const", stated));
      return Ownership::kRead;
    }
    if (stated.empty())
      Guess(parameter.place, fmt::format("it borrows `{}`", name), "AUG_READ, AUG_BORROW or AUG_CONSUME");
    if (stated == "AUG_READ") return Ownership::kRead;
    return stated == "AUG_CONSUME" ? Ownership::kConsume : Ownership::kBorrow;
  }

  /// The resource that an input (one pointer) or a result (two) stands for, if any.
  const Resource* FindResource(const CParameter& parameter, AnnotationReader& notes, size_t pointers) {
    const CType& type = parameter.type;
    if (type.pointers != pointers || (pointers == 2 && type.resolved != type.resolved_base + " **")) return nullptr;
    std::optional<std::string> named = notes.Text("AUG_RESOURCE", IsIdentifier, "a resource's name");
    std::vector<const Resource*> found;
    for (const auto& [resource, known] : shared_.resources) {
      if (known->resolved_base != type.resolved_base) continue;
      // A plain `void *` may be anything; a typedef of void names its resource.
      bool spelled = type.written_pointee == known->written_pointee + (pointers == 2 ? " *" : "");
      bool evident = type.base == CType::Base::kOpaque || (spelled && known->written_pointee != "void");
      if (named ? resource.name == *named : evident) found.push_back(&resource);
    }
    if (found.empty() && named)
      notes.Fail(fmt::format("no AUG_RELEASES declares a resource `{}` of this type", *named));
    if (found.size() > 1) {
      Guess(parameter.place, fmt::format("parameter {} is a `{}`", Position(parameter), found[0]->name),
            "AUG_RESOURCE");
    }
    return found.empty() ? nullptr : found.front();
  }

  const Shared& shared_;
  const CFunction& source_;
  Report report_;
  AnnotationReader notes_;
  std::vector<std::string> obstacles_;
};

bool Carries(const Annotations& annotations, std::string_view macro) {
  return std::any_of(annotations.begin(), annotations.end(),
                     [&](const Annotation& annotation) { return annotation.macro == macro; });
}

/// The header's own functions, each once and less those to skip. An annotated declaration is preferred.
std::vector<const CFunction*> Candidates(const Header& header) {
  std::vector<const CFunction*> candidates;
  std::set<std::string> seen;
  for (const CFunction& function : header.functions) {
    if (!function.own || !seen.insert(function.name).second) continue;
    const CFunction* chosen = &function;
    for (const CFunction* again : header.Declarations(function.name)) {
      if (chosen->annotations.empty() && !again->annotations.empty()) chosen = again;
    }
    if (!Carries(chosen->annotations, "AUG_SKIP")) candidates.push_back(chosen);
  }
  return candidates;
}

/// The parameter of a function of the shape `void f(T *)`, or null.
const CType* ReleasedType(const CFunction& function) {
  if (function.result.resolved != "void" || function.parameters.size() != 1) return nullptr;
  const CType& type = function.parameters.front().type;
  bool opaque = type.base == CType::Base::kOpaque || type.base == CType::Base::kVoid;
  return opaque && type.resolved == type.resolved_base + " *" && !type.written_pointee.empty() ? &type : nullptr;
}

void FindResources(const std::vector<const CFunction*>& candidates, Shared& shared, Report& report) {
  std::set<std::string> released;
  for (const CFunction* function : candidates) {
    const CType* type = ReleasedType(*function);
    if (type && Carries(function->annotations, "AUG_RELEASES")) released.insert(type->resolved);
  }
  for (const CFunction* function : candidates) {
    const CType* type = ReleasedType(*function);
    AnnotationReader notes(function->annotations, function->name, function->place, report);
    notes.set_defaults(function->defaults);
    std::vector<std::string> names = notes.Texts("AUG_RELEASES", IsIdentifier, "an identifier");
    if (!names.empty() && !type) {
      notes.Fail("AUG_RELEASES needs the shape `void f(T *)`, where T is void or an incomplete struct");
      continue;
    }
    if (names.empty() && type && type->base == CType::Base::kOpaque && SoundsLikeRelease(function->name) &&
        !Carries(function->annotations, "AUG_NAME") && released.insert(type->resolved).second) {
      names.push_back(TypeName(type->written_pointee));
      Guess(report, *function, function->place, fmt::format("it releases a resource `{}`", names[0]), "AUG_RELEASES");
    }
    for (const std::string& name : names) {
      shared.resources.push_back({{ReadModule(notes, *function, report), name, function->name}, type});
    }
  }
}

void FindBufferReleases(const std::vector<const CFunction*>& candidates, Shared& shared) {
  std::set<std::string> named;
  for (const CFunction* function : candidates) {
    for (const Annotations* list : {&function->annotations, &function->defaults}) {
      for (const Annotation& annotation : *list) {
        if (annotation.macro == "AUG_FREED_BY") named.insert(annotation.text);
      }
    }
  }
  for (const CFunction* function : candidates) {
    Parameters parameters = function->parameters;
    bool shaped = function->result.resolved == "void" &&
                  (parameters.size() == 1 || (parameters.size() == 2 && parameters[1].type.resolved == "uint64_t")) &&
                  (parameters[0].type.resolved == "void *" || parameters[0].type.resolved == "double *");
    if (shaped &&
        (named.contains(function->name) || (SoundsLikeRelease(function->name) && function->annotations.empty()))) {
      shared.buffer_releases.push_back(function);
    }
  }
}

Finding& LeaveOut(Report& report, const std::string& name, const std::string& place) {
  return report.Add(Severity::kWarning, "outside-profile", name, fmt::format("`{}` is left out", name))
      .At(place)
      .Help("bind an adapter function that wraps it; AUG_SKIP marks a function as not part of the binding");
}

}  // namespace

Descriptor DraftDescriptor(const Header& header, Report& report) {
  std::vector<const CFunction*> candidates = Candidates(header);
  Shared shared{header};
  FindResources(candidates, shared, report);
  FindBufferReleases(candidates, shared);

  Descriptor descriptor;
  std::set<std::string> releases;
  for (const Shared::KnownResource& known : shared.resources) {
    descriptor.resources.push_back(known.resource);
    releases.insert(known.resource.release);
  }
  for (const CFunction* release : shared.buffer_releases) releases.insert(release->name);

  for (const CFunction* source : candidates) {
    if (releases.contains(source->name) && !Carries(source->annotations, "AUG_NAME")) continue;
    FunctionDrafter drafter(shared, *source);
    std::vector<Function> functions = drafter.Run();
    if (!drafter.obstacles().empty()) {
      Finding& finding = LeaveOut(report, source->name, source->place);
      for (const std::string& obstacle : drafter.obstacles()) finding.Detail("cause: " + obstacle);
      continue;
    }
    report.findings.insert(report.findings.end(), drafter.report().findings.begin(), drafter.report().findings.end());
    descriptor.functions.insert(descriptor.functions.end(), functions.begin(), functions.end());
  }

  std::vector<std::string> used = descriptor.Symbols();
  for (const CFunction* release : shared.buffer_releases) {
    if (std::binary_search(used.begin(), used.end(), release->name)) continue;
    LeaveOut(report, release->name, release->place).Detail("cause: it looks like a release, but no result needs it");
  }
  for (const auto& [name, macro] : header.macros) {
    if (!macro.own || !macro.takes_arguments || name.starts_with("AUG_") || header.functions_by_name.contains(name))
      continue;
    LeaveOut(report, name, macro.place)
        .Detail("cause: it is a macro, so it has no symbol")
        .Help("bind an adapter function that wraps it; `#undef` a macro that only the header itself uses");
  }
  for (const auto& [name, place] : header.variables) {
    LeaveOut(report, name, place).Detail("cause: it is a variable").Help("bind an adapter function that reads it");
  }
  return descriptor;
}

}  // namespace august::abi
