import { oval, type Drawing } from './shapes.ts';

export const LEGS: Drawing = [
  [
    'skin',
    'M-14-74C-22-60-28-50-31-41C-41-33-43-20-47-8L-50 0H-26C-27-4-34-5-38-9C-33-19-24-26-19-35C-9-43-1-54 5-66Z',
  ],
  [
    'skin',
    'M-4-72L14-76C27-65 36-55 38-42C37-30 33-18 33-9C38-5 46-5 48 0H22C25-12 17-24 23-38C11-43 1-52-6-60Z',
  ],
  ['bronze', 'M24-41Q31-51 39-43C38-30 35-19 35-10H24C23-19 18-28 24-41Z'],
  ['etch', 'M27-35Q24-25 29-15'],
  ['line', 'M-45-12l8 2M-42-19l8 3M-27-38q3 0 5 3'],
];

export const TORSO: Drawing = [
  ['skin', 'M-20-116C-9-126 14-126 26-115C28-102 17-93 14-77H-12C-12-92-23-102-20-116Z'],
  ['line', 'M-9-106Q0-99 7-106Q15-99 22-107M6-102L3-84M-3-93Q4-90 12-93'],
];

export const KILT: Drawing = [
  ['cloth', 'M-13-80H15L29-57Q4-46-25-55Z'],
  ['etch', 'M-8-75L-14-54M-1-75L-3-52M5-75L8-52M11-75L19-55'],
  ['bronze', 'M-14-84H16L17-76H-15Z'],
];

const CUIRASS = 'M-15-121L-3-123Q6-114 14-122L22-118C27-104 18-94 16-82H-14C-13-94-19-100-13-108Z';

export const ARMORS: Readonly<Record<string, Drawing>> = {
  cloth: [
    ['cloth', 'M10-123L22-119C27-104 18-94 16-82H-14L-15-97Z'],
    ['etch', 'M15-116L-7-88M19-106L4-87'],
  ],
  leather: [
    ['wood', CUIRASS],
    ['line', 'M-11-104H21M-10-96H18M-10-89H15'],
  ],
  fur: [
    [
      'wood',
      'M-26-112Q-16-129-2-124Q6-115 15-124L28-116 22-104 17-109 12-97 6-106 0-92-6-104-14-90-17-103-26-97Z',
    ],
  ],
  mail: [
    ['steel', CUIRASS],
    [
      'etch',
      'M-9-110q3 5 6 0q3 5 6 0q3 5 6 0q3 5 6 0q3 5 6 0M-12-102q3 5 6 0q3 5 6 0q3 5 6 0q3 5 6 0q3 5 6 0M-9-94q3 5 6 0q3 5 6 0q3 5 6 0q3 5 6 0',
    ],
  ],
  plate: [
    ['bronze', CUIRASS],
    ['etch', 'M-9-106Q0-99 7-106Q15-99 22-107M6-102L3-86M-3-93Q4-90 12-93'],
  ],
};

export const TUNIC: Drawing = [
  ['cloth', CUIRASS],
  ['etch', 'M15-116L-7-88M19-106L4-87'],
];

export const CAPE: Drawing = [
  ['cloth', 'M4-124C-22-130-38-96-66-52Q-50-56-44-44Q-32-52-20-44L0-80Z'],
  ['etch', 'M-22-102L-46-56M-16-90L-28-54'],
];

export const SHIELD_ARM: Drawing = [
  ['skin', 'M15-121C28-122 32-110 37-103L50-111C57-114 60-105 54-101L37-90C28-92 20-103 14-107Z'],
];

/** Raised to strike, with the fist at (-39, -139). */
export const RAISED_ARM: Drawing = [
  [
    'skin',
    `M-10-122C-20-126-27-120-34-119L-35-137H-44C-47-126-48-116-44-107C-32-103-20-106-12-106Z${oval(-39, -139, 6)}`,
  ],
  ['bronze', 'M-46-131H-34L-33-122H-47Z'],
];

/** Held low to thrust, with the fist at (-12, -86). */
export const LOWERED_ARM: Drawing = [
  ['skin', `M-12-122C-26-122-32-106-40-94C-38-84-24-82-12-81V-91L-26-95L-12-107Z${oval(-12, -86, 6)}`],
  ['bronze', 'M-27-95L-18-92V-81L-28-83Z'],
];

