import { afterEach, describe, expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
import { language } from '#lib/ui/language.svelte.ts';
import { tabShelf } from '#lib/ui/tab-shelf.ts';
import Doorway from '../../src/routes/game/[id]/Doorway.svelte';
import { expectAccessible, render, resize, screenshot } from '../kit/screen.ts';
import { input, log, sitAs } from '../kit/table.ts';
import { forgetServer, MemoryLobby, visit } from '../lobby/kit.ts';

afterEach(() => {
  forgetServer();
  sessionStorage.clear();
});

describe('at the table', () => {
  test('waiting and unsent lines and whispers are marked in words, under a notice of the line’s health', async () => {
    const link = await sitAs('deer');
    link.say('deer', 'Delivered');
    const [sent] = link.messages;
    link.messages = [
      sent,
      { ...sent, id: 'a', text: 'Missed its room', delivery: 'unsent' },
      { ...sent, id: 'b', text: 'Still trying', delivery: 'waiting' },
      { ...sent, id: 'c', kind: 'whisper', target: link.seat('lion'), text: 'Psst', delivery: 'waiting' },
    ];
    link.health = 'offline';
    await expect.element(page.getByText('You are offline. Your seat is kept.')).toBeVisible();
    const marks = ['Delivered', 'Missed its room', 'Still trying', 'Psst'].map(
      (text) =>
        log
          .getByText(text)
          .element()
          .closest('p')
          .textContent.match(/Not sent|Waiting to send/)?.[0],
    );
    expect(marks).toEqual([undefined, 'Not sent', 'Waiting to send', 'Waiting to send']);
    await expectAccessible();
    await screenshot('delivery-phone');

    language.current = 'ko';
    link.health = 'closed';
    await expect.element(page.getByText(/서버가 닫혀 있습니다/)).toBeVisible();
    await screenshot('delivery-closed-ko');
    await resize('desktop');
    await screenshot('delivery-desktop');
  });

  test('a draft comes back after a reload', async () => {
    tabShelf('draft:game').write(JSON.stringify({ text: 'I am the', channel: 'meeting' }));
    await sitAs('deer', { gameId: 'game' });
    await expect.element(input).toHaveValue('I am the');
    await input.fill('I am the snake');
    await expect.poll(() => tabShelf('draft:game').read()).toContain('I am the snake');
    await input.fill('');
    await expect.poll(() => tabShelf('draft:game').read()).toBe('');
  });

  test('a draft that was meant for another room is set aside after a reload', async () => {
    tabShelf('draft:game').write(JSON.stringify({ text: 'only for the forest', channel: 'round1forest' }));
    await sitAs('deer', { gameId: 'game' });
    await expect.element(log.getByText('Not sent, as the room changed: only for the forest')).toBeVisible();
    await expect.element(input).toHaveValue('');
  });
});

describe('with no game to show', () => {
  async function arrive(seating, world) {
    const link = new MemoryLobby();
    world(link);
    Object.assign(lobby, { started: true, link });
    await render(Doorway, { gameId: 'game', seating });
  }

  test.each([
    ['no-seat', 'no-seat', () => undefined, 'You have no seat in this game'],
    ['damaged', 'damaged', () => undefined, 'Part of this game’s data is damaged'],
    ['closed', 'joining', (link) => (link.health = 'closed'), 'Food Chain is closed for now'],
  ])('the page says why: %s', async (name, seating, world, words) => {
    await arrive(seating, world);
    await expect.element(page.getByText(words, { exact: false })).toBeVisible();
    await screenshot(`doorway-${name}`);
  });
});

test('the lobby says that the database is closed, and sends nothing', async () => {
  const server = new MemoryLobby();
  server.health = 'closed';
  await visit(server, '/');
  await expect.element(page.getByText('Food Chain is closed for now', { exact: false })).toBeVisible();
  await screenshot('lobby-closed');
  expect(await lobby.ask({ type: 'leave-queue' })).toBe('closed');
  expect(server.asked).toEqual([]);
});
