package run

import (
	"errors"
	"os"
	"strings"

	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/passes"
	"github.com/strata-compiler/strata/tools/driver/cli"
	"github.com/strata-compiler/strata/tools/driver/native"
)

func (j *job) nativeFlags() []cli.Flag {
	return []cli.Flag{
		{Name: "native", Help: "compile for this CPU with LLVM, and run that; =OPTIONS are those of --cpu-lower-to-llvm", Set: func(options string) error {
			step, err := passes.LowerForCPU.Configure(options)
			j.native.Lowering = []pass.Step{step}
			return err
		}},
		{Name: "shared-libs", Arg: "FILE,...", Help: "link these shared libraries", Set: func(list string) error {
			j.native.Libraries = append(j.native.Libraries, strings.Split(list, ",")...)
			return nil
		}},
		cli.String("lli", "PATH", &j.native.LLI, "LLVM's lli, if not that of LLVM_LLI_EXECUTABLE, the toolchain or PATH"),
	}
}

func (j *job) isNative() bool { return j.native.Lowering != nil }

// checkNative refuses the flags that would have no effect.
func (j *job) checkNative() error {
	modelsMachine := j.options.Grid != nil || j.options.CheckRaces || j.options.ScratchpadLimit != 0 || j.places != nil || j.layoutsFrom != "" || j.latencies != nil
	switch {
	case j.isNative() && modelsMachine:
		return errors.New("--native cannot have --grid, --check-races, --scratchpad, --place, --device-layout or --latency, which are the interpreter's")
	case !j.isNative() && (j.native.Libraries != nil || j.native.LLI != ""):
		return errors.New("--shared-libs and --lli need --native")
	}
	return nil
}

// run runs a stage on this CPU if --native asks for that, and otherwise in the interpreter.
func (j *job) run(program stage, options interp.Options, args []any) ([]*interp.Array, error) {
	if !j.isNative() {
		return program.run(options, args)
	}
	settings := j.native
	if settings.Output = options.Output; options.Output != nil {
		settings.Errors = os.Stderr
	}
	return native.Run(program.Program, settings, args...)
}
