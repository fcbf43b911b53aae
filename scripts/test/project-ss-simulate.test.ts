import { expect, test } from 'vitest';
import { directorate, mysteries } from '../simulate/project-ss.ts';

const POLICIES = ['random', 'always-left', 'always-right', 'skilled'];
const GAMES = 3;
const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);

test.each([
  { simulation: directorate, ending: 'worlds-end' },
  { simulation: mysteries, ending: 'cold-case' },
])(
  '$simulation.name reports a win rate by policy and a count for each ending',
  async ({ simulation, ending }) => {
    const { json } = await simulation.run({
      games: GAMES,
      seed: '7',
      options: {},
      onProgress: () => undefined,
    });
    expect(JSON.parse(JSON.stringify(json))).toEqual({
      games: GAMES,
      seed: '7',
      winRate: Object.fromEntries(POLICIES.map((policy) => [policy, expect.any(Number)])),
      endings: expect.objectContaining({ [ending]: expect.any(Number) }),
      endingsByPolicy: Object.fromEntries(POLICIES.map((policy) => [policy, expect.any(Object)])),
      skilledDefeats: expect.any(Object),
    });
    expect(total(json.endings)).toBe(GAMES * POLICIES.length);
    expect(Object.values(json.endings)).toContain(0);
    expect(Object.values(json.endingsByPolicy).map(total)).toEqual(POLICIES.map(() => GAMES));
    expect(json.winRate.skilled).toBeCloseTo(1 - total(json.skilledDefeats) / GAMES);
  },
);
