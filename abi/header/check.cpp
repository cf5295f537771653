#include "abi/header/check.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "abi/header/parse.h"
#include "abi/signature.h"
#include "support/text.h"

namespace august::abi {
namespace {

constexpr const char* kWrapperHelp = "export an ordinary C function that wraps it, and bind that";
constexpr const char* kMismatchHelp = "change the declaration or the descriptor, so that they agree";

/// The type as written, and what that means here if it is not plain.
std::string Explain(const CType& type) {
  std::vector<std::string> notes;
  if (type.resolved != type.written) notes.push_back(fmt::format("`{}`", type.resolved));
  if (!type.width.empty() && (!notes.empty() || !type.resolved_base.ends_with("_t"))) notes.push_back(type.width);
  return notes.empty() ? type.written : fmt::format("{} (here {})", type.written, Join(notes, ": "));
}

bool SameResolvedTypes(const CFunction& left, const CFunction& right) {
  // C++ spells a struct without its keyword.
  auto same = [](const CType& a, const CType& b) {
    return ReplaceAll(a.resolved, "struct ", "") == ReplaceAll(b.resolved, "struct ", "");
  };
  return left.variadic == right.variadic && same(left.result, right.result) &&
         std::equal(left.parameters.begin(), left.parameters.end(), right.parameters.begin(), right.parameters.end(),
                    [&](const CParameter& a, const CParameter& b) { return same(a.type, b.type); });
}

void CheckErrorRecord(const Header& header, const Path& file, Report& report) {
  auto fail = [&](const std::string& place, std::string_view problem) -> Finding& {
    return report.Fail("error-record", std::string(kErrorRecord), fmt::format("`{}` {}", kErrorRecord, problem))
        .At(place)
        .Help("include `aug_native.h`, which defines it, and check for flags or pragmas that change layouts");
  };

  const TypeNode* type = header.error_record ? &header.types[*header.error_record] : nullptr;
  if (!type || type->kind != TypeNode::Kind::kRecord || !header.records[type->record].is_complete ||
      header.records[type->record].is_union) {
    fail(type ? header.error_record_place : file.string(), "is not a typedef of a complete struct");
    return;
  }

  const CRecord& record = header.records[type->record];
  if (record.size != 520 || record.alignment != 4) {
    fail(header.error_record_place, "has the wrong layout")
        .Detail("expected: size 520, alignment 4")
        .Detail(fmt::format("found:    size {}, alignment {}", record.size, record.alignment));
  }

  struct Member {
    std::string_view name;
    std::string_view type;
    uint64_t offset;
    uint64_t size;
  };
  constexpr std::array<Member, 3> kMembers = {
      {{"code", "int32_t", 0, 4}, {"message_length", "uint32_t", 4, 4}, {"message", "unsigned char[512]", 8, 512}}};
  for (const Member& expected : kMembers) {
    auto found = std::find_if(record.members.begin(), record.members.end(),
                              [&](const CRecord::Member& member) { return member.name == expected.name; });
    if (found == record.members.end()) {
      fail(header.error_record_place, fmt::format("has no member `{}`", expected.name));
    } else if (found->type.resolved != expected.type || found->offset_bits != expected.offset * 8 ||
               found->size_bits != expected.size * 8) {
      fail(found->place, fmt::format("has the wrong member `{}`", expected.name))
          .Detail(fmt::format("expected: {}, offset {}, size {}", expected.type, expected.offset, expected.size))
          .Detail(fmt::format("found:    {}, offset {}, size {}", Explain(found->type), found->offset_bits / 8,
                              static_cast<double>(found->size_bits) / 8));
    }
  }
}

class Checker {
 public:
  Checker(const Path& file, const Header& header, const Descriptor& descriptor, Report& report)
      : file_(file), header_(header), descriptor_(descriptor), report_(report) {}

  /// Returns the signatures that were required.
  Json Run() {
    CheckRedeclarations();
    for (const std::string& symbol : descriptor_.Symbols()) Resolve(symbol);
    for (const Resource& resource : descriptor_.resources) LearnPointee(resource);
    Json signatures = Json::Array();
    for (const CallPlan& plan : AllPlans(descriptor_)) {
      if (auto found = callable_.find(plan.symbol); found != callable_.end()) Compare(plan, *found->second);
      signatures.Append(Json::Object(
          {{"symbol", plan.symbol}, {"parameters", ParameterTypes(plan)}, {"result", plan.returned_type}}));
    }
    if (std::any_of(descriptor_.functions.begin(), descriptor_.functions.end(),
                    [](const Function& function) { return function.status == Status::kI32; })) {
      CheckErrorRecord(header_, file_, report_);
    }
    return signatures;
  }

