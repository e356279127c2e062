export type SceneOptions = {
    /**
     * Whether it has open doors, floors and stairs to walk on; false. The stairs are pieces.
     */
    insides?: boolean;
};
/**
 * @typedef {object} SceneOptions
 * @property {boolean} [insides] Whether it has open doors, floors and stairs to walk on; false. The stairs are pieces.
 */
/** @type {(name: string, options: SceneOptions | undefined) => boolean} */
export declare const wantsInsides: (name: string, options: SceneOptions | undefined) => boolean;
