import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { Outbox } from '../../src/lib/firebase/outbox.ts';

const settle = () => new Promise((resolve) => setImmediate(resolve));

function newShelf(text = '') {
  return { read: () => text, write: (next) => (text = next) };
}

/** An outbox whose deliveries the test decides. */
function outboxOn(shelf) {
  const deliveries = [];
  const outbox = new Outbox(shelf, {
    schema: z.object({ text: z.string(), lane: z.nullable(z.string()), slot: z.optional(z.int()) }),
    laneOf: ({ lane }) => lane,
    keepsUnsent: ({ lane }) => lane !== null,
    async deliver({ item }, keep) {
      keep({ slot: 7, ...item });
      return new Promise((decide) => deliveries.push({ ...item, decide }));
    },
  });
  const send = (text, lane = 'chat') => outbox.send({ text, lane }, 0);
  const held = () =>
    outbox.entries.current.map(({ item, isUnsent }) => item.text + (isUnsent ? ' unsent' : ''));
  return { outbox, deliveries, send, held };
}

test('a lane goes in order, and holds up nothing outside it', async () => {
  const { deliveries, send } = outboxOn(newShelf());
  const first = send('one');
  void send('two');
  void send('attack', null);
  await settle();
  expect(deliveries.map(({ text }) => text)).toEqual(['attack', 'one']);
  deliveries[1].decide('refused');
  expect(await first).toBe('refused');
  await settle();
  expect(deliveries.at(-1).text).toBe('two');
});

test('a reload resumes what was waiting, in the slot that it had, and never what was unsent', async () => {
  const shelf = newShelf();
  const before = outboxOn(shelf);
  for (const text of ['lost', 'tried', 'queued']) void before.send(text);
  await settle();
  before.deliveries[0].decide('refused');
  await settle();

  const after = outboxOn(shelf);
  await settle();
  expect(after.held()).toEqual(['lost unsent', 'tried', 'queued']);
  expect(after.deliveries).toMatchObject([{ text: 'tried', slot: 7 }]);
});

test('a closed outbox starts no delivery, and leaves the shelf to the next one', async () => {
  const shelf = newShelf();
  const { outbox, deliveries, send } = outboxOn(shelf);
  for (const text of ['one', 'two']) void send(text);
  await settle();
  outbox.close();
  deliveries[0].decide(null);
  await settle();
  expect(deliveries).toHaveLength(1);
  expect(outboxOn(shelf).held()).toEqual(['one', 'two']);
});

test('what is delivered leaves nothing on the shelf', async () => {
  const shelf = newShelf();
  const { deliveries, send } = outboxOn(shelf);
  const sending = send('one', null);
  deliveries[0].decide(null);
  await sending;
  expect(shelf.read()).toBe('');
});

test('a damaged entry costs only itself', () => {
  const sound = { key: 'a', item: { text: 'kept', lane: 'chat' }, at: 0, isUnsent: true };
  expect(outboxOn(newShelf(JSON.stringify([{ key: 7 }, sound]))).held()).toEqual(['kept unsent']);
  expect(outboxOn(newShelf('{oops')).held()).toEqual([]);
});
