export * from './accounts.ts';
export * from './call.ts';
export * from './design.ts';
export * from './transfer-code.ts';
export * from './local-staff.ts';
export * from './staff.ts';
export * from './solo.ts';
