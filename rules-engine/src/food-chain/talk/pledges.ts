// Words that bind their speaker though they are no signal. A topic is only a guess, so these must be spelt out.
import type { Language } from '../../core/index.ts';
import type { Cues } from '../model/cues.ts';
import type { ReadLine } from './read.ts';
import { withBlanks } from './topics/blanks.ts';

type Pledge = NonNullable<Cues['pledge']>;

/** W is a player and P a place. Korean is matched without its spaces. */
const PLEDGES: readonly (Record<Language, RegExp> & { pledge: Pledge })[] = [
  {
    pledge: 'truce',
    ko: /안(먹을|잡아먹을|잡을|죽일|건드릴|건들|물|칠|공격할)[게께]|공격안할[게께]|(살려|봐)(줄[게께]|드릴[게께])/,
    en: /\bi (wont|will not|promise not to) (eat|attack|bite|touch|hurt) (you|u|W)\b|\b(ill|i will) spare (you|u)\b/,
  },
  {
    pledge: 'stay',
    ko: /여기(에|서|에서)?(계속|그대로|또|다시)?(있자|있읍시다|남자|보자|봐요|봅시다|만나[자요]|모이자|모여요)/,
    en: /\b(lets|we should|can we) (all |just )*(stay|meet|come back)( back)? here\b|^(so |ok )?same (place|spot) next/,
  },
  {
    pledge: 'same',
    ko: /^(오|어|헐|ㅇㅇ|아)?(나도|저도|나두|저두)(요|임|야)?[ㄱ-ㅣ.]*$/,
    en: /^(oh |yeah |lol )?(me too|same( here)?|so am i)( lol)?[ .]*$/,
  },
  {
    pledge: 'place',
    ko: /^(그럼)?(\d라(운드)?[는은에]?)?P(은|는)?(어때요?|어떰)?[ㄱ-ㅣ?]*$/,
    en: /^((r|round )\d )?(how about |maybe )?P( (r|round )\d| then)?[ ?]*$/,
  },
];

/** A condition, or words that are somebody else's, take a pledge back. */
const HEDGES = { ko: /면|다며|다더니|라고|다고|말[자고]/, en: /\b(if|unless|said|says|not here)\b/ };

export function pledgeIn(line: ReadLine): Pledge | undefined {
  const { language = 'ko' } = line;
  const blanked = withBlanks(line);
  const text = language === 'ko' ? blanked.replaceAll(' ', '') : blanked;
  return HEDGES[language].test(text)
    ? undefined
    : PLEDGES.find((words) => words[language].test(text))?.pledge;
}
