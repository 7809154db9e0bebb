// What the user has put in: the text, the chosen board and K. It outlives Back and a reload, and
// every change of the text can be undone.
import { storedInTab } from "../page.js";
import { linked } from "./link.js";

/** @typedef {{text: string, index: number, moves: string}} Asked */

const FIRST = { text: "4\n2 2 4 0\n0 8 0 4\n16 0 4 8\n2 2 0 16", index: 0, moves: "5" };
const MOST_UNDONE = 200;

/** @type {(id: string | undefined) => Asked | undefined} */
const saved = (id) => JSON.parse(storedInTab.get(`boards.${id}`) ?? "null") ?? undefined;

export class Question {
  /** Each link that is opened starts a text of its own, so Back returns to the one before it. */
  id = storedInTab.get("boards") ?? "first";
  /** @type {Asked} */
  now = saved(this.id) ?? FIRST;
  /** @type {Partial<Asked>[]} */
  #before = [];
  /** @type {Partial<Asked>[]} */
  #after = [];
  /** @type {string | undefined} */
  #lastKind;

  get canUndo() {
    return this.#before.length > 0;
  }

  /**
   * @param {Partial<Asked>} change
   * @param {string} [kind] Changes of one kind that follow each other are undone together.
   */
  change(change, kind) {
    if ((change.text ?? this.now.text) !== this.now.text) {
      if (!kind || kind !== this.#lastKind) this.#before = [...this.#before.slice(-MOST_UNDONE), this.#old(change)];
      [this.#after, this.#lastKind] = [[], kind];
    }
    this.#set(change);
  }

  undo() {
    this.#step(this.#before, this.#after);
  }

  redo() {
    this.#step(this.#after, this.#before);
  }

  /** @returns {boolean} Whether what the address names took the place of a text of the user's. */
  followAddress() {
    /** @type {string | undefined} */
    const id = history.state?.boards;
    const [old, other, link] = [this.now.text, saved(id), linked()];
    if (id === this.id && (other || old !== FIRST.text)) return false;
    if (other || link) {
      this.id = other && id ? id : String(Date.now());
      if (old === FIRST.text) this.#set(other ?? { ...link, index: 0 });
      else this.change(other ?? { ...link, index: 0 });
    }
    history.replaceState({ boards: this.id }, "");
    return old !== FIRST.text && old.trim() !== "" && old !== this.now.text;
  }

  /** @type {(from: Partial<Asked>[], to: Partial<Asked>[]) => void} */
  #step(from, to) {
    const change = from.pop();
    if (!change) return;
    to.push(this.#old(change));
    this.#lastKind = undefined;
    this.#set(change);
  }

  /** @type {(change: Partial<Asked>) => Partial<Asked>} What undoes it. */
  #old(change) {
    const { text, index, moves } = this.now;
    return change.moves === undefined ? { text, index } : { text, index, moves };
  }

  /** @param {Partial<Asked>} change */
  #set(change) {
    this.now = { ...this.now, ...change };
    storedInTab.set("boards", this.id);
    storedInTab.set(`boards.${this.id}`, JSON.stringify(this.now));
  }
}
