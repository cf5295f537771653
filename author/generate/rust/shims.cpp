#include "author/generate/rust/shims.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "abi/call_plan.h"
#include "abi/signature.h"
#include "author/generate/write/function.h"
#include "support/text.h"

namespace august::author::generate::rust {
namespace {

using abi::CallPlan;
using abi::Role;
using Container = Type::Container;
using Holding = Type::Holding;
using Kind = Type::Kind;

/// How August holds one number, or one item of a buffer.
std::string_view NumberType(abi::Machine machine) {
  if (machine == abi::Machine::kInt64) return "i64";
  return machine == abi::Machine::kDouble ? "f64" : "u8";
}

/// An expression that turns one of August's numbers into the Rust type. A `u64` keeps its bits.
std::string FromAugust(const Type& type, const std::string& value, const std::string& label) {
  if (type.kind == Kind::kBool) return value + " != 0";
  if (type.number == "i64" || type.number == "f64") return value;
  if (type.number == "u64" || type.number == "f32") return fmt::format("{} as {}", value, type.number);
  return fmt::format("integer::<_, {}>({}, {})?", type.number, value, Quoted(label));
}

std::string ToAugust(const Type& type, const std::string& value, bool may_fail) {
  if (type.kind == Kind::kBool) return value + " as u8";
  if (type.kind == Kind::kFloat) return value + " as f64";
  return type.number == "usize" && may_fail ? fmt::format("integer::<_, i64>({}, \"result\")?", value)
                                            : value + " as i64";
}

/// Applies an expression of `item`, which may fail, to each item of a list.
std::string Mapped(const std::string& list, const std::string& expression) {
  return fmt::format("{}.iter().map(|&item| Ok({})).collect::<Result<Vec<_>, Error>>()?", list, expression);
}

class ShimWriter {
 public:
  ShimWriter(const CratePlan& crate, size_t index, const abi::Function& entry, Code& code)
      : crate_(crate),
        function_(crate.plan.functions[index]),
        call_(crate.calls[index]),
        entry_(entry),
        plan_(abi::PlanOf(entry)),
        code_(code),
        names_(NameParameters(plan_, pool_)) {}

  /// The C declaration, with no `;`.
  std::string Declaration() const { return SignatureOf(plan_, names_); }

  void Write() {
    code_.Gap();
    code_.Line("/// `{}`", function_.prototype);
    code_.Line("#[no_mangle]");
    if (entry_.status == abi::Status::kDirect) {
      code_.Line("pub extern \"C\" fn {}() -> {} {{", entry_.symbol, NumberType(plan_.returned));
      code_.Line("{}", ToAugust(call_.result.type, call_.path, /*may_fail=*/false));
      code_.Line("}}");
      return;
    }

    code_.Line("pub unsafe extern \"C\" fn {}({}) -> i32 {{", entry_.symbol, ParameterList());
    code_.Line("guard({}, || {{", names_.all.back());
    WriteCall(WriteInputs());
    code_.Line("Ok(())");
    code_.Line("}})");
    code_.Line("}}");
  }

 private:
  /// `crate::Tally`.
  std::string HandlePath(const std::string& resource) const {
    return std::ranges::find(crate_.plan.handles, abi::NameOf(resource), &Handle::name)->c_name;
  }

  std::string ParameterType(const CallPlan::Parameter& parameter) const {
    bool is_changed = parameter.is_output || parameter.ownership == abi::Ownership::kBorrow ||
                      parameter.ownership == abi::Ownership::kConsume;
    std::string pointer = is_changed ? "*mut " : "*const ";
    switch (parameter.role) {
      case Role::kItems:
        return pointer.append(NumberType(abi::RowOf(parameter.kind).machine));
      case Role::kTexts:
        return pointer + pointer + "u8";
      case Role::kLengths:
        return pointer + "u64";
      case Role::kCount:
        return "u64";
      case Role::kResource:
        return pointer + HandlePath(parameter.resource);
      case Role::kErrorRecord:
        return "*mut Record";
      default:
        return std::string(NumberType(parameter.machine));
    }
  }

