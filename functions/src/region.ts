/** Seoul, beside the database and most players. */
export const REGION = 'asia-northeast3';
