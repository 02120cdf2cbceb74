/** What the firmware's own modules mean by Buffer, where the page uses them. The bundler injects it. */
export { Buffer } from "buffer"
