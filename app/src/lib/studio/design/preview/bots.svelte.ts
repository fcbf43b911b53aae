import type { Job, Report } from './bots.worker.ts';

/** A worker that lives as long as the component that makes it. */
export class Bots {
  /** Its script did not load, or it threw. */
  hasFailed = $state(false);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Vite finds a worker by this very expression.
  readonly #worker = new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });

  constructor(onReport: (report: Report) => void) {
    this.#worker.onmessage = ({ data }: MessageEvent<Report>) => onReport(data);
    this.#worker.onerror = () => (this.hasFailed = true);
    $effect(() => () => this.#worker.terminate());
  }

  /** Takes the place of a simulation that is under way. */
  start(job: Job): void {
    this.#worker.postMessage(job);
  }
}
