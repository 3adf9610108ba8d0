// Package legalityreport is the report-legalization pass, which prints a [convert.Conversion.Survey].
package legalityreport

import (
	"errors"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
)

// Options are the pass's options.
type Options struct {
	Pass string `opt:"pass" help:"the conversion pass, with any options of its own in braces"`
}

// Pass is --report-legalization.
var Pass = pass.Def[Options]{
	Name:     "report-legalization",
	Doc:      "Remarks on each op that a conversion pass would convert or fail on, and counts the rest. It changes nothing.",
	Validate: validate,
	Run:      run,
}

func validate(opts Options) error {
	if opts.Pass == "" {
		return errors.New("pass must name a conversion, such as pass=lower-affine")
	}
	return nil
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	ctx.Unchanged()
	steps, err := ctx.Parse(opts.Pass)
	if err != nil {
		return err
	}
	var conversion *convert.Conversion
	if len(steps) == 1 {
		conversion = steps[0].Conversion(root)
	}
	if conversion == nil {
		return ir.Errorf(root.Loc(), "'%s' is not one pass that exports a conversion target and patterns", opts.Pass)
	}
	var counts [convert.Stuck + 1]int
	for _, finding := range conversion.Survey(root) {
		counts[finding.Prospect]++
		switch op := finding.Op; {
		case finding.Prospect == convert.Legalizable:
			ctx.Remarkf(op.Loc(), "'%s' can be legalized", op.Name())
		case finding.Reason != "":
			ctx.Remarkf(op.Loc(), "'%s' cannot be legalized: %s", op.Name(), finding.Reason)
		case finding.Prospect == convert.Stuck:
			ctx.Remarkf(op.Loc(), "'%s' cannot be legalized", op.Name())
		}
	}
	ctx.Remarkf(root.Loc(), "%d legalizable, %d illegal, %d already legal, %d outside the target",
		counts[convert.Legalizable], counts[convert.Stuck], counts[convert.AlreadyLegal], counts[convert.Uncovered])
	return nil
}
