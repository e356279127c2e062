/** The module's address, for `init({ wasm })`, where a bundler imports it as a file. */
declare const address: string;
export default address;
