// Finds unused files, exports and packages, and import circles. `npm test -- lint` runs it twice. The second run,
// with `--production`, leaves the tests out, to show that the engine's package exports nothing for their sake alone.
// Mark an export that only the docs use with `/** @public */`. A `!` marks what ships.

const EVERYWHERE = {
  include: ['files', 'dependencies', 'unlisted', 'unresolved', 'exports', 'types', 'duplicates', 'cycles'],
  ignoreIssues: {
    'rules-engine/content/**/*.d.ts': ['exports'],
    // Users of the package need the types that its functions take and return.
    'rules-engine/src/**/index.ts': ['types'],
  },
};
const ENGINE_PACKAGE = {
  include: ['exports'],
  ignoreIssues: { '!rules-engine/src/**/index.ts': ['exports'] },
};

export default ({ production }) => ({
  ...(production ? ENGINE_PACKAGE : EVERYWHERE),
  rules: { cycles: 'error' },
  // A type that an exported signature names may be exported with it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  workspaces: {
    '.': {
      entry: ['scripts/{commands/*,*/main,emulators/{tether,idle-workers}}.ts!'],
      project: ['scripts/**/*.{js,ts}!'],
      // Run by its path.
      ignoreDependencies: ['firebase-tools'],
    },
    'rules-engine': { includeEntryExports: true, entry: ['test/project-ss/find-replays.ts'] },
    functions: { entry: ['src/{index,local}.ts!'] },
    app: {
      // Loading these two configurations would compile the messages and look for a browser.
      vite: false,
      vitest: false,
      entry: [
        '*.config.ts',
        '{test,component-tests}/**/*.test.ts',
        'component-tests/kit/{setup,router.svelte}.ts',
        'src/{routes/**/+*,service-worker/index.ts,hooks.*}!',
      ],
      ignoreUnresolved: [/^#lib\/paraglide\//, /^\$app\//],
      ignoreDependencies: ['@inlang/plugin-message-format', 'svelte-check'],
    },
    'emulator-tests': {
      entry: ['bench/main.ts', '{release,webkit}/{*.test.ts,vitest.config.ts,loopback-only.js}'],
    },
  },
});
