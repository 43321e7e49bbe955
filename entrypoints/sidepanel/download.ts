const ADDRESS_LASTS_MS = 60_000;

export function download(name: string, content: BlobPart): void {
  // Under its own type, a file could be opened as a page of the extension's.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LASTS_MS);
}
