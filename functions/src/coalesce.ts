/**
 * Runs `pass` for one key at a time. Calls that arrive during a pass share one further pass, so every caller
 * is served by a pass that began after its call, and a burst costs two passes however large it is.
 */
export function oneAtATime<Value>(pass: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const lanes = new Map<string, { running: Promise<Value>; next?: Promise<Value> }>();

  function begin(key: string): Promise<Value> {
    const running = pass(key).finally(() => {
      if (!lanes.get(key)?.next) lanes.delete(key);
    });
    lanes.set(key, { running });
    return running;
  }

  return (key) => {
    const lane = lanes.get(key);
    if (!lane) return begin(key);
    const beginNext = (): Promise<Value> => begin(key);
    return (lane.next ??= lane.running.then(beginNext, beginNext));
  };
}
