export type Argument = number | ArrayBufferView;
/**
 * Calls a function of the ABI that returns a status, and throws unless it succeeds.
 * @param {string} name
 * @param {Argument[]} args Consumed.
 */
export declare function call(name: string, args: Argument[]): void;
/**
 * Lends the module a copy of some bytes, for a call that takes their address inside a struct.
 * @template T
 * @param {DataView} data
 * @param {(address: number) => T} use
 */
export declare function borrowing<T>({ buffer, byteOffset, byteLength }: DataView, use: (address: number) => T): T;
/**
 * An engine in C. Its JavaScript class and all its handles hold this, so it is collected only after the last of them.
 */
export declare class Native {
    #private;
    /**
     * If there is one, it makes every command on this engine and on its parts.
     * @type {((name: string, args: Argument[], run: () => void) => void) | undefined}
     */
    recorder: ((name: string, args: Argument[], run: () => void) => void) | undefined;
    /**
     * Calls `${type}_create(...args, &object)`.
     * @param {string} type The C type, such as 'mg_world'.
     * @param {...Argument} args
     */
    static create(type: string, ...args: Argument[]): Native;
    /**
     * Opens a save.
     * @param {string} type
     * @param {unknown} file
     */
    static load(type: string, file: unknown): Native;
    /**
     * @param {string} type
     * @param {number} address
     * @param {Native} [owner] The engine that this is a part of, and with which it ends.
     */
    constructor(type: string, address: number, owner?: Native);
    /** Whether it is a part of another engine. */
    get isPart(): boolean;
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
    /** A copy by `${type}_clone`. */
    clone(): Native;
    /** The bytes from `${type}_save`. */
    save(): Uint8Array<ArrayBuffer>;
    /** An mg_snapshot, from `${type}_snapshot`. */
    snapshot(): Native;
    /**
     * Goes back in place to a snapshot or, without one, to a save.
     * @param {Native | undefined} snapshot
     * @param {Uint8Array} bytes
     */
    restore(snapshot: Native | undefined, bytes: Uint8Array): void;
    dispose(): void;
    /** For a call that takes this engine as an argument. */
    get address(): number;
}
