/** Starts CPython and calls a function in it that takes text and gives text. */

import type { Emscripten } from "./emscripten";

export type Handler = (request: string) => string;

function withText<T>(python: Emscripten, text: string, use: (pointer: number) => T): T {
  const pointer = python.stringToNewUTF8(text);
  const result = use(pointer);
  python._free(pointer);
  return result;
}

/** A C function of Python's gives a null pointer when it has raised. */
function checked(python: Emscripten, pointer: number): number {
  if (pointer) return pointer;
  python._PyErr_Print();
  throw new Error("Python raised an exception");
}

export function execute(python: Emscripten, code: string): void {
  if (withText(python, code, python._PyRun_SimpleString)) throw new Error("Python's first lines failed");
}

export function start(python: Emscripten, code: string): void {
  python._Py_InitializeEx(0);
  execute(python, code);
}

/** The function `handle` of a module. */
export function handlerIn(python: Emscripten, name: string): Handler {
  const module = checked(python, withText(python, name, python._PyImport_ImportModule));
  const handle = withText(python, "handle", (text) => python._PyObject_GetAttrString(module, text));
  checked(python, handle);
  return (request) => {
    const given = checked(python, withText(python, request, python._PyUnicode_FromString));
    const answer = checked(python, python._PyObject_CallOneArg(handle, given));
    const text = python.UTF8ToString(checked(python, python._PyUnicode_AsUTF8(answer)));
    python._Py_DecRef(given);
    python._Py_DecRef(answer);
    return text;
  };
}
