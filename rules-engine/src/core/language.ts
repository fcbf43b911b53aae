export const LANGUAGES = ['ko', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Text that is data, such as a role's name, and so cannot live in the app's message files. */
export type Bilingual = Readonly<Record<Language, string>>;