  std::string ParameterList() const {
    std::vector<std::string> parameters;
    for (size_t index = 0; index < plan_.parameters.size(); ++index) {
      const CallPlan::Parameter& parameter = plan_.parameters[index];
      bool is_lent = parameter.ownership == abi::Ownership::kBorrow && parameter.machine == abi::Machine::kPointer;
      parameters.push_back(fmt::format("{}{}: {}{}", is_lent ? "mut " : "", names_.all[index],
                                       parameter.is_output ? "*mut " : "", ParameterType(parameter)));
    }
    return Join(parameters, ", ");
  }

  /// Returns the arguments of the Rust function.
  std::vector<std::string> WriteInputs() {
    std::vector<std::string> arguments(call_.inputs.size());
    auto write = [&](size_t index) {
      const Type& type = call_.inputs[index];
      const std::string& label = function_.inputs[index].label;
      std::string name = pool_.Take("arg_" + label);
      code_.Line("let {} = {};", name, Input(type, names_.inputs[index], label));

      std::string_view lend = type.container == Container::kView && type.kind == Kind::kList ? "as_deref" : "as_ref";
      arguments[index] = !type.NeedsTemporary() ? name
                         : type.is_optional     ? fmt::format("{}.{}()", name, lend)
                                                : "&" + name;
    };

    // What the call consumes is taken before anything can fail, so that it is dropped on every path.
    for (size_t index = 0; index < arguments.size(); ++index) {
      if (entry_.params[index].ownership == abi::Ownership::kConsume) write(index);
    }
    WriteAliasChecks();
    for (size_t index = 0; index < arguments.size(); ++index) {
      if (arguments[index].empty()) write(index);
    }

    for (const Type& type : call_.inputs) RequireThreadSafe(type);
    RequireThreadSafe(call_.result.type);
    return arguments;
  }

  void WriteAliasChecks() {
    const std::vector<CallPlan::Parameter>& all = plan_.parameters;
    for (size_t changed = 0; changed < all.size(); ++changed) {
      const CallPlan::Parameter& first = all[changed];
      if (first.ownership != abi::Ownership::kBorrow && first.ownership != abi::Ownership::kConsume) continue;
      if (first.role != Role::kItems && first.role != Role::kResource) continue;

      for (size_t other = 0; other < all.size(); ++other) {
        const CallPlan::Parameter& second = all[other];
        if (other == changed || second.is_output || second.role != first.role || second.kind != first.kind ||
            second.resource != first.resource)
          continue;
        code_.Line("require_apart({}, {}, {}, {})?;", names_.all[changed], names_.all[other],
                   first.role == Role::kItems ? names_.all[changed + 1] + " == 0" : "false", Quoted(first.label));
      }
    }
  }

  void RequireThreadSafe(const Type& type) {
    if (entry_.worker_safe && type.kind == Kind::kHandle)
      code_.Line("require_thread_safe::<{}>();", type.item->FullName());
  }

  /// An expression for the input, or for the temporary that it refers to.
  static std::string Input(const Type& type, const Carriers& from, const std::string& label) {
    std::string value = PresentInput(type, from, label);
    return type.is_optional ? fmt::format("if {} != 0 {{ Some({}) }} else {{ None }}", from.present, value) : value;
  }

  static std::string PresentInput(const Type& type, const Carriers& from, const std::string& label) {
    switch (type.kind) {
      case Kind::kHandle:
        if (type.holding == Holding::kOwned) return fmt::format("take_handle({})", from.value);
        return (type.holding == Holding::kShared ? "handle(&" : "handle_to_change(&mut ") + from.value + ")";
      case Kind::kText: {
        std::string text = fmt::format("text(&{}, {}, {})?", from.value, from.count, Quoted(label));
        return type.container == Container::kView ? text : text + ".into()";
      }
      case Kind::kList:
        return ListInput(type, from, label);
      case Kind::kEnum:
        return EnumInput(*type.item, from.value, label);
      case Kind::kRecord:
        return RecordInput(type, from, label);
      default:
        return FromAugust(type, from.value, label);
    }
  }

