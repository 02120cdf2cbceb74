/**
 * What an image is built to run on. A board's image has no link to a host, and the simulator's image drives
 * no pins. The stock DeviceScript tools deploy the same image to both, so theirs has all the code and chooses
 * at start-up.
 */
export type Target = "board" | "simulator" | "stock tools"

/** The constant is given a wide type, so that the code for the other targets still type-checks. */
export function targetSource(target: Target): string {
  return target === "stock tools"
    ? `import * as ds from "@devicescript/core"\nexport const simulated: boolean = ds.isSimulator()\n`
    : `export const simulated: boolean = ${target === "simulator"}\n`
}
