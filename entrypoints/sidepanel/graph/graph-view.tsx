import type { JSX } from "preact";

export const GraphView = ({ focus }: { focus?: string }): JSX.Element => <p>{focus}</p>;
