// What lib/web/viewer.cpp hands to the viewer. Lengths are in tiles, and seats count from 1.

interface ShapeData { path: string; fill?: string; stroke?: string; width?: number }

interface DrawingData {
  shapes: ShapeData[];
  /** Other drawings, each as its place in the list, a scale, x and y. */
  parts: number[][];
  clip?: string;
  picture?: { url: string; box: number[] };
}

interface TileLook { color?: string; drawing?: number | null; scale?: number }

interface LayerData {
  role: "ground" | "tint" | "pictures" | "overlay" | "fog";
  /** Of an overlay; or the seat whose ground or fog this is. */
  name?: string;
  looks: (TileLook | null)[];
  /** Look, count, look, count, ... */
  start: number[];
  /** Ticks since the last, tile, look, ... */
  changes: number[];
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
  isSign: boolean;
}

/** As in a film: `path` and `health` hold differences. */
interface ThingData { look: number; lasts: number; area?: number; path: number[]; health?: number[] }

interface Placed { look: ThingLook; x: number; y: number; health: number }

interface Player { name: string; color: string; rank: number; status: string; reason: string }

interface Replay {
  title: string;
  end: string;
  ticks: number;
  tick_seconds: number;
  frame_ticks: number;
  frames_per_second: number;
  players: Player[];
  events: { tick: number; text: string; key: boolean }[];
  progress_title: string;
  progress: number[][];
  captions: (number | string)[];
  areas: AreaData[];
  looks: ThingLook[];
  things: ThingData[];
  drawings: DrawingData[];
  start: Choices;
}

interface Choices { tick: number; fog: string; overlays: string[] }

/** A part of the board: its left, top, right and bottom. */
type Bounds = [number, number, number, number];
