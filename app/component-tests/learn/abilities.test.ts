import { replayOf } from '@food-chain/rules-engine/food-chain';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import Rulebook from '#lib/food-chain/learn/rules/Rulebook.svelte';
import Meeting from '#lib/food-chain/replay/Meeting.svelte';
import Verdicts from '#lib/food-chain/replay/Verdicts.svelte';
import { dealt, edited, RULEBOOK } from '../../../rules-engine/test/food-chain/kit.ts';
import { render, screenshot } from '../kit/screen.ts';

const WITH_TURTLE = edited({ turtle: { enabled: true } }).value;
const showRules = ({ roles, settings }) => render(Rulebook, { table: { roles, rules: settings }, settings });
const text = () => document.body.textContent;

const replay = replayOf(
  dealt({}, WITH_TURTLE)
    .disguise('chameleon', 'snake')
    .predict('crow', 'turtle')
    .toMove()
    .use('turtle', 'shell', true)
    .until('blame').game,
);

test('the rules page explains an ability only if an animal has it', async () => {
  await showRules(RULEBOOK);
  expect(text()).toContain('Venom (Snake)');
  expect(text()).not.toMatch(/shell/i);
  await showRules(WITH_TURTLE);
  expect(text()).toContain('Shell (Turtle)');
  expect(text()).toContain('The target is in its shell (Turtle)');
});

test("the replay has a line for each player's ability", async () => {
  await render(Meeting, { replay });
  for (const line of ['Disguise: Snake', /^Prediction: .*Turtle/, 'Shell: used in round 1']) {
    await expect.element(page.getByText(line)).toBeVisible();
  }
  await screenshot('replay-abilities');
});

test('the replay gives the reason for each win and loss', async () => {
  await render(Verdicts, { replay });
  for (const reason of [/Turtle\)? won/, /Lion\)? died in round 1/, /Lion\)? lost/, /4 died/]) {
    expect(text()).toMatch(reason);
  }
});
