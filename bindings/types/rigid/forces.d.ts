import * as abi from './abi.js';
import { Handle } from './registry.js';
import type { VectorLike } from '../runtime/checks.js';
import type { SimBody } from './body.js';
import type { Registry } from './registry.js';
export type VectorArguments<Rest extends unknown[] = []> = import('./builder.js').VectorArguments<Rest>;
export type ForceDef = ReturnType<typeof abi.FORCE_DEF.read>;
export type BodyForce = (body: SimBody, timestep: number) => Push;
export type WorldForce = (world: import('./world.js').SimWorld, timestep: number) => unknown;
export type Push = VectorLike | {
    force?: VectorLike;
    torque?: VectorLike;
    point?: VectorLike;
} | undefined;
export type AerodynamicOptions = {
    /**
     * Of the ball, in metres.
     */
    radius: number;
    /**
     * Its cross-section, in square metres, if that is not the circle's.
     */
    area?: number;
    /**
     * 1.204 kg/m³.
     */
    airDensity?: number;
    /**
     * 0.47.
     */
    dragCoefficient?: number;
    /**
     * 0.8: the lift coefficient is this times the surface's speed over the ball's.
     */
    liftSlope?: number;
    /**
     * 0.35.
     */
    maxLiftCoefficient?: number;
};
/** @import { VectorLike } from '../runtime/checks.js' */
/** @import { SimBody } from './body.js' */
/** @import { Registry } from './registry.js' */
/**
 * @template {unknown[]} [Rest=[]]
 * @typedef {import('./builder.js').VectorArguments<Rest>} VectorArguments
 */
/** @typedef {ReturnType<typeof abi.FORCE_DEF.read>} ForceDef */
/** @typedef {(body: SimBody, timestep: number) => Push} BodyForce */
/** @typedef {(world: import('./world.js').SimWorld, timestep: number) => unknown} WorldForce */
/** @typedef {VectorLike | { force?: VectorLike, torque?: VectorLike, point?: VectorLike } | undefined} Push */
/**
 * @typedef {object} AerodynamicOptions
 * @property {number} radius Of the ball, in metres.
 * @property {number} [area] Its cross-section, in square metres, if that is not the circle's.
 * @property {number} [airDensity] 1.204 kg/m³.
 * @property {number} [dragCoefficient] 0.47.
 * @property {number} [liftSlope] 0.8: the lift coefficient is this times the surface's speed over the ball's.
 * @property {number} [maxLiftCoefficient] 0.35.
 */
/** One source of force, which `SimWorld.removeForce` ends. It also ends with its body. */
export declare class ForceGenerator extends Handle {
    /**
     * It is the same in a copy of the world.
     * @readonly
     */
    readonly id: number;
    /**
     * Which kind of generator it is.
     * @readonly
     */
    readonly type: "actuator" | "aerodynamic" | "callback" | "drag" | "gravity" | "magnus";
    /**
     * Undefined for one that acts on the whole world.
     * @readonly
     * @type {SimBody | undefined}
     */
    readonly body: SimBody | undefined;
    /**
     * Gives one of type 'callback' its function, as `addForceGenerator` takes it. A save cannot hold that.
     * @param {BodyForce | WorldForce} generator
     */
    attach(generator: BodyForce | WorldForce): this;
    /** Whether it, or its body, has been removed. */
    isRemoved(): boolean;
}
/** A force and a torque, in the world's frame, that are held until changed. While it pushes, its body stays awake. */
export declare class Actuator extends ForceGenerator {
    #private;
    /**
     * Through the centre of mass. The torque stays as it is.
     * @param {VectorArguments} args
     */
    setForce(...args: VectorArguments): this;
    /**
     * At the point of the body that is now at `point` in the world; it moves with the body. The torque stays as it is.
     * @param {VectorArguments<[point: VectorLike]>} args
     */
    setForceAtPoint(...args: VectorArguments<[point: VectorLike]>): this;
    /**
     * In N·m.
     * @param {VectorArguments} args
     */
    setTorque(...args: VectorArguments): this;
    /** Ends its force and its torque. */
    zero(): this;
    /** In newtons. */
    getForce(): {
        x: number;
        y: number;
        z: number;
    };
    /** In N·m. */
    getTorque(): {
        x: number;
        y: number;
        z: number;
    };
}
/**
 * @param {string} name
 * @param {readonly unknown[]} args A vector, and perhaps the point at which it acts.
 * @param {import('../runtime/checks.js').Vector} [angular]
 */
export declare function encodePush(name: string, args: readonly unknown[], angular?: import('../runtime/checks.js').Vector): DataView<ArrayBuffer>;
/**
 * The one handle for an id.
 * @param {Registry} registry
 * @param {number} id
 */
export declare function forceOf(registry: Registry, id: number): ForceGenerator;
/**
 * @param {Registry} registry
 * @param {Partial<ForceDef> & Pick<ForceDef, 'type'>} def
 */
export declare function addGenerator(registry: Registry, def: Partial<ForceDef> & Pick<ForceDef, 'type'>): ForceGenerator;
/** @param {SimBody} body */
export declare function actuatorOf(body: SimBody): Actuator;
/**
 * The three coefficients of MG_FORCE_AERODYNAMIC.
 * @param {AerodynamicOptions} options
 */
export declare function aerodynamicCoefficients(options: AerodynamicOptions): {
    x: number;
    y: number;
    z: number;
};
