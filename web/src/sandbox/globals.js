// A browser has no new context to give a warm run. So what a run has changed is put back.

const LANGUAGE = [
  Array, ArrayBuffer, BigInt, Boolean, DataView, Date, Error, Function, JSON, Map, Math, Number, Object, Promise, Proxy, RangeError, Reflect, RegExp, Set,
  String, Symbol, TextDecoder, TextEncoder, TypeError, WeakMap, WeakSet,
  Float32Array, Float64Array, Int8Array, Int16Array, Int32Array, Uint8Array, Uint16Array, Uint32Array,
  performance, [].values(), new Map().values(), new Set().values(), (function* () {})(),
];
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { is } = Object;

/**
 * @param {object[]} more Objects that runs share, besides the language's own.
 * @returns {() => boolean} Puts all back as it is now, and says whether that worked.
 */
export function rememberGlobals(more) {
  const owners = new Set([globalThis, ...LANGUAGE, ...more]);
  for (const owner of owners) [Object(owner).prototype, getPrototypeOf(owner)].forEach((next) => next && owners.add(next));
  const saved = Array.from(owners, (owner) => ({ owner, keys: ownKeys(owner), known: Object.setPrototypeOf(Object.getOwnPropertyDescriptors(owner), null) }));

  // Until it is done, it can trust no method of any object.
  return () => {
    let hasWorked = true;
    for (let index = 0; index < saved.length; index++) {
      const { owner, keys, known } = saved[index];
      const present = ownKeys(owner);
      for (let at = 0; at < present.length; at++) hasWorked &&= present[at] in known || deleteProperty(owner, present[at]);
      for (let at = 0; at < keys.length; at++) {
        const now = getOwnPropertyDescriptor(owner, keys[at]);
        const before = known[keys[at]];
        hasWorked &&= (now !== undefined && is(now.value, before.value) && now.get === before.get) || defineProperty(owner, keys[at], before);
      }
      hasWorked &&= isExtensible(owner);
    }
    return hasWorked;
  };
}
