import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { oneAtATime } from '../src/coalesce.ts';

function heldPasses() {
  const passes = [];
  const run = oneAtATime((key) => {
    passes.push({ key, ...Promise.withResolvers() });
    return passes.at(-1).promise;
  });
  return { passes, run };
}

test('calls that arrive during a pass share one further pass', async () => {
  const { passes, run } = heldPasses();
  const calls = [run('a'), run('a'), run('a')];
  expect(passes).toHaveLength(1);
  passes[0].resolve('first');
  await settle();
  passes[1].resolve('second');
  expect(await Promise.all(calls)).toEqual(['first', 'second', 'second']);
  expect(passes).toHaveLength(2);
});

test('a failed pass fails only its own callers', async () => {
  const { passes, run } = heldPasses();
  const [failing, waiting] = [run('a'), run('a')];
  passes[0].reject(new Error('lost'));
  await expect(failing).rejects.toThrow('lost');
  await settle();
  passes[1].resolve('served');
  expect(await waiting).toBe('served');
});

test('keys do not wait for each other', () => {
  const { passes, run } = heldPasses();
  run('a');
  run('b');
  expect(passes.map(({ key }) => key)).toEqual(['a', 'b']);
});
