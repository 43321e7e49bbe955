import { UsageError } from "../errors";
import type { Expression } from "./builtins";
import { ExpressionParser } from "./expressions";
import { Jump } from "./machine";
import { isTrue, numberOf, sprintf, textOf, UNSET } from "./values";

/** Gives the way in which it was left early, if it was. */
export type Statement = () => "break" | "continue" | "return" | undefined;

export const STDOUT = ">/dev/stdout";
const ENDS = ["", ";", "\n", "}"];

/** Runs `body` once for each turn. */
const loop =
  (turns: () => Iterable<unknown>, body: Statement): Statement =>
  () => {
    for (const _ of turns()) {
      const left = body();
      if (left === "break") break;
      if (left === "return") return left;
    }
    return undefined;
  };

export class StatementParser extends ExpressionParser {
  protected block(): Statement {
    const [{ tokens }, body] = [this, [] as Statement[]];
    tokens.skip("\n");
    tokens.expect("{");
    for (tokens.skip(";", "\n"); !tokens.accept("}"); tokens.skip(";", "\n")) body.push(this.statement());
    return () => {
      for (const statement of body) {
        const left = statement();
        if (left) return left;
      }
      return undefined;
    };
  }

  private optional(...ends: string[]): Expression | undefined {
    return ends.includes(this.tokens.peek()) ? undefined : this.expression();
  }

  private condition(): () => boolean {
    this.tokens.expect("(");
    const [test = this.tokens.fail()] = this.list(")");
    return () => isTrue(test.get());
  }

  private statement(): Statement {
    const { tokens } = this;
    tokens.skip("\n");
    if (tokens.peek() === "{") return this.block();
    if (tokens.accept(";")) return () => undefined;
    if (tokens.accept("for")) return this.forLoop();
    if (tokens.accept("if")) {
      const [holds, yes] = [this.condition(), this.statement()];
      tokens.skip(";", "\n");
      const no = tokens.accept("else") ? this.statement() : undefined;
      return () => (holds() ? yes() : no?.());
    }
    if (tokens.accept("while")) {
      const holds = this.condition();
      return loop(function* () {
        while (holds()) yield;
      }, this.statement());
    }
    if (tokens.accept("do")) {
      const body = this.statement();
      tokens.skip(";", "\n");
      tokens.expect("while");
      const holds = this.condition();
      return loop(function* () {
        do yield;
        while (holds());
      }, body);
    }
    const simple = this.simple();
    if (tokens.peek() === "|") throw new UsageError("a command can't be read with getline in Wesh; pipe it into awk");
    return ENDS.includes(tokens.peek()) ? simple : tokens.fail();
  }

  private forLoop(): Statement {
    const { tokens, machine } = this;
    tokens.expect("(");
    const start = tokens.at;
    const [variable, keyword, table, closing] = [tokens.next(), tokens.next(), tokens.next(), tokens.next()];
    if (keyword === "in" && closing === ")")
      return loop(function* () {
        for (const key of [...machine.table(table).keys()]) yield machine.set(variable, key);
      }, this.statement());
    tokens.at = start;
    const [first, test, step] = [";", ";", ")"].map((end) => {
      const part = this.optional(end);
      tokens.expect(end);
      return part;
    });
    return loop(function* () {
      for (first?.get(); !test || isTrue(test.get()); step?.get()) yield;
    }, this.statement());
  }

  private simple(): Statement {
    const { tokens, machine } = this;
    const word = tokens.accept("print", "printf", "delete", "break", "continue", "return", "next", "nextfile", "exit");
    if (word === "print" || word === "printf") return this.print(word === "printf");
    if (word === "break" || word === "continue") return () => word;
    if (word === "delete") {
      const [name, items] = [tokens.name(), tokens.accept("[") && this.list("]")];
      return () => void (items ? machine.table(name).delete(this.keyOf(items)) : machine.table(name).clear());
    }
    const value = word ? this.optional(...ENDS) : this.expression();
    if (word === "return")
      return () => {
        machine.returned = value?.get() ?? UNSET;
        return word;
      };
    if (word !== "next" && word !== "nextfile" && word !== "exit") return () => void value?.get();
    return () => {
      if (value) machine.exitCode = numberOf(value.get());
      throw new Jump(word);
    };
  }

  private print(hasFormat: boolean): Statement {
    const [{ tokens, machine }, given] = [this, [] as Expression[]];
    this.isPrinting = true;
    if (![...ENDS, ">", ">>", "|"].includes(tokens.peek()))
      do given.push(this.expression());
      while (tokens.accept(","));
    const redirection = tokens.accept(">", ">>", "|");
    const target = redirection && this.expression();
    this.isPrinting = false;
    const items = (given.length === 1 && given[0]?.items) || given;
    return () => {
      const [first = machine.field(0), ...rest] = items.map((item) => item.get());
      const text = hasFormat
        ? sprintf(textOf(first), rest)
        : [first, ...rest].map(textOf).join(machine.text("OFS")) + machine.text("ORS");
      return void machine.write(target ? redirection + textOf(target.get()) : STDOUT, text);
    };
  }
}
