// Every page depends on who is signed in or on what this browser has saved.
export const ssr = false;
