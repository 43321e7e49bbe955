import type { WorkAdapter } from "../work-site";

export const youtube: WorkAdapter = { placeAt: () => undefined, visit: () => ({ look: () => [], needs: () => ({}) }) };
