export type Argument = number | ArrayBufferView;
/**
 * Calls a function of the ABI that returns a status, and throws unless it succeeds.
 * @param {string} name
 * @param {Argument[]} args Consumed.
 */
export declare function call(name: string, args: Argument[]): void;
/**
 * An engine in C. Its JavaScript class and all its handles hold this, so it is collected only after the last of them.
 */
export declare class Native {
    #private;
    /**
     * Calls `${type}_create(...args, &object)`.
     * @param {string} type The C type, such as 'mg_world'.
     * @param {...Argument} args
     */
    static create(type: string, ...args: Argument[]): Native;
    /**
     * @param {string} type
     * @param {number} address
     * @param {Native} [owner] The engine that this is a part of, and with which it ends.
     */
    constructor(type: string, address: number, owner?: Native);
    /** @returns {boolean} */
    get disposed(): boolean;
    /**
     * Calls `${type}_${part}(object, &part)` for an engine that this one owns.
     * @param {string} part 'structure' or 'world'.
     */
    part(part: string): Native;
    /**
     * Makes a call that changes the simulation: `name(object, ...args)`. Every input passes through here, as numbers and
     * bytes. A call that also has a result takes `heap.result` among its arguments.
     * @param {string} name
     * @param {...Argument} args
     */
    command(name: string, ...args: Argument[]): void;
    /**
     * Makes a call that changes nothing that can be seen: `name(object, ...args, &result)`.
     * @param {string} name
     * @param {...Argument} args
     * @returns {number} The result's address.
     */
    query(name: string, ...args: Argument[]): number;
    /** The fingerprint from `${type}_hash`, as 16 hexadecimal digits. */
    hash(): string;
    dispose(): void;
    /** For a call that takes this engine as an argument. */
    get address(): number;
}
