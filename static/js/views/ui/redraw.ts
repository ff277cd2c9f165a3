// The whole page is drawn from the top, whenever anything that it reads has changed.

export const redraws = new Set<() => void>();

export function redraw() {
  for (const listener of redraws) listener();
}

/** A value that the page shows but does not store, such as which sheets are open. */
export function passing<Value>(value: Value) {
  return {
    get: () => value,
    set(next: Value) {
      value = next;
      redraw();
    },
  };
}
