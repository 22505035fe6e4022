// Decodes the bytes of a text file. The encoding is never guessed, since a wrong guess silently changes names.

/** @type {[string, string][]} The encodings that the user can choose: WHATWG labels, and their names on screen. */
export const ENCODINGS = [
  ["windows-1252", "Western European (Windows-1252)"],
  ["iso-8859-15", "Western European (ISO-8859-15)"],
  ["macintosh", "Western European (Mac)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["iso-8859-2", "Central European (ISO-8859-2)"],
  ["windows-1256", "Arabic (Windows-1256)"],
  ["windows-1257", "Baltic (Windows-1257)"],
  ["gb18030", "Chinese, simplified (GB18030)"],
  ["big5", "Chinese, traditional (Big5)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["koi8-r", "Cyrillic (KOI8-R)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["windows-1255", "Hebrew (Windows-1255)"],
  ["shift_jis", "Japanese (Shift JIS)"],
  ["euc-kr", "Korean (EUC-KR)"],
  ["windows-874", "Thai (Windows-874)"],
  ["windows-1254", "Turkish (Windows-1254)"],
  ["windows-1258", "Vietnamese (Windows-1258)"],
  ["utf-16le", "UTF-16, little-endian"],
  ["utf-16be", "UTF-16, big-endian"],
];

/**
 * UTF-16 if the bytes start with its byte order mark, and otherwise UTF-8.
 * @param {Uint8Array} bytes
 */
export function defaultEncoding([first, second]) {
  if (first === 0xff && second === 0xfe) return "UTF-16LE";
  return first === 0xfe && second === 0xff ? "UTF-16BE" : "UTF-8";
}

/**
 * Returns undefined if the bytes are not text in this encoding.
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
export function decode(bytes, encoding) {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // No text file has a NUL, but UTF-16 that is read as another encoding is full of them.
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}
