import type { WorkAdapter } from "../work-site";

export const notion: WorkAdapter = { placeAt: () => undefined, visit: () => ({ look: () => [], needs: () => ({}) }) };
