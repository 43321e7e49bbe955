import { pace } from "../../pace";
import { type Cell, Jump } from "./machine";
import { STDOUT, type Statement, StatementParser } from "./statements";
import { isTrue, textOf, UNSET } from "./values";

/** Parses a whole program, and runs it over the machine's input. */
export class Program extends StatementParser {
  private readonly parts: Record<"BEGIN" | "END" | "rules", Statement[]> = { BEGIN: [], END: [], rules: [] };

  async run(signal?: AbortSignal): Promise<void> {
    const { tokens, machine, parts } = this;
    for (tokens.skip(";", "\n"); tokens.peek(); tokens.skip(";", "\n"))
      if (tokens.accept("function", "func")) this.definition();
      else if (tokens.accept("BEGIN")) parts.BEGIN.push(this.block());
      else if (tokens.accept("END")) parts.END.push(this.block());
      else parts.rules.push(this.rule());

    let jump = this.runAll(parts.BEGIN);
    while (jump !== "exit" && parts.rules.length + parts.END.length) {
      if (jump === "nextfile") machine.skipFile();
      const record = machine.nextRecord();
      if (record === undefined) break;
      machine.setField(0, record);
      jump = this.runAll(parts.rules);
      await pace();
      signal?.throwIfAborted();
    }
    this.runAll(parts.END);
  }

  private runAll(statements: readonly Statement[]): Jump["to"] | undefined {
    try {
      for (const statement of statements) statement();
      return undefined;
    } catch (error) {
      if (!(error instanceof Jump)) throw error;
      return error.to;
    }
  }

  private rule(): Statement {
    const { tokens, machine } = this;
    if (tokens.peek() === "{") return this.block();
    const [from, to] = [this.expression(), tokens.accept(",") ? this.expression() : undefined];
    const print: Statement = () => void machine.write(STDOUT, textOf(machine.field(0)) + machine.text("ORS"));
    const action = tokens.peek() === "{" ? this.block() : print;
    let isInRange = false;
    return () => {
      if (!isInRange && !isTrue(from.get())) return undefined;
      isInRange = to !== undefined && !isTrue(to.get());
      return action();
    };
  }

  private definition(): void {
    const { tokens, machine } = this;
    const name = tokens.name();
    tokens.expect("(");
    const parameters = this.list(")").map((parameter) => parameter.name ?? tokens.fail());
    const body = this.block();
    this.functions.set(name, (args) => {
      const outer = machine.locals;
      machine.locals = new Map(
        parameters.map((parameter, index): [string, Cell] => {
          const arg = args[index];
          return [parameter, { value: arg?.get() ?? UNSET, caller: arg?.name ? machine.cell(arg.name) : undefined }];
        }),
      );
      try {
        return body() === "return" ? machine.returned : UNSET;
      } finally {
        machine.locals = outer;
      }
    });
  }
}