  static std::string ListInput(const Type& type, const Carriers& from, const std::string& label) {
    if (type.holding == Holding::kExclusive) return fmt::format("items_to_change(&mut {}, {})", from.value, from.count);

    const Type& part = type.parts[0];
    std::string list = fmt::format("items(&{}, {})", from.value, from.count);
    if (part.kind == Kind::kText) {
      list = fmt::format("texts(&{}, {}, {}, {})?", from.value, from.lengths, from.count, Quoted(label));
      if (!type.HasAugustItems()) list = Mapped(list, "item.into()");
    } else if (!type.HasAugustItems()) {
      list = Mapped(list, FromAugust(part, "item", label));
    } else if (type.container != Container::kView) {
      list += ".to_vec()";
    }

    if (type.container == Container::kArray) return fmt::format("array({}, {})?", list, Quoted(label));
    return type.container == Container::kBoxed ? list + ".into()" : list;
  }

  static std::string EnumInput(const Item& item, const std::string& value, const std::string& label) {
    std::string arms;
    for (const Field& variant : item.fields) {
      arms += fmt::format("n if n == {0}::{1} as i64 => {0}::{1}, ", item.FullName(), Identifier(variant.name));
    }
    return fmt::format("match {} {{ {}n => return Err(misfit({}, format_args!(\"is {{n}}, which is no `{}`\"))) }}",
                       value, arms, Quoted(label), item.name);
  }

  static std::string RecordInput(const Type& type, const Carriers& from, const std::string& label) {
    std::vector<std::string> fields;
    for (size_t index = 0; index < type.parts.size(); ++index) {
      const std::string& name = type.item->fields[index].name;
      fields.push_back(Identifier(name) + ": " + Input(type.parts[index], from.fields[index], label + "." + name));
    }
    return fmt::format("{} {{ {} }}", type.item->FullName(), Join(fields, ", "));
  }

  void WriteCall(const std::vector<std::string>& arguments) {
    std::string call = call_.is_constant ? call_.path : fmt::format("{}({})", call_.path, Join(arguments, ", "));
    if (call_.result.is_fallible) call += "?";

    if (call_.result.type.kind == Kind::kUnit) return code_.Line("let () = {};", call);
    code_.Line("let value = {};", call);
    WriteOutput(call_.result.type, "value", names_.result);
  }

  void WriteOutput(const Type& type, const std::string& value, const Carriers& to) {
    if (!type.is_optional) return WritePresentOutput(type, value, to);
    code_.Line("if let Some(value) = {} {{", value);
    code_.Line("*{} = 1;", to.present);
    WritePresentOutput(type, "value", to);
    code_.Line("}}");
  }

  void WritePresentOutput(const Type& type, const std::string& value, const Carriers& to) {
    switch (type.kind) {
      case Kind::kHandle:
        return code_.Line("*{} = give_handle({});", to.value, value);
      case Kind::kText:
        return code_.Line("give_items(String::from({}).into_bytes(), {}, {});", value, to.value, to.count);
      case Kind::kList:
        return WriteListOutput(type, value, to);
      case Kind::kRecord:
        for (size_t index = 0; index < type.parts.size(); ++index) {
          WriteOutput(type.parts[index], value + "." + Identifier(type.item->fields[index].name), to.fields[index]);
        }
        return;
      default:
        // A cast would take any number, so the type that we read is put to rustc first.
        if (!type.number.empty()) code_.Line("let number: {} = {};", type.number, value);
        return code_.Line("*{} = {};", to.value,
                          ToAugust(type, type.number.empty() ? value : "number", /*may_fail=*/true));
    }
  }

  void WriteListOutput(const Type& type, const std::string& value, const Carriers& to) {
    const Type& part = type.parts[0];
    if (part.kind == Kind::kText)
      return code_.Line("give_texts(&{}[..], {}, {}, {});", value, to.value, to.lengths, to.count);

    std::string list = !type.HasAugustItems()            ? Mapped(value, ToAugust(part, "item", /*may_fail=*/true))
                       : type.holding == Holding::kOwned ? fmt::format("Vec::from({})", value)
                                                         : value + ".to_vec()";
    code_.Line("give_items({}, {}, {});", list, to.value, to.count);
  }

