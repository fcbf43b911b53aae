import { Presets, SingleBar } from 'cli-progress';

/** The bar goes to stderr, and only to a terminal, so piped output stays clean. */
export async function withProgressBar<Outcome>(
  label: string,
  work: (onProgress: (done: number, total: number) => void) => Outcome | Promise<Outcome>,
): Promise<Outcome> {
  const bar = new SingleBar(
    { format: `${label} {bar} {percentage}%`, stream: process.stderr, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(1, 0);
  try {
    return await work((done, total) => bar.update(done / total));
  } finally {
    bar.stop();
  }
}
