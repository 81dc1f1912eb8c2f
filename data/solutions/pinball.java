// Pinball (SW Expert Academy 5650), as one might write it in an exam.
import java.io.*;
import java.util.*;

public class Solution {
    static final int UP = 0, DOWN = 1, LEFT = 2, RIGHT = 3;
    static final int[][] AHEAD = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // BOUNCE[block][heading before], for a ball going up, down, left and right.
    static final int[][] BOUNCE = {
        {},
        {DOWN, RIGHT, UP, LEFT},
        {RIGHT, UP, DOWN, LEFT},
        {LEFT, UP, RIGHT, DOWN},
        {DOWN, LEFT, RIGHT, UP},
        {DOWN, UP, RIGHT, LEFT},
    };

    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int readInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // The board goes inside a ring of block 5, which plays the wall.
    static int[][] readBoard() throws IOException {
        int n = readInt();
        int[][] board = new int[n + 2][n + 2];
        for (int[] row : board) Arrays.fill(row, 5);
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) board[r][c] = readInt();
        return board;
    }

    // pairs[number] holds the wormhole's two ends, each as {row, col}.
    static int[][][] pairWormholes(int[][] board) {
        int[][][] pairs = new int[11][2][];
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board.length; c++)
                if (board[r][c] >= 6) {
                    int[][] ends = pairs[board[r][c]];
                    ends[ends[0] == null ? 0 : 1] = new int[] {r, c};
                }
        return pairs;
    }

    static int play(int[][] board, int[][][] pairs, int startRow, int startCol, int heading) {
        int r = startRow, c = startCol, score = 0;
        while (true) {
            r += AHEAD[heading][0];
            c += AHEAD[heading][1];
            int tile = board[r][c];
            if (tile == -1 || (r == startRow && c == startCol)) return score;
            if (tile >= 6) {
                int[][] ends = pairs[tile];
                int[] exit = ends[0][0] == r && ends[0][1] == c ? ends[1] : ends[0];
                r = exit[0];
                c = exit[1];
            } else if (tile >= 1) {
                heading = BOUNCE[tile][heading];
                score += 1;
            }
        }
    }

    static int solve(int[][] board) {
        int[][][] pairs = pairWormholes(board);
        int best = 0;
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board.length; c++)
                if (board[r][c] == 0)
                    for (int heading = 0; heading < 4; heading++)
                        best = Math.max(best, play(board, pairs, r, c, heading));
        return best;
    }

    public static void main(String[] args) throws IOException {
        int cases = readInt();
        for (int t = 1; t <= cases; t++) System.out.println("#" + t + " " + solve(readBoard()));
    }
}
