// Browsers know Baton and its native host by these. A store belongs to the extension's id, so none may ever change.

/** Follows from the key in wxt.config.ts. */
export const CHROMIUM_ID = "nnmfohfihiijeookipmodffdkapdfhkn";
export const FIREFOX_ID = "{f185da3d-3a2b-4d8a-ac84-672443d89782}";
export const HOST_NAME = "baton_link";
