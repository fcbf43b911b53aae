import { DIRECTORATE } from '@food-chain/rules-engine/project-ss';
import { expect, test } from 'vitest';
import { CONTENT } from '../../../rules-engine/test/project-ss/sheets.ts';
import { topicOf, TOPICS } from '../../src/lib/project-ss/lesson-order.ts';

test.each(['a', 'b', 'c'])(
  'a first run skips no lesson, and teaches the books before the council (seed %s)',
  (seed) => {
    const taught = [];
    let run = DIRECTORATE.start(CONTENT.directorate, seed, {}).value;
    while (run.turn < 14) {
      const view = DIRECTORATE.view(CONTENT.directorate, run);
      taught.push(topicOf(view));
      const [offer] = view.file?.swipes.filter(({ refusal }) => !refusal) ?? [view.council.proceed];
      run = DIRECTORATE.apply(CONTENT.directorate, run, offer.command).value.run;
    }
    expect(taught.slice(6, 8)).toEqual(['books', 'council']);
    expect(TOPICS.filter((topic) => !taught.includes(topic))).toEqual(['tags', 'pipelines']);
  },
);
