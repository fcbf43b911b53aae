// Mends fixtures/replays.json after a change to the sheets or the rules:
//   npm run -s find-replays
import { writeFileSync } from 'node:fs';
import { worthInDirectorate } from '../../src/project-ss/directorate/skilled.ts';
import { DIRECTORATE, MYSTERIES } from '../../src/project-ss/index.ts';
import { worthInMysteries } from '../../src/project-ss/mysteries/skilled.ts';
import { highest, sum } from '../../src/project-ss/vocabulary.ts';
import { moveName, replay, REPLAYS_FILE, storedReplays } from './replays.ts';
import { CONTENT } from './sheets.ts';

const SEEDS_TRIED = 3000;

/** A keyword, and all those that lead to it. */
function storyOf(keyword, cards = CONTENT.directorate.cards) {
  const card = cards.find(({ left, right }) => left.keyword === keyword || right.keyword === keyword);
  return card ? [keyword, ...card.needs.flatMap(({ fact }) => storyOf(fact))] : [];
}

/** How much a swipe serves one of the ending's conditions. */
function towards({ fact, test }, view, { changes, notes }) {
  const story = storyOf(fact).map((keyword) => CONTENT.directorate.keywords[keyword]);
  const pollution = notes.filter(({ kind }) => kind === 'polluted' || kind === 'kept').length;
  const spent = -sum(['budget', 'personnel', 'intel'].map((token) => changes[token] ?? 0));
  const special = {
    pollution: test === '>=' ? 8 * pollution : 0,
    debt: view.approvalsToLastCouncil < 7 && view.phase === 3 ? 15 * spent : 0,
    bribes: changes.budget ?? 0,
    supporters: -(changes.risk ?? 0) / 2,
    opponents: changes.risk ?? 0,
  };
  const told = notes.some(({ subject }) => story.includes(subject)) ? 60 : 0;
  return special[fact] ?? told + 8 * (changes[fact.replace('leads_', '')] ?? 0);
}

function pursue(ruleset, { fates, needs }, view) {
  const wanted = needs.find(({ fact }) => fact === 'bribes');
  const bribes = view.chronicle.filter(({ deed }) => deed === 'bribed').length;
  const bribe =
    bribes < wanted?.value &&
    view.council.agenda.length > 0 &&
    view.legal.find(({ type }) => type === 'bribe');
  if (bribe) return bribe;
  if (!view.file)
    return fates.includes('survival') ? ruleset.policies.skilled(view) : view.council.proceed.command;
  const skilled = ruleset.policies.skilled(view);
  if (skilled.type !== 'swipe' && fates.includes('survival')) return skilled;

  const appraise = ruleset === DIRECTORATE ? worthInDirectorate : worthInMysteries;
  const ready = needs.every(({ fact, value }) => (view.stats[fact] ?? 0) >= value);
  const worth = (offer) => {
    if (fates.includes(offer.fate)) return 5000;
    const ruin = ready ? sum(fates.map((fate) => offer.changes[fate] ?? 0)) : 0;
    const progress = sum(needs.map((clause) => towards(clause, view, offer)));
    return appraise(view, offer) + progress + 3 * (fates.includes('trust') ? -ruin : ruin);
  };
  return highest(
    view.file.swipes.filter(({ refusal }) => !refusal),
    worth,
  ).command;
}

const replays = storedReplays();
for (const ruleset of [DIRECTORATE, MYSTERIES]) {
  const content = CONTENT[ruleset.name];
  const found = Object.fromEntries(
    Object.entries(replays[ruleset.name]).filter(
      ([id, moves]) => replay(ruleset, moves)?.outcome?.ending.id === id,
    ),
  );
  for (const ending of content.endings) {
    for (let seed = 0; seed < SEEDS_TRIED && !found[ending.id]; seed++) {
      let run = ruleset.start(content, `R${seed}`, {}).value;
      const moves = [];
      while (!run.outcome) {
        const view = ruleset.view(content, run);
        const command = seed % 4 === 3 ? ruleset.policies.skilled(view) : pursue(ruleset, ending, view);
        moves.push(moveName(command));
        run = ruleset.apply(content, run, command).value.run;
      }
      found[run.outcome.ending.id] ??= { seed: run.seed, moves: moves.join(' ') };
    }
    console.log(ruleset.name, ending.id, found[ending.id]?.seed ?? 'NOT REACHED');
    if (!found[ending.id]) process.exitCode = 1;
  }
  replays[ruleset.name] = found;
}
writeFileSync(REPLAYS_FILE, `${JSON.stringify(replays, null, 2)}\n`);
