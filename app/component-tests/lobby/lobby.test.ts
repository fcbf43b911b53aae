import { HIDDEN_HEARTBEAT_MS } from '@food-chain/rules-engine/lobby';
import { afterEach, expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { goto } from '../kit/router.svelte.ts';
import { dismissedResults } from '#lib/food-chain/lobby/remembered.ts';
import { language } from '#lib/ui/language.svelte.ts';
import { doubleTap, expectAccessible, resize, screenshot } from '../kit/screen.ts';
import { button, CODE, dialog, forgetServer, MemoryLobby, path, visit } from './kit.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  forgetServer();
});

const banner = () => page.getByRole('complementary', { name: 'Your place' });
const WAITING = { queue: { since: 0, botsSince: null, lapsed: false } };
const finished = (id) => ({
  id,
  endedAt: { toMillis: () => 0 },
  origin: 'practice',
  seat: 1,
  role: { id: 'lion', name: { ko: '사자', en: 'Lion' }, icon: 'lion' },
  won: true,
  survived: true,
  left: false,
  feats: [],
  rating: null,
});

function lobbyWith(fields) {
  const server = new MemoryLobby();
  server.change(fields);
  return server;
}

test('a newcomer is offered the tutorial, and someone who has played is not', async () => {
  language.current = 'ko';
  const server = await visit(new MemoryLobby(), '/');
  const offer = page.getByRole('link', { name: /처음인가요/ });
  await expect.element(offer).toHaveAttribute('href', '/tutorial');
  await screenshot('lobby-phone');
  server.change({ record: { lion: { games: 1, wins: 0 } } });
  await expect.element(offer).not.toBeInTheDocument();
});

test('a double tap joins the queue, and does not leave it again', async () => {
  const server = await visit(new MemoryLobby(), '/');
  await doubleTap(button('Find a game'));
  await expect.element(button('Leave the queue')).toBeVisible();
  expect(server.asked).toEqual([{ type: 'join-queue', bots: false, language: 'en' }]);
});

test('a pause is explained, and no game can be asked for', async () => {
  const server = await visit(new MemoryLobby(), '/');
  server.setStatus({ paused: true });
  await expect.element(page.getByText('New games are paused for now', { exact: false })).toBeVisible();
  for (const name of ['Find a game', 'Practice with bots']) await expect.element(button(name)).toBeDisabled();
});

test('practice is against normal bots until another level is chosen, which is remembered', async () => {
  const first = await visit(new MemoryLobby(), '/');
  await button('Practice with bots').click();
  await expect.poll(path).toBe('/game/practice');
  expect(first.asked).toEqual([{ type: 'practice', role: null, difficulty: 'normal', language: 'en' }]);

  const second = await visit(new MemoryLobby(), '/');
  await button('Set up').click();
  await page.getByRole('radio', { name: 'Hard' }).click();
  await expectAccessible();
  await screenshot('practice-phone');
  await resize('desktop');
  await screenshot('practice-desktop');
  await button('Lion').click();
  expect(second.asked).toMatchObject([{ role: 'lion', difficulty: 'hard' }]);

  await visit(new MemoryLobby(), '/');
  await expect.element(button('Set up')).toMatchTextContent('Hard bots');
});

test('a player who has used up the day’s requests is told so, and nothing is sent', async () => {
  const server = await visit(lobbyWith({ mayAskAt: Date.now() + 3_600_000 }), '/');
  await button('Find a game').click();
  await expect.element(page.getByText('You have reached today’s limit', { exact: false })).toBeVisible();
  expect(server.asked).toEqual([]);
});

test('a tap made while offline fails at once, and is not sent when the line returns', async () => {
  const server = await visit(new MemoryLobby(), '/');
  server.health = 'offline';
  await button('Practice with bots').click();
  await expect.element(page.getByText('The server cannot be reached', { exact: false })).toBeVisible();
  await expect.element(banner()).toMatchTextContent('Connection lost');
  server.health = 'live';
  await expect.element(banner()).toHaveTextContent('');
  expect(server.asked).toEqual([]);
});

