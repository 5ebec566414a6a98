// The functions that CodinGame gives a JavaScript bot.

const fs = require("fs");

const chunk = Buffer.alloc(4096);
let unread = "";

globalThis.readline = () => {
  while (!unread.includes("\n")) {
    const length = fs.readSync(0, chunk);
    if (length === 0) process.exit();
    unread += chunk.toString("utf8", 0, length);
  }
  const end = unread.indexOf("\n");
  const line = unread.slice(0, end);
  unread = unread.slice(end + 1);
  return line;
};
globalThis.print = console.log;
globalThis.printErr = console.error;
