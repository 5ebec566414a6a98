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

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

public class Bot {
    static final class Cell {
        final int row;
        final int column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    static final Random RANDOM = new Random();

    /** Picks one of the legal moves. `moves` are those of both sides so far, with X's first. */
    static Cell choose(List<Cell> moves, List<Cell> legal) {
        System.err.println(moves.size() + " moves so far, and " + legal.size() + " to choose from");
        return legal.get(RANDOM.nextInt(legal.size()));
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        List<Cell> moves = new ArrayList<>();
        while (input.hasNextInt()) {
            Cell last = new Cell(input.nextInt(), input.nextInt());
            if (last.row != -1) {
                moves.add(last);
            }
            List<Cell> legal = new ArrayList<>();
            for (int count = input.nextInt(); count > 0; count--) {
                legal.add(new Cell(input.nextInt(), input.nextInt()));
            }
            Cell move = legal.size() == 1 ? legal.get(0) : choose(new ArrayList<>(moves), legal);
            moves.add(move);
            System.out.println(move.row + " " + move.column);
            System.out.flush();
        }
    }
}
