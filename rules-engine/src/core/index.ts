export * from './language.ts';
export * from './random.ts';
export * from './result.ts';
export * from './save.ts';
export * from './typed-values.ts';
