import type { Moment } from '@food-chain/rules-engine/food-chain';
import type { Firestore } from 'firebase/firestore';

/** Firestore's REST interface, for two things that neither SDK offers. */
export class Rest {
  readonly #url: string;
  readonly #documents: string;
  readonly #tokens: Tokens;

  constructor(db: Firestore, tokens: Tokens) {
    const { host, ssl } = (db.toJSON() as { settings: { host: string; ssl: boolean } }).settings;
    this.#documents = `projects/${db.app.options.projectId}/databases/(default)/documents`;
    this.#url = `${ssl ? 'https' : 'http'}://${host}/v1/${this.#documents}`;
    this.#tokens = tokens;
  }

  /** Reads a public document for the sake of the time at which it was read. */
  async readTime(path: string, withinMs: number): Promise<Moment | 'denied'> {
    await this.#tokens.refresh?.();
    const body = { documents: [`${this.#documents}/${path}`] };
    const response = await this.#post('batchGet', body, { signal: AbortSignal.timeout(withinMs) });
    // This throws if a captive portal has answered, with a page of its own.
    const answer = await response.json();
    if (response.status === 403) return 'denied';
    const at = Date.parse(answer[0]?.readTime);
    if (Number.isNaN(at)) throw new Error(`Firestore answered ${response.status}, and gave no time`);
    return at;
  }

  /** Sets text fields and stamps `at`, by a request that outlives the page. The SDK's writes die with it. */
  updateOnClosing(path: string, texts: Readonly<Record<string, string>>): void {
    const fields = Object.fromEntries(
      Object.entries(texts).map(([key, text]) => [key, { stringValue: text }]),
    );
    const write = {
      update: { name: `${this.#documents}/${path}`, fields },
      updateMask: { fieldPaths: Object.keys(texts) },
      updateTransforms: [{ fieldPath: 'at', setToServerValue: 'REQUEST_TIME' }],
    };
    const headers = { authorization: `Bearer ${this.#tokens.id}` };
    this.#post('commit', { writes: [write] }, { keepalive: true, headers }).catch(() => undefined);
  }

  #post(method: string, body: unknown, { headers, ...options }: RequestInit): Promise<Response> {
    const { appCheck } = this.#tokens;
    // The body goes as plain text, as the SDK's does, which spares the browser a preflight.
    return fetch(`${this.#url}:${method}`, {
      ...options,
      method: 'POST',
      headers: { ...headers, ...(appCheck && { 'x-firebase-appcheck': appCheck }) },
      body: JSON.stringify(body),
    });
  }
}

/** Kept current by whoever signs in, because a page that is closing cannot wait for a token. */
export interface Tokens {
  id?: string;
  appCheck?: string;
  /** Renews the App Check token if it has expired. Without it, a refusal would look like a closed database. */
  refresh?: () => Promise<unknown>;
}
