import { openStream, Random } from '@food-chain/rules-engine/core';
import { pack } from '@food-chain/rules-engine/food-chain/topics';

export interface Case {
  readonly features: readonly string[];
  /** The place of its label. */
  readonly label: number;
}

/** One feature's weight for each label, and the errors that have moved it. Infinite errors hold it at zero. */
interface Row {
  readonly weights: Float32Array;
  readonly errors: Float32Array;
}

interface Lesson {
  readonly rows: readonly Row[];
  readonly label: number;
}

const PASSES = { beforePruning: 6, after: 10 };
const PACE = 0.1;
const FIRST_ERROR = 0.5;
/** Each time, a case is shown with this share of its features hidden, so that no one word decides. */
const HIDDEN = 0.5;
/** A feature of fewer cases is an accident. */
const LEAST_CASES = 4;
/** Smaller weights would be most of the file. Once they are gone, the rest take over their work. */
const LEAST_WEIGHT = 0.09;
const NEGLIGIBLE = 0.01;

/** Multinomial logistic regression, by AdaGrad. It gives the lines that the engine's `unpack` reads. */
export function fit(cases: readonly Case[], labels: number): string {
  const counts = new Map<string, number>();
  for (const name of cases.flatMap(({ features }) => features)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = [...counts].flatMap(([name, count]) => (count < LEAST_CASES ? [] : name)).sort();
  const rows = new Map<string, Row>(
    names.map((name) => [
      name,
      { weights: new Float32Array(labels), errors: new Float32Array(labels).fill(FIRST_ERROR) },
    ]),
  );
  const lessons = cases.map(({ features, label }) => ({
    label,
    rows: features.flatMap((name) => rows.get(name) ?? []),
  }));

  const random = new Random(openStream('topics', 'fit'));
  const study = (passes: number): void => {
    for (let pass = 0; pass < passes; pass++)
      for (const lesson of random.shuffle(lessons))
        learn({ ...lesson, rows: lesson.rows.filter(() => !random.chance(HIDDEN)) }, labels);
  };
  study(PASSES.beforePruning);
  rows.forEach(prune);
  study(PASSES.after);

  return [...rows].flatMap(([name, { weights }]) => pack(name, [...weights]) ?? []).join('\n');
}

function learn({ rows, label: right }: Lesson, labels: number): void {
  const scores = new Float64Array(labels);
  for (const { weights } of rows)
    for (let label = 0; label < labels; label++) scores[label] = (scores[label] ?? 0) + (weights[label] ?? 0);
  const odds = scores.map((score) => Math.exp(score / (1 - HIDDEN)));
  const total = odds.reduce((sum, each) => sum + each);

  odds.forEach((each, label) => {
    const error = each / total - Number(label === right);
    if (Math.abs(error) < NEGLIGIBLE) return;
    for (const { weights, errors } of rows) {
      const sum = (errors[label] = (errors[label] ?? 0) + error ** 2);
      weights[label] = (weights[label] ?? 0) - (PACE * error) / Math.sqrt(sum);
    }
  });
}

function prune({ weights, errors }: Row): void {
  weights.forEach((weight, label) => {
    const isKept = Math.abs(weight) >= LEAST_WEIGHT;
    weights[label] = isKept ? weight : 0;
    errors[label] = isKept ? FIRST_ERROR : Infinity;
  });
}
