// Decodes the bytes of a text file. The encoding is never guessed, since a wrong guess silently changes names.

/** @type {[string, string, string][]} The encodings on offer: each one's WHATWG label, script and usual name. */
export const ENCODINGS = [
  ["windows-1252", "western", "Windows-1252"],
  ["iso-8859-15", "western", "ISO-8859-15"],
  ["macintosh", "western", "Mac"],
  ["windows-1250", "central", "Windows-1250"],
  ["iso-8859-2", "central", "ISO-8859-2"],
  ["windows-1256", "arabic", "Windows-1256"],
  ["windows-1257", "baltic", "Windows-1257"],
  ["gb18030", "simplified", "GB18030"],
  ["big5", "traditional", "Big5"],
  ["windows-1251", "cyrillic", "Windows-1251"],
  ["koi8-r", "cyrillic", "KOI8-R"],
  ["windows-1253", "greek", "Windows-1253"],
  ["windows-1255", "hebrew", "Windows-1255"],
  ["shift_jis", "japanese", "Shift JIS"],
  ["euc-kr", "korean", "EUC-KR"],
  ["windows-874", "thai", "Windows-874"],
  ["windows-1254", "turkish", "Windows-1254"],
  ["windows-1258", "vietnamese", "Windows-1258"],
  ["utf-16le", "unicode", "UTF-16LE"],
  ["utf-16be", "unicode", "UTF-16BE"],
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

/**
 * Whether the bytes begin as a ZIP file does (.xlsx, .ods, .numbers), or as an old .xls file.
 * @param {Uint8Array} bytes
 */
export function isWorkbook(bytes) {
  const signatures = [
    [0x50, 0x4b, 0x03, 0x04],
    [0xd0, 0xcf, 0x11, 0xe0],
  ];
  return signatures.some((signature) => signature.every((byte, index) => bytes[index] === byte));
}
