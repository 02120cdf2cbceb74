/**
 * The entry point for the stock DeviceScript tools. It runs firmware.ts, as optimised by `npm run generate`.
 */
import "./generated/lowered"
