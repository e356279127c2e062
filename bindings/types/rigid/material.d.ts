export type SurfaceMaterial = {
    /**
     * Coulomb's coefficient.
     */
    friction?: number;
    /**
     * From 0, no bounce, to 1.
     */
    restitution?: number;
    /**
     * The torque against a rolling sphere or capsule, over its radius and its load.
     */
    rollingResistance?: number;
};
/** Surfaces for rigid bodies. */
export declare const Material: Readonly<{
    DEFAULT: Readonly<{
        friction: number;
        restitution: number;
    }>;
    ICE: Readonly<{
        friction: number;
        restitution: number;
    }>;
    RUBBER: Readonly<{
        friction: number;
        restitution: number;
    }>;
    STEEL: Readonly<{
        friction: number;
        restitution: number;
    }>;
    CARPET: Readonly<{
        friction: number;
        restitution: number;
    }>;
    WOOD: Readonly<{
        friction: number;
        restitution: number;
    }>;
    WALL: Readonly<{
        friction: number;
        restitution: number;
    }>;
}>;
/**
 * @param {string} name
 * @param {SurfaceMaterial} material
 * @returns {Required<SurfaceMaterial>}
 */
export declare function checkMaterial(name: string, material: SurfaceMaterial): Required<SurfaceMaterial>;
