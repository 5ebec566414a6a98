// Plays the last move that is offered. It shows that this computer can run JavaScript.

for (;;) {
  let move = readline();
  for (let count = Number(readline()); count > 0; count--) {
    move = readline();
  }
  console.log(move);
}
