// Package timelimit applies the Timeout options of both puzzles, in which 0 is no limit.
package timelimit

import (
	"context"
	"time"
)

// Within is context.WithTimeout, except that a limit of 0 or less is none and costs nothing.
func Within(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit <= 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, limit)
}