  /// An adapter in C++ includes the header too, and must then define the same symbols.
  void CompareWithCxx(const Header& cxx) {
    bool prepared = cxx.expects_cxx || std::any_of(callable_.begin(), callable_.end(), [&](const auto& entry) {
                      std::vector<const CFunction*> found = cxx.Declarations(entry.first);
                      return !found.empty() && found.front()->c_linkage;
                    });
    if (!prepared) {
      if (callable_.empty()) return;
      report_
          .Add(Severity::kWarning, "c-only", "", "the header is for C only: C++ would give its functions other symbols")
          .At(file_.string())
          .Help("put the declarations in `extern \"C\" { ... }` under `#ifdef __cplusplus`");
      return;
    }
    for (Finding fault : cxx.faults.findings) {
      fault.message += " as C++";
      report_.findings.push_back(std::move(fault));
    }
    if (!cxx.faults.passed()) return;
    for (const auto& [symbol, function] : callable_) CompareWithCxx(*function, cxx);
  }

 private:
  Finding& Fail(std::string rule, const std::string& symbol, const std::string& place, std::string_view problem) {
    return report_.Fail(std::move(rule), symbol, fmt::format("`{}` {}", symbol, problem)).At(place);
  }

  void CheckRedeclarations() {
    for (const CFunction& function : header_.functions) {
      const CFunction& first = header_.functions[header_.functions_by_name.lower_bound(function.name)->second];
      if (!function.own || function.Prototype() == first.Prototype()) continue;
      Fail("redeclared", function.name, function.place, "is declared again with another spelling")
          .Detail(fmt::format("first: {} at {}", first.Prototype(), first.place))
          .Detail("again: " + function.Prototype())
          .Help("keep one of the declarations");
    }
  }

  void Resolve(const std::string& symbol) {
    if (std::vector<const CFunction*> found = header_.Declarations(symbol); !found.empty()) {
      std::string obstacle = WhyNotCallable(*found.front(), header_);
      if (obstacle.empty()) {
        callable_[symbol] = found.front();
      } else {
        Fail("not-callable", symbol, found.front()->place, obstacle).Help(kWrapperHelp);
      }
    } else if (auto macro = header_.macros.find(symbol); macro != header_.macros.end()) {
      Fail("not-callable", symbol, macro->second.place, "is a macro, so it has no symbol").Help(kWrapperHelp);
    } else if (auto variable = header_.variables.find(symbol); variable != header_.variables.end()) {
      Fail("not-callable", symbol, variable->second, "is a variable, not a function").Help(kWrapperHelp);
    } else {
      std::vector<std::string> names;
      for (const CFunction& function : header_.functions) {
        if (function.own) names.push_back(function.name);
      }
      std::optional<std::string> near = ClosestSpelling(symbol, names);
      Fail("undeclared", symbol, file_.string(), "is in the descriptor, but the header does not declare it")
          .Help(near ? fmt::format("declare it; the nearest name in the header is `{}`", *near)
                     : "declare it, or take it out of the descriptor");
    }
  }

  /// A resource's C type is whatever its release function takes.
  void LearnPointee(const Resource& resource) {
    auto found = callable_.find(resource.release);
    if (found == callable_.end() || found->second->parameters.size() != 1) return;
    const CParameter& parameter = found->second->parameters.front();
    const CType& type = parameter.type;
    std::string_view problem;
    if (type.resolved != type.resolved_base + " *") {
      problem = "must take a plain, non-const pointer";
    } else if (type.base != CType::Base::kVoid && type.base != CType::Base::kOpaque) {
      problem = "must take a pointer to void or to an incomplete struct";
    } else if (type.written_pointee.empty()) {
      problem = "takes a typedef that hides the `*`";
    } else {
      pointees_[resource.identity()] = &type;
      return;
    }
    Fail("resource-type", resource.release, parameter.place,
         fmt::format("releases `{}`, and {}", resource.identity(), problem))
        .Detail("found: " + Explain(type))
        .Help("declare `typedef struct name name;` with no members, and take `name *`");
  }

  std::string ParameterType(const CallPlan::Parameter& parameter) const {
    auto pointee = pointees_.find(parameter.resource);
    return pointee == pointees_.end() ? parameter.type : WithPointee(parameter.type, pointee->second->written_pointee);
  }

  std::vector<std::string> ParameterTypes(const CallPlan& plan) const {
    std::vector<std::string> types;
    types.reserve(plan.parameters.size());
    for (const CallPlan::Parameter& parameter : plan.parameters) types.push_back(ParameterType(parameter));
    return types;
  }

