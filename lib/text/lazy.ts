/** A value that is made at its first use. Whatever is made as a module loads delays every start of the service worker. */
export function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
