import type { Language } from "../../text/language";
import { MOUNT } from "../../vfs/mount";
import type { Scope } from "../../vfs/scope";
import type { AskServices } from "../services";
import { keepArticle } from "../wikipedia/articles";
import { type Article, LONGEST_LOOKUP } from "../wikipedia/client";
import type { Tool } from "./prompt";

/** A longer article becomes a binary object, of which the model is given the opening. */
const MOST_LINES = 80;
const OPENING_LINES = 12;

/** The tools of one question. */
export class Tools {
  readonly articles: Pick<Article, "title" | "url">[] = [];
  private readonly lent: string[] = [];

  constructor(
    private readonly services: AskServices,
    private readonly scope: Scope,
    private readonly language: Language,
  ) {}

  use(tool: Tool, input: string): Promise<string> {
    return tool === "shell" ? this.run(input) : this.lookUp(tool === "wikipedia_search" ? "search" : "article", input);
  }

  private async run(script: string): Promise<string> {
    const { stdout, stderr, exitCode } = await this.services.run(script, { ...this.scope, objects: this.lent });
    return `${stdout}${stderr}${exitCode ? `(exit ${exitCode})` : ""}`.trimEnd() || "(no output)";
  }

  private async lookUp(kind: "search" | "article", text: string): Promise<string> {
    if (text.length > LONGEST_LOOKUP) return `Not sent: give at most ${LONGEST_LOOKUP} characters.`;
    const found = await this.services.lookUp({ kind, language: this.language, text });
    if ("failure" in found) return found.failure;
    if ("results" in found) return found.results.join("\n") || "Nothing found.";
    const { title, url, text: whole } = found.article;
    if (!this.articles.some((read) => read.url === url)) this.articles.push({ title, url });
    const lines = whole.split("\n");
    if (lines.length <= MOST_LINES) return whole;
    if (this.scope.level === "none") return `${lines.slice(0, MOST_LINES).join("\n")}\n(The rest is cut.)`;
    const id = await keepArticle(found.article);
    this.lent.push(id);
    const rest = `(The article has ${lines.length} lines. Use grep or sed on ${MOUNT}/binary-objects/by-id/${id}/data)`;
    return `${rest}\n${lines.slice(0, OPENING_LINES).join("\n")}`;
  }
}
