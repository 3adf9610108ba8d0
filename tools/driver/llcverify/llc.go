package llcverify

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/tools/driver/cli"
)

// A backEnd is an llc, and the flags that choose its target.
type backEnd struct {
	llc    string
	target []string
}

func (b *backEnd) targetFlag(name, arg, help string) cli.Flag {
	return cli.Flag{Name: name, Arg: arg, Help: help, Set: func(value string) error {
		if value == "help" { // llc would print a list, check nothing and succeed.
			return errors.New("only llc itself lists the choices")
		}
		b.target = append(b.target, "-"+name+"="+value)
		return nil
	}}
}

// compile returns a program's assembly. Only LLVM knows its intrinsics, so llc first reprints the program, which
// marks the unknown ones.
func (b *backEnd) compile(program *ir.Source) (string, error) {
	reprinted, err := b.runLLC(program, "-stop-before=pre-isel-intrinsic-lowering")
	if err != nil {
		return "", err
	}
	if !regexp.MustCompile(`(?m)^  (define |module asm |@)`).MatchString(reprinted) {
		return "", fmt.Errorf("'%s' defines no function or global, so there is nothing to check", program.Name)
	}
	if err := unknownIntrinsic(reprinted); err != nil {
		return "", err
	}
	return b.runLLC(program, "-verify-machineinstrs")
}

func (b *backEnd) runLLC(program *ir.Source, flag string) (string, error) {
	var stdout, stderr strings.Builder
	command := exec.Command(b.llc, slices.Concat(b.target, []string{flag, "-o", "-"})...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(program.Text), &stdout, &stderr
	command.Env = append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1") // No one will read the stack dump.
	err := command.Run()
	log := strings.ReplaceAll(stderr.String(), "<stdin>", program.Name)
	if m := regexp.MustCompile(`(?m)^('.*') is not a recognized (processor|feature) `).FindStringSubmatch(log); m != nil {
		return "", fmt.Errorf("unknown %s %s: %s has none of that name for this architecture", m[2], m[1], b.llc)
	}
	if err != nil {
		return "", b.explain(log, err)
	}
	fmt.Fprint(os.Stderr, log)
	return stdout.String(), nil
}

// symbolPattern matches a global's name in LLVM IR, with its quotes if it has any.
const symbolPattern = `@("[^"]*"|[-\w$.]+)`

// unknownIntrinsic finds a function that is named as an intrinsic and is none, which llc would call as an external one.
func unknownIntrinsic(reprinted string) error {
	m := regexp.MustCompile(`(?m)^  ; Unknown intrinsic\n(?:  ;.*\n)*  declare [^@]*` + symbolPattern).FindStringSubmatch(reprinted)
	if m == nil {
		return nil
	}
	f := &fault{cause: fmt.Sprintf("LLVM has no intrinsic '%s'", strings.Trim(m[1], `"`))}
	definition, function := regexp.MustCompile(`^  define [^@]*`+symbolPattern), ""
	for line := range strings.Lines(reprinted) {
		if header := definition.FindStringSubmatch(line); header != nil {
			function = strings.Trim(header[1], `"`)
		} else if strings.HasPrefix(line, "    ") && strings.Contains(line, "@"+m[1]+"(") {
			f.function = function
			break
		}
	}
	return f
}

// A fault is why a program is refused, and in which function if that is known.
type fault struct{ function, cause string }

func (f *fault) Error() string {
	if f.function == "" {
		return f.cause
	}
	return fmt.Sprintf("in function '%s': %s", f.function, f.cause)
}

// explain shortens what llc wrote as it failed.
func (b *backEnd) explain(log string, status error) error {
	message, dump, _ := strings.Cut(log, "PLEASE submit a bug report")
	f := &fault{function: firstGroup(`on function '@"?(.*?)"?'\n`, dump)}
	target := strings.Join(b.target, " ")
	if target == "" {
		target = "the default target"
	}
	if node := firstGroup(`LLVM ERROR: Cannot select: (.*)`, message); node != "" {
		noise := regexp.MustCompile(`\b(0x[0-9a-f]+|t\d+): |intrinsic %`)
		f.cause = fmt.Sprintf("no instruction for %s with %s; it may need another chip or feature", noise.ReplaceAllString(node, ""), target)
	} else if bad := firstGroup(`\*\*\* Bad machine code: (.*) \*\*\*`, message); bad != "" {
		f.cause = "llc made bad machine code: " + bad
	} else if m := regexp.MustCompile(`error: .*in function (\S+) .*?\): (.*)`).FindStringSubmatch(message); m != nil {
		f.function, f.cause = m[1], m[2]
	} else if f.cause = shorten(regexp.MustCompile(`(?m)^(LLVM ERROR: |(.*llc[-\w.]*: )?error: (.*llc[-\w.]*: )?)`).ReplaceAllString(message, "")); f.cause == "" {
		f.cause = fmt.Sprintf("%s failed with %s: %v", b.llc, target, status)
	}
	return f
}

func firstGroup(pattern, text string) string {
	if m := regexp.MustCompile(pattern).FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}

// shorten keeps the first few lines of a program's complaints.
func shorten(log string) string {
	const most = 8
	lines := strings.Split(strings.TrimSpace(log), "\n")
	if len(lines) > most {
		lines = append(lines[:most], "...")
	}
	return strings.Join(lines, "\n")
}