  const CratePlan& crate_;
  const Function& function_;
  const Call& call_;
  const abi::Function& entry_;
  CallPlan plan_;
  Code& code_;
  NamePool pool_;
  ParameterNames names_;
};

/// One of the adapter's own functions, which need no guard.
struct OwnFunction {
  std::string c_declaration;
  std::string rust_signature;
  std::string body;
};

std::map<std::string, OwnFunction> OwnFunctions(const CratePlan& crate, const Symbols& symbols,
                                                const abi::Descriptor& descriptor, int64_t fingerprint) {
  std::map<std::string, OwnFunction> own;
  own[symbols.Own("matches")] = {fmt::format("uint8_t {}(int64_t fingerprint)", symbols.Own("matches")),
                                 "(fingerprint: i64) -> u8", fmt::format("(fingerprint == {}) as u8", fingerprint)};

  for (size_t index = 0; index < crate.plan.handles.size(); ++index) {
    const std::string& symbol = descriptor.resources[index].release;
    own[symbol] = {fmt::format("void {}(void *handle)", symbol),
                   fmt::format("(handle: *mut {})", crate.plan.handles[index].c_name), "drop_handle(handle)"};
  }

  for (size_t index = 0; index < crate.calls.size(); ++index) {
    abi::ForEachView(descriptor.functions[index].result, [&](const abi::View& view) {
      if (view.release.empty()) return;
      const abi::KindRow& row = abi::RowOf(view.kind);
      bool is_texts = view.kind == abi::Kind::kUtf8List;
      own[view.release] = {fmt::format("void {}({}buffer, uint64_t count)", view.release, row.released),
                           fmt::format("(buffer: *mut {}, count: u64)", is_texts ? "*mut u8" : NumberType(row.machine)),
                           is_texts ? "free_texts(buffer, count)" : "free_items(buffer, count)"};
    });
  }
  return own;
}

void ReleaseWithLength(abi::View& view) {
  view.release_length = !view.release.empty();
  for (abi::View& field : view.fields) ReleaseWithLength(field);
}

}  // namespace

abi::Descriptor DescriptorOf(const CratePlan& crate, const Symbols& symbols) {
  abi::Descriptor descriptor = generate::DescriptorOf(crate.plan, symbols);
  for (abi::Resource& resource : descriptor.resources) {
    resource.release = symbols.Own("drop_" + resource.name);
    resource.handle.clear();
  }
  for (abi::Function& function : descriptor.functions) ReleaseWithLength(function.result);

  descriptor.profile = abi::LeastProfile(descriptor);
  return descriptor;
}

Adapter WriteShims(const CratePlan& crate, const Symbols& symbols, const abi::Descriptor& descriptor,
                   int64_t fingerprint, const std::string& other_header) {
  Adapter adapter;
  Code& code = adapter.source;
  code.Line("#![allow(clippy::all, non_snake_case, unsafe_code, unsafe_op_in_unsafe_fn, unused_imports)]");
  code.Line("#![cfg_attr(rustfmt, rustfmt_skip)]");
  code.Gap();
  code.Line("mod support;");
  code.Line("pub use self::support::{{data_path, Error}};");
  code.Line("use self::support::*;");

  std::vector<std::string> declarations;
  for (const auto& [symbol, function] : OwnFunctions(crate, symbols, descriptor, fingerprint)) {
    code.Gap();
    code.Line("#[no_mangle]");
    code.Line("pub unsafe extern \"C\" fn {}{} {{", symbol, function.rust_signature);
    code.Line("{}", function.body);
    code.Line("}}");
    declarations.push_back(function.c_declaration);
  }

  for (size_t index = 0; index < crate.calls.size(); ++index) {
    ShimWriter writer(crate, index, descriptor.functions[index], code);
    writer.Write();
    declarations.push_back(writer.Declaration());
  }

  adapter.header = HeaderText(declarations, descriptor, other_header);
  return adapter;
}

}  // namespace august::author::generate::rust
