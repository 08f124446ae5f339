// The examples in the menu, by what a newcomer would look for.

/** A title, a file of `examples/`, and the figure to begin with. */
type Example = [title: string, file: string, figure?: string];

export const GROUPS: Record<string, Example[]> = {
  "First mazes": [
    ["A grid and its route", "first"],
    ["Claims about the answer", "courtyard"],
    ["Keys, doors and portals", "dungeon"],
    ["A worksheet with thin walls", "worksheet"],
    ["Diagonal steps", "river"],
    ["Labels and shades", "museum"],
    ["Hedges and other looks", "looks", "hedge"],
    ["An array from a programming problem", "poj-3984"],
    ["A figure in Chinese", "chinese"],
    ["A figure in Arabic", "arabic"],
  ],
  Searches: [
    ["A*, against BFS and DFS", "lecture", "astar"],
    ["BFS, wave by wave", "lesson", "fifth-wave"],
    ["An editorial with notes", "editorial", "answer"],
    ["Dijkstra on terrain", "marsh"],
    ["A heat map of distances", "heat"],
    ["Traps and best routes", "cellar"],
  ],
  "Other boards": [["Hexagons", "honeycomb"], ["Triangles", "pyramid"], ["Rings", "rings"], ["Levels and stairs", "tower"], ["Bridges", "weave"]],
  Walks: [
    ["A maze rebuilt from a walk", "recall"],
    ["A walk with dead ends", "stroll"],
    ["A walk with branches", "burrow"],
    ["The stages of a rebuild", "ring", "flooded"],
    ["Marking a pupil's answer", "marking"],
  ],
  "Ways to move": [
    ["Sliding on ice", "cookbook/pond"],
    ["Ice and rough ground", "cookbook/rink"],
    ["A chess knight", "cookbook/knight"],
    ["A chess rook", "cookbook/rook"],
    ["A number maze", "cookbook/numbers"],
    ["An arrow maze", "cookbook/arrows"],
    ["No left turns", "cookbook/no-left"],
    ["Breaking walls", "cookbook/demolition"],
    ["A boat", "cookbook/ferry"],
  ],
  "Costs and time": [
    ["Cells that cost more", "cookbook/toll-road"],
    ["Heights", "cookbook/ridge"],
    ["The fewest turns", "cookbook/few-turns"],
    ["Fuel", "cookbook/oasis"],
    ["Fire that spreads", "cookbook/blaze"],
    ["Waiting at signals", "cookbook/signals"],
  ],
  Pieces: [
    ["Sokoban", "cookbook/warehouse"],
    ["Theseus and the minotaur", "cookbook/minotaur"],
    ["Coins", "cookbook/purse"],
    ["Floor that crumbles", "cookbook/crumble"],
    ["Levers and gates", "cookbook/levers"],
    ["A pressure plate", "cookbook/plate"],
    ["A twin", "cookbook/twins"],
    ["Traffic", "cookbook/traffic"],
    ["A box that fills a pit", "cookbook/quarry"],
    ["Robots that ricochet", "cookbook/robots"],
    ["Cars in a jam", "cookbook/car-park"],
    ["A board that tilts", "cookbook/tray"],
  ],
  "Orders, for New to fill": [
    ["Invent an ice maze", "orders/ice"],
    ["Invent a number maze", "orders/numbers"],
    ["Invent a minotaur's maze", "orders/minotaur"],
    ["Invent a Sokoban level", "orders/boxes"],
  ],
};

const files = import.meta.glob<string>(["../../examples/**/*.maze", "!**/{book,animals,logic}/*"], { query: "?raw", import: "default", eager: true });

export const example = (file: string) => files[`../../examples/${file}.maze`] ?? "";
export const isExample = (text: string) => Object.values(files).includes(text);
