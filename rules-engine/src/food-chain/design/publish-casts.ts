import type { Bilingual } from '../../core/index.ts';
import type { CastVersions } from '../model/cast.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { checkCast, checkCastCount, enabledCasts } from './check-cast.ts';
import type { Design } from './check-design.ts';
import { problemsOf } from './fields.ts';
import { hashRuleset } from './hash.ts';
import { castDocument, type DesignProblem } from './problem.ts';
import { warningsAbout } from './warnings.ts';

/** For each cast. Every lobby reads the status, so it stays small. */
const MAX_PROBLEMS = 8;

/** One change of a cast's live ruleset. */
export interface Publication {
  readonly hash: string;
  readonly previous: string | null;
  /** A spare copy of the ruleset. The first release kept none. */
  readonly copy: Ruleset | null;
}

export interface CastStatus extends CastVersions {
  readonly id: string;
  readonly name: Bilingual;
  /** What was live before. */
  readonly previous: string | null;
  /** Its own. A fault that the rulebook's cast shares holds it back too, and is listed only there. */
  readonly problems: readonly DesignProblem[];
  readonly warnings: readonly Bilingual[];
}

interface Circumstances {
  readonly hold: boolean;
  /** Null if the status was lost. */
  readonly before: readonly CastStatus[] | null;
  readonly logged: ReadonlyMap<string, Publication>;
  /** By hash. */
  readonly known: ReadonlyMap<string, Ruleset>;
}

interface CastReview {
  readonly status: CastStatus;
  readonly publication: Publication | null;
  readonly inUse: readonly (Ruleset | undefined)[];
}

/** Each cast is decided alone, so an error in one leaves the others live. */
export function reviewCasts(design: Design, circumstances: Circumstances): CastReview[] {
  const listed = circumstances.before?.map(({ id }) => id) ?? [];
  const isFull = checkCastCount(design).length > 0;
  const enabled = enabledCasts(design).filter((id) => !isFull || listed.includes(id));
  // Disabling a cast is an edit too, and waits under `hold`.
  const staying = circumstances.hold ? (circumstances.before ?? []).filter(({ live }) => live) : [];
  return [...new Set([...enabled, ...staying.map(({ id }) => id)])]
    .map((id) => reviewCast(design, id, enabled.includes(id), circumstances))
    .sort(({ status: a }, { status: b }) => a.seats - b.seats || (a.id < b.id ? -1 : 1));
}

function reviewCast(
  design: Design,
  id: string,
  isEnabled: boolean,
  { hold, before, logged, known }: Circumstances,
): CastReview {
  const checked = isEnabled ? checkCast(design, id) : undefined;
  const edited = checked?.ok ? checked.value : undefined;
  const listed = before?.find((cast) => cast.id === id);
  const last = logged.get(id);
  const was = listed ?? (before === null && last ? { live: last.hash, previous: last.previous } : undefined);

  const editedHash = edited && hashRuleset(edited.ruleset);
  const find = (hash: string | null | undefined): Ruleset | undefined =>
    hash === editedHash ? edited?.ruleset : known.get(hash ?? '');
  const ruleset = (hold ? undefined : edited?.ruleset) ?? find(was?.live);
  const live = ruleset ? hashRuleset(ruleset) : null;
  const stays = live === (was?.live ?? null);
  const previous = (stays ? was?.previous : was?.live) ?? null;
  const held = hold && isEnabled ? (edited?.ruleset ?? find(listed?.draft)) : undefined;
  const draft = held && hashRuleset(held) !== live ? held : undefined;

  const problems = checked
    ? problemsOf(checked).filter(({ document }) => document.startsWith(castDocument('')))
    : [];
  const shownName = id.slice(0, 24);
  return {
    status: {
      id,
      name: (hold && live ? listed?.name : undefined) ??
        edited?.name ??
        listed?.name ?? { ko: shownName, en: shownName },
      live,
      seats: (ruleset ?? draft)?.roles.length ?? 0,
      previous,
      draft: draft ? hashRuleset(draft) : null,
      draftSeats: draft?.roles.length ?? null,
      problems: problems.slice(0, MAX_PROBLEMS),
      warnings: warningsAbout(draft ?? ruleset ?? { roles: [] }),
    },
    publication: ruleset && live && !stays ? { hash: live, previous, copy: ruleset } : null,
    inUse: [ruleset, draft],
  };
}
