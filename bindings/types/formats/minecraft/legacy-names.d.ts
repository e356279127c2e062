/** @type {(id: number, variant: number) => string | undefined} */
export declare function legacyName(id: number, variant: number): string | undefined;
