/** Undefined if the text is not JSON, so that one schema check covers both faults. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
