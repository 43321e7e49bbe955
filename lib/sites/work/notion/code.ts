import { fenceFor } from "../../../text/fences";
import { literalText } from "../../markdown/literal";
import type { Piece } from "./piece";

/** The label stands among buttons whose words follow the user's language, so it is known by being one of these. */
const LANGUAGES = new Set(
  `abap,agda,arduino,assembly,bash,basic,bnf,c,c#,c++,clojure,coffeescript,coq,css,dart,dhall,diff,docker,ebnf,elixir,
  elm,erlang,f#,flow,fortran,gherkin,glsl,go,graphql,groovy,haskell,hcl,html,idris,java,javascript,json,julia,kotlin,
  latex,less,lisp,livescript,llvm ir,lua,makefile,markdown,markup,mathematica,matlab,mermaid,nix,notion formula,
  objective-c,ocaml,pascal,perl,php,powershell,prolog,protobuf,purescript,python,r,racket,reason,ruby,rust,sass,scala,
  scheme,scss,shell,smalltalk,solidity,sql,swift,toml,typescript,vb.net,verilog,vhdl,visual basic,webassembly,xml,
  yaml`.split(/,\s*/),
);

function languageOf(block: Element, leaf: Element): string {
  const labels = [...block.querySelectorAll("div")].filter((label) => !label.contains(leaf) && !leaf.contains(label));
  const names = labels.map((label) => label.textContent.trim().toLowerCase());
  return names.find((name) => LANGUAGES.has(name))?.replace(" ", "-") ?? "";
}

export function codePiece(key: string, block: Element, leaf: Element, nest: (markdown: string) => string): Piece {
  const text = literalText(leaf).replaceAll("\u200b", "").trimEnd();
  const fence = fenceFor(text, 3);
  const opening = fence + languageOf(block, leaf);
  const only = (lines: string[]): string => nest([opening, ...lines, fence].join("\n"));
  return { key, text, markdown: text && only([text]), only, isByLine: true };
}
