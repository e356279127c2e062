import type { ThreeEvent } from '@react-three/fiber';
import type { ReactNode, Ref } from 'react';
import type { SimBody } from '../index.js';
import type { ViewOptions } from '../mesh/options.js';
import type { SiegeOptions } from '../siege/options.js';
import type { SiegeHit } from '../siege/siege-world.js';
import type { ProviderProps } from './provider.js';
import { SiegeWorld } from '../index.js';
export type SiegePointerHandler = (event: ThreeEvent<MouseEvent> & Pick<SiegeHit, 'cell' | 'body' | 'block' | 'tag'>) => void;
export type SiegeViewProps = ViewOptions & {
    bodyColorOf?: (body: SimBody) => number | null;
} & Partial<Record<'onClick' | 'onDoubleClick' | 'onContextMenu' | 'onPointerDown' | 'onPointerUp' | 'onPointerMove' | 'onPointerOver' | 'onPointerOut', SiegePointerHandler>>;
export type SiegeProps = ProviderProps & SiegeOptions & SiegeViewProps & {
    ref?: Ref<SiegeWorld>;
};
/**
 * As `Physics`, for a `SiegeWorld`, with that engine's defaults. It draws the blocks, pieces and rubble, but no ground.
 * Any other prop is an option of the siege, and a change to one starts a new siege. `colorOf`, `patternOf` and
 * `bodyColorOf` are read once. A pointer event also has the `cell`, `body`, `block` and `tag` that `SiegeView.pick` gives.
 * @param {SiegeProps} props
 * @returns {ReactNode}
 */
export declare function Siege({ ref, showStress, colorOf, patternOf, bodyColorOf, world, ...props }: SiegeProps): ReactNode;
