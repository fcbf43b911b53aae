import { paraglideVitePlugin } from '@inlang/paraglide-js';
import adapter from '@sveltejs/adapter-static';
import { sveltekit } from '@sveltejs/kit/vite';
import icons from 'unplugin-icons/vite';
import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite';

const ENGINE_SOURCE = 'food-chain-source';

export default defineConfig({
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
    sveltekit({ adapter: adapter({ fallback: 'index.html' }), compilerOptions: { runes: true } }),
  ],
});
