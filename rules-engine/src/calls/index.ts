export * from './accounts.ts';
export * from './call.ts';
export * from './transfer-code.ts';
