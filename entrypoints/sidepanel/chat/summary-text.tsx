import type { JSX } from "preact";

const ITEM = /^- /m;
const ANSWER = /^ {2}- /m;

function Item({ text }: { text: string }): JSX.Element {
  const [said, ...answers] = text.split(ANSWER);
  return (
    <li dir="auto">
      {said}
      {answers.map((answer) => (
        <p class="muted">{answer}</p>
      ))}
    </li>
  );
}

function Block({ text }: { text: string }): JSX.Element {
  if (text.startsWith("# ")) return <h3 dir="auto">{text.slice(2)}</h3>;
  if (!text.startsWith("## ")) return <p class="small muted">{text}</p>;
  const [heading, ...items] = text.slice(3).split(ITEM);
  return (
    <div>
      <h4>{heading}</h4>
      <ul>
        {items.map((item) => (
          <Item text={item} />
        ))}
      </ul>
    </div>
  );
}

/** A `summary.md` by its headings and lists alone. What it quotes is shown as it was written, and not as Markdown. */
export const SummaryText = ({ text }: { text: string }): JSX.Element => (
  <div class="stack summary-text">
    {text.split(/\n\n|\n(?=# )/).map((block) => (
      <Block text={block} />
    ))}
  </div>
);
