import { afterEach, expect, test } from 'vitest';
import { setPersistentEngine, windowPersistentEvents } from '@nanostores/persistent';
import { Stored } from '#lib/ui/stored.svelte.ts';

afterEach(() => setPersistentEngine(localStorage, windowPersistentEvents));

test('a setting is stored as plain text, and anything not allowed reads as the fallback', () => {
  localStorage.setItem('food-chain:old', 'off');
  localStorage.setItem('food-chain:odd', 'sideways');
  expect(new Stored('old', 'on', ['on', 'off']).current).toBe('off');
  expect(new Stored('odd', 'on', ['on', 'off']).current).toBe('on');
  new Stored('name', '').current = '123';
  expect(localStorage.getItem('food-chain:name')).toBe('123');
});

test('when the storage is full, a new value still holds for the visit', () => {
  setPersistentEngine(Object.freeze({ 'food-chain:full': 'old' }), windowPersistentEvents);
  const stored = new Stored('full', '');
  stored.current = 'new';
  expect(stored.current).toBe('new');
});
