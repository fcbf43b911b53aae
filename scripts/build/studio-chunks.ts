import type { Plugin } from 'vite';

const STAFF_ONLY = /\/src\/lib\/studio\/|\/node_modules\/(jschardet|(read|write)-excel-file)\//;

/** Puts the studio's scripts in a folder of their own, which the service worker leaves out of its offline copy. */
export const studioChunks: Plugin = {
  name: 'studio-chunks',
  applyToEnvironment: ({ name }) => name === 'client',
  outputOptions: ({ chunkFileNames = '[hash].js', ...options }) => ({
    ...options,
    chunkFileNames(chunk) {
      const usual = typeof chunkFileNames === 'string' ? chunkFileNames : chunkFileNames(chunk);
      return chunk.moduleIds.some((id) => STAFF_ONLY.test(id))
        ? usual.replace('/chunks/', '/studio/')
        : usual;
    },
  }),
};
