import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js"

/** Reads bytes as an editor would: by their byte order mark, or as UTF-8, or else as older Windows programs save text. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes)
  return text.includes("\ufffd") && !getBOMEncoding(bytes) ? legacyHookDecode(bytes, "windows-1252") : text
}
