import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js"

/**
 * Decodes text as an editor would: by its byte order mark if it has one, or else as UTF-8, or failing that as
 * Windows-1252.
 */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes)
  return text.includes("\ufffd") && !getBOMEncoding(bytes) ? legacyHookDecode(bytes, "windows-1252") : text
}
