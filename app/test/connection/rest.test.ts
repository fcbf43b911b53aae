import { afterEach, expect, test, vi } from 'vitest';
import { Rest } from '../../src/lib/firebase/rest.ts';

afterEach(() => vi.unstubAllGlobals());

const db = {
  toJSON: () => ({ settings: { host: '127.0.0.1:1', ssl: false } }),
  app: { options: { projectId: 'demo' } },
};

function answerWith(body, status = 200) {
  const fetch = vi.fn(async () => new Response(body, { status }));
  vi.stubGlobal('fetch', fetch);
  return () => fetch.mock.calls[0][1];
}

test('the closing request carries the latest tokens, App Check’s too, without waiting for either', () => {
  const sent = answerWith('{}');
  const tokens = { id: 'old', appCheck: 'old' };
  const rest = new Rest(db, tokens);
  Object.assign(tokens, { id: 'me', appCheck: 'genuine' });
  rest.updateOnClosing('presence/me', { tab: 'closed' });
  expect(sent()).toMatchObject({
    keepalive: true,
    headers: { authorization: 'Bearer me', 'x-firebase-appcheck': 'genuine' },
  });
});

test('a reading of the time renews an App Check token first', async () => {
  const sent = answerWith('[{ "readTime": "2027-01-01T00:00:00.250123Z" }]');
  const tokens = { appCheck: 'expired', refresh: async () => (tokens.appCheck = 'renewed') };
  expect(await new Rest(db, tokens).readTime('status/probe', 1000)).toBe(Date.UTC(2027, 0, 1) + 250);
  expect(sent().headers).toEqual({ 'x-firebase-appcheck': 'renewed' });
});

test('only Firestore’s own refusal means a closed database, and a Wi-Fi sign-in page is no answer', async () => {
  const read = () => new Rest(db, {}).readTime('status/probe', 1000);
  answerWith('[{ "error": { "code": 403, "status": "PERMISSION_DENIED" } }]', 403);
  expect(await read()).toBe('denied');
  for (const status of [200, 403]) {
    answerWith('<h1>Free Wi-Fi</h1>', status);
    await expect(read()).rejects.toThrow();
  }
});
