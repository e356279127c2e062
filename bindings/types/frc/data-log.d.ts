/**
 * Writes a .wpilog file, which AdvantageScope and WPILib's tools open.
 *
 * Given the same values, it writes the same bytes as WPILib 2026's own writer.
 */
export declare class DataLog {
    #private;
    constructor();
    /**
     * Starts an entry, with the schemas that its type needs.
     * @param {string} name
     * @param {string} type 'boolean', 'int64', 'float', 'double' or 'string', or a list of one, as in 'int64[]'; 'json',
     *   'raw', or a struct such as 'struct:Pose3d[]'.
     */
    start(name: string, type: string): this;
    /**
     * Adds a record.
     * @param {string} name Of an entry that was started.
     * @param {number} seconds
     * @param {unknown} value
     */
    append(name: string, seconds: number, value: unknown): this;
    /** The file so far. */
    toBytes(): Uint8Array<ArrayBuffer>;
}
