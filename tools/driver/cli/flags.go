// Package cli is what Strata's commands share as processes: flags in LLVM's style, help, logging and the collector's
// policy.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/internal/fileio"
	"github.com/strata-compiler/strata/ir/spelling"
)

// A Flag is one option of a command. It takes one dash or two.
type Flag struct {
	Name string
	// Arg names the value in help. If it is set, the flag needs one, after "=" or as the next argument.
	// Otherwise a value may follow "=".
	Arg string
	// Help is empty for a flag that help leaves out.
	Help string
	Set  func(value string) error
}

// Bool returns a flag that is true when given alone, and also takes =true and =false.
func Bool(name string, target *bool, help string) Flag {
	return Flag{Name: name, Help: help, Set: func(value string) (err error) {
		*target, err = ParseBool(value)
		return err
	}}
}

// ParseBool reads the value of a flag that is true when it has none.
func ParseBool(value string) (bool, error) {
	if value == "" {
		return true, nil
	}
	on, err := strconv.ParseBool(value)
	if err != nil {
		return false, fmt.Errorf("'%s' is not true or false", value)
	}
	return on, nil
}

// String returns a flag that stores its value.
func String(name, arg string, target *string, help string) Flag {
	return Flag{name, arg, help, func(value string) error { *target = value; return nil }}
}

// Count returns a flag that stores an integer of 0 or more.
func Count(name string, target *int64, help string) Flag {
	return Flag{name, "N", help, func(value string) (err error) {
		if *target, err = strconv.ParseInt(value, 10, 64); err != nil || *target < 0 {
			return fmt.Errorf("'%s' is not an integer of 0 or more", value)
		}
		return nil
	}}
}

// Show returns a flag that prints something to standard output and ends the command, as --help does.
func Show(name string, show func(w io.Writer), help string) Flag {
	return Flag{Name: name, Help: help, Set: func(string) error {
		if err := fileio.Write("-", func(w io.Writer) error { show(w); return nil }); err != nil {
			return err
		}
		return errShown{}
	}}
}

type errShown struct{}

func (errShown) Error() string { return "nothing more to do" }

// A Section is a group of flags under a heading in help.
type Section struct {
	Title string
	Flags []Flag
}

// A Command is a command line. It gains --help, --version, -v, -vmodule and --mlir-disable-threading.
type Command struct {
	Name string
	// Usage opens the help: a synopsis, and what the command does.
	Usage    string
	Sections []Section
	// Dynamic, if set, gives the flags that no section lists, such as one for each pass.
	Dynamic interface {
		// Flag returns what sets the named flag, or nil. Such a flag's value can only follow "=".
		Flag(name string) func(value string) error
		Names() []string
	}
}

func (c *Command) sections() []Section {
	toGlog := func(name, arg, help string) Flag {
		return Flag{name, arg, help, func(value string) error { return flag.Set(name, value) }}
	}
	return append(slices.Clip(c.Sections), Section{"General", []Flag{
		{"mlir-disable-threading", "", "use one thread; the output is the same", func(value string) error {
			off, err := ParseBool(value)
			if off {
				runtime.GOMAXPROCS(1)
			}
			return err
		}},
		toGlog("v", "LEVEL", "trace passes (1), and patterns too (2), on standard error"),
		toGlog("vmodule", "FILE=LEVEL,...", "trace only these source files of Strata"),
		{"cpuprofile", "FILE", "", startProfile},
		Show("version", func(w io.Writer) { fmt.Fprintln(w, c.Name, Version()) }, "print the version"),
		Show("help", c.writeHelp, "print this help"),
		Show("h", c.writeHelp, ""),
	}})
}

// Parse sets flags in the order given, and returns the other arguments. Everything after "--" is one of those.
func (c *Command) Parse(args []string) (operands []string, err error) {
	var flags []Flag
	for _, section := range c.sections() {
		flags = append(flags, section.Flags...)
	}
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			return append(operands, args[i+1:]...), nil
		}
		if len(arg) < 2 || arg[0] != '-' {
			operands = append(operands, arg)
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
		if known := slices.IndexFunc(flags, func(f Flag) bool { return f.Name == name }); known >= 0 {
			if flags[known].Arg != "" && !hasValue {
				if i++; i == len(args) {
					return nil, fmt.Errorf("%s needs a value, as in %s", arg, flags[known].synopsis())
				}
				value = args[i]
			}
			if err = flags[known].Set(value); err != nil && !errors.Is(err, errShown{}) {
				err = fmt.Errorf("%s: %w", dashed(name), err)
			}
		} else if set := c.dynamic(name); set != nil {
			err = set(value)
		} else {
			err = c.unknown(name, flags)
		}
		if err != nil {
			return nil, err
		}
	}
	return operands, nil
}

func (c *Command) dynamic(name string) func(string) error {
	if c.Dynamic == nil {
		return nil
	}
	return c.Dynamic.Flag(name)
}

func (c *Command) unknown(name string, flags []Flag) error {
	var names []string
	if c.Dynamic != nil {
		names = c.Dynamic.Names()
	}
	for _, f := range flags {
		names = append(names, f.Name)
	}
	if nearest := spelling.Nearest(name, names); nearest != "" {
		return fmt.Errorf("unknown flag '%s'; did you mean '%s'?", dashed(name), dashed(nearest))
	}
	return fmt.Errorf("unknown flag '%s'; see '%s --help'", dashed(name), c.Name)
}

// OneInput returns the only operand, or "-" if there is none.
func OneInput(operands []string) (string, error) {
	switch len(operands) {
	case 0:
		return "-", nil
	case 1:
		return operands[0], nil
	}
	return "", fmt.Errorf("expected one input file, but got '%s' and '%s'", operands[0], operands[1])
}
