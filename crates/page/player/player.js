// A replay, with its buttons and its keys.
import { BoardView, addLegend } from "./board.js";
import { add, addButton, filled, reveal } from "./dom.js";
import { ARROWS, frameAt } from "./frames.js";

/**
 * @typedef {import("./frames.js").Replay} Replay
 * @typedef {import("./dom.js").Words} Words
 */

const STEP_MS = 900;

/** @type {WeakMap<Element, Record<string, () => void>>} What each key does, for each player. */
const keysOf = new WeakMap();

/**
 * Adds the boards of a replay.
 * @param {HTMLElement} parent
 * @param {Replay} replay
 * @param {Words} words
 * @returns {(step: number, animate: boolean) => void} Shows a step.
 */
function addTracks(parent, replay, words) {
  const { width, tracks, opensAt = 0 } = replay;
  const row = add(parent, "div", "boards");
  const widest = frameAt(replay, tracks[0], Infinity).cells;
  const compares = tracks.length > 1;
  if (compares) {
    const name = filled(words.beforeMove, opensAt);
    const before = new BoardView(row, width, widest, name, words);
    before.caption.textContent = name;
    before.show({ cells: frameAt(replay, tracks[0], opensAt - 1).cells, slides: [] }, {});
  }
  const views = tracks.map((track) => new BoardView(row, width, widest, track.label ?? words.board, words));
  return (step, animate) => {
    const frames = tracks.map((track) => frameAt(replay, track, step));
    const bothMove = compares && tracks.every((track) => step <= track.steps.length);
    /** @param {number} cell */
    const differs = (cell) => bothMove && frames[0].cells[cell] !== frames[1].cells[cell];
    tracks.forEach((track, index) => {
      const ended = step > track.steps.length;
      const frame = ended ? { ...frames[index], slides: [] } : frames[index];
      views[index].figure.classList.toggle("ended", ended);
      views[index].caption.textContent = ended ? `${track.label}: ${track.ended}` : (track.label ?? "");
      views[index].show(frame, { differs, largest: true }, animate ? frameAt(replay, track, step - 1).cells : undefined);
    });
  };
}

/**
 * @param {HTMLElement} parent
 * @param {Replay} replay
 * @param {Words} words
 */
export function addPlayer(parent, replay, words) {
  const last = replay.moves.length;
  if (last === 0) {
    addTracks(parent, replay, words)(0, false);
    addLegend(parent, ["largest"], words);
    return;
  }
  const compares = replay.tracks.length > 1;
  const differsAt = compares ? replay.opensAt : undefined;
  let step = replay.opensAt ?? 0;
  let playing = 0;

  // The buttons come first, so that a large board does not push them off the screen.
  const element = add(parent, "div", compares ? "player compares" : "player");
  element.tabIndex = -1;
  const controls = add(element, "div", "row");
  const first = addButton(controls, words.first, () => jump(0));
  const back = addButton(controls, words.back, () => jump(step - 1));
  const play = addButton(controls, words.play, toggle);
  const next = addButton(controls, words.next, () => jump(step + 1));
  play.className = "play";
  const moveRow = add(element, "div", "row moves");
  const chips = Array.from(replay.moves, (letter, index) => {
    const chip = addButton(moveRow, `${ARROWS[letter]} ${letter}`, () => jump(index + 1));
    chip.ariaLabel = filled(words[letter], index + 1);
    chip.classList.toggle("parts", index + 1 === differsAt);
    return chip;
  });
  const status = add(element, "p", "status");
  status.ariaLive = "polite";
  const showTracks = addTracks(element, replay, words);
  const hasBoth = compares && replay.tracks.every((track) => track.steps.length >= step);
  const legend = addLegend(element, hasBoth ? ["differs", "merged", "largest"] : ["merged", "largest"], words);
  add(legend, "span", "keys", words.keys);

  /** @param {number} target */
  function show(target) {
    showTracks(target, target === step + 1);
    step = target;
    const chip = chips[step - 1];
    status.textContent = (chip?.ariaLabel ?? words.start) + (step === differsAt ? ` · ${words.parts}` : "");
    status.classList.toggle("parts", step === differsAt);
    chips.forEach((one) => (one.ariaCurrent = one === chip ? "true" : null));
    if (chips.length > 1) reveal(moveRow, chip ?? chips[0]);
    [first, back].forEach((button) => (button.ariaDisabled = String(step === 0)));
    next.ariaDisabled = String(step === last);
    if (step === last || !element.isConnected) pause();
  }

  function pause() {
    clearInterval(playing);
    playing = 0;
    play.textContent = words.play;
  }

  /** @param {number} target */
  function jump(target) {
    pause();
    show(Math.max(0, Math.min(last, target)));
  }

  function toggle() {
    if (playing) return pause();
    playing = window.setInterval(() => show(step + 1), STEP_MS);
    play.textContent = words.pause;
    show(step === last ? 0 : step + 1);
  }

  keysOf.set(element, {
    ArrowLeft: () => jump(step - 1),
    ArrowRight: () => jump(step + 1),
    Home: () => jump(0),
    End: () => jump(last),
    " ": toggle,
  });
  // A button that kept the focus after a click would take Space for itself.
  element.addEventListener("click", (event) => event.detail > 0 && element.focus({ preventScroll: true }));
  show(step);
}

/**
 * The player that the keys drive: of those on the screen the one with the focus, or else the one
 * that is most in view.
 * @returns {Element | undefined}
 */
function drivenPlayer() {
  /** @param {Element} player */
  const share = (player) => {
    const { top, bottom, height } = player.getBoundingClientRect();
    return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
  };
  const inView = Array.from(document.querySelectorAll(".player")).filter((player) => share(player) > 0);
  /** @param {Element} player */
  const rank = (player) => share(player) + (player.matches(":focus-within") ? 2 : player.matches(".compares") ? 0.2 : 0);
  return inView.sort((a, b) => rank(b) - rank(a))[0];
}

/**
 * Whether a key is meant for the browser, or for the element that has the focus.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
export function isTaken({ target, key, altKey, ctrlKey, metaKey, defaultPrevented }) {
  const takers = key === " " ? "button, summary" : "pre, .scrolls";
  const hasTaker = target instanceof Element && target.closest(`${takers}, input, textarea, select, [contenteditable]`);
  return Boolean(hasTaker) || altKey || ctrlKey || metaKey || defaultPrevented;
}

document.addEventListener("keydown", (event) => {
  const player = isTaken(event) ? undefined : drivenPlayer();
  const action = player && keysOf.get(player)?.[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});
