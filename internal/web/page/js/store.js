// What the page keeps across reloads. Each value carries the version of its
// shape, and one of another version is never read.

/**
 * @template T
 * @param {string} name
 * @param {number} version
 * @param {(value: any) => value is T} isValid
 * @returns {T | undefined}
 */
export function load(name, version, isValid) {
  try {
    const kept = JSON.parse(localStorage.getItem(`ninefold.${name}`) ?? "null");
    return kept?.version === version && isValid(kept.value) ? kept.value : undefined;
  } catch {
    return undefined; // storage is switched off, or the value is damaged
  }
}

/**
 * @param {string} name
 * @param {number} version
 * @param {unknown} value
 */
export function save(name, version, value) {
  try {
    localStorage.setItem(`ninefold.${name}`, JSON.stringify({ version, value }));
  } catch {
    // Storage is switched off or full. The game goes on without it.
  }
}
