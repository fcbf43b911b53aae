import type { Bilingual } from '../../core/index.ts';

/** Something that keeps a design from being published. */
export interface DesignProblem {
  /** `roles/lion`, `casts/seats-6`, `settings/food-chain`, or `roles` when the table as a whole is at fault. */
  readonly document: string;
  readonly field: string | null;
  /** What was typed, as JSON, shortened if long. */
  readonly value: string | null;
  readonly cause: Bilingual;
  readonly allowed: Bilingual;
}

export type Fault = Pick<DesignProblem, 'cause' | 'allowed'>;

export const ALL_ROLES = 'roles';
export const SETTINGS_DOCUMENT = 'settings/food-chain';

export function roleDocument(id: string): string {
  return `${ALL_ROLES}/${id}`;
}

export function castDocument(id: string): string {
  return `casts/${id}`;
}

const LONGEST_QUOTE = 80;

export function problemAt(
  document: string,
  field: string | null,
  typed: unknown,
  fault: Fault,
): DesignProblem {
  return {
    document: shorten(document),
    field: field === null ? null : shorten(field),
    value:
      typed === undefined ? null : shorten(typeof typed === 'number' ? String(typed) : JSON.stringify(typed)),
    cause: fault.cause,
    allowed: fault.allowed,
  };
}

function shorten(text: string): string {
  const characters = [...text.slice(0, 4 * LONGEST_QUOTE)];
  return characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join('')}…` : text;
}

export function placeOf({ document, field, value }: DesignProblem): string {
  return `${document}${field === null ? '' : `, ${field}`}${value === null ? '' : ` = ${value}`}`;
}

/** The whole problem on one line. */
export function describeProblem(problem: DesignProblem): Bilingual {
  const { cause, allowed } = problem;
  const place = placeOf(problem);
  return {
    ko: `${place}: ${cause.ko} 허용: ${allowed.ko}.`,
    en: `${place}: ${cause.en} Allowed: ${allowed.en}.`,
  };
}
