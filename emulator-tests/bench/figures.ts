export function quantile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export const median = (samples) => quantile(samples, 0.5);

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The samples of `count` runs, one after another. A run may give several. */
export async function sample(count, run) {
  const samples = [];
  for (let index = 0; index < count; index++) samples.push(await run(index));
  return samples.flat();
}

/** Of a list's items or an object's values. */
export const sum = (parts) => Object.values(parts).reduce((total, part) => total + part, 0);
