import type { JSX } from "preact";

export const CrystalView = ({ id }: { id: string }): JSX.Element => <p>{id}</p>;
