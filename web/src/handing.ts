// What the user is handed.

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
}

/** In a window of its own, which stays open to be read. Says whether the browser allowed that. */
export function print(html: string): boolean {
  const sheet = window.open();
  if (!sheet) return false;
  sheet.document.write(html);
  sheet.document.close();
  sheet.setTimeout(() => sheet.print());
  return true;
}
