import { paraglideVitePlugin } from '@inlang/paraglide-js';
import adapter from '@sveltejs/adapter-static';
import { sveltekit } from '@sveltejs/kit/vite';
import icons from 'unplugin-icons/vite';
import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite';

const ENGINE_SOURCE = 'food-chain-source';
// Set by the commands in scripts/.
const { SITE_FOLDER = 'build', HOSTING_EMULATOR } = process.env;

export default defineConfig({
  server: { proxy: HOSTING_EMULATOR ? { '/__/': HOSTING_EMULATOR } : {} },
  resolve: { conditions: [ENGINE_SOURCE, ...defaultClientConditions] },
  ssr: {
    resolve: { conditions: [ENGINE_SOURCE, ...defaultServerConditions] },
    // Left external, this resolves to the Firebase CLI's much older copy.
    noExternal: ['cookie'],
  },
  plugins: [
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
