// What `npm run fit-topics` needs.
export { TOPICS } from '../../model/topics.ts';
export { read } from '../read.ts';
export { featuresOf, ROOMS } from './features.ts';
export { gistOf, LISTENERS } from './gist.ts';
export { pack } from './weights.ts';
