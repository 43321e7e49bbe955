import { API } from "../addresses.js";
import { options, state, update } from "./state.js";

export async function call(name, details = {}) {
  const body = JSON.stringify({ layout: options.layout, ...details });
  const response = await fetch(API + name, { method: "POST", headers: { "content-type": "application/json" }, body });
  return response.json();
}

export async function refreshSidebar() {
  update(state, { sidebar: await call("list") });
}
