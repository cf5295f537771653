#include "../peer.h"
#include "library.h"

int64_t Run(int64_t n) {
  const Pattern pattern("([a-z]+)@([a-z]+)");
  std::string text;
  for (int i = 0; i < 63; ++i) text += "lorem ipsum dolo";
  text += " ada@example.org";

  int64_t total = 0;
  for (int64_t i = 0; i < n; ++i) total += Occurs(pattern, text) ? 1 : 0;
  return total;
}
