import { globSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { buildFunctions } from '../build/functions.ts';

test('a function starts without reading the solo games', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'functions-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await buildFunctions(folder);
  const textOf = (file) => readFileSync(join(folder, file), 'utf8');
  const loaded = new Set(['index.js']);
  for (const file of loaded) {
    for (const [, chunk] of textOf(file).matchAll(/(?:from|^import) "\.\/(.+)";$/gm)) loaded.add(chunk);
  }
  // esbuild names each source file in a comment.
  const holdsSoloGames = (file) =>
    /^\/\/ rules-engine\/(src|content)\/(colosseum|project-ss)\//m.test(textOf(file));
  expect(globSync('*.js', { cwd: folder }).filter(holdsSoloGames)).not.toEqual([]);
  expect([...loaded].filter(holdsSoloGames)).toEqual([]);
});
