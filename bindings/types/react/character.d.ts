import type { ReactNode, Ref } from 'react';
import type { Character as SimCharacter } from '../character/character.js';
import type { CharacterConfig } from '../character/config.js';
import type { BodySettings, CollisionHandlers, GroupProps } from './props.js';
export type CharacterProps = Partial<CharacterConfig> & CollisionHandlers & Pick<BodySettings, 'collisionGroups' | 'contactForceThreshold'> & GroupProps & {
    ref?: Ref<SimCharacter>;
};
/**
 * A character that its children follow, with its feet at their origin. Its capsule fits their meshes, unless you give
 * a `radius` and a `height`. Its ref is the engine's `Character`, on which to call `walk` and `jump`.
 * @param {CharacterProps} props
 * @returns {ReactNode}
 */
export declare function Character({ ref, children, ...props }: CharacterProps): ReactNode;
