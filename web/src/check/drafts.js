// Saving the code. Each tab has its own, a new tab opens the latest, and earlier programs stay in a list.
import { stored, storedInTab } from "../page.js";

/**
 * @typedef {{code: string, language: string, moves: string, isGuess?: boolean}} Draft
 * With `isGuess`, the language was not the learner's choice.
 * @typedef {Draft & {time?: number}} Earlier
 */

const [MOST_EARLIER, MOST_CHARACTERS] = [20, 1 << 20];

/** @type {string | undefined} This tab's entry in the list, which its next edit takes the place of. */
let ownEntry;

/** @returns {Draft} */
const latest = () => ({ code: stored.get("code") ?? "", language: stored.get("language") ?? "", moves: stored.get("moves") ?? "5", isGuess: true });

/** @returns {Earlier[]} The newest first. */
export const earlierDrafts = () => JSON.parse(stored.get("programs") ?? "[]");

/** @param {Draft} draft */
const makeLatest = (draft) => /** @type {const} */ (["code", "language", "moves"]).forEach((key) => stored.set(key, draft[key]));

export function forgetEarlierDrafts() {
  makeLatest(JSON.parse(storedInTab.get("draft") ?? "null") ?? { ...latest(), code: "" });
  stored.set("programs", "[]");
}

/** @returns {Draft} */
export function openDraft() {
  const own = storedInTab.get("draft");
  if (own) return JSON.parse(own);
  const draft = latest();
  if (draft.code) storedInTab.set("draft", JSON.stringify(draft));
  return draft;
}

/**
 * @param {Draft} draft
 * @param {boolean} [isAnother] It is not an edit of the program that this tab saved last.
 * @returns {boolean} Whether a reload will find it.
 */
export function saveDraft(draft, isAnother = false) {
  const [before, listed] = [latest(), earlierDrafts()];
  /** @type {Earlier[]} */
  const all = [{ ...draft, time: Date.now() }, ...(listed.some(({ code }) => code === before.code) ? [] : [before]), ...listed];
  const isOutdated = (/** @type {string} */ code) => code === draft.code || (code === ownEntry && !isAnother);
  let room = MOST_CHARACTERS;
  const kept = all.filter(({ code }, at) => code.trim() && (at === 0 || !isOutdated(code)) && (room -= code.length) >= 0);
  ownEntry = draft.code;
  makeLatest(draft);
  stored.set("programs", JSON.stringify(kept.slice(0, MOST_EARLIER)));
  return storedInTab.set("draft", JSON.stringify(draft));
}
