/** How blocks look. White text reaches 4.5:1 on every colour. */

import { Theme, Themes, utils } from "blockly/core";

export const RENDERER = "zelos";

export const COLOURS = {
  robot: "#3f5c8c",
  turtle: "#55730f",
  input: "#c2491d",
  logic: "#2a6fd1",
  loops: "#1a8449",
  math: "#6750dc",
  text: "#0b7f86",
  lists: "#a244b8",
  variables: "#cb3670",
  functions: "#946400",
} as const;

export type Category = keyof typeof COLOURS;

// The third colour is the edge. It is all that shows where a sum inside a sum begins and ends.
const style = (category: Category) => ({
  colourPrimary: COLOURS[category],
  colourTertiary: utils.colour.blend("#000", COLOURS[category], 0.65) ?? undefined,
});

export const theme = Theme.defineTheme("blockladder", {
  name: "blockladder",
  base: Themes.Classic,
  blockStyles: {
    robot_blocks: style("robot"),
    turtle_blocks: style("turtle"),
    input_blocks: style("input"),
    logic_blocks: style("logic"),
    loop_blocks: style("loops"),
    math_blocks: style("math"),
    text_blocks: style("text"),
    list_blocks: style("lists"),
    variable_blocks: style("variables"),
    variable_dynamic_blocks: style("variables"),
    procedure_blocks: style("functions"),
  },
  componentStyles: {
    workspaceBackgroundColour: "var(--surface)",
    toolboxBackgroundColour: "var(--sunken)",
    toolboxForegroundColour: "var(--ink)",
    flyoutBackgroundColour: "var(--sunken)",
    flyoutForegroundColour: "var(--ink)",
    flyoutOpacity: 1,
    scrollbarColour: "var(--edge)",
    scrollbarOpacity: 0.35,
  },
  fontStyle: { family: '"Segoe UI", Roboto, "Noto Sans", system-ui, sans-serif', weight: "600", size: 13 },
});
