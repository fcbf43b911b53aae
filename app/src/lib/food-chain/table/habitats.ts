import type { Component } from 'svelte';
import type { SVGAttributes } from 'svelte/elements';
import type { Area } from '@food-chain/rules-engine/food-chain';
import Sky from '~icons/lucide/cloud-moon';
import Forest from '~icons/lucide/trees';
import River from '~icons/lucide/waves';
import Field from '~icons/lucide/wheat';
import { m } from '#lib/paraglide/messages.js';

interface Habitat {
  readonly name: () => string;
  readonly Icon: Component<SVGAttributes<SVGSVGElement>>;
  readonly colour: string;
}

export const HABITATS: Record<Area, Habitat> = {
  river: { name: m.table_area_river, Icon: River, colour: 'var(--river)' },
  sky: { name: m.table_area_sky, Icon: Sky, colour: 'var(--sky)' },
  field: { name: m.table_area_field, Icon: Field, colour: 'var(--field)' },
  forest: { name: m.table_area_forest, Icon: Forest, colour: 'var(--forest)' },
};
