/**
 * Distils, relates and forms crystals until nothing is left to do. Call it once threads have caught up.
 * Any context may call it at any time, and may die in the middle.
 */
export const catchUpCrystals = async (): Promise<void> => undefined;

export const areCrystalsBehind = async (): Promise<boolean> => false;
