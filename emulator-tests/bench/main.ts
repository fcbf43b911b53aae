import { Command } from 'commander';
import { runProgram } from '../../scripts/terminal/program.ts';
import { formatTable } from '../../scripts/terminal/table.ts';
import { clearData } from '../kit/emulators.ts';
import { costOfGame } from './cost.ts';
import { median, quantile, sample } from './figures.ts';
import { firstPaintKb } from './first-paint.ts';
import { action, burst, chat, floor, timerLateness } from './latency.ts';
import { warmTimers, whileGamesRun } from './load.ts';
import { liveCrowd, quietCrowd } from './tables.ts';

const TARGETS = {
  actionOverFloor: 4,
  chatOverFloor: 5,
  burstOverAction: 2.5,
  concurrentOverAction: 5,
  timerLateP95Ms: 250,
  tenGamesOverOne: 2,
  readsPerGame: 8000,
  writesPerGame: 1500,
  firstPaintKb: 70,
};

const sum = (parts) => Object.values(parts).reduce((total, part) => total + part);
const rounded = (figure) => Math.round(figure * 100) / 100;

async function step(name, measure) {
  console.error(`Measuring ${name}…`);
  await clearData();
  return measure();
}

async function measureAll() {
  const [live, quiet] = [await liveCrowd(), await quietCrowd()];
  await step('nothing yet, to warm up', async () => {
    await floor(live, 50);
    await sample(3, async () => [await action(live), await burst(live), await chat(live)]);
    await warmTimers(live, 16);
  });

  // In turns, so that a slow minute on the machine weighs on both sides of a ratio.
  const turns = await sample(4, async () => ({
    floor: await step('the floor', () => floor(live, 20)),
    chat: await step('chat', () => chat(live)),
    action: await step('attacks', () => sample(2, () => action(live))),
  }));
  const ms = {
    floor: median(turns.flatMap((turn) => turn.floor)),
    chat: median(turns.flatMap((turn) => turn.chat)),
    action: median(turns.flatMap((turn) => turn.action)),
    actionInFlood: median(await step('a flood', () => sample(3, () => action(live, { flooded: true })))),
    burst: median(await step('bursts', () => sample(9, () => burst(live)))),
    concurrent: median(
      await step('concurrent calls', () => sample(9, () => burst(quiet, { callsHandler: true }))),
    ),
    timerLateP95: quantile(await step('timers', () => sample(2, () => timerLateness(live))), 0.95),
    actionAmongTen: median(
      await step('ten games', () => whileGamesRun(live, 9, () => sample(8, () => action(live)))),
    ),
  };
  const cost = await step('the cost of a game', () => costOfGame(quiet));
  await Promise.all([live.close(), quiet.close()]);

  const figures = {
    actionOverFloor: ms.action / ms.floor,
    chatOverFloor: ms.chat / ms.floor,
    burstOverAction: ms.burst / ms.action,
    concurrentOverAction: ms.concurrent / ms.action,
    timerLateP95Ms: ms.timerLateP95,
    tenGamesOverOne: ms.actionAmongTen / ms.action,
    readsPerGame: sum(cost.reads),
    writesPerGame: sum(cost.writes),
    firstPaintKb: await step('the first paint', firstPaintKb),
  };
  return { figures, details: { ms, ...cost } };
}

async function bench({ json }) {
  // The handlers that run in this process log to stdout, which is kept for the report.
  const print = process.stdout.write.bind(process.stdout);
  process.stdout.write = () => true;
  const { figures, details } = await measureAll();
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
    .action(bench),
);
