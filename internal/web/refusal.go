package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/ninefold/ninefold/internal/report"
	"github.com/ninefold/ninefold/slide"
)

// The statuses that only the API has.
const (
	statusOK        report.Status = "ok"
	statusBusy      report.Status = "busy"
	statusSearching report.Status = "searching"
)

// A refusal is the answer to a request that is not carried out.
type refusal struct {
	Status report.Status `json:"status"`
	Reason string        `json:"error"`
	code   int
}

func (r *refusal) Error() string { return r.Reason }

func invalid(code int, format string, args ...any) *refusal {
	return &refusal{report.Invalid, fmt.Sprintf(format, args...), code}
}

func unavailable(status report.Status, format string, args ...any) *refusal {
	return &refusal{status, fmt.Sprintf(format, args...), http.StatusServiceUnavailable}
}

// refusalOf words an error for the client. The library fails only on its input or
// its context, so what is not a limit is the request's fault.
func refusalOf(err error) *refusal {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return unavailable(report.Timeout, "the server's time limit ended the search")
	case errors.Is(err, slide.ErrMemory):
		return unavailable(report.Timeout, "%v", err)
	case errors.Is(err, context.Canceled):
		return unavailable(statusBusy, "the server is shutting down") // or nobody is left to read this
	}
	return invalid(http.StatusBadRequest, "%v", err)
}

func refuse(w http.ResponseWriter, r *refusal) { writeJSON(w, r.code, r) }
