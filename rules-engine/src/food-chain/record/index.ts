export { bestMoment, type BestMoment } from './best-moment.ts';
export { score, scoredIn, withGame } from './career.ts';
export type { Animal, AnimalRecord, Career, Company, Played, Scored } from './career.ts';
export { FEWEST_PEOPLE, hasDeserted, isAmongRegulars, REMEMBERED_DAYS, stillRemembered } from './counting.ts';
export type { Meeting, Uncounted } from './counting.ts';
export { featsOf, judgeFeats, type Feat, type FeatKind, type JudgedFeat } from './feats.ts';
export { pointsOf, type Rating } from './rating.ts';
export { tryRating, type Careers, type Trial } from './trial.ts';
