import type { JSX } from "preact";

const CODE = /`([^`\n]{1,240})`/;

/** A statement is plain text, but an agent's or a model's can name code between backticks. */
export const StatementText = ({ text }: { text: string }): JSX.Element => (
  <span class="statement-text">{text.split(CODE).map((part, at) => (at % 2 ? <code>{part}</code> : part))}</span>
);
