import { WEIGHTS } from "../weights";

export const rarity = (holders: number, all: number): number => Math.log(1 + (all - holders + 0.5) / (holders + 0.5));

export function saturated(count: number, relativeLength = 1): number {
  const { saturation, length } = WEIGHTS;
  return (count * (saturation + 1)) / (count + saturation * (1 - length + length * relativeLength));
}
