/** A file's bytes as base64, or null if it cannot be read. */
export function base64(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

export function download(name: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name.replace(/[\\/:*?"<>|]+/g, " ").trim();
  link.click();
  // Safari reads it only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
