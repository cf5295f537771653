#include "abi/header/annotations.h"

#include <fmt/core.h>

#include "support/json_reader.h"

namespace august::abi {

AnnotationReader::AnnotationReader(const Annotations& written, std::string symbol, std::string place, Report& report)
    : written_(written), symbol_(std::move(symbol)), place_(std::move(place)), report_(report) {}

std::vector<const Annotation*> AnnotationReader::Find(std::string_view macro, bool repeatable) {
  std::vector<const Annotation*> found;
  for (const Annotations* list : {&written_, defaults_}) {
    if (!list || !found.empty()) break;
    for (const Annotation& annotation : *list) {
      if (annotation.macro == macro) found.push_back(&annotation);
    }
  }
  used_.insert(found.begin(), found.end());
  if (found.size() > 1 && !repeatable) Fail(fmt::format("{} is written more than once", macro));
  return found;
}

bool AnnotationReader::Has(std::string_view macro) {
  return !Find(macro, true).empty();
}

std::optional<std::string> AnnotationReader::Text(std::string_view macro, bool (*valid)(std::string_view),
                                                  std::string_view expected) {
  if (Find(macro).size() != 1) return std::nullopt;
  return Texts(macro, valid, expected).front();
}

std::vector<std::string> AnnotationReader::Texts(std::string_view macro, bool (*valid)(std::string_view),
                                                 std::string_view expected) {
  std::vector<std::string> texts;
  for (const Annotation* annotation : Find(macro, true)) {
    if (!valid(annotation->text)) Fail(fmt::format("{} must be {}, not `{}`", macro, expected, annotation->text));
    texts.push_back(annotation->text);
  }
  return texts;
}

std::optional<int64_t> AnnotationReader::Number(std::string_view macro) {
  std::vector<const Annotation*> found = Find(macro);
  if (found.empty()) return std::nullopt;
  std::optional<int64_t> number = found.front()->number;
  if (number && *number >= -JsonField::kLargestInteger && *number <= JsonField::kLargestInteger) return number;
  Fail(fmt::format("{} must be an integer within ±(2^53 - 1)", macro));
  return std::nullopt;
}

std::string_view AnnotationReader::OneOf(std::initializer_list<std::string_view> macros) {
  std::string_view chosen;
  for (std::string_view macro : macros) {
    if (!Has(macro)) continue;
    if (!chosen.empty()) Fail(fmt::format("{} contradicts {}", macro, chosen));
    chosen = macro;
  }
  return chosen;
}

void AnnotationReader::Fail(std::string_view problem) {
  report_.Fail("annotation", symbol_, fmt::format("`{}`: {}", symbol_, problem))
      .At(place_)
      .Help("aug_annotations.h says what each annotation means and where it goes");
}

void AnnotationReader::Finish() {
  for (const Annotation& annotation : written_) {
    if (!used_.contains(&annotation)) Fail(annotation.macro + " does not apply here");
  }
}

}  // namespace august::abi
