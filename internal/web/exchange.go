package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"strings"

	"github.com/ninefold/ninefold/internal/report"
)

const jsonLines = "application/x-ndjson"

// An exchange is one request to the API, and its answer.
type exchange struct {
	w         http.ResponseWriter
	r         *http.Request
	body      []byte
	streaming bool // a line of progress has gone out, so the HTTP status is settled
}

func (x *exchange) readBody() (err error) {
	x.body, err = io.ReadAll(http.MaxBytesReader(x.w, x.r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return invalid(http.StatusRequestEntityTooLarge, "the request is larger than %d KiB", maxBody>>10)
	}
	if err != nil {
		return invalid(http.StatusBadRequest, "the request did not arrive whole: %v", err)
	}
	return nil
}

// decode reads the body as one JSON object, or none. An unknown field is an
// error: it may be a rule, and the answer would be wrong without it.
func (x *exchange) decode(request any) error {
	decoder := json.NewDecoder(bytes.NewReader(x.body))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(request)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the request is not JSON: %v, at byte %d", syntax, syntax.Offset)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return errors.New("the request must be a JSON object")
		}
		return fmt.Errorf("the field %q takes %s, not a JSON %s", mismatch.Field, kindOf(mismatch.Type), mismatch.Value)
	}
	switch {
	case err == io.ErrUnexpectedEOF:
		return errors.New("the request is not JSON: it ends too soon")
	case err != nil && err != io.EOF:
		return errors.New(strings.TrimPrefix(err.Error(), "json: "))
	case len(bytes.TrimSpace(x.body[decoder.InputOffset():])) > 0:
		return errors.New("the request has more after its JSON object")
	}
	return nil
}

func kindOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Uint64:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	}
	return "a string"
}

func (x *exchange) wantsProgress() bool { return strings.Contains(x.r.Header.Get("Accept"), jsonLines) }

// sendLine sends one line of an answer that has several.
func (x *exchange) sendLine(value any) {
	if !x.streaming {
		x.w.Header().Set("Content-Type", jsonLines)
		x.streaming = true
	}
	// If these fail, the client has gone, and that ends the request's context.
	json.NewEncoder(x.w).Encode(value)
	http.NewResponseController(x.w).Flush()
}

// finish sends a route's answer. If a limit ended the work, the answer is a report
// on how far it got.
func (x *exchange) finish(answer any, err error) {
	code := http.StatusOK
	if err != nil {
		refused := refusalOf(err)
		if code = refused.code; answer == nil || refused.Status != report.Timeout {
			answer = refused
		}
	}
	switch file, isDownload := answer.(download); {
	case x.streaming:
		x.sendLine(answer)
	case isDownload:
		x.w.Header().Set("Content-Type", file.mediaType)
		x.w.Header().Set("Content-Disposition", fmt.Sprintf("attachment; filename=%q", file.name))
		x.w.Write(file.content)
	default:
		writeJSON(x.w, code, answer)
	}
}

func writeJSON(w http.ResponseWriter, code int, value any) {
	w.Header().Set("Content-Type", "application/json")
	if code == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	w.WriteHeader(code)
	json.NewEncoder(w).Encode(value) // fails only if the client has gone
}
