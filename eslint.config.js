import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const GAMES = ['food-chain', 'colosseum', 'project-ss'];

const restrict = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const otherGames = (game) => ({
  regex: `(^|/)(${GAMES.filter((other) => other !== game).join('|')})(/|$)`,
  message: 'One game never imports another.',
});
const impure = {
  regex: '^(node:|firebase|svelte|@sveltejs|@food-chain/)',
  message: 'The engine is pure: no I/O, Firebase or Svelte.',
};
const clientSdk = { regex: '^firebase(/|$)', message: 'Only src/lib/firebase imports the SDK.' };
const server = { regex: '^firebase-|/functions/', message: 'The app never imports the functions.' };
const weights = {
  regex: '^@food-chain/rules-engine/food-chain$',
  importNames: ['cuesOf'],
  message: 'It would put 5 MB of weights on the page. Use mentionsIn.',
};
const client = { regex: '^(firebase(/|$)|svelte)|/app/src/', message: 'Functions never import the app.' };
const functionsSource = {
  regex: '/functions/src/',
  message: 'What scripts share with the functions belongs in the engine.',
};

const uncheckedDocument = {
  selector: ":matches(TSAsExpression, TSAsExpression > *) > CallExpression[callee.property.name='data']",
  message: 'Open a document through its format, with openDocument.',
};
const undeclaredQuery = {
  selector:
    'CallExpression:matches([callee.name=/^(where|orderBy|limitToLast|collectionGroup)$/], [callee.property.name=/^(where|orderBy|limitToLast|collectionGroup)$/])',
  message: 'Declare the query in QUERIES, so that its index is checked.',
};

export default defineConfig(
  globalIgnores(['**/dist', 'app/build', '**/.svelte-kit', '.local', 'app/src/lib/paraglide']),
  js.configs.recommended,
  ts.configs.strict,
  ts.configs.stylistic,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error', '@typescript-eslint/consistent-type-imports': 'error' },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The site is always served from the root of its domain.
    rules: { 'svelte/no-navigation-without-resolve': 'off' },
  },
  {
    files: ['*/src/**/*.{ts,svelte}', 'scripts/**/*.ts'],
    ignores: ['scripts/test/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['{rules-engine,functions}/src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  {
    files: ['rules-engine/src/**'],
    rules: {
      ...restrict(impure),
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'crypto', 'process', 'console', 'fetch', 'setTimeout', 'setInterval'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  GAMES.map((game) => ({
    files: [`rules-engine/src/${game}/**`],
    rules: restrict(impure, otherGames(game)),
  })),
  {
    files: ['*/test/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or a property that fails will not fail its test.',
        },
      ],
    },
  },
  {
    files: ['{app,functions}/src/**', 'scripts/**'],
    ignores: ['scripts/test/**', 'app/src/lib/firebase/query.ts'],
    rules: { 'no-restricted-syntax': ['error', uncheckedDocument, undeclaredQuery] },
  },
  { files: ['scripts/**'], rules: restrict(functionsSource) },
  { files: ['functions/src/**'], rules: restrict(client) },
  { files: ['app/src/**'], rules: restrict(clientSdk, server, weights) },
  { files: ['app/src/lib/firebase/**'], rules: restrict(server) },
  GAMES.map((game) => ({
    files: [`app/src/lib/${game}/**`],
    rules: restrict(clientSdk, server, weights, otherGames(game)),
  })),
);
