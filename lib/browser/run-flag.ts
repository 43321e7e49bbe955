/**
 * False in `npm run build:store`, which drops all the code behind it. The Chrome Web Store may read a button that runs
 * a command from a web page as remote code.
 */
export const HAS_RUN_BUTTON: boolean = import.meta.env.MODE !== "store";
