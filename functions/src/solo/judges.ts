// This brings both solo games and their cards with it. Load it only with `import()`, so that no cold start pays.
import { COLOSSEUM, STANDARD_FILES } from '@food-chain/rules-engine/colosseum';
import SHEETS from '@food-chain/rules-engine/content/project-ss/sheets.js';
import type { Result } from '@food-chain/rules-engine/core';
import { DIRECTORATE, MYSTERIES } from '@food-chain/rules-engine/project-ss';
import {
  describeProblem,
  judgeLog,
  rememberedHash,
  type LogRefusal,
  type SoloName,
  type SoloRuleset,
  type SoloTypes,
  type Standing,
  type SubmittedLog,
} from '@food-chain/rules-engine/solo';

interface Judge {
  contentHash(): string;
  judge(seed: string, log: SubmittedLog): Result<Standing, LogRefusal>;
}

function judgeOf<T extends SoloTypes>(ruleset: SoloRuleset<T>, files: T['files']): Judge {
  let read: ReturnType<typeof ruleset.read> | undefined;
  const content = (): T['content'] => {
    read ??= ruleset.read(files);
    if (!read.ok) throw new Error(read.error.map((problem) => describeProblem(problem).en).join('\n'));
    return read.value;
  };
  return {
    contentHash: () => rememberedHash(content()),
    judge: (seed, log) => judgeLog(ruleset, content(), seed, log),
  };
}

export const JUDGES: Readonly<Record<SoloName, Judge>> = {
  colosseum: judgeOf(COLOSSEUM, STANDARD_FILES),
  directorate: judgeOf(DIRECTORATE, SHEETS),
  mysteries: judgeOf(MYSTERIES, SHEETS),
};
