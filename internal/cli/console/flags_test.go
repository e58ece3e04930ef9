package console

import (
	"io"
	"testing"

	"github.com/spf13/pflag"
)

func TestFlagErrorsAreInPlainWords(t *testing.T) {
	for argument, want := range map[string]string{
		"--count=many":                 `--count takes a whole number, not "many"`,
		"--count=99999999999999999999": "99999999999999999999 is out of range for --count",
		"--seed=-1":                    `--seed takes a whole number from 0 up, not "-1"`,
		"--timeout=5":                  `--timeout takes a time with its unit, such as 500ms, 5s or 2m, not "5"`,
		"--other":                      "unknown flag: --other",
	} {
		flags := pflag.NewFlagSet("", pflag.ContinueOnError)
		flags.SetOutput(io.Discard)
		flags.Int("count", 0, "")
		flags.Uint64("seed", 0, "")
		flags.Duration("timeout", 0, "")
		if err := PlainFlagError(flags.Parse([]string{argument})); err == nil || err.Error() != want {
			t.Errorf("%s gives %v, want %s", argument, err, want)
		}
	}
}
