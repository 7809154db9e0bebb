// The search for one board's answer, and what is shown of it.
import { add, addButton } from "#player/dom.js";
import { addBlock } from "#player/sheet.js";
import { byId, locale, say } from "../page.js";
import { search } from "./solver.js";

export class Answer {
  /** @type {import("./solver.js").News} */
  #news = {};
  /** @type {(() => void) | undefined} Stops the search, while there is one. */
  #stop;
  /** It has not begun, or was stopped only because nobody sees it. */
  #isPaused = true;

  /**
   * @param {Parameters<typeof search>[0]} question
   * @param {(largest: number) => void} proven
   */
  constructor(question, proven) {
    this.question = question;
    this.proven = proven;
  }

  resume() {
    if (this.#isPaused) this.#start();
  }

  pause() {
    if (!this.#stop) return;
    this.stop();
    this.#isPaused = true;
  }

  stop() {
    this.#stop?.();
    [this.#stop, this.#isPaused] = [undefined, false];
  }

  #start() {
    this.#isPaused = false;
    this.#stop = search(this.question, (news) => {
      this.#news = news;
      if (!news.soFar) this.#stop = undefined;
      const known = news.solved ?? news.soFar;
      if (known?.proven) this.proven(known.largest);
      this.draw();
    });
  }

  draw() {
    const { soFar, solved, failure } = this.#news;
    const [parent, replay] = [byId("answer"), byId("replay")];
    [parent, replay].forEach((box) => box.replaceChildren());
    const isSearching = soFar && (this.#stop || this.#isPaused);
    byId("searching").hidden = !isSearching;
    if (isSearching) return void (byId("search-state").textContent = say(soFar.proven ? "shortening" : "searching", soFar.largest, soFar.bound));
    if (failure) add(parent, "p", "warning", `${say("solverBroken")} ${failure}`);
    if (soFar) add(parent, "p", "field", say("searchStopped"));
    const sheet = (solved ?? soFar)?.sheets[locale];
    sheet?.sections[0].blocks.forEach((block) => block.board || addBlock(block.replay ? replay : parent, block, sheet.words));
    if (soFar) addButton(parent, say("searchAgain"), () => (this.#start(), this.draw()));
  }
}
