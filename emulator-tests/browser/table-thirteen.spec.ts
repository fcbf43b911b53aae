import { commandsPath } from '@food-chain/rules-engine/documents';
import { expect as briskly, expectAccessible, test } from '../kit/browser.ts';
import { db, resetData } from '../kit/emulators.ts';
import { RULEBOOK } from '../kit/games.ts';
import { changeSettings } from '../kit/settings.ts';
import { openLobby } from '../kit/table.ts';

// Thirteen pages share the processor. Like the other time limits, this only guards against a hang.
const PATIENCE_MS = 300_000;
const expect = briskly.configure({ timeout: PATIENCE_MS });
test.use({ actionTimeout: PATIENCE_MS, navigationTimeout: PATIENCE_MS });

async function joinQueue(screen) {
  await screen.page.getByRole('button', { name: '게임 찾기' }).click();
  await expect(screen.button('lobby_leave_queue')).toBeVisible();
}

test('thirteen people in thirteen browsers queue, and play a game to its results', async ({ newPlayer }) => {
  test.setTimeout(4 * PATIENCE_MS);
  await resetData();
  const openedAt = Date.now();
  const screens = await Promise.all(
    Array.from({ length: 13 }, () => openLobby(newPlayer, { language: 'ko', size: 'phone' })),
  );
  const everyone = (step, group = screens) => Promise.all(group.map(step));
  await everyone(joinQueue, screens.slice(0, -1));
  const last = screens.at(-1);
  await expect(last.page.getByText('12명 대기 중')).toBeVisible();

  // Nobody can skip a phase at a table of people, so each gets as long as this machine seems to need.
  const beat = Math.min(Math.max((Date.now() - openedAt) / 1500, 12), 120);
  const untilPhase = (phase, group) => everyone(({ heading }) => expect(heading).toContainText(phase), group);
  await changeSettings({
    rounds: 1,
    peekOpensSeconds: 0,
    meetingSeconds: 2 * beat,
    moveSeconds: 1,
    roundSeconds: 1.25 * beat,
    blameSeconds: 0.6 * beat,
  });
  await last.page.getByRole('button', { name: '게임 찾기' }).click();

  const as = {};
  await everyone(async (screen) => {
    await expect(screen.dialog).toContainText('승리 조건');
    const [, seat, name, animal] = /(\d+)번 · (\S+)\s+(\S+)/.exec(await screen.dialog.innerText());
    as[RULEBOOK.roles.find((role) => role.name.ko === animal).id] = Object.assign(screen, {
      seat,
      name,
      animal,
    });
    await screen.takeCard();
  });
  expect(Object.keys(as)).toHaveLength(13);
  const { lion, crocodile, eagle, hyena, snake, chameleon, rat, crow, deer, otter, rabbit } = as;

  await test.step('the meeting: a disguise, a prediction, a reservation and a whisper', async () => {
    async function choose(screen, control, option) {
      await screen.stage.getByRole('button', { name: control }).click();
      await screen.dialog.getByRole('button', { name: option }).click();
    }
    await Promise.all([
      choose(chameleon, '위장', /^뱀/),
      choose(crow, '예측', new RegExp(`^${lion.seat} `)),
      choose(eagle, '이동 예약', /^숲/),
      deer.type(`/귓 ${otter.name} 둘만의 비밀`),
    ]);
    await expect(chameleon.stage).toContainText('위장: 뱀');
    await expect(crow.self).toContainText(`${lion.name}님 승리 시`);
    await expect(eagle.stage).toContainText('예약: 숲');
    await expect(otter.log).toContainText('둘만의 비밀');
  });

  await test.step('all thirteen peek at the same moment, each once, and the chameleon shows as its disguise', async () => {
    const targetOf = (screen) => (screen === chameleon ? lion : chameleon);
    const buttons = await everyone(async (screen) => {
      await screen.token(targetOf(screen).seat).click();
      return screen.button('table_peek').elementHandle();
    });
    const moment = Date.now() + 500;
    await everyone(
      (button) => button.evaluate((peek, at) => setTimeout(() => peek.click(), at - Date.now()), moment),
      buttons,
    );
    await everyone((screen) =>
      expect(screen.log.getByText('엿보았습니다')).toHaveText([
        `${targetOf(screen).name}님을 엿보았습니다: ${screen === chameleon ? '사자' : '뱀'}`,
      ]),
    );
  });

  await test.step('whoever chose nothing is at home, and sees only who is there', async () => {
    await untilPhase('1라운드 · 숲', [eagle, snake, chameleon, rat, rabbit]);
    await untilPhase('1라운드 · 들', [lion, hyena, deer]);
    await expect(eagle.tokens).toHaveCount(5);
    await expect(lion.tokens).toHaveCount(3);
  });

  await test.step('each outcome of an attack is told to its area, and only a death elsewhere', async () => {
    await Promise.all([
      lion.actOn(deer.seat, 'table_attack'),
      otter.type(`/공격 ${crocodile.name}`),
      eagle.type(`/attack ${snake.seat}`),
      rat.actOn(rabbit.seat, 'table_attack'),
      hyena.type(`/공격 ${rabbit.name}`),
    ]);
    const attack = (attacker, target) => `${attacker.name}님이 ${target.name}님을 공격했습니다.`;
    await expect(hyena.log).toContainText(`${attack(lion, deer)} ${deer.name}님이 사망했습니다.`);
    await expect(crocodile.log).toContainText(`${attack(otter, crocodile)} ${otter.name}님이 사망했습니다.`);
    await expect(rabbit.log).toContainText(`${attack(eagle, snake)} ${eagle.name}님이 사망했습니다.`);
    await expect(rabbit.log).toContainText(`${attack(rat, rabbit)} 아무 일도 없었습니다.`);
    await expect(rat.log).toContainText('아무 일도 일어나지 않았습니다.');
    await expect(hyena.log).toContainText('이곳에 없는 플레이어입니다.');
    await expect(hyena.stage).toContainText('1회 남음');
    for (const { name } of [deer, otter, eagle])
      await expect(crow.log).toContainText(`${name}님이 사망했습니다.`);
    await expect(crow.log).not.toContainText('공격했습니다');
    const { docs } = await db.collection(commandsPath(lion.gameId)).get();
    const sent = (type) => docs.filter((doc) => doc.get('command.type') === type).length;
    expect([sent('whisper'), sent('peek'), sent('attack')]).toEqual([1, 13, 5]);
  });

  await test.step('the dead talk in the graveyard, and the living in their area', async () => {
    await untilPhase('묘지', [deer, otter, eagle]);
    await Promise.all([deer.type('억울하다'), lion.type('잘 먹었다')]);
    await expect(eagle.log).toContainText('억울하다');
    await expect(hyena.log).toContainText('잘 먹었다');
  });

  await test.step('the results name every animal and winner, and all share one room', async () => {
    await untilPhase('남탓 타임');
    await deer.type('사자 탓이야');
    const winners = ['lion', 'crocodile', 'chameleon', 'rat', 'plover', 'crow', 'mallard', 'rabbit'].map(
      (id) => as[id],
    );
    const [cards] = await Promise.all([
      snake.stage.getByRole('listitem').allInnerTexts(),
      expect(snake.stage.getByRole('list', { name: '승리한 동물' }).getByRole('listitem')).toHaveCount(8),
      everyone(async (screen) => {
        await expect(screen.stage.getByRole('heading', { level: 2 })).toHaveText(
          winners.includes(screen) ? '승리' : '패배',
        );
        await expect(screen.log).toContainText('사자 탓이야');
        const log = await screen.log.textContent();
        const notice = `${deer.name}님이 ${otter.name}님에게 귓속말을 보냈습니다.`;
        expect(log).toContain(notice);
        expect(log.includes('둘만의 비밀')).toBe([deer, otter].includes(screen));
        expect(log.includes('억울하다')).toBe([deer, otter, eagle].includes(screen));
        expect(log.includes('잘 먹었다')).toBe([lion, hyena].includes(screen));
      }),
    ]);
    expect(cards.map((card) => card.split(/\s+/, 3).join(' ')).sort()).toEqual(
      screens.map(({ seat, animal, name }) => `${seat} ${animal} ${name}`).sort(),
    );
  });

  await test.step('all return to the lobby, where the result waits', async () => {
    await untilPhase('먹이사슬');
    await everyone(({ page }) => expect(page.getByRole('region', { name: '지난 게임 결과' })).toBeVisible());
    await expectAccessible(lion.page);
  });
});
