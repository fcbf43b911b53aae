import { expect, expectAccessible, test } from '../kit/browser.ts';
import { resetData } from '../kit/emulators.ts';
import { changeSettings } from '../kit/settings.ts';
import { designFoxTable, openLobby, UNHURRIED } from '../kit/table.ts';

test('one button starts a game with twelve bots, which runs by its own clock to the results', async ({
  newPlayer,
}) => {
  await resetData();
  await changeSettings({ ...UNHURRIED, moveSeconds: 0.3, roundSeconds: 0.8 });
  const me = await openLobby(newPlayer, { language: 'ko', size: 'phone', reducedMotion: 'no-preference' });
  await me.button('lobby_practice').click();

  await expect(me.dialog).toContainText('승리 조건');
  await expectAccessible(me.page);
  await me.takeCard();
  await expect(me.tokens).toHaveCount(13);
  await expect(me.log).toContainText('모두 봇입니다');
  const [other] = await me.otherSeats();
  await me.actOn(other, 'table_peek');
  await expect(me.log).toContainText('님을 엿보았습니다');

  await me.skipTo('남탓 타임');
  await expect(me.log).toContainText(/1라운드.*2라운드.*3라운드.*4라운드.*남탓 타임/s);
  await expect(me.stage.getByRole('listitem')).toHaveCount(13);
  await expect(me.stage.getByText('봇', { exact: true })).toHaveCount(12);
  await expect(me.stage.getByRole('link', { name: '다시 보기' })).toHaveAttribute(
    'href',
    `/replay/${me.gameId}`,
  );
  await expectAccessible(me.page);

  const verdict = await me.stage.getByRole('heading', { level: 2 }).textContent();
  await me.button('table_results_lobby').click();
  await expect(me.page.getByRole('region', { name: '지난 게임 결과' }).getByRole('heading')).toHaveText(
    verdict,
  );

  await me.page.goto('/game/none-of-mine');
  await expect(me.page.getByText('이 게임에는 내 자리가 없습니다')).toBeVisible();
  await expectAccessible(me.page);
});

test('a whole game can be played by keyboard alone, and its phases and deaths are announced', async ({
  newPlayer,
}) => {
  await designFoxTable();
  const me = await openLobby(newPlayer);
  const { keyboard } = me.page;
  const announced = me.page.getByRole('main').getByRole('alert');

  async function tabTo(control) {
    await expect(control).toBeEnabled();
    const element = await control.elementHandle();
    for (let tabs = 0; tabs < 60; tabs++) {
      if (await element.evaluate((target) => target === document.activeElement)) return;
      await keyboard.press('Tab');
    }
    throw new Error(`Tab never reaches ${control}`);
  }
  const press = (control) => tabTo(control).then(() => keyboard.press('Enter'));
  async function skipTo(phase) {
    await press(me.button('table_skip_phase'));
    await expect(announced).toContainText(phase);
  }

  await press(me.pickAnimal);
  await press(me.dialog.getByRole('button', { name: 'Fox' }));
  await press(me.button('table_card_done'));
  await expect(me.self).toContainText('2 more hungry rounds will kill you');
  const [other] = await me.otherSeats();
  await press(me.token(other));
  await press(me.button('table_peek'));
  await expect(announced).toContainText('You peeked at');
  await expect(me.token(other)).toBeFocused();
  await expectAccessible(me.page);

  await skipTo('Move to round 1');
  await expect(me.habitat('sky')).toContainText('Only fliers');
  await press(me.habitat('river'));
  await expect(me.habitat('river')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(me.page);
  await skipTo('River: you are here');

  await skipTo('Move to round 2');
  await expect(me.self).toContainText('Eat this round or die');
  await expect(me.habitat('field')).toContainText('Must go home');
  await press(me.habitat('field'));
  await expect(me.log).toContainText('You were away last round, so you must go home.');
  await skipTo('Forest: you are here');

  await skipTo('died.');
  await expect(me.heading).toContainText('Graveyard');
  await tabTo(me.input);
  await keyboard.type('so hungry\n');
  await expect(me.log).toContainText('so hungry');
  await press(me.button('table_skip_to_results'));
  await expect(announced).toContainText(/Blame time\s+You lost/);
  await expectAccessible(me.page);
  await press(me.button('table_results_lobby'));
  await expect(me.page).toHaveURL('/');
});
