/** What a role's `icon` may be. The app bundles a drawing for each. */
// prettier-ignore
export const ANIMAL_ICONS = [
  'armadillo', 'badger', 'bat', 'bear', 'beaver', 'bee', 'bison', 'boar', 'camel', 'cat', 'chameleon',
  'crab', 'crocodile', 'crow', 'deer', 'dolphin', 'eagle', 'elephant', 'flamingo', 'fox', 'frog', 'goat',
  'gorilla', 'hedgehog', 'heron', 'horse', 'hyena', 'lion', 'mallard', 'monkey', 'otter', 'owl', 'panda',
  'parrot', 'penguin', 'plover', 'rabbit', 'raccoon', 'rat', 'scorpion', 'sheep', 'snake', 'squirrel',
  'swan', 'tiger', 'turtle', 'vulture', 'wolf',
] as const;

export type AnimalIcon = (typeof ANIMAL_ICONS)[number];
