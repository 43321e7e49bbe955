import type { WorkAdapter } from "../work-site";

export const github: WorkAdapter = { placeAt: () => undefined, visit: () => ({ look: () => [], needs: () => ({}) }) };
