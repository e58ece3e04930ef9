package console

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/pflag"
)

// PlainFlagError rewords the error for a number or a time that cannot be read,
// which would otherwise name the Go function that tried.
func PlainFlagError(err error) error {
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return err
	}
	flag := invalid.GetFlag()
	wanted := map[string]string{
		"int":      "a whole number",
		"uint64":   "a whole number from 0 up",
		"float64":  "a number",
		"duration": "a time with its unit, such as 500ms, 5s or 2m",
	}[flag.Value.Type()]
	switch {
	case wanted == "":
		return err
	case errors.Is(err, strconv.ErrRange):
		return fmt.Errorf("%s is out of range for --%s", invalid.GetValue(), flag.Name)
	}
	return fmt.Errorf("--%s takes %s, not %q", flag.Name, wanted, invalid.GetValue())
}
