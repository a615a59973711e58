import { beforeEach, expect, test } from "vitest";
import { Camera } from "./camera.svelte";
import { planBoard, TILE_HEIGHT } from "./geometry";

const plan = planBoard(
  Array.from({ length: 96 }, (_, at) => [2 * (at % 12), 2 * Math.floor(at / 12), 0]),
);
let camera: Camera;

beforeEach(() => {
  camera = new Camera(plan);
  camera.frame = { width: 360, height: 480 };
});

function corner(tile: number): number[] {
  const { pan, tileWidth } = camera;
  const { left, top } = plan.spots[tile];
  return [pan.x + (left - plan.width / 2) * tileWidth, pan.y + (top - plan.height / 2) * tileWidth];
}

function inView(tile: number): boolean {
  const [x, y] = corner(tile);
  const { tileWidth } = camera;
  return x >= -180 && x + tileWidth <= 180 && y >= -240 && y + tileWidth * TILE_HEIGHT <= 240;
}

test("at first the whole board fills the frame, and cannot be dragged away", () => {
  camera.panBy(500, 500);
  expect([0, 95].map(inView)).toEqual([true, true]);
  expect(camera.tileWidth * plan.width).toBeGreaterThan(340);
});

test("zoom stops at both ends, and comes back to the same fit", () => {
  const fitted = camera.tileWidth;
  for (let step = 0; step < 20; step++) camera.zoomIn();
  expect([camera.zoom, camera.canZoomIn]).toEqual([4, false]);
  for (let step = 0; step < 20; step++) camera.zoomOut();
  expect([camera.tileWidth, camera.canZoomOut]).toEqual([fitted, false]);
});

test("what is under the pointer stays there during a zoom", () => {
  const [x, y] = corner(40);
  camera.zoomBy(3, { x, y });
  expect(corner(40)).toEqual([expect.closeTo(x), expect.closeTo(y)]);
});

test("a pan stops at the board's edge, and turns back at once", () => {
  camera.zoomBy(3);
  camera.panBy(9999, 9999);
  expect(inView(0)).toBe(true);
  const [x] = corner(0);
  expect(x).toBeLessThan(-160);
  camera.panBy(-10, 0);
  expect(corner(0)[0]).toBeCloseTo(x - 10);
});

test("any two tiles can be brought into view together", () => {
  for (let first = 0; first < 96; first += 5) {
    for (let second = 0; second < 96; second++) {
      camera.zoomBy(4);
      camera.reveal([plan.spots[first], plan.spots[second]]);
      expect([first, second].filter(inView)).toEqual([first, second]);
    }
  }
});
