package native

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/strata-compiler/strata/internal/llvmtools"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
)

// An ending is what a run of lli leaves.
type ending struct {
	report []byte
	state  *os.ProcessState
	log    string
}

// execute runs the harness. The descriptors 3 and 4 of the process are its input and its report.
func execute(options Options, code io.WriterTo, declared map[string]*ir.Op, inputs []*interp.Array) (*ending, error) {
	lli, err := llvmtools.Find("lli", options.LLI)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "strata-native-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	var text bytes.Buffer
	var data []io.Reader
	for _, array := range inputs {
		data = append(data, bytes.NewReader(array.Data))
	}
	program, runtime := filepath.Join(dir, "program.ll"), filepath.Join(dir, "runtime.ll")
	if _, err := code.WriteTo(&text); err != nil {
		return nil, err
	}
	if err := errors.Join(os.WriteFile(program, text.Bytes(), 0o600), os.WriteFile(runtime, runtimeFor(declared), 0o600)); err != nil {
		return nil, err
	}
	input, inputEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = input.Close() }()
	go func() { // A failure here means that lli has ended, which is reported.
		_, _ = io.Copy(inputEnd, io.MultiReader(data...))
		_ = inputEnd.Close()
	}()
	report, err := os.Create(filepath.Join(dir, "report"))
	if err != nil {
		return nil, err
	}
	defer func() { _ = report.Close() }()

	args := []string{"--entry-function=" + harnessName, "--extra-module=" + runtime}
	for _, library := range options.Libraries {
		args = append(args, "--dlopen="+library)
	}
	var log strings.Builder
	command := exec.Command(lli, append(args, program)...)
	command.Stdout, command.Stderr, command.ExtraFiles = options.Output, &log, []*os.File{input, report}
	command.Env = append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1") // No one will read a stack dump.
	if err := command.Run(); command.ProcessState == nil {
		return nil, err
	}
	ended := &ending{state: command.ProcessState, log: strings.NewReplacer(dir+string(filepath.Separator), "", lli+": ", "").Replace(log.String())}
	if ended.report, err = os.ReadFile(report.Name()); len(ended.report) > 0 && options.Errors != nil {
		fmt.Fprint(options.Errors, log.String())
	}
	return ended, err
}

// explain says why the function did not return.
func (e *ending) explain(program *interp.Program, declared map[string]*ir.Op) error {
	loc := program.Function().Operation().Loc()
	if len(e.report) > 0 {
		if status, ok := e.state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
			return ir.Errorf(loc, "'%s' crashed: %v; without --native, the interpreter may say where", program.Name, status.Signal())
		}
		return ir.Errorf(loc, "'%s' did not return: it ended the process with status %d", program.Name, e.state.ExitCode())
	}
	if m := regexp.MustCompile(`Symbols not found: \[ (.*) \]`).FindStringSubmatch(e.log); m != nil {
		var missing []error
		for _, name := range slices.Sorted(strings.SplitSeq(m[1], ", ")) {
			at := loc
			if op := declared[name]; op != nil {
				at = op.Loc()
			}
			missing = append(missing, ir.Errorf(at, "nothing defines '%s'; name its library in --shared-libs", name))
		}
		return errors.Join(missing...)
	}
	message, _, _ := strings.Cut(e.log, "PLEASE submit a bug report")
	return fmt.Errorf("lli cannot start the program: %s", cmp.Or(strings.TrimSpace(message), e.state.String()))
}
