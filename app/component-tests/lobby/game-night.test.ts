import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import NightScore from '#lib/food-chain/room/NightScore.svelte';
import { carryDraft } from '#lib/food-chain/table/chat/kept-draft.svelte.ts';
import { language } from '#lib/ui/language.svelte.ts';
import { tabShelf } from '#lib/ui/tab-shelf.ts';
import { doubleTap, expectAccessible, render, resize, screenshot } from '../kit/screen.ts';
import { press } from '../kit/table.ts';
import { button, CODE, dialog, forgetServer, ME, MemoryLobby, path, visit } from './kit.ts';

afterEach(forgetServer);

const ROOM = `/room/${CODE}`;
const FRIENDS = ['Me', 'Ana', '보라', 'Chul-soo', 'Dae', '은지'];
const sees = (text) => expect.element(page.getByText(text, { exact: false }).first()).toBeVisible();
const animals = () => page.getByRole('region', { name: 'Cast' }).getByRole('listitem');

function serverWith(names) {
  const server = new MemoryLobby();
  const casts = [5, 6, 16].map((seats) => ({
    id: `seats-${seats}`,
    live: `seats-${seats}`,
    seats,
    draft: null,
    name: { en: `Table of ${seats}`, ko: `${seats}인` },
  }));
  server.setStatus({ paused: false, casts });
  return server.gather(names);
}

test('a room shows the cast that fits, and the host chooses another, and timers of their own', async () => {
  const server = await visit(serverWith(FRIENDS), ROOM);
  await expect.element(animals()).toHaveLength(6);
  await expect.element(page.getByRole('button', { name: 'Start', exact: true })).toBeVisible();
  await screenshot('night-room-6');

  await press(button('Options'));
  await page.getByRole('combobox', { name: 'Cast' }).selectOptions('seats-16');
  await page.getByText('Own timers').click();
  (await page.getByRole('slider', { name: 'Round' }).findElement()).focus();
  await userEvent.keyboard('{ArrowRight}');
  await sees('round 65 s');
  expect(server.asked.at(-1).options.timers).toMatchObject({ roundSeconds: 65, blameSeconds: null });
  await screenshot('night-options');
  await press(
    page.getByRole('switch', { name: 'Predators go to people' }),
    page.getByRole('switch', { name: 'List the room in the lobby' }),
  );
  await expectAccessible();
  await screenshot('night-options-end');
  await press(button('Close'));
  await expect.element(animals()).toHaveLength(16);
  await sees('with 10 bots');
  await sees('Public room · Everyone is welcome');
  await screenshot('night-room-16');
  await resize('desktop');
  await screenshot('night-room-desktop');
});

test('the room says which animals TV rules take out of the band', async () => {
  const server = serverWith(['Ana', 'Me']);
  server.as('Ana', { type: 'set-options', options: { rules: 'television' } });
  tabShelf('television:seats-5').write(JSON.stringify({ lion: 0.72, hyena: 0.4, rabbit: 0.2 }));
  await visit(server, ROOM);
  await sees('outside its balanced band of 25–65% wins. Among bots: Lion 72%, Rabbit 20%.');
  await screenshot('night-band');
});

test('the warning comes as soon as it is sure, and the options do not start the bots again', async () => {
  const workers = [];
  vi.stubGlobal('Worker', function () {
    workers.push(Object.assign(this, { postMessage: vi.fn(), terminate: vi.fn() }));
  });
  onTestFinished(() => vi.unstubAllGlobals());
  const server = serverWith(['Ana', 'Me']);
  server.as('Ana', { type: 'set-options', options: { rules: 'television' } });
  await visit(server, ROOM);
  await expect.poll(() => workers).toHaveLength(1);
  await press(button('Options'), button('Close'));
  const winRate = { lion: 0.85, rabbit: 0.2 };
  workers[0].onmessage({ data: { winRate, doubt: 0.14 } });
  await sees('Among bots: Lion 85%.');
  workers[0].onmessage({ data: { winRate, doubt: 0 } });
  await sees('Among bots: Lion 85%, Rabbit 20%.');
  expect(workers).toHaveLength(1);
});

test('a ready check is asked over an open sheet, and a changed answer shows before the server has it', async () => {
  const server = await visit(serverWith(['Ana', ...FRIENDS.toSpliced(1, 1)]), ROOM);
  await press(button('Options'));
  server.as('Ana', { type: 'ready-check' });
  await dialog('Ready to play?').getByRole('button', { name: 'Not yet' }).click();
  await expect.element(dialog('Ready to play?')).not.toBeInTheDocument();
  await press(button('Close'));
  server.ask = () => new Promise(() => undefined);
  const ready = page.getByRole('button', { name: 'Ready', exact: true });
  await press(ready);
  await expect.element(ready).toHaveAttribute('aria-pressed', 'true');
});

