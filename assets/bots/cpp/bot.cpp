// A bot for tictactoe. Your part is `choose`.
//
// The protocol. On each of its turns the bot reads, a line each:
//     the opponent's last move as "row column", or "-1 -1" if the bot moves first
//     the number of legal moves
//     each legal move, as "row column"
// It answers with one line, "row column", and flushes. Both numbers count from 0 at the upper left,
// so "0 2" is the upper right, which records call c1. When only one move is offered it may be part
// of an opening, and the bot must play it. One process plays one game.
// Only moves may go to stdout, so print anything else to stderr.

#include <iostream>
#include <random>
#include <vector>

struct Cell {
    int row;
    int column;
};

// Picks one of the legal moves. `moves` are those of both sides so far, with X's first.
Cell choose(const std::vector<Cell>& moves, const std::vector<Cell>& legal) {
    static std::mt19937 random{std::random_device{}()};
    std::cerr << moves.size() << " moves so far, and " << legal.size() << " to choose from\n";
    return legal[random() % legal.size()];
}

int main() {
    std::vector<Cell> moves;
    Cell last{};
    std::size_t count = 0;
    while (std::cin >> last.row >> last.column >> count) {
        if (last.row != -1) {
            moves.push_back(last);
        }
        std::vector<Cell> legal(count);
        for (Cell& cell : legal) {
            std::cin >> cell.row >> cell.column;
        }
        Cell move = count == 1 ? legal[0] : choose(moves, legal);
        moves.push_back(move);
        std::cout << move.row << ' ' << move.column << std::endl;
    }
}
