// Package nvvmattachtarget is the nvvm-attach-target pass.
package nvvmattachtarget

import (
	"cmp"
	gomath "math"
	"regexp"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// Options describe the target, and say which modules get it.
type Options struct {
	Module     string   `opt:"module" help:"a regular expression that a module's name must contain a match of"`
	Triple     string   `opt:"triple" help:"the target triple"`
	Chip       string   `opt:"chip" help:"the chip, such as sm_90"`
	Features   string   `opt:"features" help:"the target's features, such as +ptx80"`
	Level      uint     `opt:"O" help:"the optimisation level, from 0 to 3"`
	Fast       bool     `opt:"fast" help:"allow fast math"`
	FlushZero  bool     `opt:"ftz" help:"flush denormals to zero"`
	Libraries  []string `opt:"l" help:"bitcode libraries to link"`
	PtxasFlags string   `opt:"ptxas-cmd-options" help:"options for ptxas, between spaces"`
}

// Pass is nvvm-attach-target.
var Pass = pass.Def[Options]{
	Name:     "nvvm-attach-target",
	Doc:      "Adds an #nvvm.target to each gpu.module.",
	Defaults: Options{Triple: "nvptx64-nvidia-cuda", Chip: "sm_50", Level: 2},
	Validate: Options.Validate,
	Run:      run,
}

// Validate refuses options that describe no target.
func (opts Options) Validate() error {
	_, err := regexp.Compile(opts.Module)
	return cmp.Or(err, nvvm.Target.Verify(opts.target()))
}

func (opts Options) target() *record.Attr {
	var flags *ir.DictAttr
	flags = flags.With("fast", ir.UnitProp.Make(opts.Fast)).With("ftz", ir.UnitProp.Make(opts.FlushZero))
	if words := strings.Fields(opts.PtxasFlags); len(words) > 0 {
		flags = flags.With("ptxas-cmd-options", ir.ArrayOf(words, ir.String))
	}
	level := ir.Integer(ir.I32, int64(min(opts.Level, gomath.MaxInt32)))
	target := nvvm.Target.New(level, ir.String(opts.Triple), ir.String(opts.Chip), ir.String(opts.Features))
	if len(flags.Entries()) > 0 {
		target = target.With("flags", flags)
	}
	if len(opts.Libraries) > 0 {
		target = target.With("link", ir.ArrayOf(opts.Libraries, ir.String))
	}
	return target
}

func run(_ *pass.Context, root *ir.Op, opts Options) error {
	names, err := regexp.Compile(opts.Module)
	if err != nil {
		return err
	}
	target := opts.target()
	for _, module := range ir.Collect[gpu.ModuleOp](root) {
		if targets := module.Targets().Items(); names.MatchString(module.SymName()) && !slices.Contains(targets, ir.Attr(target)) {
			if err := nvvm.VerifyTarget(target, module.Op); err != nil {
				return err
			}
			module.SetTargets(ir.Array(append(slices.Clip(targets), target)...))
		}
	}
	return nil
}
