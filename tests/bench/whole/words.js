// Counts the words of a file, and prints how many differ and the commonest.
const counts = new Map();
for (const word of require("fs").readFileSync(process.argv[2], "utf8").trim().split(/\s+/)) {
  counts.set(word, (counts.get(word) ?? 0) + 1);
}

const [word, count] = [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
console.log(`${counts.size} ${word} ${count}`);
