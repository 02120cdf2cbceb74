import { Glass } from "./panel-model"

/** Where the engine's pixel (0, 0) falls on a panel. */
export function fieldOrigin(glass: Glass): { x: number; y: number } {
  return glass.size === "240x240" ? { x: -16, y: -4 } : { x: -8, y: 40 }
}
