import type { JSX } from "preact";

export const FilesView = ({ path }: { path: string }): JSX.Element => <p>{path}</p>;
