import type * as z from 'zod/mini';
import type { Random, Result } from '../core/index.ts';
import type { ContentProblem } from './content-check.ts';

export const SOLO_NAMES = ['colosseum', 'directorate', 'mysteries'] as const;
export type SoloName = (typeof SOLO_NAMES)[number];

/** The types that differ from one solo ruleset to the next. */
export interface SoloTypes {
  readonly name: SoloName;
  /** The designer's files, and the checked `content` that they are read into. */
  readonly files: unknown;
  readonly content: object;
  /** What a player chooses before a run, besides its seed. */
  readonly options: unknown;
  readonly run: { readonly seed: string };
  readonly command: { readonly type: string };
  readonly refusal: string;
  /** One thing that happened during a command, for the screen to show. */
  readonly beat: unknown;
  /** Its `legal` is empty exactly when the run is over. */
  readonly view: { readonly legal: readonly { readonly type: string }[] };
  /** What the history keeps of a run. */
  readonly summary: unknown;
}

export interface Applied<T extends SoloTypes> {
  /** It is final, whether or not anything animates the beats. */
  readonly run: T['run'];
  readonly beats: readonly T['beat'][];
}

export interface Score<Summary> {
  /** Null while the run is undecided. */
  readonly ending: string | null;
  readonly summary: Summary;
}

/** A way of playing, for simulations. It gets only the view, so it knows only what a player sees. */
export type Policy<T extends SoloTypes> = (view: T['view'], random: Random) => T['command'];

export interface SaveFormat<T extends SoloTypes> {
  readonly id: string;
  /** Raise it whenever a stored shape changes, and add an upgrade from the version before. */
  readonly version: number;
  /** Keyed by the version that each one starts from. */
  readonly upgrades: Readonly<Record<number, (save: object) => object>>;
  readonly runSchema: z.core.$ZodType<T['run']>;
  readonly summarySchema: z.core.$ZodType<T['summary']>;
  /** Where this is set, a saved run keeps the content that it began with, so edits never reach it. */
  readonly keptContent?: {
    readonly schema: z.core.$ZodType<T['content']>;
    readonly canPlay: (content: T['content'], run: T['run']) => boolean;
  };
  /** The ending under which the history files a run that was given up for a new one. */
  readonly abandoned: string;
  /** For a run that goes on after its ending: a number that grows as it does. */
  readonly reach?: (summary: T['summary']) => number;
}

/** What a daily board shows of a run. Any win has more points than any defeat. */
export interface Standing {
  readonly points: number;
  readonly won: boolean;
}

export interface Ranking<T extends SoloTypes> {
  /** Whether a run with these options may be compared with everyone else's. */
  readonly allows: (options: T['options']) => boolean;
  /** Of a run that has just reached its ending. */
  readonly standing: (run: T['run']) => Standing;
}

/** What every solo ruleset offers. Saving, replaying, simulating and the app's session need nothing else. */
export interface SoloRuleset<T extends SoloTypes> {
  readonly name: T['name'];
  readonly read: (files: T['files']) => Result<T['content'], ContentProblem[]>;
  readonly optionsSchema: z.core.$ZodType<T['options']>;
  readonly start: (content: T['content'], seed: string, options: T['options']) => Result<T['run'], string>;
  readonly commandSchema: z.core.$ZodType<T['command']>;
  /** It refuses, and never throws on, a command that does not fit `commandSchema`. */
  readonly apply: (
    content: T['content'],
    run: T['run'],
    command: T['command'],
  ) => Result<Applied<T>, T['refusal']>;
  readonly view: (content: T['content'], run: T['run']) => T['view'];
  readonly score: (run: T['run']) => Score<T['summary']>;
  /** Whether no command is left. A run can have its ending, and still go on. */
  readonly isOver: (run: T['run']) => boolean;
  readonly ranking: Ranking<T>;
  readonly policies: Readonly<Record<string, Policy<T>>>;
  readonly save: SaveFormat<T>;
}
