// Package promise has the tests that keep the project's shape: whatever has been
// public stays as it is, and imports point one way.
//
// testdata/public.txt lists every exported declaration, command, flag, JSON
// field and route. After adding one, record it with
//
//	go test ./internal/promise -record
//
// That only adds lines. A line of a released version is never changed or removed.
package promise
