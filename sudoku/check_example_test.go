package sudoku_test

import (
	"context"
	"fmt"
	"log"

	"github.com/ninefold/ninefold/sudoku"
)

func ExampleCheck() {
	g, err := sudoku.Parse("........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58")
	if err != nil {
		log.Fatal(err)
	}
	d, err := sudoku.Check(context.Background(), g, sudoku.CheckOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(d.Solutions, "solutions; add one of", d.Fixes)
	// Output: 26 solutions; add one of [r1c1=6 r1c2=5 r1c8=6 r3c1=9 r6c3=5]
}

func ExampleCheckAttempt() {
	puzzle, err := sudoku.Parse("12.43.1.21.3.321")
	if err != nil {
		log.Fatal(err)
	}
	attempt, err := puzzle.With(sudoku.Cell{Row: 1, Col: 3}, 4)
	if err != nil {
		log.Fatal(err)
	}
	review, err := sudoku.CheckAttempt(context.Background(), puzzle, attempt)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(review.Outcome, review.Mistakes)
	// Output: wrong [r1c3=4]
}
