/** Where the stock DeviceScript tools start: firmware.ts, as `npm run generate` has lowered it. */
import "./generated/lowered"
