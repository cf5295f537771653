// The binary operators, and how tightly each binds.

#pragma once

#include <string_view>

#include "compiler/syntax/ast.h"

namespace august::syntax {

struct BinaryOperator {
  std::string_view spelling;
  Operator op;
  int strength;
};

/// `not` takes in everything that binds more tightly than `and`.
inline constexpr int kNotStrength = 3;

/// In the order of Operator.
inline constexpr BinaryOperator kBinaryOperators[] = {
    {"otherwise", Operator::kOtherwise, 0},
    {"or", Operator::kOr, 1},
    {"and", Operator::kAnd, 2},
    {"==", Operator::kEqual, 3},
    {"!=", Operator::kNotEqual, 3},
    {"<", Operator::kLess, 4},
    {">", Operator::kGreater, 4},
    {"<=", Operator::kLessEqual, 4},
    {">=", Operator::kGreaterEqual, 4},
    {"+", Operator::kAdd, 5},
    {"-", Operator::kSubtract, 5},
    {"*", Operator::kMultiply, 6},
    {"/", Operator::kDivide, 6},
    {"%", Operator::kRemainder, 6},
};

}  // namespace august::syntax
