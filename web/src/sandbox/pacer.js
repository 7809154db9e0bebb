// A clock that counts work, and not time. It runs beside a program that takes long, so whatever
// slows the program down, be it an old phone, a busy computer or a hidden tab, slows it down too.

/** How many rounds a judge's computer does in a second, when it is not busy. */
const ROUNDS_A_SECOND = 3000;
const ROUNDS_AT_ONCE = 100;
/** Most runs end within this share of their time, and until then are not worth another core. */
const PATIENCE = 0.2;

/**
 * Like a solution, it branches, calls, and takes memory.
 * @param {number} seed
 * @returns {number}
 */
function round(seed) {
  const numbers = Array.from({ length: 1000 }, () => (seed = (seed * 75 + 74) % 65537));
  return numbers.sort((a, b) => a - b).join().length + seed;
}

onmessage = ({ ports: [port] }) => {
  // A timer would be slowed down in a hidden tab far more than the program is.
  const { port1: again, port2: turns } = new MessageChannel();
  let [run, timer, roundsLeft, seed] = [0, 0, 0, 1];

  turns.onmessage = ({ data }) => {
    if (data !== run) return;
    for (let done = 0; done < ROUNDS_AT_ONCE; done++) seed = round(seed);
    roundsLeft -= ROUNDS_AT_ONCE;
    // The page is told which run has had its share of work.
    (roundsLeft > 0 ? again : port).postMessage(run);
  };
  /** @param {MessageEvent<{run: number, seconds: number}>} event Run 0 stops the clock. */
  port.onmessage = ({ data }) => {
    clearTimeout(timer);
    [run, roundsLeft] = [data.run, data.seconds * ROUNDS_A_SECOND];
    if (!run) return;
    timer = self.setTimeout(() => again.postMessage(run), 1000 * PATIENCE * data.seconds);
  };
};
