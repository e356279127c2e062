/** By name, with the engine that each is called on. */
export declare const COMMANDS: Map<string, {
    part: string;
    parameters: [string, import("./signatures.js").Parameter][];
}>;
export declare const STEPS: string[];
