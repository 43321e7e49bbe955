// With this page gone, the next search starts a new one.
new Worker("/index-worker.js").addEventListener("error", () => close());
