import { ASSETS } from "../addresses.js";

/** Lets the page's own scripts write HTML, as Quill must. Any other caller gets the TypeError of the real site. */
export function trustOwnScripts() {
  trustedTypes.createPolicy("default", {
    createHTML(html) {
      const callers = new Error().stack.split("\n").slice(2);
      return callers.some((frame) => frame.includes(ASSETS)) ? html : null;
    },
  });
}
