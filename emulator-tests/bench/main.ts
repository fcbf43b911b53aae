import { Command, Option } from 'commander';
import { runProgram } from '../../scripts/terminal/program.ts';
import { formatTable } from '../../scripts/terminal/table.ts';
import { clearData } from '../kit/emulators.ts';
import { ANIMALS } from '../kit/games.ts';
import { costOfGame } from './cost.ts';
import { median, quantile, sample, sum } from './figures.ts';
import { firstPaintKb } from './first-paint.ts';
import { action, burst, chat, floor, timerLateness } from './latency.ts';
import { whileGamesRun } from './load.ts';
import { standInServer } from './stand-in.ts';
import { liveCrowd, quietCrowd } from './tables.ts';

const TARGETS = {
  actionOverFloor: 2.75,
  slowTriggersOverAction: 1.25,
  chatOverFloor: 5,
  burstOverAction: 2.5,
  concurrentOverAction: 2.5,
  timerLateP95Ms: 150,
  tenGamesOverOne: 2,
  readsPerGame: 5500,
  writesPerGame: 1500,
  firstPaintKb: 70,
};

const TRIGGER_HOLD_MS = 2000;

const rounded = (figure) => Math.round(figure * 100) / 100;

async function step(name, measure) {
  console.error(`Measuring ${name}…`);
  await clearData();
  return measure();
}

async function measureLive() {
  const crowd = await liveCrowd();
  await step('nothing yet, to warm up', async () => {
    await floor(crowd, 10);
    await sample(4, async () => [await action(crowd), await burst(crowd), await chat(crowd)]);
  });
  // In turns, so that a slow minute on the machine weighs on both sides of a ratio.
  const turns = await sample(3, async () => ({
    floor: await step('the floor', () => floor(crowd, 20)),
    chat: await step('chat', () => chat(crowd)),
    action: await step('attacks', () => sample(2, () => action(crowd))),
    burst: await step('bursts', () => sample(3, () => burst(crowd))),
  }));
  const ms = {
    ...mediansOf(turns),
    actionInFlood: median(await step('a flood', () => action(crowd, { flooded: true }))),
    timerLateP95: quantile(await step('timers', () => timerLateness(crowd)), 0.95),
    actionAmongTen: median(
      await step('ten games', () => whileGamesRun(crowd, 9, () => sample(6, () => action(crowd)))),
    ),
  };
  await crowd.close();
  console.error(JSON.stringify(ms));
  return ms;
}

/** The emulator's own triggers can be neither held back nor made to overlap. */
async function measureOnStandIn() {
  const crowd = await quietCrowd();
  const [server, noTimers] = [
    await standInServer(crowd.db),
    await standInServer(crowd.db, { hasTimers: false }),
  ];
  const turn = async () => ({
    actionWithPromptTriggers: await action(crowd, { serve: server.serve }),
    actionWithSlowTriggers: await action(crowd, { serve: (gameId) => server.serve(gameId, TRIGGER_HOLD_MS) }),
    burstWithPromptTriggers: await sample(3, () => burst(crowd, { serve: server.serve })),
    concurrent: await sample(3, () =>
      burst(crowd, { serve: (gameId) => noTimers.serveDirectly(crowd.players, gameId) }),
    ),
  });
  const [, ...turns] = await sample(4, turn);
  await Promise.all([server.close(), noTimers.close(), crowd.close()]);
  return mediansOf(turns);
}

function mediansOf(turns) {
  const medianOf = (key) => [key, median(turns.flatMap((turn) => turn[key]))];
  return Object.fromEntries(Object.keys(turns[0]).map(medianOf));
}

async function measureAll() {
  const ms = { ...(await measureLive()), ...(await step('slow and concurrent triggers', measureOnStandIn)) };
  const cost = await step('the cost of a game', costOfGame);
  const figures = {
    actionOverFloor: ms.action / ms.floor,
    slowTriggersOverAction: ms.actionWithSlowTriggers / ms.actionWithPromptTriggers,
    chatOverFloor: ms.chat / ms.floor,
    burstOverAction: ms.burst / ms.action,
    concurrentOverAction: ms.concurrent / ms.action,
    timerLateP95Ms: ms.timerLateP95,
    tenGamesOverOne: ms.actionAmongTen / ms.action,
    ...totalsOf(cost),
    firstPaintKb: await step('the first paint', firstPaintKb),
  };
  return { figures, details: { ms, ...cost } };
}

async function measureInRealTime(people) {
  const animals = ANIMALS.slice(0, Number(people));
  const cost = await step('a whole game, in six minutes', () => costOfGame({ animals, inRealTime: true }));
  return { figures: totalsOf(cost), details: cost };
}

const totalsOf = ({ reads, writes }) => ({ readsPerGame: sum(reads), writesPerGame: sum(writes) });

async function bench({ json, realTime }) {
  // The handlers that run in this process log to stdout, which is kept for the report.
  const print = process.stdout.write.bind(process.stdout);
  process.stdout.write = () => true;
  const { figures, details } = await (realTime ? measureInRealTime(realTime) : measureAll());
  const show = (value) =>
    JSON.stringify(value, (_, each) => (typeof each === 'number' ? rounded(each) : each));
  const rows = Object.entries(figures).map(([key, figure]) => [
    key,
    show(figure),
    `≤ ${TARGETS[key]}`,
    figure <= TARGETS[key] ? 'met' : 'missed',
  ]);
  console.error(show(details));
  print(`${json ? show(figures) : formatTable(['', 'measured', 'target', ''], rows)}\n`, () =>
    process.exit(),
  );
}

await runProgram(
  new Command('npm run -s bench --')
    .description('Measures speed and cost on the emulators. docs/performance.md gives the method.')
    .option('--json', 'print the figures as one JSON object')
    .addOption(
      new Option(
        '--real-time <people>',
        'only count the cost of a game at the rulebook’s pace; bots take the other seats',
      ).choices(ANIMALS.map((_, index) => String(index + 1))),
    )
    .action(bench),
);
