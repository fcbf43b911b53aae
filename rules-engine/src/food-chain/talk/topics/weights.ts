/** A weight is stored as a printable character, each one this much more than the last. */
const STEP = 0.04;
const ZERO = 'A'.charCodeAt(0);
const [LOWEST, HIGHEST] = ['#'.charCodeAt(0), '~'.charCodeAt(0)];
/** A label is stored as the letter this far on from À. */
const FIRST_LABEL = 0xc0;

/** For each feature, two characters for each label that it speaks for or against: the label, and the weight. */
export type Weights = ReadonlyMap<string, string>;

/** One feature's line in a file of weights, or null if all its weights are next to nothing. */
export function pack(feature: string, weights: readonly number[]): string | null {
  const codes = weights.flatMap((weight, place) => {
    const code = Math.min(HIGHEST, Math.max(LOWEST, ZERO + Math.round(weight / STEP)));
    return code === ZERO ? [] : [FIRST_LABEL + place, code];
  });
  return codes.length > 0 ? `${feature}\t${String.fromCharCode(...codes)}` : null;
}

/** The lines are kept as one text, which costs a starting server nothing until somebody types. */
export function unpack(lines: string): Weights {
  return new Map(lines.split('\n').map((line) => line.split('\t') as [string, string]));
}

/** The labels that a line's features speak for, each with its chance, the likeliest first. */
export function rank<Label>(
  weights: Weights,
  features: readonly string[],
  labels: readonly Label[],
): { label: Label; chance: number }[] {
  const scores = labels.map(() => 0);
  for (const feature of features) {
    const codes = weights.get(feature) ?? '';
    for (let at = 0; at < codes.length; at += 2) {
      const place = codes.charCodeAt(at) - FIRST_LABEL;
      scores[place] = (scores[place] ?? 0) + (codes.charCodeAt(at + 1) - ZERO) * STEP;
    }
  }
  const odds = scores.map(Math.exp);
  const total = odds.reduce((sum, each) => sum + each);
  return labels
    .map((label, place) => ({ label, chance: (odds[place] ?? 0) / total }))
    .sort((a, b) => b.chance - a.chance);
}
