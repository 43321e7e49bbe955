import { UsageError } from "../errors";
import { type Expression, patternOf } from "./builtins";
import { bounded } from "./machine";
import { OperandParser } from "./operands";
import { compare, isTrue, numberOf, type Scalar, textOf } from "./values";

/** From the loosest to the tightest. The empty operator joins strings. */
const LEVELS = [
  ["||"],
  ["&&"],
  ["in"],
  ["~", "!~"],
  ["<", "<=", "==", "!=", ">=", ">"],
  [""],
  ["+", "-"],
  ["*", "/", "%"],
];
const STARTS_OPERAND = /^(?!(?:in|else)$)(?:[\w"$(.]|\+\+|--)/;

function divisor(value: number): number {
  if (!value) throw new UsageError("division by zero attempted");
  return value;
}

function calculated(operator: string, left: Scalar, right: Scalar): number {
  const [a, b] = [numberOf(left), numberOf(right)];
  if (operator === "+" || operator === "-") return operator === "+" ? a + b : a - b;
  if (operator === "/" || operator === "%") return operator === "/" ? a / divisor(b) : a % divisor(b);
  return operator === "*" ? a * b : a ** b;
}

/** The results of `compare` for which each holds. */
const COMPARISONS: Record<string, number[]> = {
  "<": [-1],
  "<=": [-1, 0],
  "==": [0],
  "!=": [-1, 1],
  ">=": [0, 1],
  ">": [1],
};

export class ExpressionParser extends OperandParser {
  /** In `print`, outside brackets, `>` redirects. */
  protected isPrinting = false;

  protected list(closing: string): Expression[] {
    const [wasPrinting, items] = [this.isPrinting, [] as Expression[]];
    this.isPrinting = false;
    while (!this.tokens.accept(closing)) {
      if (items.length) this.tokens.expect(",");
      items.push(this.expression());
    }
    this.isPrinting = wasPrinting;
    return items;
  }

  protected expression(): Expression {
    const { tokens } = this;
    tokens.skip("\n");
    const condition = this.binary(0);
    if (!tokens.accept("?")) return condition;
    const yes = this.expression();
    tokens.expect(":");
    const no = this.expression();
    return { get: () => (isTrue(condition.get()) ? yes : no).get() };
  }

  private binary(level: number): Expression {
    const [{ tokens }, operators] = [this, LEVELS[level]];
    if (!operators) return this.unary();
    let left = this.binary(level + 1);
    for (;;) {
      const token = tokens.peek();
      const isJoin = operators[0] === "";
      if (isJoin ? !STARTS_OPERAND.test(token) : (token === ">" && this.isPrinting) || !tokens.accept(...operators))
        return left;
      if (token === "&&" || token === "||") tokens.skip("\n");
      left = { get: this.combined(isJoin ? "" : token, left, this.binary(level + 1)) };
    }
  }

  private combined(operator: string, left: Expression, right: Expression): () => Scalar {
    const holding = COMPARISONS[operator];
    if (holding) return () => Number(holding.includes(compare(left.get(), right.get())));
    if (operator === "") return () => bounded(textOf(left.get()) + textOf(right.get()));
    if (operator === "||") return () => Number(isTrue(left.get()) || isTrue(right.get()));
    if (operator === "&&") return () => Number(isTrue(left.get()) && isTrue(right.get()));
    if (operator.endsWith("~")) return () => Number(this.matches(left.get(), patternOf(right)) === (operator === "~"));
    if (operator !== "in") return () => calculated(operator, left.get(), right.get());
    const name = right.name ?? this.tokens.fail();
    return () => Number(this.machine.table(name).has(this.keyOf(left.items ?? [left])));
  }

  private unary(): Expression {
    const { tokens } = this;
    const sign = tokens.accept("!", "-", "+");
    if (sign) {
      const { get } = this.unary();
      return { get: () => (sign === "!" ? Number(!isTrue(get())) : calculated(sign, 0, get())) };
    }
    const operand = this.operand();
    const { set } = operand;
    const assignment = set && tokens.accept("=", "+=", "-=", "*=", "/=", "%=", "^=");
    if (assignment) {
      const source = this.expression();
      return {
        get() {
          const given = source.get();
          const value = assignment === "=" ? given : calculated(assignment.charAt(0), operand.get(), given);
          set(value);
          return value;
        },
      };
    }
    const step = set && tokens.accept("++", "--");
    const base = step ? this.stepped(operand, step, true) : operand;
    return tokens.accept("^", "**") ? { get: this.combined("^", base, this.unary()) } : base;
  }
}
