// Where an edit would overrule what was done to its word after its editor last looked.

import { get, type Schemas } from "@/api/client";
import { hasStatus } from "@/api/errors";
import { number, numbered, plural } from "@/shared/format";
import { type Change, editsSince, isSameUse, type Seen, usesOf } from "./saving";
import { listedSense } from "./state";
import { summaryOf } from "./summaries";

type Entry = Schemas["Entry"];

const WORDINGS = { name: "name", definition: "definition", pos: "part of speech", usage_label: "usage label" };

const entryAt = (seen: Seen) => get("~/words/{word}/entry", { ...seen, quotations: 0 });

function ofWording(change: Schemas["NameSense"], before: Entry, after: Entry): string[] {
  const [old, present] = [before, after].map((entry) => listedSense(entry, change.sense));
  return (["name", "definition", "pos", "usage_label"] as const).flatMap((field) => {
    const theirs = present?.[field];
    const isOverwritten = change[field] !== undefined && theirs && theirs !== old?.[field] && theirs !== change[field];
    return isOverwritten ? `Yours would replace the ${WORDINGS[field]} that it has now: “${theirs}”` : [];
  });
}

function ofPlace(id: string, before: Entry, after: Entry): string[] {
  const [old, present] = [before, after].map((entry) => listedSense(entry, id));
  const isPlaced = old && present && (old.parent !== present.parent || old.kind !== present.kind);
  return isPlaced ? [`Yours would replace the place that it has now: “${numbered(present)}”, a ${present.kind}.`] : [];
}

function ofSizes(senses: string[], before: Entry, after: Entry): string[] {
  return senses.flatMap((id) => {
    const [old, present] = [before, after].map((entry) => listedSense(entry, id));
    if (!old || !present || old.uses === present.uses) return [];
    return `“${present.label}” has ${plural(present.uses, "use")} now, and had ${number(old.uses)} when you began.`;
  });
}

/** A sentence for each way in which a change that was meant for the state `seen` does something else `now`. */
export async function clashes(change: Change, seen: Seen, now: Seen): Promise<string[]> {
  if (change.action === "undo") {
    const edits = await editsSince(now, (change.edit ?? 1) - 1);
    const taken = edits.filter((made) => made.version > seen.version && edits[0]?.dependents.includes(made.version));
    return taken.map((made) => `This would be taken back too: ${summaryOf(made)}`);
  }
  const uses = usesOf(change);
  if (uses.length) {
    const edited = (await editsSince(now, seen.version)).flatMap((made) => (made.undone ? [] : made.uses));
    const count = uses.filter((use) => edited.some((other) => isSameUse(use, other))).length;
    return count ? [`This would overrule what has just been done to ${plural(count, "use")}.`] : [];
  }
  try {
    const [before, after] = await Promise.all([entryAt(seen), entryAt(now)]);
    if (change.action === "name") return ofWording({ ...change, version: now.version }, before, after);
    if (change.action === "place") return ofPlace(change.sense, before, after);
    const senses = "senses" in change ? change.senses : "sense" in change && change.sense ? [change.sense] : [];
    return ofSizes(senses, before, after);
  } catch (error) {
    if (hasStatus(error, 404)) return ["The model that you were looking at has been deleted."];
    throw error;
  }
}
