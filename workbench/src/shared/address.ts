// Every view has its own address, after the #. What a view shows is all in that address.

import { Store, useStore } from "./store";

export type Changes = Record<string, string | number | boolean | string[] | null | undefined>;

/** The address of a path with a query. Options without a value are left out. */
export function link(parts: string[], query: Changes = {}): string {
  const search = new URLSearchParams();
  for (const [name, values] of Object.entries(query)) {
    for (const value of [values].flat()) {
      if (value || value === 0) search.append(name, String(value));
    }
  }
  return `#/${parts.map(encodeURIComponent).join("/")}${search.size ? `?${search}` : ""}`;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part; // a % that was typed by hand
  }
}

export class Address {
  readonly path: string;
  readonly parts: string[];
  readonly query: Record<string, string | undefined>;
  private readonly search: URLSearchParams;

  constructor(hash: string) {
    const [path = "", ...search] = hash.slice(2).split("?");
    this.path = path;
    this.parts = path.split("/").filter(Boolean).map(decoded);
    this.search = new URLSearchParams(search.join("?"));
    this.query = Object.fromEntries(this.search);
  }

  get corpus(): string {
    return (this.parts[0] === "corpora" && this.parts[1]) || "";
  }

  get section(): string {
    return this.parts[2] ?? "";
  }

  /** The word, document or survey that the page is about. */
  get name(): string {
    return this.parts.slice(3).join("/");
  }

  /** The subcorpus, as conditions such as `genre:news`. */
  get where(): string[] {
    return this.all("where");
  }

  /** The corpus and subcorpus, as the API takes them. */
  get scope(): { corpus: string; where: string[] } {
    return { corpus: this.corpus, where: this.where };
  }

  all(name: string): string[] {
    return this.search.getAll(name);
  }

  /** This view with some options changed. Its list starts again from the top, unless `cursor` is among them. */
  with(changes: Changes): string {
    const present = Object.fromEntries([...this.search.keys()].map((name) => [name, this.all(name)]));
    return link(this.parts, { ...present, cursor: null, ...changes });
  }

  /** Another page of this corpus, in the same subcorpus. */
  page(parts: string[], query: Changes = {}): string {
    return link(["corpora", this.corpus, ...parts], { where: this.where, ...query });
  }

  word(word: string, query: Changes = {}): string {
    return this.page(["words", word], query);
  }

  /** A term's uses as they are counted in the text, whether it is trained or not. */
  concordance(term: string, query: Changes = {}): string {
    return this.word(term, { forms: true, ...query });
  }
}

export const address = new Store(new Address(location.hash));
export const useAddress = () => useStore(address);

export function go(target: string): void {
  location.hash = target;
}
