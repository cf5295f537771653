// Summarises each function for its callers, and checks it, until no summary grows.

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "compiler/analysis/drops/escapes.h"
#include "compiler/analysis/drops/passes.h"

namespace august::analysis {
namespace {

class Solver {
 public:
  Solver(const Program& program, const CallGraph& graph, const Droppable& droppable)
      : program_(program),
        droppable_(droppable),
        summaries_(program.functions.size()),
        callers_(program.functions.size()),
        signatures_(program.functions.size()),
        positions_(program.functions.size()) {
    graph.Solve([&](FunctionId id) {
      positions_[id.index] = static_cast<uint32_t>(order_.size());
      waiting_.insert(positions_[id.index]);
      order_.push_back(id);
      for (FunctionId callee : graph.CalleesOf(id)) callers_[callee.index].push_back(id);
      for (const Layer& layer : program[id].layers) {
        callers_[id.index].push_back(layer.around);
        targets_.emplace(layer.around, std::pair(id, &layer));
      }
      return false;
    });

    for (const TypeDecl& decl : program.decls) {
      for (const Conformance& pair : decl.conformances) {
        signatures_[pair.implementation.function.index].push_back(pair.signature.function);
      }
    }
  }

  void Run(Diagnostics& diagnostics) {
    // Sweeps from callees to callers, as often as it takes.
    for (auto next = waiting_.begin(); !waiting_.empty();) {
      const uint32_t position = waiting_.extract(next == waiting_.end() ? waiting_.begin() : next).value();
      Update(order_[position]);
      next = waiting_.upper_bound(position);
    }

    for (const auto& [function, findings] : findings_) {
      for (const Diagnostic& finding : findings.all()) diagnostics.Error(finding.span, {}, {}) = finding;
    }
  }

 private:
  void Update(FunctionId id) {
    const Function& function = program_[id];
    for (const Layer& layer : function.layers) Grow(id, summaries_[layer.around.index].ForTarget(layer));
    if (!function.body) return;

    Diagnostics findings;
    Escapes escapes(program_, function, droppable_, summaries_, KeptByTargets(id));
    escapes.Solve(function.body, findings);
    findings_.erase(id);
    if (findings.has_errors()) findings_.emplace(id, std::move(findings));
    Grow(id, escapes.Summarize());
  }

  std::set<uint32_t> KeptByTargets(FunctionId around) const {
    std::set<uint32_t> kept;
    for (auto [entry, end] = targets_.equal_range(around); entry != end; ++entry) {
      const auto [target, layer] = entry->second;
      for (uint32_t index = 0; index < layer->inputs.size(); ++index) {
        if (summaries_[target.index].Keeps(layer->inputs[index])) kept.insert(index);
      }
    }
    return kept;
  }

  /// A call through an interface may do whatever any of its implementations does.
  void Grow(FunctionId id, const Summary& summary) {
    if (!summaries_[id.index].Join(summary)) return;
    for (FunctionId caller : callers_[id.index]) waiting_.insert(positions_[caller.index]);
    for (FunctionId signature : signatures_[id.index]) Grow(signature, summary);
  }

  const Program& program_;
  const Droppable& droppable_;
  // By function.
  std::vector<Summary> summaries_;
  std::vector<std::vector<FunctionId>> callers_;
  std::vector<std::vector<FunctionId>> signatures_;
  std::vector<uint32_t> positions_;
  /// What each `around` wraps.
  std::multimap<FunctionId, std::pair<FunctionId, const Layer*>> targets_;

  std::vector<FunctionId> order_;
  /// Positions in `order_`.
  std::set<uint32_t> waiting_;
  /// From each function's latest walk.
  std::map<FunctionId, Diagnostics> findings_;
};

}  // namespace

bool Escapes::IsForeign(const Place& place) const {
  if (place.root < Place::kFirstParameter) return place.root != Place::kResult;
  const size_t index = place.root - Place::kFirstParameter;
  return index < function_.parameters.size() && (place.is_managed || function_.parameters[index].mode != Mode::kOwn);
}

/// The places that a caller knows of, among the objects and what they lead to by way of this body's own objects.
std::set<Place> Escapes::Exported(const PlaceSet& objects, const std::set<uint32_t>& results) {
  std::set<Place> exported;
  PlaceSet seen;
  for (std::vector<PlaceId> waiting(objects.begin(), objects.end()); !waiting.empty();) {
    const PlaceId id = waiting.back();
    waiting.pop_back();
    if (!seen.insert(id).second) continue;

    const Place place = places_[id];
    if (IsForeign(place)) {
      exported.insert(place);
    } else if (results.contains(place.root)) {
      exported.insert({Place::kResult, place.is_managed, place.path});
    } else {
      waiting.push_back(places_.Of({place.root, /*is_managed=*/true}));
      for (PlaceId part : places_.Enclosed({id}))
        waiting.insert(waiting.end(), ever_held_[part].begin(), ever_held_[part].end());
    }
  }
  return exported;
}

Summary Escapes::Summarize() {
  Summary summary;
  std::set<uint32_t> results = {Place::kResult};
  for (PlaceId id : returned_) {
    const Place place = places_[id];
    if (IsForeign(place)) {
      summary.result.insert(place);
      continue;
    }
    results.insert(place.root);
    // An `own` parameter that is handed back still refers to what it did.
    if (const Place contents = {place.root, /*is_managed=*/true}; IsForeign(contents))
      summary.holds.emplace(Place{Place::kResult}, contents);
  }

  for (const auto& [id, held] : std::map(ever_held_)) {
    Place holder = places_[id];
    if (!IsForeign(holder) && !results.contains(holder.root)) continue;
    if (!IsForeign(holder)) holder.root = Place::kResult;
    for (const Place& place : Exported(held, results)) summary.holds.emplace(holder, place);
  }

  summary.error = Exported(thrown_, {});
  for (PlaceId id : replaced_) {
    if (IsForeign(places_[id])) summary.ends.insert(places_[id]);
  }
  return summary;
}

void CheckEscapes(const Program& program, const CallGraph& graph, Diagnostics& diagnostics) {
  if (std::ranges::none_of(program.decls, HasDrop)) return;
  const Droppable droppable(program);
  Solver(program, graph, droppable).Run(diagnostics);
}

}  // namespace august::analysis
