/** The key goes to the input method. Some send the one that confirms after the composition's end, marked only by 229. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** The letter that was pressed with Ctrl alone. */
export function controlKey(event: KeyboardEvent): string | undefined {
  const { ctrlKey, shiftKey, altKey, metaKey, key, code } = event;
  if (!ctrlKey || shiftKey || altKey || metaKey || isComposing(event)) return undefined;
  // On a layout without Latin letters, a shortcut goes by the key's place.
  return (/^[a-z]$/i.test(key) ? key : /^Key(.)$/.exec(code)?.[1])?.toLowerCase();
}

/** Ctrl-C then copies. */
export const hasSelection = (field: HTMLTextAreaElement | null): boolean =>
  Boolean(getSelection()?.toString()) ||
  (field !== null && field === document.activeElement && field.selectionStart !== field.selectionEnd);