test('a ready check is answered in the room or on any other page', async () => {
  const server = await visit(serverWith(['Ana', 'Me', 'Dae']), '/history');
  server.as('Ana', { type: 'ready-check' });
  await dialog('Ready to play?').getByRole('button', { name: 'Not yet' }).click();
  await visit(server, ROOM);
  await sees('Waiting for Me, Dae');
  await screenshot('night-ready');
  server.as('Dae', { type: 'answer-ready', ready: true });
  await press(page.getByRole('button', { name: 'Ready' }));
  await sees('Everyone is ready.');
});

test('a watching host pauses once for a double tap, and is asked before aborting', async () => {
  const server = serverWith(['Me', 'Ana']);
  server.as(ME, { type: 'set-watching', watching: true });
  server.as(ME, { type: 'start-room' });
  server.store(`table ${CODE}`, { phase: { kind: 'meeting' }, events: [] });
  await visit(server, ROOM);
  await doubleTap(button('Pause'));
  await doubleTap(button('Abort the game'));
  expect(server.orders).toEqual(['pause']);
  await press(button('Yes, abort it'));
  await expect.poll(() => server.orders).toEqual(['pause', 'abort']);
});

test('on a result, a long score keeps its first six and the reader’s own', async () => {
  const members = Array.from({ length: 16 }, (_, id) => ({ id, name: `Friend ${id}` }));
  const scores = members.map(({ id }) => ({ member: id, garnets: 20 - id, wins: 0, games: 1 }));
  await render(NightScore, { room: { members, scores, playing: [] }, me: 11, game: null, isBrief: true });
  await expect.element(page.getByRole('listitem')).toHaveLength(7);
  await expect.element(page.getByRole('listitem').last()).toMatchTextContent(/12\s*Friend 11/);
});

test('a line begun at the table is finished in the room', async () => {
  tabShelf('draft:game').write(JSON.stringify({ text: 'it was you', channel: 'blame' }));
  carryDraft('game', `room:${CODE}`);
  await visit(serverWith(['Me']), ROOM);
  await expect.element(page.getByRole('textbox')).toHaveFocus();
  await userEvent.keyboard(', Ana{Enter}');
  await expect.element(page.getByRole('log')).toMatchTextContent('it was you, Ana');
});

test('a stranger watches a listed room from the lobby, and can then take a seat', async () => {
  const server = serverWith(['Ana', 'Dae']);
  server.as('Ana', { type: 'list-room', title: '<b>Late</b> night hunt' });
  await visit(server, '/');
  await sees('<b>Late</b> night hunt');
  expect(document.body.innerHTML).not.toContain(CODE);
  await expectAccessible();
  (await button('Watch').findElement()).scrollIntoView({ block: 'center' });
  await screenshot('night-open-rooms');
  await press(button('Watch'));
  await page.getByRole('textbox').fill('Me');
  await userEvent.keyboard('{Enter}');
  await expect.poll(path).toBe(ROOM);
  await expect.element(page.getByRole('switch', { name: 'Only watch' })).toBeChecked();
  await press(page.getByRole('switch', { name: 'Only watch' }));
  await expect.element(page.getByRole('switch', { name: 'Only watch' })).not.toBeChecked();
});

test('someone alone in the queue is offered bots in one tap, and a newcomer the guided game', async () => {
  const server = await visit(serverWith([]), '/');
  await press(button('Find a game'));
  await expect.element(page.getByRole('link', { name: /guided game/ })).toHaveAttribute('href', '/tutorial');
  language.current = 'ko';
  await screenshot('night-empty-queue');
  language.current = 'en';
  server.store('queue', { waiting: 2, withBots: 0, botsAt: null });
  await expect.element(button('Play with bots now')).not.toBeInTheDocument();
  server.store('queue', { waiting: 1, withBots: 0, botsAt: null });
  await press(button('Play with bots now'));
  await expect.poll(path).toBe('/game/practice');
});

test('practice takes a cast and a pace, and remembers them', async () => {
  const server = await visit(serverWith([]), '/');
  await press(button('Set up'));
  await page.getByRole('combobox', { name: 'Cast' }).selectOptions('seats-6');
  await page.getByText('Pace:', { exact: false }).click();
  await page.getByText('Own timers').click();
  await sees('Blame time lasts until you leave');
  await page.getByText('Quick pace').click();
  await screenshot('night-practice');
  await press(button('Close'), button('Practice with bots'));
  await expect
    .poll(() => server.asked.at(-1))
    .toMatchObject({ type: 'practice', cast: 'seats-6', pace: 'quick' });
});
