import { Bash } from "just-bash/browser";

// The library exports no types for its syntax tree.
export type Script = ReturnType<Bash["transform"]>["ast"];
export type Statement = Script["statements"][number];
export type Pipeline = Statement["pipelines"][number];
export type CommandNode = Pipeline["commands"][number];
export type SimpleCommand = Extract<CommandNode, { type: "SimpleCommand" }>;
export type Redirection = SimpleCommand["redirections"][number];
export type Word = SimpleCommand["args"][number];

const parser = new Bash({ commands: [] });

export const parse = (script: string): Statement[] => parser.transform(script).ast.statements;

export function parseCommand(text: string): SimpleCommand {
  const command = parse(text)[0]?.pipelines[0]?.commands[0];
  if (command?.type !== "SimpleCommand") throw new Error(`Not a simple command: ${text}`);
  return command;
}

export const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

export const word = (value: string): Word => ({ type: "Word", parts: [{ type: "Literal", value }] });

/** The text of a word that has no quotes or expansions. */
export function literal(node: Redirection["target"] | null): string | undefined {
  const [part, ...rest] = node?.type === "Word" ? node.parts : [];
  return part?.type === "Literal" && !rest.length ? part.value : undefined;
}

export const statementOf = (command: CommandNode): Statement => ({
  type: "Statement",
  pipelines: [{ type: "Pipeline", commands: [command], negated: false }],
  operators: [],
  background: false,
});

/** Every pipeline under a node, the innermost first. */
export function pipelinesIn(node: unknown): Pipeline[] {
  if (typeof node !== "object" || node === null) return [];
  const inner = Object.values(node).flatMap(pipelinesIn);
  return "type" in node && node.type === "Pipeline" ? [...inner, node as Pipeline] : inner;
}
