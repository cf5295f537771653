#include "author/generate/plan/names.h"

#include <algorithm>
#include <cctype>

#include "compiler/syntax/words.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

/// The names that no module may declare. The language adds none, since that would break programs.
bool IsBuiltin(std::string_view name) {
  static const std::vector<std::string_view> kNames = Split(
      "ArithmeticError Bytes ConcurrencyError ConversionError CryptoError Data Error FileError Headers Html HttpAction "
      "HttpError HttpRequest HttpResponse HttpTestClient IndexError Json JsonError List Map RsaPrivateKey RsaPublicKey "
      "ServerEvent Set Shared Task TimeError Tuple arguments assert assertEqual bool c_int exit float int next print "
      "read_file sourceLocation string void write_file",
      ' ');
  return std::ranges::find(kNames, name) != kNames.end();
}

}  // namespace

std::string LabelFor(std::string_view c_name) {
  std::string label;
  for (char character : c_name) {
    bool is_plain = std::isalnum(static_cast<unsigned char>(character)) != 0;
    if (is_plain || !label.empty()) label += is_plain ? character : '_';
  }

  if (label.empty() || std::isdigit(static_cast<unsigned char>(label[0]))) label.insert(0, "n");
  return syntax::IsReserved(label) ? label + "_" : label;
}

std::string ParameterLabelFor(std::string_view c_name) {
  std::string label = LabelFor(c_name);
  return label == "next" ? label + "_" : label;
}

std::string NameFor(std::string_view c_name) {
  std::string name = LabelFor(c_name);
  return IsBuiltin(name) ? name + "_" : name;
}

}  // namespace august::author::generate
