/** CodeMirror, set up for a child's first Python. */

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

export interface LineMark {
  /** A place as the judge names it: `L12`, or the id of a block made from that line. */
  place: string;
  kind: "current" | "faulty" | "unfinished";
  message?: string;
}

export function lineAt({ doc }: EditorState, place: string) {
  return doc.line(Math.min(Math.max(Number.parseInt(place.slice(1), 10) || 1, 1), doc.lines));
}

const setMarks = StateEffect.define<LineMark[]>();

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, docChanged, state }) {
    const wanted = effects.findLast((effect) => effect.is(setMarks))?.value as LineMark[] | undefined;
    if (!wanted) return docChanged ? Decoration.none : shown;
    // The styles draw the message. With a widget there, typing at the line's end joined it to the next.
    const ranges = wanted.map(({ place, kind, message }) => {
      const attributes = message ? { "data-explanation": message } : undefined;
      return Decoration.line({ class: kind, attributes }).range(lineAt(state, place).from);
    });
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function markLines(view: EditorView, wanted: LineMark[]): void {
  const seen = wanted.filter(({ kind }) => kind !== "unfinished");
  const reveal = seen.map(({ place }) => EditorView.scrollIntoView(lineAt(view.state, place).from));
  view.dispatch({ effects: [setMarks.of(wanted), ...reveal] });
}

const COLOURS = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "py-word" },
  { tag: [tags.string, tags.escape], class: "py-text" },
  { tag: tags.number, class: "py-number" },
  { tag: tags.comment, class: "py-comment" },
]);

export function codeState(source: string, label: string, more: Extension): EditorState {
  return EditorState.create({
    doc: source,
    extensions: [
      pythonLanguage,
      syntaxHighlighting(COLOURS),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      history(),
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      marks,
      more,
    ],
  });
}
