/**
 * False in the builds for the store, which drops all the code behind it. The Chrome Web Store may read a button that runs
 * a command from a web page as remote code. False in Firefox too, where the preview could neither tell that a page
 * covers it (IntersectionObserver v2) nor keep its address from the page (`use_dynamic_url`).
 */
export const HAS_RUN_BUTTON: boolean = !import.meta.env.MODE.startsWith("store") && !import.meta.env.FIREFOX;
