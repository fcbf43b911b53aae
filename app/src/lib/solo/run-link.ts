import { readSeed } from './seeds.ts';

/** A run that someone shared. */
export interface RunLink {
  readonly ruleset: 'colosseum' | 'directorate' | 'mysteries';
  readonly seed: string;
  readonly fighter?: string;
  readonly campaign?: 'long';
}

const LINK = /\/(colosseum|project-ss)\/?\?([^\s#]*)/i;
/** A link that the game made has these escaped, so they belong to the sentence around it. */
const SENTENCE_AFTER_SEED = /[)\]}>"'”’」』,!?].*|\.+$/u;

/** The first run link in a text, whatever words and punctuation stand around it. */
export function readRunLink(text: string): RunLink | null {
  const [, game, query = ''] = LINK.exec(text.replace(/\p{Cf}/gu, '').replaceAll('&amp;', '&')) ?? [];
  const endsInSeed = /(^|&)seed=[^&]*$/.test(query);
  const fields = new URLSearchParams(endsInSeed ? query.replace(SENTENCE_AFTER_SEED, '') : query);
  const seed = readSeed(fields.get('seed') ?? '');
  if (!game || !seed) return null;
  const choice = (name: string): string | undefined =>
    /^[a-z0-9-]+/.exec(fields.get(name)?.toLowerCase() ?? '')?.[0];
  if (game.toLowerCase() === 'colosseum') return { ruleset: 'colosseum', seed, fighter: choice('fighter') };
  if (choice('ruleset') === 'mysteries') return { ruleset: 'mysteries', seed };
  return { ruleset: 'directorate', seed, campaign: choice('campaign') === 'long' ? 'long' : undefined };
}

/** The address, from the site's root, that offers this run. */
export function runAddress({ ruleset, seed, fighter, campaign }: RunLink): string {
  if (ruleset === 'colosseum')
    return `/colosseum?${new URLSearchParams({ seed, ...(fighter && { fighter }) })}`;
  return `/project-ss?${new URLSearchParams({ seed, ruleset, ...(campaign && { campaign }) })}`;
}
