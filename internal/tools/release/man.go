package main

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// manPage returns one page in roff that holds the help of every command.
func manPage(root *cobra.Command, version string) []byte {
	var page bytes.Buffer
	fmt.Fprintf(&page, ".TH NINEFOLD 1 \"\" \"ninefold %s\"\n.SH NAME\nninefold \\- %s\n", version, roff(root.Short))
	page.WriteString(".SH SYNOPSIS\n.B ninefold\n.I command\n[flags] [input...]\n.SH DESCRIPTION\n")
	writeHelp(&page, root)
	page.WriteString(".SH COMMANDS\n")
	writeCommands(&page, root)
	return page.Bytes()
}

func writeCommands(page *bytes.Buffer, parent *cobra.Command) {
	for _, cmd := range parent.Commands() {
		if cmd.HasSubCommands() {
			writeCommands(page, cmd)
		} else if cmd.IsAvailableCommand() {
			fmt.Fprintf(page, ".SS %s\n", roff(cmd.UseLine()))
			writeHelp(page, cmd)
		}
	}
}

func writeHelp(page *bytes.Buffer, cmd *cobra.Command) {
	for _, part := range []string{cmp.Or(cmd.Long, cmd.Short), cmd.LocalFlags().FlagUsagesWrapped(78), cmd.Example} {
		if part != "" {
			fmt.Fprintf(page, ".PP\n.nf\n%s\n.fi\n", roff(strings.TrimRight(part, "\n")))
		}
	}
}

// roff keeps text from being read as requests or escapes.
func roff(text string) string {
	var escaped strings.Builder
	for _, r := range strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, `"`, `\(dq`, "\n.", "\n\\&.").Replace(text) {
		if r < 0x80 {
			escaped.WriteRune(r)
		} else {
			fmt.Fprintf(&escaped, `\[u%04X]`, r)
		}
	}
	return escaped.String()
}
