import type { ReactNode, Ref } from 'react';
import type { Object3D } from 'three';
import type { VectorLike } from '../runtime/checks.js';
import type { AutoCollider } from './props.js';
import type { Simulation } from './simulation.js';
import * as React from 'react';
export type ProviderProps = {
    /**
     * In m/s².
     */
    gravity?: VectorLike;
    /**
     * Seconds in a tick.
     */
    timeStep?: number;
    /**
     * Stops the clock. `usePhysics().step` still runs ticks.
     */
    paused?: boolean;
    /**
     * Whether objects are drawn between the last two ticks; true.
     */
    interpolate?: boolean;
    /**
     * Draws colliders, contacts and joints over the scene.
     */
    debug?: boolean;
    /**
     * What bodies make of their meshes, unless they say otherwise; 'cuboid'.
     */
    colliders?: AutoCollider;
    /**
     * That of its `useFrame`. The default of -1 steps before your own callbacks.
     */
    updatePriority?: number;
    children?: ReactNode;
};
/**
 * A group that holds a view of the engine in the scene's own frame, whatever it is nested in.
 * @param {{ simulation: Simulation, create: (simulation: Simulation) => Object3D & { update(alpha: number): void,
 *   dispose(): void } } & Record<string, unknown>} props The others are the group's.
 */
export declare function View({ simulation, create, ...groupProps }: {
    simulation: Simulation;
    create: (simulation: Simulation) => Object3D & {
        update(alpha: number): void;
        dispose(): void;
    };
} & Record<string, unknown>): React.ReactElement<{
    ref: React.RefObject<Object3D<import("three").Object3DEventMap> | null>;
    matrixWorldAutoUpdate: boolean;
}, string | React.JSXElementConstructor<any>>;
/**
 * @template Options
 * @param {Omit<ProviderProps, 'timeStep'> & { gravity: VectorLike, create: (options: Options) => Simulation,
 *   options: Options, engineRef?: Ref<any> }} props
 */
export declare function Provider<Options>({ create, options, engineRef, gravity, children, ...settings }: Omit<ProviderProps, 'timeStep'> & {
    gravity: VectorLike;
    create: (options: Options) => Simulation;
    options: Options;
    engineRef?: Ref<any>;
}): React.FunctionComponentElement<React.ProviderProps<import("./context.js").Provided | undefined>> | null;
/**
 * Parts a provider's own props from the options of its engine.
 * @template {ProviderProps} Props
 * @param {Props} props
 */
export declare function splitProviderProps<Props extends ProviderProps>(props: Props): {
    own: {
        paused: boolean | undefined;
        interpolate: boolean | undefined;
        debug: boolean | undefined;
        colliders: AutoCollider | undefined;
        updatePriority: number | undefined;
    };
    gravity: VectorLike | undefined;
    timeStep: number | undefined;
    children: ReactNode;
    rest: Omit<Props, "children" | "colliders" | "debug" | "gravity" | "interpolate" | "paused" | "timeStep" | "updatePriority">;
};
