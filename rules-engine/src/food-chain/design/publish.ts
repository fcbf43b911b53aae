import type { Bilingual } from '../../core/index.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { checkCastCount } from './check-cast.ts';
import { checkDesign, type Design } from './check-design.ts';
import { readControls, type Controls } from './check-settings.ts';
import { hashRuleset } from './hash.ts';
import { problemAt, type DesignProblem } from './problem.ts';
import { reviewCasts, type CastStatus, type Publication } from './publish-casts.ts';
import { RULEBOOK } from './rulebook.ts';
import { warningsAbout } from './warnings.ts';

/** Enough to work from, and well within a document's size. */
const MAX_PROBLEMS = 100;

/** Which rulesets are in use. Each is named by its hash. */
export interface RulesetStatus extends Controls {
  /** The ruleset of new games. */
  readonly live: string;
  /** The size of its table. */
  readonly seats: number;
  /** What was live before it. */
  readonly previous: string | null;
  /** The last good edit under `hold`, which practice games use. */
  readonly draft: string | null;
  readonly draftSeats: number | null;
  /** A live ruleset that was deleted and could not be made again, so that `live` only stands in for it. */
  readonly lost: string | null;
  /** Why the latest edits are not in use. */
  readonly problems: readonly DesignProblem[];
  readonly warnings: readonly Bilingual[];
  /** The other casts, from the smallest. */
  readonly casts: readonly CastStatus[];
}

/** What is left of earlier checks. Any of it may have been deleted in the console. */
export interface Published {
  readonly status: RulesetStatus | null;
  /** Newest first. */
  readonly publications: readonly Publication[];
  /** The last publication of each cast whose live ruleset is in doubt. */
  readonly castPublications?: ReadonlyMap<string, Publication>;
  /** The stored rulesets that these name. */
  readonly rulesets: readonly Ruleset[];
}

export interface Review {
  readonly status: RulesetStatus;
  /** `null` if the live ruleset stays. */
  readonly publication: Publication | null;
  /** For each cast whose live ruleset changes. */
  readonly castPublications: ReadonlyMap<string, Publication>;
  /** The rulesets in use that are not stored, by hash. */
  readonly unstored: ReadonlyMap<string, Ruleset>;
}

/** Decides what is in use, given the design as it stands. Something is always live. */
export function reviewDesign(design: Design, left: Published): Review {
  const { status: before, publications, rulesets, castPublications = new Map<string, Publication>() } = left;
  const controls = readControls(design.settings, before ?? undefined);
  const checked = checkDesign(design);
  const edited = checked.ok ? checked.value : undefined;
  const stored = byHash(rulesets);
  const known = byHash([
    RULEBOOK.ruleset,
    edited,
    ...[...publications, ...castPublications.values()].map(({ copy }) => copy),
    ...rulesets,
  ]);

  const [latest] = publications;
  const fromLog = latest && { live: latest.hash, previous: latest.previous };
  const was = before && known.has(before.live) ? before : (fromLog ?? before);
  const published = controls.hold ? undefined : edited;
  // Without a design to publish, the live ruleset stays. If it is gone, the newest that is left stands in.
  const standIns = [was?.live, ...publications.map(({ hash }) => hash)].map((hash) => known.get(hash ?? ''));
  const ruleset = published ?? standIns.find(Boolean) ?? RULEBOOK.ruleset;
  const live = hashRuleset(ruleset);
  const stays = live === was?.live;
  const previous = stays ? was.previous : (was?.live ?? null);
  const lost = published ? null : ((stays ? before?.lost : was?.live) ?? null);

  const held = controls.hold ? (edited ?? known.get(before?.draft ?? '')) : undefined;
  const draft = held && hashRuleset(held) !== live ? hashRuleset(held) : null;
  const problems = [
    ...(lost ? [lossOf(lost)] : []),
    ...(checked.ok ? [] : checked.error),
    ...checkCastCount(design),
  ];
  const casts = reviewCasts(design, {
    hold: controls.hold,
    before: before?.casts ?? null,
    logged: castPublications,
    known,
  });
  return {
    status: {
      ...controls,
      live,
      seats: ruleset.roles.length,
      previous,
      draft,
      draftSeats: draft && held ? held.roles.length : null,
      lost,
      problems: problems.slice(0, MAX_PROBLEMS),
      warnings: warningsAbout(held ?? ruleset),
      casts: casts.map(({ status }) => status),
    },
    publication: stays ? null : { hash: live, previous, copy: ruleset },
    castPublications: new Map(
      casts.flatMap(({ status, publication }) => (publication ? [[status.id, publication]] : [])),
    ),
    unstored: new Map(
      [...byHash([ruleset, held, ...casts.flatMap(({ inUse }) => inUse)])].filter(
        ([hash]) => !stored.has(hash),
      ),
    ),
  };
}

function byHash(rulesets: readonly (Ruleset | null | undefined)[]): Map<string, Ruleset> {
  return new Map(rulesets.flatMap((ruleset) => (ruleset ? [[hashRuleset(ruleset), ruleset]] : [])));
}

function lossOf(hash: string): DesignProblem {
  return problemAt(`rulesets/${hash}`, null, undefined, {
    cause: {
      ko: '적용 중이던 규칙이 지워지거나 손상되어, 이전 규칙을 대신 쓰고 있습니다.',
      en: 'The live ruleset was deleted or damaged, and an earlier one stands in.',
    },
    allowed: {
      ko: '오류를 고치고 hold를 꺼서 다시 게시',
      en: 'publishing again, with no errors and hold off',
    },
  });
}
