import { readdirSync, readFileSync } from 'node:fs';
import { describeProblem, DIRECTORATE, MYSTERIES } from '../../src/project-ss/index.ts';

const FOLDER = new URL('../../content/project-ss/', import.meta.url);

export const FILES = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER))]),
);

function contentOf(ruleset) {
  const read = ruleset.read(FILES);
  if (!read.ok) throw new Error(read.error.map((problem) => describeProblem(problem).en).join('\n'));
  return read.value;
}

export const CONTENT = { directorate: contentOf(DIRECTORATE), mysteries: contentOf(MYSTERIES) };
