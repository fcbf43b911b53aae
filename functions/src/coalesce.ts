/**
 * Runs `pass` for one key at a time. Calls that arrive during a pass share one further pass, so every caller
 * is served by a pass that began after its call, and a burst costs two passes however large it is. A `hint`
 * goes only to a pass that begins at once, since the running one would outdate it.
 */
export function oneAtATime<Value, Hint = never>(
  pass: (key: string, hint?: Hint) => Promise<Value>,
): (key: string, hint?: Hint) => Promise<Value> {
  const lanes = new Map<string, { running: Promise<Value>; next?: Promise<Value> }>();

  function begin(key: string, hint?: Hint): Promise<Value> {
    const running = pass(key, hint).finally(() => {
      if (!lanes.get(key)?.next) lanes.delete(key);
    });
    lanes.set(key, { running });
    return running;
  }

  return (key, hint) => {
    const lane = lanes.get(key);
    if (!lane) return begin(key, hint);
    const beginNext = (): Promise<Value> => begin(key);
    return (lane.next ??= lane.running.then(beginNext, beginNext));
  };
}
