export * from './accounts.ts';
export * from './call.ts';
