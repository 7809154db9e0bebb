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

  /**
   * @param {Parameters<typeof search>[0]} question
   * @param {(largest: number) => void} proven
   */
  constructor(question, proven) {
    this.question = question;
    this.proven = proven;
    this.#start();
  }

  #start() {
    this.#stop = search(this.question, (news) => {
      this.#news = news;
      if (!news.progress) this.#stop = undefined;
      if (news.solved?.proven) this.proven(news.solved.largest);
      this.draw();
    });
  }

  stop() {
    this.#stop?.();
    this.#stop = undefined;
  }

  draw() {
    const { progress, solved, failure } = this.#news;
    const [parent, replay] = [byId("answer"), byId("replay")];
    [parent, replay].forEach((box) => box.replaceChildren());
    byId("searching").hidden = !(progress && this.#stop);
    if (solved) {
      const { sections, words } = solved.sheets[locale];
      sections[0].blocks.forEach((block) => block.board || addBlock(block.replay ? replay : parent, block, words));
    } else if (failure) {
      add(parent, "p", "warning", `${say("solverBroken")} ${failure}`);
    } else if (progress) {
      const { largest, bound } = progress;
      byId("search-state").textContent = say(largest === bound ? "shortening" : "searching", largest, bound);
      if (this.#stop) return;
      add(parent, "p", "", say(largest === bound ? "shorteningStopped" : "searchStopped", largest, bound));
      addButton(parent, say("searchAgain"), () => (this.#start(), this.draw()));
    }
  }
}
