use crate::coach::Reason;
use crate::game::Cell;

/// What a solver is told. A cell is the other side's reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Task,
    TooSlow,
    Unsure,
    Right { merit: Option<Reason>, reply: Cell, can_win: bool },
    // After a wrong move.
    EndsWithNoWin,
    LosesAtOnce(Cell),
    LosesLater(Cell),
    LetsTheWinGo(Cell),
    BreaksTheChain(Cell),
    // Once it is solved.
    WinWasShown,
    SawTheWin,
    Forked,
    LeftNoWayOut,
    Parried(Reason),
    Blocked,
    Defended,
}
