// Walks the tree of a small program, which adds up the lengths of the Collatz chains below n. Variables go by name.
#include <iostream>
#include <memory>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

using Variables = std::unordered_map<std::string, long>;

struct Node {
  virtual ~Node() = default;
  virtual long Run(Variables& variables) const = 0;
};
using Tree = std::shared_ptr<Node>;

struct Number : Node {
  explicit Number(long value) : value(value) {}
  long Run(Variables&) const override { return value; }
  long value;
};

struct Variable : Node {
  explicit Variable(std::string name) : name(std::move(name)) {}
  long Run(Variables& variables) const override { return variables[name]; }
  std::string name;
};

struct Assign : Node {
  Assign(std::string name, Tree value) : name(std::move(name)), value(std::move(value)) {}
  long Run(Variables& variables) const override { return variables[name] = value->Run(variables); }
  std::string name;
  Tree value;
};

struct Binary : Node {
  Binary(char sign, Tree left, Tree right) : sign(sign), left(std::move(left)), right(std::move(right)) {}
  long Run(Variables& variables) const override {
    const long a = left->Run(variables);
    const long b = right->Run(variables);
    switch (sign) {
      case '+':
        return a + b;
      case '*':
        return a * b;
      case '/':
        return a / b;
      case '%':
        return a % b;
      default:
        return a < b;
    }
  }
  char sign;
  Tree left, right;
};

struct If : Node {
  If(Tree condition, Tree yes, Tree no) : condition(std::move(condition)), yes(std::move(yes)), no(std::move(no)) {}
  long Run(Variables& variables) const override { return (condition->Run(variables) ? yes : no)->Run(variables); }
  Tree condition, yes, no;
};

struct While : Node {
  While(Tree condition, std::vector<Tree> body) : condition(std::move(condition)), body(std::move(body)) {}
  long Run(Variables& variables) const override {
    while (condition->Run(variables)) {
      for (const Tree& statement : body) statement->Run(variables);
    }
    return 0;
  }
  Tree condition;
  std::vector<Tree> body;
};

Tree With(const char* name, char sign, long value) {
  return std::make_shared<Binary>(sign, std::make_shared<Variable>(name), std::make_shared<Number>(value));
}

Tree Increment(const char* name) {
  return std::make_shared<Assign>(name, With(name, '+', 1));
}

int main(int, char** argv) {
  using std::make_shared;
  const Tree tripled = make_shared<Binary>('+', With("number", '*', 3), make_shared<Number>(1));
  const Tree step = make_shared<If>(With("number", '%', 2), tripled, With("number", '/', 2));
  const Tree chain =
      make_shared<While>(make_shared<Binary>('<', make_shared<Number>(1), make_shared<Variable>("number")),
                         std::vector<Tree>{make_shared<Assign>("number", step), Increment("steps")});
  const While program(With("first", '<', std::stol(argv[1])),
                      {make_shared<Assign>("number", make_shared<Variable>("first")), chain, Increment("first")});

  Variables variables;
  program.Run(variables);
  std::cout << variables["steps"] << '\n';
}
