// A sample program for the competition: node examples/competition/bot.js
// It plays a card or attacks whenever it can, and otherwise picks at random.
const readline = require("node:readline");

let seed = 1;

function pick(options) {
  seed = (seed * 48271) % 2147483647;
  return options[seed % options.length];
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.type === "began") {
    seed = (message.seed % 2147483646) + 1;
    console.log("{}");
  } else if (message.type === "choose") {
    const bold = message.moves.filter((move) => /^(play|attack|resource) /.test(move));
    console.log(JSON.stringify({ move: pick(bold.length ? bold : message.moves) }));
  }
});
