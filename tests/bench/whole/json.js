// Parses a file of JSON, writes it as text again, and prints whether that is what it read.
const text = require("fs").readFileSync(process.argv[2], "utf8");
const written = JSON.stringify(JSON.parse(text));
console.log(`${Buffer.byteLength(written)} ${written === text}`);