  bool Matches(const CallPlan::Parameter& expected, const CType& found) const {
    if (expected.resource.empty()) return found.resolved == expected.type;
    auto pointee = pointees_.find(expected.resource);
    // The fault in its release function has been reported, and every use would only repeat it.
    if (pointee == pointees_.end()) return true;
    std::string type = WithPointee(expected.type, pointee->second->resolved_base);
    if (expected.ownership == Ownership::kNone) return found.resolved == type;
    return found.written_pointee == pointee->second->written_pointee &&
           (found.resolved == type || (expected.ownership == Ownership::kRead && found.resolved == "const " + type));
  }

  void Compare(const CallPlan& plan, const CFunction& function) {
    auto mismatch = [&](const std::string& place, std::string_view problem, const std::string& expected,
                        const std::string& found) {
      Fail("signature", function.name, place, problem)
          .Detail("expected: " + expected)
          .Detail("found:    " + found)
          .Help(kMismatchHelp);
    };
    if (function.result.resolved != plan.returned_type) {
      mismatch(function.place, "has the wrong return type", plan.returned_type, Explain(function.result));
    }
    if (function.parameters.size() != plan.parameters.size()) {
      mismatch(function.place,
               fmt::format("takes {}, not {}", Count(function.parameters.size(), "parameter"), plan.parameters.size()),
               Prototype(plan.returned_type, plan.symbol, ParameterTypes(plan)), function.Prototype());
      return;
    }
    for (size_t i = 0; i < plan.parameters.size(); ++i) {
      const CallPlan::Parameter& expected = plan.parameters[i];
      const CParameter& found = function.parameters[i];
      if (Matches(expected, found.type)) continue;
      mismatch(found.place, fmt::format("has the wrong type for parameter {}, {}", i + 1, expected.Purpose()),
               ParameterType(expected), Explain(found.type));
    }
  }

  void CompareWithCxx(const CFunction& function, const Header& cxx) {
    std::vector<const CFunction*> found = cxx.Declarations(function.name);
    auto in_c = std::find_if(found.begin(), found.end(), [](const CFunction* seen) { return seen->c_linkage; });
    auto fail = [&](std::string_view problem) -> Finding& {
      return Fail("c++", function.name, found.empty() ? function.place : found.front()->place, problem)
          .Help("declare it once for both languages, inside `extern \"C\" { ... }`");
    };
    if (found.empty()) {
      fail("is not declared for a C++ compiler");
    } else if (in_c == found.end()) {
      fail("does not have C linkage for a C++ compiler").Detail("its symbol would be: " + found.front()->link_name);
    } else if (std::string obstacle = WhyNotCallable(**in_c, cxx); !obstacle.empty()) {
      fail("in C++ " + obstacle);
    } else if (!SameResolvedTypes(function, **in_c)) {
      fail("has another type for a C++ compiler")
          .Detail("in C:   " + function.Prototype())
          .Detail("in C++: " + (*in_c)->Prototype());
    }
  }

  const Path& file_;
  const Header& header_;
  const Descriptor& descriptor_;
  Report& report_;
  std::map<std::string, const CFunction*> callable_;
  /// By the resource's identity.
  std::map<std::string, const CType*> pointees_;
};

}  // namespace

std::string WhyNotCallable(const CFunction& function, const Header& header) {
  if (function.lacks_symbol) return "is `static` or `inline`, so it has no symbol";
  if (header.macros.contains(function.name))
    return "is also a macro, so C code that names it does not reach its symbol";
  if (function.hidden) return "has hidden visibility, so a library does not export its symbol";
  if (function.link_name != function.name) return fmt::format("is linked under the name `{}`", function.link_name);
  if (!function.convention.empty()) return fmt::format("has the calling convention `{}`, not C's", function.convention);
  if (function.variadic) return "is variadic";
  if (!function.has_prototype) return "has no prototype: write `(void)` for a function with no parameters";
  return "";
}

HeaderCheck CheckHeader(const Path& file, const Descriptor& descriptor, const Target& target,
                        const std::vector<std::string>& flags) {
  Header header = ParseHeader(file, target, flags, Language::kC);
  HeaderCheck check{header.faults, Json::Array(), header.inputs};
  if (!header.faults.passed()) return check;
  Checker checker(file, header, descriptor, check.report);
  check.signatures = checker.Run();
  checker.CompareWithCxx(ParseHeader(file, target, flags, Language::kCxx));
  return check;
}

}  // namespace august::abi
