#include "author/generate/write/descriptor.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "author/generate/plan/namespace.h"
#include "support/digest.h"

namespace august::author::generate {
namespace {

using abi::Kind;
using abi::Ownership;
using abi::View;

std::string Identity(const std::string& name) {
  return fmt::format("{}.{}", kModule, name);
}

Kind ListKind(const Data& element) {
  if (element.kind == Data::Kind::kText) return Kind::kUtf8List;
  return element.kind == Data::Kind::kFloat ? Kind::kF64List : Kind::kI64List;
}

/// Only what goes to C has bounds: what comes from it is in range already.
View ViewOf(const Data& data, bool is_bounded) {
  View view{.name = data.label, .optional = data.is_optional};
  switch (data.kind) {
    case Data::Kind::kInteger:
      view.kind = Kind::kI64;
      if (is_bounded) std::tie(view.minimum, view.maximum) = std::tie(data.minimum, data.maximum);
      break;
    case Data::Kind::kFloat:
      view.kind = Kind::kF64;
      break;
    case Data::Kind::kBool:
      view.kind = Kind::kBool;
      break;
    case Data::Kind::kBytes:
      view.kind = Kind::kBytes;
      break;
    case Data::Kind::kText:
      view.kind = Kind::kUtf8;
      break;
    case Data::Kind::kNumbers:
      view.kind = ListKind(data.fields[0]);
      break;
    case Data::Kind::kRecord:
      view.kind = Kind::kRecord;
      view.record = Identity(data.name);
      for (const Data& field : data.fields) view.fields.push_back(ViewOf(field, is_bounded));
      break;
  }
  return view;
}

Ownership OwnershipOf(Transfer::Use use) {
  if (use == Transfer::Use::kRead) return Ownership::kRead;
  return use == Transfer::Use::kChange ? Ownership::kBorrow : Ownership::kConsume;
}

/// With no ownership and no release.
View ViewOf(const Transfer& transfer, bool is_bounded) {
  View view;
  switch (transfer.kind) {
    case Transfer::Kind::kValue:
      view = ViewOf(transfer.data, is_bounded);
      break;
    case Transfer::Kind::kText:
      view.kind = Kind::kUtf8;
      break;
    case Transfer::Kind::kBytes:
      view.kind = Kind::kBytes;
      break;
    case Transfer::Kind::kList:
      view.kind = ListKind(transfer.data);
      break;
    case Transfer::Kind::kTextList:
      view.kind = Kind::kUtf8List;
      break;
    case Transfer::Kind::kHandle:
      view.kind = Kind::kResource;
      view.resource = Identity(transfer.handle);
      break;
    case Transfer::Kind::kCallback:
      view.kind = Kind::kCallback;
      break;
  }
  view.name = transfer.label;
  view.optional = transfer.is_optional;
  return view;
}

bool NeedsCheckInC(const Data& data) {
  return data.is_checked_in_c || data.count != 0 || std::ranges::any_of(data.fields, NeedsCheckInC);
}

class DescriptorWriter {
 public:
  DescriptorWriter(const Plan& plan, const Symbols& symbols)
      : plan_(plan), symbols_(symbols), error_(abi::IsIdentifier(plan.error) ? Identity(plan.error) : plan.error) {}

  abi::Descriptor Run() {
    for (const Handle& handle : plan_.handles) {
      bool is_own = handle.package.empty();
      descriptor_.resources.push_back(
          {is_own ? kModule : handle.package, handle.name, is_own ? symbols_.Own("drop") : "", handle.c_name});
    }
    for (const Function& function : plan_.functions) descriptor_.functions.push_back(EntryOf(function));

    descriptor_.functions.push_back({.module = kModule,
                                     .name = abi::kAdapterCheck,
                                     .symbol = symbols_.Own("matches"),
                                     .params = {{.name = "fingerprint", .kind = Kind::kI64}},
                                     .result = {.kind = Kind::kBool},
                                     .status = abi::Status::kDirect});
    for (abi::Function& entry : descriptor_.functions) NameHomes(entry);
    for (abi::Callback& entry : descriptor_.callbacks) NameHomes(entry);
    descriptor_.profile = abi::LeastProfile(descriptor_);
    return std::move(descriptor_);
  }

