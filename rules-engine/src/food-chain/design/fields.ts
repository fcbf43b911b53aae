import { fail, ok, type Result, type ValueReader } from '../../core/index.ts';
import { problemAt, type DesignProblem } from './problem.ts';

/** A document as a designer left it. */
export type TypedFields = Readonly<Record<string, unknown>>;

type Readers = Readonly<Record<string, ValueReader<unknown>>>;

export type ValuesOf<Fields extends Readers> = {
  readonly [Field in keyof Fields]: Fields[Field] extends ValueReader<infer Value> ? Value : never;
};

/** A field that is absent is reported, so that a document still being typed in is never published. */
export function readFields<Fields extends Readers>(
  document: string,
  typed: TypedFields,
  readers: Fields,
): Result<ValuesOf<Fields>, DesignProblem[]> {
  const values: Record<string, unknown> = {};
  const problems: DesignProblem[] = [];
  for (const [field, reader] of Object.entries(readers)) {
    const isAbsent = typed[field] === undefined;
    values[field] = isAbsent ? undefined : reader.read(typed[field]);
    if (values[field] !== undefined) continue;
    const cause = isAbsent
      ? { ko: '필드가 없습니다.', en: 'The field is missing.' }
      : { ko: '쓸 수 없는 값입니다.', en: 'This value cannot be used.' };
    problems.push(problemAt(document, field, typed[field], { cause, allowed: reader.allowed }));
  }
  return problems.length > 0 ? fail(problems) : ok(values as ValuesOf<Fields>);
}

export function unknownFields(
  document: string,
  typed: TypedFields,
  known: readonly string[],
): DesignProblem[] {
  const fault = {
    cause: {
      ko: '이런 필드는 없습니다. 철자를 확인하세요.',
      en: 'There is no such field. Check its spelling.',
    },
    allowed: { ko: known.join(', '), en: known.join(', ') },
  };
  return Object.keys(typed)
    .filter((field) => !known.includes(field))
    .map((field) => problemAt(document, field, typed[field], fault));
}

export function problemsOf(result: Result<unknown, readonly DesignProblem[]>): readonly DesignProblem[] {
  return result.ok ? [] : result.error;
}
