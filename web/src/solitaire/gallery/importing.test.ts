import { expect, test } from "vitest";
import { batches } from "./importing";

const file = (name: string, size: number) => new File([new Uint8Array(size)], name);
const names = (files: File[]) => batches(files).map((lot) => lot.map(({ name }) => name));

test("a .desktop file is sent with its layout, wherever the lots divide", () => {
  const files = [file("B.DESKTOP", 9), file("a.mah", 900_000), file("b.layout", 200_000)];
  expect(names(files)).toEqual([["a.mah"], ["b.layout", "B.DESKTOP"]]);
});

test("a .desktop file on its own is sent, to be told what it lacks", () => {
  expect(names([file("a.desktop", 9), file("b", 0)])).toEqual([["a.desktop", "b"]]);
});
