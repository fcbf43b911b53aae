// First, because a function takes the global options that are set when it is defined.
import './platform.ts';

export * from './calls/triggers.ts';
export * from './matchmaking/triggers.ts';
export * from './rulesets/triggers.ts';
export * from './games/triggers.ts';
export { sweep } from './sweep.ts';
