package cli

import (
	"fmt"
	"io"
	"runtime/debug"
	"strings"
)

const (
	helpColumn = 34
	helpWidth  = 100
)

func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

func (f Flag) synopsis() string {
	if f.Arg == "" {
		return dashed(f.Name)
	}
	return dashed(f.Name) + "=" + f.Arg
}

func (c *Command) writeHelp(w io.Writer) {
	fmt.Fprintln(w, c.Usage)
	for _, section := range c.sections() {
		fmt.Fprintf(w, "\n%s:\n", section.Title)
		for _, f := range section.Flags {
			if f.Help != "" {
				WriteEntry(w, "  "+f.synopsis(), f.Help)
			}
		}
	}
}

// WriteEntry writes a term of a help page, and its description wrapped in a second column.
func WriteEntry(w io.Writer, term, description string) {
	line := term
	for i, word := range strings.Fields(description) {
		if i == 0 && len(line) >= helpColumn || i > 0 && len(line)+1+len(word) > helpWidth {
			fmt.Fprintln(w, line)
			line = ""
		}
		line = fmt.Sprintf("%-*s %s", helpColumn, line, word)
	}
	fmt.Fprintln(w, line)
}

// release is set by the linker in a release's binaries, which carry no module version.
var release = "(devel)"

// Version names this build of Strata.
func Version() string {
	const module = "github.com/strata-compiler/strata"
	version := release
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append(build.Deps, &build.Main) {
			if m.Path == module && m.Version != "" {
				version = m.Version
			}
		}
	}
	return "(Strata) " + version + ", for MLIR 22"
}
