/**
 * What an image is built to run on. A board's image has no link to a host, and the simulator's drives no pins.
 * The stock DeviceScript tools deploy one image to both, so theirs has everything and decides as it starts.
 */
export type Target = "board" | "simulator" | "stock tools"

/** The types are wider than the values, so that the code for the other targets still type-checks. */
export function targetSource(target: Target): string {
  return target === "stock tools"
    ? `import * as ds from "@devicescript/core"\nexport const simulated: boolean = ds.isSimulator()\n`
    : `export const simulated: boolean = ${target === "simulator"}\n`
}