 private:
  /// ViewOf takes every handle for this package's.
  template <typename Entry>
  void NameHomes(Entry& entry) const {
    for (const Handle& handle : plan_.handles) {
      if (handle.package.empty()) continue;
      auto rename = [&](View& view) {
        if (view.resource == Identity(handle.name)) view.resource = handle.package + "." + handle.name;
      };
      std::ranges::for_each(entry.params, rename);
      rename(entry.result);
    }
  }

  abi::Function EntryOf(const Function& function) {
    abi::Function entry{.module = kModule,
                        .name = "_" + function.name,
                        .symbol = symbols_.Of(function),
                        .result = ResultOf(function),
                        .status = IsDirect(function) ? abi::Status::kDirect : abi::Status::kI32,
                        .error = function.can_fail ? error_ : "",
                        .uses = function.uses,
                        .worker_safe = function.is_worker_safe,
                        .runs_callbacks = function.runs_callbacks};

    for (const Transfer& input : function.inputs) {
      View& view = entry.params.emplace_back(ViewOf(input, /*is_bounded=*/true));
      if (view.kind == Kind::kCallback) view.callback = AddCallback(function.callbacks[input.callback]);
      if (view.kind == Kind::kCallback || view.kind == Kind::kResource) view.ownership = OwnershipOf(input.use);
      if (input.is_lent) view.ownership = Ownership::kBorrow;
      if (view.ownership == Ownership::kBorrow) entry.changes.push_back(view.name);
    }
    return entry;
  }

  View ResultOf(const Function& function) const {
    View result{.kind = Kind::kRecord, .record = Identity(ResultRecordName(function))};
    for (const Transfer* output : ResultsOf(function)) result.fields.push_back(ViewOf(*output, /*is_bounded=*/false));

    // With nothing to be absent, the result is whether it was there.
    if (result.fields.empty()) return {.kind = function.absent ? Kind::kBool : Kind::kVoid};
    if (result.fields.size() == 1) result = View(result.fields[0]);

    result.name.clear();
    result.optional |= static_cast<bool>(function.absent);
    AddReleases(result);
    return result;
  }

  void AddReleases(View& view) const {
    if (abi::IsBuffer(view.kind)) view.release = symbols_.Release(view.kind);
    for (View& field : view.fields) AddReleases(field);
  }

  std::string AddCallback(const Callback& callback) {
    abi::Callback entry{.module = kModule,
                        .name = callback.interface,
                        .method = callback.method,
                        .error = error_,
                        .uses = callback.uses};
    if (descriptor_.FindCallback(entry.identity())) return entry.identity();

    for (const Transfer& argument : callback.arguments) {
      View& view = entry.params.emplace_back(ViewOf(argument, /*is_bounded=*/false));
      if (view.kind == Kind::kResource) view.ownership = OwnershipOf(argument.use);
    }
    if (callback.result) entry.result = ViewOf(*callback.result, /*is_bounded=*/true);
    return descriptor_.callbacks.emplace_back(std::move(entry)).identity();
  }

  const Plan& plan_;
  const Symbols& symbols_;
  std::string error_;
  abi::Descriptor descriptor_;
};

}  // namespace

Symbols::Symbols(std::string_view library) {
  if (std::isdigit(static_cast<unsigned char>(library.front()))) prefix = "lib";
  for (char character : library) prefix += std::isalnum(static_cast<unsigned char>(character)) ? character : '_';
}

std::string Symbols::Release(Kind kind) const {
  if (kind == Kind::kF64List) return Own("free_floats");
  if (kind == Kind::kI64List) return Own("free_integers");
  return Own(kind == Kind::kUtf8List ? "free_texts" : "free");
}

bool IsDirect(const Function& function) {
  std::vector<const Transfer*> results = ResultsOf(function);
  bool gives_number =
      results.empty() || (results.size() == 1 && results[0]->kind == Transfer::Kind::kValue &&
                          results[0]->data.kind != Data::Kind::kRecord && results[0]->place == "result");
  return !function.can_fail && !function.absent && gives_number && function.cleanups.empty() &&
         function.objects.empty() && std::ranges::none_of(function.inputs, NeedsCheckInC, &Transfer::data) &&
         std::ranges::none_of(function.fixed, &Fixed::is_checked);
}

abi::Descriptor DescriptorOf(const Plan& plan, const Symbols& symbols) {
  return DescriptorWriter(plan, symbols).Run();
}

int64_t Fingerprint(const abi::Descriptor& descriptor) {
  return std::stoll(Sha256(abi::ToJson(descriptor).Compact()).substr(0, 12), nullptr, 16);
}

}  // namespace august::author::generate
