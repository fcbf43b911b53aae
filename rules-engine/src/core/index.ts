export * from './days.ts';
export * from './hash.ts';
export * from './json.ts';
export * from './language.ts';
export * from './random.ts';
export * from './result.ts';
export * from './typed-values.ts';
