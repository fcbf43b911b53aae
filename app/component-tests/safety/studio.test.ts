import { dayOf } from '@food-chain/rules-engine/core';
import { healthOf, hourOf } from '@food-chain/rules-engine/operations';
import { expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import Studio from '#lib/studio/Studio.svelte';
import { language } from '#lib/ui/language.svelte.ts';
import { doubleTap, expectAccessible, render, resize, screenshot } from '../kit/screen.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const NOW = Date.UTC(2027, 0, 5, 3);
const line = (channel, side, speaker, text, whisperedTo = null) => ({
  channel,
  side,
  speaker,
  text,
  whisperedTo,
});
const REPORT = {
  id: 'one',
  at: NOW,
  place: 'game',
  gameId: 'game',
  reporter: { uid: 'Zk3pQ9xW2mT7bL1cV8nH4sD6fG0a', name: '5 윈드밀' },
  reported: { uid: 'Ab1cD2eF3gH4iJ5kL6mN7oP8qR9s', name: '3 콩' },
  reason: 'abuse',
  note: MARKUP,
  decision: null,
  isSealed: false,
  chat: [
    line('meeting', 'other', '1 가버낫', '사자 누구야?'),
    line('meeting', 'reported', '3 콩', MARKUP, '5 윈드밀'),
    line('round1_forest', 'reporter', '5 윈드밀', '그만하세요'),
    line('round1_forest', 'reported', '3 콩', '병신아'),
  ],
};

async function openStudio(path, answers) {
  const all = {
    'enter-studio': () => ({ name: 'Mo', roles: ['moderator'] }),
    'count-reports': () => 1,
    ...answers,
  };
  const server = async ({ name }, input) =>
    all.isCutOff?.() ? { ok: false, error: 'unanswered' } : { ok: true, value: all[name](input) ?? null };
  return render(Studio, { path, server });
}

async function lookAt(name) {
  await expectAccessible();
  expect(document.documentElement.scrollWidth).toBe(360);
  await screenshot(`${name}-phone`);
  await resize('desktop');
  await screenshot(`${name}-desktop`);
  await resize('phone');
}

test('a moderator reads a report as text, silences its player once, and undoes that', async () => {
  const sent = [];
  let decision = null;
  const earlier = { ...REPORT, id: 'two', place: 'room', note: '', decision: { verdict: 'ban', until: NOW } };
  const { rerender } = await openStudio('', {
    'count-reports': () => (decision ? 0 : 1),
    'list-reports': () => ({ entries: [REPORT], next: null }),
    'read-report': () => ({ report: { ...REPORT, decision }, others: [earlier], sanctions: [] }),
    'decide-report': (ruling) =>
      void (sent.push(ruling), (decision = { ...ruling, until: NOW, by: 'Mo', at: NOW })),
    'undo-decision': ({ id }) => void (id === decision.id && (decision = null)),
  });
  await expect.element(page.getByRole('link', { name: 'Reports 1' })).toBeVisible();
  await expect.element(page.getByRole('link', { name: /3 콩/ })).toMatchTextContent(MARKUP);
  await lookAt('reports');

  await rerender({ path: 'reports/one' });
  await page.getByText('Silence', { exact: true }).click();
  await page.getByRole('combobox').selectOptions('7 days');
  await page.getByRole('textbox').fill('Insults');
  expect(document.querySelector('img[src=x]')).toBeNull();
  await lookAt('case');
  await doubleTap(page.getByRole('button', { name: 'Silence · 7 days' }));
  await expect.element(page.getByRole('link', { name: 'Reports', exact: true })).toBeVisible();
  expect(sent).toMatchObject([{ reportId: 'one', verdict: 'silence', hours: 168, reason: 'Insults' }]);

  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.element(page.getByRole('link', { name: 'Reports 1' })).toBeVisible();
});

test('a new report reaches the title of a studio that is out of view', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  onTestFinished(() => void (vi.useRealTimers(), hidden.mockRestore()));
  let count = 0;
  const counted = vi.fn(() => count);
  await openStudio('bans', {
    'count-reports': counted,
    'list-sanctions': () => ({ entries: [], next: null }),
  });
  await expect.poll(() => counted).toHaveBeenCalled();
  count = 2;
  vi.advanceTimersByTime(5 * 60_000);
  await expect.poll(() => document.title).toBe('(2) Studio · Food Chain');
  expect(counted.mock.calls.length).toBeLessThan(5);
});

test('a long chat opens at the reported line, and a dropped connection keeps the typed reason', async () => {
  const chatter = Array(60).fill(line('blame', 'other', '1 가버낫', 'gg'));
  const report = { ...REPORT, chat: [...chatter, ...REPORT.chat, ...chatter] };
  let isCutOff = false;
  await openStudio('reports/one', {
    'read-report': () => ({ report, others: [], sanctions: [] }),
    isCutOff: () => isCutOff,
  });
  await expect.element(page.getByText('병신아')).toBeInViewport();

  await page.getByText('Ban', { exact: true }).click();
  await page.getByRole('textbox').fill('Insults');
  isCutOff = true;
  await page.getByRole('button', { name: 'Ban · 1 day' }).click();
  await expect.element(page.getByText('safe to try again', { exact: false })).toBeVisible();
  await expect.element(page.getByRole('button', { name: 'Ban · 1 day' })).toBeEnabled();
  await expect.element(page.getByRole('textbox')).toHaveValue('Insults');
});

test('a ban from the console is listed with its player’s latest report, and can be lifted', async () => {
  const lifted = [];
  const sanctions = [{ id: 'console', kind: 'ban', reason: '', until: null }];
  await openStudio('bans', {
    'list-sanctions': () => ({ entries: [{ uid: 'troll', sanctions, report: REPORT }], next: null }),
    'lift-sanction': (sent) => void lifted.push(sent),
  });
  await expect
    .element(page.getByRole('link', { name: /3 콩/ }))
    .toHaveAttribute('href', '/studio/reports/one');
  await lookAt('bans');
  await page.getByRole('button', { name: 'Lift' }).click();
  await expect.element(page.getByRole('button', { name: 'Lifted' })).toBeDisabled();
  expect(lifted).toEqual([{ uid: 'troll', id: 'console' }]);
});

test('health names what is wrong, and gives each day’s figures', async () => {
  language.current = 'ko';
  const sweep = {
    at: NOW,
    failed: ['rooms'],
    lastFailure: { at: NOW, steps: ['rooms'] },
    games: { running: 4, overdue: 0 },
  };
  const today = {
    games: 1000,
    seats: 13_000,
    people: 812,
    busyMs: 10 * 3_600_000,
    delays: { [hourOf(NOW)]: { 100: 94, 500: 6 } },
  };
  const health = healthOf([sweep, undefined, today, ...Array(6)], NOW);
  expect(health).toMatchObject({
    troubles: ['sweep-failed'],
    delay: { commands: 100, medianMs: 100, p95Ms: 500 },
  });
  expect(health.days[0].day).toBe(dayOf(NOW));

  await openStudio('health', { 'read-health': () => health });
  await expect.element(page.getByText('실패한 단계가 있습니다', { exact: false })).toBeVisible();
  await expect.element(page.getByRole('row', { name: '1월 5일 1000 812 500 ms $7.71' })).toBeVisible();
  await lookAt('health');
});
