import { en, ko } from 'zod/locales';
import * as z from 'zod/mini';
import type { Bilingual } from '../core/index.ts';
import type { ContentCheck, ContentProblem } from './content-check.ts';

/** A schema's own rule, with what to tell a designer who breaks it. */
export function rule<Value>(
  holds: (value: NoInfer<Value>) => boolean,
  cause: Bilingual,
  path: string[] = [],
): z.core.$ZodCheck<Value> {
  return z.refine(holds, { path, params: { cause } });
}

/** The table, or undefined once its mistakes have been reported. */
export function readJsonTable<Table>(
  check: ContentCheck,
  file: string,
  schema: z.core.$ZodType<Table>,
  data: unknown,
): Table | undefined {
  const english = z.safeParse(schema, data, { error: en().localeError });
  if (english.success) return english.data;
  const korean = z.safeParse(schema, data, { error: ko().localeError }).error?.issues;
  for (const [index, issue] of english.error.issues.entries()) {
    const own: Bilingual | undefined = issue.code === 'custom' ? issue.params?.cause : undefined;
    const cause = own ?? { en: issue.message, ko: korean?.[index]?.message ?? issue.message };
    check.report(problemAt(file, data, issue.path, cause));
  }
  return undefined;
}

/** Names the list entry that `path` runs through, by its id if it has one, and the field after it. */
export function problemAt(
  file: string,
  data: unknown,
  path: readonly PropertyKey[],
  cause: Bilingual,
): ContentProblem {
  const entryPath = path.slice(0, path.findIndex((key) => typeof key === 'number') + 1);
  const entry = entryPath.reduce((value, key) => Object(value)[key], data);
  const { id } = Object(entry);
  return {
    file,
    ...(entryPath.length > 0 && { entry: typeof id === 'string' ? `"${id}"` : written(entryPath) }),
    ...(path.length > entryPath.length && { field: written(path.slice(entryPath.length)) }),
    cause,
  };
}

/** Positions count from 1, as a designer counts them. */
function written(path: readonly PropertyKey[]): string {
  const parts = path.map((key) => (typeof key === 'number' ? ` #${key + 1}` : `.${String(key)}`));
  return parts.join('').slice(1);
}
