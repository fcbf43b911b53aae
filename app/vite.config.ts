import { paraglideVitePlugin } from '@inlang/paraglide-js';
import adapter from '@sveltejs/adapter-static';
import { sveltekit } from '@sveltejs/kit/vite';
import icons from 'unplugin-icons/vite';
import { defaultClientConditions, defaultServerConditions, defineConfig, type Plugin } from 'vite';
import { sheetsForVite } from '../scripts/build/sheets.ts';
import { studioChunks } from '../scripts/build/studio-chunks.ts';

const ENGINE_SOURCE = 'food-chain-source';
// Set by the commands in scripts/.
const { SITE_FOLDER = 'build', HOSTING_EMULATOR } = process.env;

// When its stream breaks, the Firestore SDK would ask Google whether it is online.
const LOOPBACK_ONLY = "default-src 'self' 'unsafe-inline' data: blob: http://127.0.0.1:* ws://127.0.0.1:*";
const keepDevOnLoopback: Plugin = {
  name: 'keep-dev-on-loopback',
  configureServer(server) {
    server.middlewares.use((_, response, next) => {
      response.setHeader('Content-Security-Policy', LOOPBACK_ONLY);
      next();
    });
  },
};

/**
 * Small modules that the first paint shares with other pages. Left alone each becomes a file of its own, and one file
 * compresses far better than many. Whatever is listed here, every page loads.
 */
const FIRST_PAINT = [
  /ui\/(AnimalIcon|Button|CuesSwitch|LanguageSwitch|cues|toasts)\.(svelte|ts|svelte\.ts)$/,
  /shell\/(kakao-talk|reload-once|wake-lock)\.ts$/,
  /lobby\/(Ring|actions|lobby|remembered|watched)\.(svelte|ts|svelte\.ts)$/,
  /icons\/lucide\/(book-open|bot|sprout|swords|users)(\.svelte)?$/,
];
const firstPaint = { name: 'first-paint', test: (id: string) => FIRST_PAINT.some((path) => path.test(id)) };

export default defineConfig({
  environments: {
    client: { build: { rolldownOptions: { output: { codeSplitting: { groups: [firstPaint] } } } } },
  },
  server: { proxy: HOSTING_EMULATOR ? { '/__/': HOSTING_EMULATOR, '/api/': HOSTING_EMULATOR } : {} },
  resolve: { conditions: [ENGINE_SOURCE, ...defaultClientConditions] },
  ssr: {
    resolve: { conditions: [ENGINE_SOURCE, ...defaultServerConditions] },
    // Left external, this resolves to the Firebase CLI's much older copy.
    noExternal: ['cookie'],
  },
  worker: { format: 'es', plugins: () => [sheetsForVite] },
  plugins: [
    keepDevOnLoopback,
    sheetsForVite,
    studioChunks,
    paraglideVitePlugin({
      project: './project.inlang',
      outdir: './src/lib/paraglide',
      strategy: ['baseLocale'],
    }),
    icons({ compiler: 'svelte' }),
    sveltekit({
      adapter: adapter({ pages: SITE_FOLDER, fallback: 'index.html' }),
      serviceWorker: { register: false },
      compilerOptions: { runes: true },
    }),
  ],
});