test('a hidden tab goes on saying that it is there', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
  const server = await visit(lobbyWith(WAITING), '/rules');
  await vi.advanceTimersByTimeAsync(HIDDEN_HEARTBEAT_MS * 10);
  expect(server.heartbeats).toEqual(Array(10).fill('hidden'));
});

test('a tab that hides just after a heartbeat, and is refused, soon says so again', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const server = await visit(lobbyWith(WAITING), '/rules');
  await vi.advanceTimersByTimeAsync(2000);
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
  vi.spyOn(server, 'sendHeartbeat').mockResolvedValueOnce(false);
  document.dispatchEvent(new Event('visibilitychange'));
  await vi.advanceTimersByTimeAsync(100);
  server.store('presence', { tab: 'visible' });
  await vi.advanceTimersByTimeAsync(2000);
  expect(server.heartbeats).toEqual(['visible', 'hidden']);
});

test.each([
  ['the queue', (server) => server.change(WAITING), 'Leave the queue'],
  ['a room', (server) => server.gather(['Me']), 'Leave'],
])('the screen stays on while the player is in %s', async (_, enter, leave) => {
  const lock = { released: false, release: vi.fn() };
  const request = vi.spyOn(navigator.wakeLock, 'request').mockResolvedValue(lock);
  const server = await visit(new MemoryLobby(), '/rules');
  expect(request).not.toHaveBeenCalled();
  enter(server);
  await expect.poll(() => request).toHaveBeenCalled();
  await button(leave).click();
  await expect.poll(() => lock.release).toHaveBeenCalled();
});

test('only a game that has just started is announced as one, and its own replay has no banner', async () => {
  const server = await visit(lobbyWith(WAITING), '/rules');
  await expect.element(banner()).toMatchTextContent('In the queue');
  server.change({ queue: null, currentGame: 'g' });
  await expect.element(banner()).toMatchTextContent('Your game has started!');
  await expect.poll(path, { timeout: 5000 }).toBe('/game/g');

  await goto('/rules');
  await expect.element(banner()).toMatchTextContent('You still have a seat in a game.');
  await goto('/replay/g');
  await expect.element(banner()).toHaveTextContent('');
});

test('a result stays until it is dismissed, and does not return when another is', async () => {
  const server = new MemoryLobby();
  server.store('history', [finished('g')]);
  const result = page.getByRole('region', { name: 'Your last game' });
  await visit(server, '/');
  await visit(server, '/');
  await expect.element(result.getByRole('heading')).toMatchTextContent('Victory');
  await button('Dismiss the result').click();
  dismissedResults.set('a-game-that-was-watched', true);
  await visit(server, '/');
  await expect.element(button('Find a game')).toBeVisible();
  await expect.element(result).not.toBeInTheDocument();
  server.store('history', [finished('next')]);
  await expect.element(result).toBeVisible();
});

test('a player whose game was lost is told on any page, once', async () => {
  const server = await visit(lobbyWith({ currentGame: 'g' }), '/game/g');
  server.change({ currentGame: null, notice: { kind: 'game-lost', at: 1, code: null, name: null } });
  await expect.element(dialog('The game was lost')).toMatchTextContent('neither a win nor a loss');
  await button(/^OK$/).click();
  await visit(server, '/');
  await expect.element(button('Find a game')).toBeVisible();
  await expect.element(dialog()).not.toBeInTheDocument();
});

test('the queue takes a player out of their room only if they agree', async () => {
  const server = await visit(new MemoryLobby().gather(['Me']), '/');
  await button('Find a game').click();
  await expect.element(dialog(`Leave room ${CODE}?`)).toBeVisible();
  await screenshot('leave-room-phone');
  await button('Stay').click();
  expect(server.player).toMatchObject({ room: { code: CODE }, queue: null });
  await button('Find a game').click();
  await button('Leave the room').click();
  await expect.poll(() => server.player).toMatchObject({ room: null, queue: { lapsed: false } });
});

test('so does making another room', async () => {
  const server = await visit(new MemoryLobby().gather(['Me']), '/');
  await button('Play with friends').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Me');
  await button('Create a room').click();
  await expect.element(dialog(`Leave room ${CODE}?`)).toBeVisible();
  expect(server.player.room.code).toBe(CODE);
  await button('Leave the room').click();
  await expect.poll(path).toBe('/room/NNNNN');
});
