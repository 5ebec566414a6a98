//! A puzzle being solved: each move is judged, and answered with the best reply.

use super::{Kind, Puzzle, Remark};
use crate::coach::{Reason, ReasonKind};
use crate::engine::{self, Budget, completing_cells, quick_losses, quick_wins};
use crate::game::{Board, Cell, Cells, Game, IllegalMove, Mark, Outcome, Position, Value};

/// How far, and with how many nodes, a move that is no answer is searched for a slower win.
const SLOWER_PLIES: u8 = 7;
const SLOWER_EFFORT: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The first move is to be found.
    Posed,
    /// The last move was right, and has had its reply.
    UnderWay,
    /// The last move also wins, but not in time. It was not played.
    TooSlow,
    /// A wrong move is on the board, with what refutes it.
    Refuted,
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    None,
    Cells,
    Move,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    puzzle: Puzzle,
    /// The puzzle's moves, and those made since.
    game: Game,
    stage: Stage,
    /// The last move that was tried, by its place in the game.
    tried: Option<usize>,
    /// For the move in hand.
    hint: Hint,
    /// The plainest hint that it has had. A wrong answer counts as being given the move.
    help: Hint,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        let game = puzzle.game.clone();
        Self { puzzle, game, stage: Stage::Posed, tried: None, hint: Hint::None, help: Hint::None }
    }

    /// With its answer pointed out, as the picture that a step opens with.
    pub fn example(puzzle: Puzzle) -> Self {
        Self { hint: Hint::Move, ..Self::new(puzzle) }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn hint(&self) -> Hint {
        self.hint
    }

    pub fn solver(&self) -> Mark {
        self.puzzle.game.position().turn()
    }

    pub fn is_open(&self) -> bool {
        !matches!(self.stage, Stage::Refuted | Stage::Solved)
    }

    /// Whether it has gone wrong or been given away, so that it should come back.
    pub fn is_missed(&self) -> bool {
        self.help == Hint::Move
    }

    /// Three at the first try, two with its cells lit, and one in the end.
    pub fn stars(&self) -> u8 {
        match self.help {
            Hint::None => 3,
            Hint::Cells => 2,
            Hint::Move => 1,
        }
    }

    /// The move that is refuted.
    pub fn wrong_move(&self) -> Option<Cell> {
        if self.stage != Stage::Refuted {
            return None;
        }
        self.game.moves().get(self.tried?).copied()
    }

    pub fn start_again(&mut self) {
        *self = Self { help: self.help, ..Self::new(self.puzzle.clone()) };
    }

    pub fn take_hint(&mut self) {
        if self.is_open() {
            self.hint = if self.hint == Hint::None { Hint::Cells } else { Hint::Move };
            self.help = self.help.max(self.hint);
        }
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        if !self.is_open() {
            return Err(IllegalMove::GameOver);
        }
        let board = self.game.position();
        let after = board.play(cell)?;
        let is_attack = self.puzzle.kind.is_attack();
        let is_right = self.answers().contains(cell);
        if !is_right && is_attack && wins_slowly(board, cell, after) {
            self.stage = Stage::TooSlow;
            return Ok(());
        }
        self.tried = Some(self.game.moves().len());
        self.hint = Hint::None;
        self.game.play(cell)?;
        if !is_right {
            self.help = Hint::Move;
            self.stage = Stage::Refuted;
            self.refute();
            return Ok(());
        }
        if is_attack {
            play_best(&mut self.game);
        }
        let goes_on = is_attack && self.game.position().outcome().is_none();
        self.stage = if goes_on { Stage::UnderWay } else { Stage::Solved };
        Ok(())
    }

    /// Plays the reply to a wrong move and, if that wins by force, on to the end.
    fn refute(&mut self) {
        let is_lost = !quick_wins(self.game.position(), Kind::Plan.plies()).is_empty();
        play_best(&mut self.game);
        if is_lost {
            while play_best(&mut self.game) {}
        }
    }

    fn answers(&self) -> Cells {
        let played = self.game.moves().len() - self.puzzle.game.moves().len();
        if played == 0 {
            return self.puzzle.answers;
        }
        quick_wins(
            self.game.position(),
            self.puzzle.kind.plies().saturating_sub(played as u8).max(1),
        )
    }

    /// The answer that is easiest to explain. Of several wins, it is one of the quickest.
    pub fn answer(&self) -> Option<Cell> {
        let board = self.game.position();
        if self.puzzle.kind.is_attack() {
            best_move(board)
        } else {
            Reason::weightiest(board, self.answers())
        }
    }

    fn reason_for_answer(&self) -> Option<Reason> {
        Reason::of(self.game.position(), self.answer()?)
    }

    /// The cells that a hint lights: the lines, or in Ultimate the boards, that decide it.
    pub fn lit(&self) -> Cells {
        if self.hint == Hint::None {
            return Cells::default();
        }
        if let Some(reason) = self.reason_for_answer()
            && reason.kind <= ReasonKind::DeniesOpenThree
        {
            return reason.cells;
        }
        // Otherwise the line that would end the game shows what is at stake.
        let mut game = self.game.clone();
        if !self.puzzle.kind.is_attack()
            && let Some(wrong) = (game.position().legal_moves() - self.answers()).iter().next()
        {
            let _ = game.play(wrong);
        }
        while play_best(&mut game) {}
        game.position().winning_cells()
    }

    /// Whether the lit cells show the other side's threat, and not a chance of the solver's.
    pub fn lights_a_threat(&self) -> bool {
        !self.puzzle.kind.is_attack()
            && !self.reason_for_answer().is_some_and(|reason| reason.kind.is_attack())
    }

    /// What to tell the solver, as things stand.
    pub fn remark(&self) -> Remark {
        let board = self.game.position();
        let reply = self.tried.and_then(|ply| self.game.moves().get(ply + 1)).copied();
        let merit = self.tried.and_then(|ply| self.game.steps().nth(ply));
        let merit = merit.and_then(|(before, cell)| Reason::of(before, cell));
        let is_lost = board.outcome() == Some(Outcome::Win(self.solver().opponent()));
        let is_at_once = self.tried.is_some_and(|ply| ply + 2 == self.game.moves().len());
        match (self.stage, reply) {
            (Stage::Posed, _) => Remark::Task,
            (Stage::TooSlow, _) => Remark::TooSlow,
            (Stage::Solved, _) => self.praise(merit),
            (Stage::UnderWay, Some(reply)) => {
                Remark::Right { merit, reply, can_win: !quick_wins(board, 1).is_empty() }
            }
            (Stage::UnderWay | Stage::Refuted, None) => Remark::EndsWithNoWin,
            (Stage::Refuted, Some(reply)) if is_lost && is_at_once => Remark::LosesAtOnce(reply),
            (Stage::Refuted, Some(reply)) if is_lost => Remark::LosesLater(reply),
            (Stage::Refuted, Some(reply)) => Remark::LetsTheWinGo(reply),
        }
    }

    fn praise(&self, merit: Option<Reason>) -> Remark {
        match (self.puzzle.kind, merit) {
            (Kind::Win, _) if self.is_missed() => Remark::WinWasShown,
            (Kind::Win, _) => Remark::SawTheWin,
            (Kind::Fork, _) if !self.game.variant().is_ultimate() => Remark::Forked,
            (Kind::Fork | Kind::Plan, _) => Remark::LeftNoWayOut,
            (_, Some(reason)) if reason.kind <= ReasonKind::MakesFour => Remark::Parried(reason),
            (Kind::Block, _) => Remark::Blocked,
            (Kind::Defend, _) => Remark::Defended,
        }
    }

    /// On a grid, the cells in which the solver threatens to win.
    pub fn threats(&self, board: Board) -> Cells {
        match board {
            Board::Grid(grid) => completing_cells(&grid, self.solver()),
            Board::Ultimate(_) => Cells::default(),
        }
    }
}

fn wins_slowly(board: Board, cell: Cell, after: Board) -> bool {
    let budget = &mut Budget::unlimited().with_effort(SLOWER_EFFORT);
    engine::analyze(after, budget).value() == Some(Value::Loss)
        || quick_wins(board, SLOWER_PLIES).contains(cell)
}

/// Plays the best move, unless the game is over.
fn play_best(game: &mut Game) -> bool {
    best_move(game.position()).is_some_and(|cell| game.play(cell).is_ok())
}

/// The quickest win, or else the move that holds out longest, as far as a puzzle looks.
fn best_move(board: Board) -> Option<Cell> {
    let mut moves = board.legal_moves();
    for plies in 1..=Kind::Plan.plies() {
        let wins = quick_wins(board, plies);
        if !wins.is_empty() {
            return Reason::weightiest(board, wins);
        }
    }
    for plies in 1..=Kind::Defend.plies() {
        let holding = moves - quick_losses(board, plies);
        if holding.is_empty() {
            break;
        }
        moves = holding;
    }
    Reason::weightiest(board, moves)
}
