// The part of Python's standard library that the page gets. Modules written in C (math, itertools,
// unicodedata and so on) are inside the WebAssembly file and need no entry.

import fs from "node:fs";
import { unzipSync } from "fflate";
import { SITE } from "./files.mjs";

export const FOR_THE_JUDGE = `
  __future__ _colorize _opcode_metadata _py_warnings _pylong _weakrefset _ast_unparse annotationlib ast bisect
  collections/* contextlib contextvars copy copyreg dataclasses decimal difflib dis encodings/__init__
  encodings/aliases encodings/ascii encodings/cp437 encodings/latin_1 encodings/unicode_escape encodings/utf_8
  encodings/utf_8_sig encodings/utf_16 encodings/utf_16_be encodings/utf_16_le enum functools graphlib hashlib
  heapq hmac importlib/__init__ importlib/_abc inspect json/__init__ json/decoder json/encoder json/scanner keyword
  linecache numbers opcode operator pkgutil random re/* reprlib struct token tokenize types typing warnings weakref
  xml/__init__ xml/etree/__init__ xml/etree/ElementPath xml/etree/ElementTree`;

/** Only a page with typed Python fetches these. */
export const FOR_TEACHING = "codeop datetime fractions statistics string/* textwrap traceback";

export function librarySources(listed) {
  const names = new Set(listed.trim().split(/\s+/));
  const wanted = ({ name }) =>
    name.endsWith(".py") && (names.has(name.slice(0, -3)) || names.has(`${name.split("/")[0]}/*`));
  return unzipSync(fs.readFileSync(`${SITE}/node_modules/pyodide/python_stdlib.zip`), { filter: wanted });
}
