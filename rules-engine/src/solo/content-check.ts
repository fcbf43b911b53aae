import { fail, ok, type Bilingual, type Result } from '../core/index.ts';

/** A mistake in a designer's file. A sheet's place is a row and column; a JSON table's an entry and field. */
export interface ContentProblem {
  readonly file: string;
  readonly row?: number | null;
  readonly column?: string;
  readonly entry?: string;
  readonly field?: string;
  readonly cause: Bilingual;
}

export function describeProblem({ file, row, column, entry, field, cause }: ContentProblem): Bilingual {
  const places = [
    { ko: file, en: file },
    row && { ko: `${row}행`, en: `row ${row}` },
    column && { ko: `${column} 열`, en: `column ${column}` },
    entry && { ko: `${entry} 항목`, en: `entry ${entry}` },
    field && { ko: `${field} 필드`, en: `field ${field}` },
  ].flatMap((place) => place || []);
  return {
    ko: `${places.map(({ ko }) => ko).join(', ')}: ${cause.ko}`,
    en: `${places.map(({ en }) => en).join(', ')}: ${cause.en}`,
  };
}

/** Gathers every problem in a ruleset's files, so that a designer can mend them all in one go. */
export class ContentCheck {
  readonly #problems: ContentProblem[] = [];

  get isClean(): boolean {
    return this.#problems.length === 0;
  }

  report(problem: ContentProblem): void {
    this.#problems.push(problem);
  }

  /** For problems of a whole file. They wait until its rows are sound, since a bad row would cause them too. */
  reportUnlessFaulty(problems: Iterable<ContentProblem>): void {
    const faulty = new Set(this.#problems.map(({ file }) => file));
    for (const problem of problems) if (!faulty.has(problem.file)) this.report(problem);
  }

  result<Content>(content: Content): Result<Content, ContentProblem[]> {
    return this.isClean ? ok(content) : fail([...this.#problems]);
  }
}
