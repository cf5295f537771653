#include <memory>

#include "peer.h"

namespace {

struct Tree {
  virtual ~Tree() = default;
  virtual int64_t Count() const = 0;
};

struct Leaf final : Tree {
  int64_t Count() const override { return 1; }
};

struct Branch final : Tree {
  Branch(std::unique_ptr<Tree> left, std::unique_ptr<Tree> right) : left(std::move(left)), right(std::move(right)) {}
  int64_t Count() const override { return left->Count() + right->Count() + 1; }

  std::unique_ptr<Tree> left;
  std::unique_ptr<Tree> right;
};

std::unique_ptr<Tree> Grow(int64_t depth) {
  if (depth == 0) return std::make_unique<Leaf>();
  return std::make_unique<Branch>(Grow(depth - 1), Grow(depth - 1));
}

}  // namespace

int64_t Run(int64_t n) {
  const std::unique_ptr<Tree> kept = Grow(19);
  int64_t total = 0;
  for (int64_t i = 0; i < n; ++i) total += Grow(14)->Count();
  return total + kept->Count();
}