// Heads are drawn around their own centre.
const FACE: Drawing = [
  ['skin', 'M-11-5C-11-17 9-17 10-5L15 2L11 3C12 9 9 12 4 12V19H-9L-8 8C-11 4-12-1-11-5Z'],
  ['bone', 'M2-3Q5-6 9-2Q5-1 2-3Z'],
];
const BEARD: Drawing = [['wood', 'M-4 1Q3 8 12 5L16 19L7 16L3 21Q-6 12-4 1Z']];
const CAP: Drawing = [['bronze', 'M-13-4C-14-21 11-21 12-7L16-6V-4H1L3 9Q-4 9-5 0L-11 7L-19 9Z']];
const PLUME: Drawing = [
  ['cloth', 'M15-28C4-44-26-38-28-12L-34 8C-20 2-20-12-12-17Q-2-23 7-16Z'],
  ['etch', 'M4-22L7-32M-3-23L-4-34M-10-21L-15-31M-16-16L-23-22'],
];
const VISOR: Drawing = [
  ['bronze', 'M-13-3C-14-21 13-21 14-3L15 12Q0 19-14 12Z'],
  ['shade', `${oval(4, 1, 2.4)}${oval(11, 1, 2)}${oval(4, 7, 2)}${oval(11, 7, 1.8)}`],
  ['bronze', 'M-24 1Q0-14 24-2Q0-6-24 1Z'],
];
const PONYTAIL: Drawing = [['skin', 'M-6-14C-22-26-24-4-42-2C-30 10-16 2-9-4Z']];
const HOOD: Drawing = [['cloth', 'M13-9C6-22-10-20-24-16C-14-8-18 8-18 19L12 22L2 10Q-4-6 13-9Z']];

export const HEADS = {
  bare: [...FACE, ['bone', 'M-12-9L10-10V-6L-11-4L-19 4L-20-2Z']],
  crested: [...PLUME, ...FACE, ...CAP],
  capped: [...FACE, ...CAP],
  ponytail: [
    ...PONYTAIL,
    ...FACE,
    ['bronze', 'M-12-8L9-11L10-7L-11-4Z'],
    ['cloth', 'M-9-9Q-20-22-14-33Q-6-22-9-9Z'],
  ],
  plumedPonytail: [...PONYTAIL, ['cloth', 'M3-16C8-38-14-42-26-28Q-10-30-6-16Z'], ...FACE, ...CAP],
  wild: [['wood', 'M10-9L8-22L1-17L-5-27L-9-17L-21-21L-17-10L-29-6L-19 1L-26 13L-8 11Z'], ...FACE, ...BEARD],
  horned: [
    ['bone', 'M-8-10Q-28-14-22-34Q-19-20-5-18ZM7-10Q26-16 19-35Q17-21 3-18Z'],
    ...FACE,
    ...BEARD,
    ...CAP,
  ],
  hooded: [...FACE, ...HOOD],
  masked: [
    ['shade', 'M-14-2C-15-21 13-21 14-3L18 24L7 19L0 26L-8 19L-21 22Z'],
    ['bone', 'M2-4L11-1L3 1Z'],
  ],
  finned: [
    ['cloth', 'M10-14L13-36Q-18-40-20-6Z'],
    ['etch', 'M5-19V-32M-3-20L-6-32M-10-15L-14-24'],
    ...FACE,
    ...VISOR,
  ],
  griffin: [
    ['bronze', 'M-10-12C-12-36 12-42 20-28L12-29Q4-28 7-14Z'],
    ['cloth', 'M-8-8Q-26-20-22-38Q-10-26-8-8Z'],
    ...FACE,
    ...VISOR,
  ],
  corinthian: [
    ...PLUME,
    ...FACE,
    ['bronze', 'M-13-3C-14-21 13-21 13-4L15 5L11-4Q4-7 0-2Q5 2 9 1L14 18Q2 14-3 7L-16 12Z'],
  ],
  laurelled: [
    ['bronze', 'M-10-10L-17-28L-5-17L-3-33L3-17L13-29L9-10Z'],
    ...FACE,
    ...BEARD,
    ['bronze', 'M-14-2L-12-11L11-13L10-8Z'],
  ],
  skull: [
    ...PLUME,
    ['bone', 'M-11-5C-11-17 11-17 12-4L13 6L10 7V14H-1L-3 7Q-11 5-11-5Z'],
    ['shade', `${oval(5, -1, 3.5)}M10 2l2 4h-4Z`],
    ['etch', 'M2 9v5M6 9v5'],
    ['bronze', 'M-13-2C-14-21 12-21 13-7Q-2-8-6 6L-17 9Z'],
  ],
  bull: [
    ['bone', 'M4-13Q26-14 24-38Q36-10 10-5Z'],
    ['skin', 'M-16-8C-10-22 10-20 15-8L28 4Q30 15 19 16L6 13L8 22H-20Z'],
    ['bone', 'M-2-8Q-30-10-22-38Q-19-18-1-16ZM6-5L14-2L7 0Z'],
    ['cord', oval(23, 16, 4)],
  ],
} as const satisfies Record<string, Drawing>;
