// What lib/web/viewer.cpp hands to the viewer. Lengths are in tiles, and seats count from 1.

interface ShapeData { path: string; fill?: string; stroke?: string; width?: number }

interface DrawingData {
  shapes: ShapeData[];
  /** Other drawings, each as its place in the list, a scale, x and y. */
  parts: number[][];
  clip?: string;
  picture?: { url: string; box: number[] };
}

interface TileLook { name?: string; color?: string; drawing?: number | null; scale?: number }

interface LayerData {
  role: "ground" | "tint" | "pictures" | "light" | "overlay" | "fog";
  /** Of an overlay; or the seat whose ground or fog this is. */
  name?: string;
  looks: (TileLook | null)[];
  /** Look, count, look, count, ... */
  start: number[];
  /** Lists with commas between them: [ticks since the last, look, tiles on from the last, ...] */
  changes: string;
}

interface AreaData {
  name: string;
  /** Left, top, width and height. */
  box: number[];
  forms: string[];
  /** Of a rectangle of squares. Any other grid has `tiles`: x, y, form, ... */
  columns?: number;
  tiles?: number[];
  layers: LayerData[];
}

interface ThingLook {
  drawing: number | null;
  width: number;
  height: number;
  seat: number;
  level: number | null;
  label: string;
  kind: string;
  /** Its own colour, if it has one. */
  color: string;
}

/** As in a film: `path` and `health` hold differences. */
interface ThingData {
  look: number;
  lasts: number;
  area?: number;
  /** The JSON of a list of numbers. */
  path: string;
  health?: number[];
  id?: number;
  name?: string;
  player?: boolean;
  /** Ticks since the last and the members of a Status, ... */
  status?: unknown[];
}

/** The target is a thing's id, or a place. */
interface Status { text: string; target: number | number[] | null; strikes: boolean }

interface Spot { x: number; y: number }

interface Place extends Spot { area: number }

interface Placed extends Spot {
  track: import("./timeline.js").Track;
  look: ThingLook;
  health: number;
}

/** What the inspector tells of: a thing, or else the tile at that place. */
interface Subject extends Place { track?: import("./timeline.js").Track }

interface Highlight extends Spot { radius: number; color: string; target?: Spot }

/** Text, and seats. */
type Sentence = (string | number)[];

interface Happening {
  tick: number;
  /** The tick of the last event, if several are told as one. */
  until?: number;
  sentence: Sentence;
  key: boolean;
  turning: boolean;
  /** The seats under whose fog it is listed. */
  knownTo: number[];
  place?: Place;
}

interface BotMark {
  tiles?: number[][];
  line?: number[][];
  text?: string;
  at?: number[];
  color?: string;
}

interface Note {
  seat: number;
  turn: number;
  tick: number;
  lasts: number;
  area?: number;
  log?: string;
  stderr?: string;
  draw?: BotMark[];
}

interface Player { name: string; color: string; rank: number; status: string; reason: string }

interface Replay {
  title: string;
  about: string;
  /** The corner of the square that the game calls 0,0. */
  origin: number[];
  verdict: Sentence;
  ticks: number;
  tick_seconds: number;
  frame_ticks: number;
  frames_per_second: number;
  players: Player[];
  events: Happening[];
  notes: Note[];
  legend: { overlay: string; color: string; meaning: string }[];
  progress_title: string;
  progress: number[][];
  holdings: (number | string)[][];
  captions: (number | string)[];
  areas: AreaData[];
  looks: ThingLook[];
  /** Each is the JSON of a ThingData. */
  things: string[];
  drawings: DrawingData[];
  start: Pick<Choices, "tick" | "fog" | "overlays">;
}

/** `fog` and `follow` are a seat or empty. `notes` is a seat, empty for all, or "0" for none. */
interface Choices { tick: number; fog: string; overlays: string[]; follow: string; notes: string }

/** A part of the board: its left, top, right and bottom. */
type Bounds = [number, number, number, number];
