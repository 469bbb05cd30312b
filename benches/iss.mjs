// Times Interactive Sudoku Solver for benches/setters.rs. Usage: node benches/iss.mjs FOLDER
//
// Each line of input is a puzzle as `ninefold convert --to json` writes it. Each line of output has that
// puzzle in ISS's text, its count of solutions up to 2, and the milliseconds that this took.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const { SimpleSolver } = await import(pathToFileURL(`${process.argv[2]}/js/sandbox/simple_solver.js`));

const places = (names) => names.split(" ").map((name) => name.slice(1).split("c").map(Number));
const name = ([row, column]) => `R${row.toString(17)}C${column.toString(17)}`;
const cells = (names) => places(names).map(name).join("~");
const values = (symbols) => [...symbols].map((symbol) => parseInt(symbol, 26));
const STEPS = { DownRight: [1, 1], DownLeft: [1, -1], UpRight: [-1, 1], UpLeft: [-1, -1] };

function item(kind, rule, { size, rules }) {
  const has = (other) => rules.some((each) => other in each);
  const given = (cell, digits) => `.~${name(cell)}_${digits.join("_")}`;
  const digits = Array.from({ length: size }, (_, index) => index + 1);
  const isInside = (cell) => cell.every((side) => digits.includes(side));
  switch (kind) {
    case "Diagonal": return `.Diagonal~${rule === "Rising" ? 1 : -1}`;
    case "Windows": return ".Windoku";
    case "DisjointGroups": return ".DisjointSets";
    case "NonConsecutive": return ".AntiConsecutive";
    case "AntiKnight": case "AntiKing": return `.${kind}`;
    case "ExtraRegion": return `.AllDifferent~${cells(rule.cells)}`;
    case "Cage": return rule.total ? `.Cage~${rule.total}~${cells(rule.cells)}` : `.AllDifferent~${cells(rule.cells)}`;
    case "SumCage": return `.Sum~${rule.total}~${cells(rule.cells)}`;
    case "Candidates": return places(rule.cells).map((cell) => given(cell, values(rule.digits))).join("");
    case "Odd": case "Even": return given(places(rule.cell)[0], digits.filter((digit) => digit % 2 === Number(kind === "Odd")));
    case "Thermo": case "Renban": case "Palindrome": case "Between": case "X": case "V": return `.${kind}~${cells(rule.cells)}`;
    case "RegionSum": return `.RegionSumLine~${cells(rule.cells)}`;
    case "Whispers": return `.Whisper~${rule.gap}~${cells(rule.cells)}`;
    case "GreaterThan": return `.GreaterThan~${cells(`${rule.greater} ${rule.smaller}`)}`;
    case "Quadruple": return `.Quad~${cells(rule.cell)}~${values(rule.digits).join("~")}`;
    case "AllX": case "AllV": return has("AllX") && has("AllV") ? (kind === "AllX" ? ".StrictXV" : "") : undefined;
    case "AllWhiteDots": case "AllBlackDots":
      return has("AllWhiteDots") || has("NonConsecutive") ? (kind === "AllBlackDots" ? ".StrictKropki" : has("AllBlackDots") ? "" : undefined) : undefined;
    case "WhiteDot": case "BlackDot": return rule.number === (kind === "WhiteDot" ? 1 : 2) ? `.${kind}~${cells(rule.cells)}` : undefined;
    case "Arrow": {
      const length = places(rule.circle).length;
      return `${length > 1 ? `.PillArrow~${length}` : ".Arrow"}~${cells(`${rule.circle} ${rule.shaft}`)}`;
    }
    case "Maximum": case "Minimum": {
      const [row, column] = places(rule.cell)[0];
      const isAlike = ([down, across]) => rules.some((other) => other[kind]?.cell === `r${down}c${across}`);
      const others = [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]].filter((cell) => isInside(cell) && !isAlike(cell));
      const pairs = others.map((other) => (kind === "Maximum" ? [[row, column], other] : [other, [row, column]]));
      return pairs.map((pair) => `.GreaterThan~${pair.map(name).join("~")}`).join("");
    }
    case "Sandwich": {
      const start = cells(rule.start);
      return `.Sandwich~${rule.total}~${["Left", "Right"].includes(rule.direction) ? start.slice(0, 2) : start.slice(2)}`;
    }
    case "LittleKiller": {
      const [[row, column]] = places(rule.start), [down, right] = STEPS[rule.direction];
      const diagonal = digits.map((count) => [row + (count - 1) * down, column + (count - 1) * right]).filter(isInside);
      return `.Sum~${rule.total}~${diagonal.map(name).join("~")}`;
    }
  }
}

// It is undefined for a puzzle that ISS has no words for.
function text({ variant, clues }) {
  const { size, grids, regions, rules = [] } = variant ?? { size: clues.length };
  const labels = regions?.flatMap((row) => row.trim().split(/ +/)).map((label) => (label - 1).toString(16));
  const items = [
    `.Shape~${size}x${size}`,
    labels ? `.NoBoxes.Jigsaw~${labels.join("")}` : "",
    ...clues.flatMap((line, row) => line.map((digit, column) => (digit ? `.~${name([row + 1, column + 1])}_${digit}` : ""))),
    ...rules.map((rule) => item(...Object.entries(rule)[0], { size, rules })),
  ];
  return grids || items.includes(undefined) ? undefined : items.join("");
}

const solver = new SimpleSolver();
for await (const line of createInterface({ input: process.stdin })) {
  const puzzle = line.startsWith("{") ? text(JSON.parse(line)) : line;
  const start = performance.now();
  const count = puzzle && (await solver.countSolutions(puzzle, 2));
  console.log(JSON.stringify({ text: puzzle, count, milliseconds: performance.now() - start }));
}
