import { type Plan, type Spot, TILE_HEIGHT } from "./geometry";

export interface Point {
  x: number;
  y: number;
}

const MARGIN = 6;
const LARGEST_FIT = 132;
const MOST_ZOOM = 4;
const TAPPABLE = 56;
const ZOOM_STEP = 1.35;

const within = (value: number, limit: number) => Math.min(Math.max(value, -limit), limit);

/** How large the board is drawn, and which part shows. Points are pixels from the frame's centre. */
export class Camera {
  frame = $state({ width: 0, height: 0 });
  zoom = $state(1);
  #pan = $state.raw<Point>({ x: 0, y: 0 });
  readonly plan: Plan;

  constructor(plan: Plan) {
    this.plan = plan;
  }

  get #fit(): number {
    const { frame, plan } = this;
    return Math.min(
      (frame.width - 2 * MARGIN) / plan.width,
      (frame.height - 2 * MARGIN) / plan.height,
      LARGEST_FIT,
    );
  }

  /** However wide the board, its tiles can be made large enough to tap. */
  get #mostZoom(): number {
    return this.#fit > 0 ? Math.max(MOST_ZOOM, TAPPABLE / this.#fit) : MOST_ZOOM;
  }

  get tileWidth(): number {
    return Math.max(Math.floor(this.#fit * this.zoom * 2) / 2, 4);
  }

  /** Where the board's centre is. An edge of the board never comes far inside the frame. */
  get pan(): Point {
    const slack = (board: number, frame: number) => {
      const spare = (board * this.tileWidth - frame) / 2 + MARGIN;
      return spare > 0 ? spare + MARGIN : 0;
    };
    return {
      x: within(this.#pan.x, slack(this.plan.width, this.frame.width)),
      y: within(this.#pan.y, slack(this.plan.height, this.frame.height)),
    };
  }

  get canZoomIn(): boolean {
    return this.zoom < this.#mostZoom;
  }

  get canZoomOut(): boolean {
    return this.zoom > 1;
  }

  panBy(x: number, y: number): void {
    this.#pan = { x: this.pan.x + x, y: this.pan.y + y };
  }

  /** Zooms, keeping whatever is at `around` where it is. */
  zoomBy(factor: number, around: Point = { x: 0, y: 0 }): void {
    const { pan, tileWidth } = this;
    const zoom = Math.min(this.zoom * factor, this.#mostZoom);
    this.zoom = zoom < 1.001 ? 1 : zoom;
    const grown = this.tileWidth / tileWidth;
    this.#pan = {
      x: around.x + (pan.x - around.x) * grown,
      y: around.y + (pan.y - around.y) * grown,
    };
  }

  zoomIn = () => this.zoomBy(ZOOM_STEP);
  zoomOut = () => this.zoomBy(1 / ZOOM_STEP);
  fit = () => this.zoomBy(0);

  /** Pans as little as will bring these tiles into view, and zooms out if they cannot all fit. */
  reveal(spots: Spot[]): void {
    const lefts = spots.map(({ left }) => left - this.plan.width / 2);
    const tops = spots.map(({ top }) => top - this.plan.height / 2);
    const across = [Math.min(...lefts), Math.max(...lefts) + 1];
    const down = [Math.min(...tops), Math.max(...tops) + TILE_HEIGHT];
    const room = (frame: number, [from, to]: number[]) =>
      (frame - 2 * MARGIN) / ((to - from) * this.tileWidth);
    this.zoomBy(Math.min(room(this.frame.width, across), room(this.frame.height, down), 1));
    const shift = (pan: number, frame: number, [from, to]: number[]) => {
      const edge = frame / 2 - MARGIN;
      const [start, end] = [pan + from * this.tileWidth, pan + to * this.tileWidth];
      return Math.max(-edge - start, 0) + Math.min(edge - end, 0);
    };
    const { pan, frame } = this;
    this.panBy(shift(pan.x, frame.width, across), shift(pan.y, frame.height, down));
  }
}
