//! A puzzle being solved: each move is judged, and answered with the best reply.

use super::judge::{Judged, judge};
use super::line::play_best;
use super::{Kind, Puzzle, Remark};
use crate::coach::{Grounds, Reason, ReasonKind, Survey};
use crate::engine::{completing_cells, quick_wins};
use crate::game::{Board, Cell, Cells, Game, IllegalMove, Mark, Outcome, Position, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The first move is to be found.
    Posed,
    /// The last move was right, and has had its reply.
    UnderWay,
    /// The last move also wins, but not in time. It was not played.
    TooSlow,
    /// The last move can be neither proved nor refuted. It was not played.
    Unsure,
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
    /// A solution from here.
    line: Vec<Cell>,
    /// Why the last right move works.
    merit: Option<Reason>,
    /// The last move that was tried, by its place in the game.
    tried: Option<usize>,
    /// For the move in hand.
    hint: Hint,
    /// The plainest hint that it has had. A wrong answer counts as being given the move.
    help: Hint,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            game: puzzle.game.clone(),
            stage: Stage::Posed,
            line: puzzle.line.clone(),
            merit: None,
            tried: None,
            hint: Hint::None,
            help: Hint::None,
            puzzle,
        }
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

    /// What it counts as for a rating.
    pub fn result(&self) -> Value {
        match self.help {
            Hint::None => Value::Win,
            Hint::Cells => Value::Draw,
            Hint::Move => Value::Loss,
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
        self.game.position().play(cell)?;
        match self.judged(cell) {
            Judged::Right(line) => self.follow(&line)?,
            Judged::Slow => self.stage = Stage::TooSlow,
            Judged::Unsure => self.stage = Stage::Unsure,
            Judged::Wrong(reply) => self.refute(cell, reply)?,
        }
        Ok(())
    }

    fn judged(&self, cell: Cell) -> Judged {
        if self.answer() == Some(cell) {
            Judged::Right(self.line.clone())
        } else if self.puzzle.kind.is_attack() {
            let played = self.game.moves().len() - self.puzzle.game.moves().len();
            judge(self.game.position(), cell, (self.puzzle.line.len() - played) as u8)
        } else if self.puzzle.answers.contains(cell) {
            Judged::Right(vec![cell])
        } else {
            Judged::Wrong(None)
        }
    }

    /// Plays a solution's first move, and the reply.
    fn follow(&mut self, line: &[Cell]) -> Result<(), IllegalMove> {
        let (now, later) = line.split_at(line.len().min(2));
        let mut grounds = Grounds::default();
        if self.puzzle.kind.is_attack() {
            grounds = Grounds { wins: Cells::default().with(now[0]), line, rival: None };
        }
        self.merit = Survey::new(self.game.position()).why(now[0], grounds);
        self.try_moves(now.iter().copied())?;
        self.line = later.to_vec();
        self.stage = if later.is_empty() { Stage::Solved } else { Stage::UnderWay };
        Ok(())
    }

    /// Plays a wrong move and its reply and, if the other side can force a win, on to the end.
    fn refute(&mut self, cell: Cell, reply: Option<Cell>) -> Result<(), IllegalMove> {
        self.try_moves([cell])?;
        self.help = Hint::Move;
        self.stage = Stage::Refuted;
        if !quick_wins(self.game.position(), Kind::Plan.most_plies()).is_empty() {
            while play_best(&mut self.game) {}
        } else if let Some(reply) = reply {
            self.game.play(reply)?;
        } else {
            play_best(&mut self.game);
        }
        Ok(())
    }

    fn try_moves(&mut self, moves: impl IntoIterator<Item = Cell>) -> Result<(), IllegalMove> {
        self.tried = Some(self.game.moves().len());
        self.hint = Hint::None;
        for cell in moves {
            self.game.play(cell)?;
        }
        Ok(())
    }

    /// A solution from here, while a move is wanted.
    pub fn line(&self) -> &[Cell] {
        if self.is_open() { &self.line } else { &[] }
    }

    /// The answer that is easiest to explain.
    pub fn answer(&self) -> Option<Cell> {
        self.line().first().copied()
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
        let wrong = (game.position().legal_moves() - self.puzzle.answers).iter().take(1);
        let start = if self.puzzle.kind.is_attack() { self.line.clone() } else { wrong.collect() };
        for cell in start {
            let _ = game.play(cell);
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
        let merit = self.merit;
        let is_lost = board.outcome() == Some(Outcome::Win(self.solver().opponent()));
        let is_at_once = self.tried.is_some_and(|ply| ply + 2 == self.game.moves().len());
        match (self.stage, reply) {
            (Stage::Posed, _) => Remark::Task,
            (Stage::TooSlow, _) => Remark::TooSlow,
            (Stage::Unsure, _) => Remark::Unsure,
            (Stage::Solved, _) => self.praise(merit),
            (Stage::UnderWay, Some(reply)) => {
                Remark::Right { merit, reply, can_win: self.line.len() == 1 }
            }
            (Stage::UnderWay | Stage::Refuted, None) => Remark::EndsWithNoWin,
            (Stage::Refuted, Some(reply)) if is_lost && is_at_once => Remark::LosesAtOnce(reply),
            (Stage::Refuted, Some(reply)) if is_lost => Remark::LosesLater(reply),
            (Stage::Refuted, Some(reply)) if self.puzzle.kind == Kind::Chain => {
                Remark::BreaksTheChain(reply)
            }
            (Stage::Refuted, Some(reply)) => Remark::LetsTheWinGo(reply),
        }
    }

    fn praise(&self, merit: Option<Reason>) -> Remark {
        match (self.puzzle.kind, merit) {
            (Kind::Win, _) if self.is_missed() => Remark::WinWasShown,
            (Kind::Win, _) => Remark::SawTheWin,
            (Kind::Fork, _) if !self.game.variant().is_ultimate() => Remark::Forked,
            (Kind::Fork | Kind::Plan | Kind::Chain, _) => Remark::LeftNoWayOut,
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
