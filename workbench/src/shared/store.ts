// State that lives outside any one component.

import { useLayoutEffect, useState } from "preact/hooks";
import "@/api/key"; // which first drops what was kept for another reader

export class Store<Value> {
  private listeners = new Set<() => void>();

  constructor(public value: Value) {}

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  /** Call a listener after each change, until the function that comes back is called. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

/** A store's value. The component is drawn again when it changes. */
export function useStore<Value>(store: Store<Value>): Value {
  const [, setDrawn] = useState(store.value);
  useLayoutEffect(() => {
    const redraw = () => setDrawn(() => store.value);
    redraw();
    return store.subscribe(redraw);
  }, [store]);
  return store.value;
}

const kept = new Map<string, Store<unknown>>();

/** The store of a name. It outlives a reload, for as long as the browser's tab is open. */
export function keptStore<Value>(name: string, initial: Value): Store<Value> {
  const item = `sensescan ${name}`;
  if (!kept.has(item)) {
    const store = new Store(JSON.parse(sessionStorage.getItem(item) ?? "null") ?? initial);
    store.subscribe(() => {
      const value = JSON.stringify(store.value);
      if (value === JSON.stringify(initial)) sessionStorage.removeItem(item);
      else sessionStorage.setItem(item, value);
    });
    kept.set(item, store);
  }
  return kept.get(item) as Store<Value>;
}
