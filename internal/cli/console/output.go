package console

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// output is standard output, or the file named by -o. A regular file is written
// under another name and takes the target's place only when complete.
type output struct {
	name   string // for messages
	file   *os.File
	target string // what file will replace, if anything
	abort  context.CancelCauseFunc
	err    error
}

func openOutput(name string, abort context.CancelCauseFunc) (*output, error) {
	if name == "" || name == "-" {
		widenPipe(os.Stdout)
		return &output{name: "standard output", file: os.Stdout, abort: abort}, nil
	}
	out := &output{name: name, abort: abort}
	existing, err := os.Stat(name)
	switch {
	case err != nil:
		err = out.createBeside(name, nil)
	case isStandardOutput(existing):
		out.file = os.Stdout
	case !existing.Mode().IsRegular():
		out.file, err = os.OpenFile(name, os.O_WRONLY, 0) // a device or a pipe cannot be replaced
	default:
		if name, err = filepath.EvalSymlinks(name); err == nil {
			err = out.createBeside(name, existing)
		}
	}
	return out, out.describe(err)
}

func isStandardOutput(file fs.FileInfo) bool {
	standard, err := os.Stdout.Stat()
	return err == nil && os.SameFile(file, standard)
}

// createBeside opens the stand-in for a target, as private as the file it replaces.
func (o *output) createBeside(target string, existing fs.FileInfo) (err error) {
	mode := fs.FileMode(0o666)
	if existing != nil {
		mode = existing.Mode().Perm()
	}
	standIn := filepath.Join(filepath.Dir(target), fmt.Sprintf(".ninefold-%x.part", rand.Uint64()))
	if o.file, err = os.OpenFile(standIn, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode); err != nil {
		return err
	}
	o.target = target
	if existing != nil {
		o.file.Chmod(mode) // undoes the umask, where the file system has modes
	}
	return nil
}

func (o *output) Write(p []byte) (int, error) {
	n, err := o.file.Write(p)
	if err != nil {
		o.err = o.describe(err)
		o.abort(o.err)
	}
	return n, o.err
}

func (o *output) failed() bool { return o.err != nil }

// close puts the file in its place if it is complete, and removes it if not.
func (o *output) close(complete bool) error {
	if o.file == os.Stdout {
		return nil
	}
	err := o.file.Close()
	if o.target == "" {
		return o.describe(err)
	}
	if complete && err == nil {
		err = os.Rename(o.file.Name(), o.target)
	}
	if !complete || err != nil {
		os.Remove(o.file.Name())
	}
	return o.describe(err)
}

func (o *output) describe(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", o.name, withoutPath(err))
}

// withoutPath drops the operation and path from a file error, for messages that name the file themselves.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
