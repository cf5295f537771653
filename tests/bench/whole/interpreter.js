// Walks the tree of a small program, which adds up the lengths of the Collatz chains below n. Variables go by name.
class Constant {
  constructor(value) { this.value = value; }
  run(variables) { return this.value; }
}

class Variable {
  constructor(name) { this.name = name; }
  run(variables) { return variables.get(this.name) ?? 0; }
}

class Assign {
  constructor(name, value) { this.name = name; this.value = value; }
  run(variables) {
    const result = this.value.run(variables);
    variables.set(this.name, result);
    return result;
  }
}

class Binary {
  constructor(sign, left, right) { this.sign = sign; this.left = left; this.right = right; }
  run(variables) {
    const a = this.left.run(variables);
    const b = this.right.run(variables);
    switch (this.sign) {
      case "+": return a + b;
      case "*": return a * b;
      case "/": return Math.trunc(a / b);
      case "%": return a % b;
      default: return a < b ? 1 : 0;
    }
  }
}

class If {
  constructor(condition, yes, no) { this.condition = condition; this.yes = yes; this.no = no; }
  run(variables) { return (this.condition.run(variables) ? this.yes : this.no).run(variables); }
}

class While {
  constructor(condition, body) { this.condition = condition; this.body = body; }
  run(variables) {
    while (this.condition.run(variables)) {
      for (const statement of this.body) statement.run(variables);
    }
    return 0;
  }
}

const apply = (name, sign, value) => new Binary(sign, new Variable(name), new Constant(value));
const increment = (name) => new Assign(name, apply(name, "+", 1));

const tripled = new Binary("+", apply("number", "*", 3), new Constant(1));
const step = new If(apply("number", "%", 2), tripled, apply("number", "/", 2));
const chain = new While(new Binary("<", new Constant(1), new Variable("number")), [new Assign("number", step), increment("steps")]);
const program = new While(apply("first", "<", Number(process.argv[2])),
                          [new Assign("number", new Variable("first")), chain, increment("first")]);

const variables = new Map();
program.run(variables);
console.log(`${variables.get("steps")}`);
