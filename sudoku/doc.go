// Package sudoku solves, checks, explains, rates and generates Sudoku, from 4×4
// to 25×25, with diagonal, jigsaw and killer rules.
//
// A [Grid] is a puzzle or a solution, and carries its size and rules. Get one
// from [Parse], [New] or [Generate], or many from a [Reader].
//
//   - To solve: [Solve], [Count] and [Solutions]; for many puzzles [SolveAll],
//     [CountAll] and [SolveStream], which are several times faster.
//   - To learn what is wrong with a puzzle or an answer: [Check] and [CheckAttempt].
//   - To solve as a player does: [Rate], [Explain] and [Hint].
//   - To make and compare puzzles: [Generate], [Puzzles], [Minimize] and [Canon].
//
// Whatever can run long takes a context, and returns its error soon after it
// ends. The zero value of each options struct works. Results do not depend on
// the CPU or the number of jobs. Values are safe for concurrent use, but for a
// Reader and a Writer.
package sudoku
