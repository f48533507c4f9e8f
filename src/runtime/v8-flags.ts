import { setFlagsFromString } from 'node:v8';

/**
 * Optimising undici's HTTP parser, which is WebAssembly, takes up to 15 MB that are seldom given back, and saves no CPU
 * that can be measured. This must run before the bot is loaded, since loading it already compiles the parser.
 *
 * The young heap is left alone. Kept small, it costs each reply a sixth more CPU and saves nothing at rest.
 */
export function leaveWasmUnoptimised(): void {
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
}
