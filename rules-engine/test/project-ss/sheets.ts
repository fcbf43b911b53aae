import FILES from '../../content/project-ss/sheets.js';
import { DIRECTORATE, MYSTERIES } from '../../src/project-ss/index.ts';
import { describeProblem } from '../../src/solo/index.ts';

export { FILES };

function contentOf(ruleset) {
  const read = ruleset.read(FILES);
  if (!read.ok) throw new Error(read.error.map((problem) => describeProblem(problem).en).join('\n'));
  return read.value;
}

export const CONTENT = { directorate: contentOf(DIRECTORATE), mysteries: contentOf(MYSTERIES) };
